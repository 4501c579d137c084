"""Track a video into a ``.pose`` file."""

from pathlib import Path

import numpy as np

from avcore.command import with_progress
from avcore.corpora import Take
from avcore.errors import LipsignError, unknown_name
from avcore.files import atomic_path, refuse_overwrite
from avcore.signer import QUICK, Pace, SignerTrack, track_signer
from avcore.video.read import DEFAULT_FPS, frame_rate, read_frames
from avcore.video.write import VIDEO_SUFFIXES, write_video
from signread.recordings.overlay import draw_overlay
from signread.recordings.poses import track_pose_file
from signread.recordings.reading import check_length


def write_pose(
    video: Path,
    output: Path,
    overlay: Path | None = None,
    *,
    folder_fps: float = DEFAULT_FPS,
    pace: Pace = QUICK,
) -> SignerTrack:
    """Write the signer's points to `output`, and perhaps draw them on an `overlay` video."""
    for path, suffixes in (output, (".pose",)), (overlay, VIDEO_SUFFIXES):
        if path:
            refuse_overwrite(path, [video])
            if path.suffix.lower() not in suffixes:
                raise LipsignError(f"{path}: {unknown_name('output format', path.suffix, suffixes)}")
    check_length(Take(video), folder_fps)
    fps = frame_rate(video, folder_fps=folder_fps)
    track = track_signer(with_progress(read_frames(video, folder_fps=folder_fps), "Tracking"), pace)
    if np.isnan(track.face_px).all():
        raise LipsignError(f"{video}: found nobody; the signer's face and shoulders must be in the picture")
    with atomic_path(output) as temporary:
        temporary.write_bytes(track_pose_file(track, fps))
    if overlay:
        write_video(overlay, draw_overlay(read_frames(video), track), fps)
    return track
