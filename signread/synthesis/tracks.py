"""A signer's track from a file, and to and from the `Recording` that the rest of signread uses."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from avcore.errors import LipsignError
from avcore.signer import THOROUGH, SignerTrack, track_signer
from avcore.video.frame import Frame
from avcore.video.read import DEFAULT_FPS, read_frames
from signread.recordings import Recording, read_recording
from signread.recordings.points import MESH_68
from signread.recordings.poses import NETWORK_DEPTH
from signread.synthesis.watching import MOST_S, TOO_LONG

_MESH_POINTS = 468
# The hand network's estimate of a hand's own shape has this share of its true depth.
_OWN_DEPTH = 0.75


def read_track(path: Path, fps: float = DEFAULT_FPS) -> SignerTrack:
    """The signer in a video, a folder of frames at `fps`, or a ``.pose`` file."""
    if is_pose_file(path):
        return track_of(read_recording(path))
    return track_signer(frames_within_limit(path, fps), THOROUGH)


def is_pose_file(path: Path) -> bool:
    return path.suffix.lower() == ".pose"


def frames_within_limit(path: Path, fps: float) -> Iterator[Frame]:
    """The frames of a video, which is refused before any is tracked if it runs past `MOST_S`."""
    late = False
    with suppress(LipsignError):  # nothing that late; any other fault is met again when the video is read
        late = any(read_frames(path, MOST_S, folder_fps=fps))
    if late:
        raise LipsignError(TOO_LONG)
    return read_frames(path, folder_fps=fps)


def track_of(recording: Recording) -> SignerTrack:
    """`recording` as the tracker would have given it. The picture's size is not known."""
    if not recording.has("hands_px"):
        raise LipsignError("holds no hand landmarks")
    frames, hands_px, hands_m = len(recording), np.array(recording.hands_px), recording.hands_m
    found = np.isfinite(hands_px[..., :2]).all(axis=(2, 3))
    hands_px = np.where(found[..., None, None], np.nan_to_num(hands_px), np.nan)
    if not recording.has("hands_m"):
        hands_m = hands_px * (1, 1, _OWN_DEPTH / NETWORK_DEPTH)
    body_px, face_px = (
        np.pad(recording.body_px, ((0, 0), (0, 0), (0, 1))),
        np.zeros((frames, _MESH_POINTS, 3)),
    )
    face_px[:, MESH_68, :2] = recording.face_px
    belief = np.where(found, 1.0, np.nan)
    return SignerTrack(
        recording.times_s, (0, 0), body_px, body_px, face_px, hands_px, hands_m, belief, belief, found
    )
