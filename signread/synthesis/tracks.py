"""A signer's track from a file, and to and from the `Recording` that the rest of signread uses."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from avcore.errors import LipsignError
from avcore.signer import THOROUGH, SignerTrack, track_signer
from avcore.video.frame import Frame
from avcore.video.read import DEFAULT_FPS, read_frames
from signread.recordings import Recording, read_recording
from signread.recordings.points import MESH_68
from signread.synthesis.watching import MOST_S, TOO_LONG

_MESH_POINTS = 468
# A .pose file's depth is at its true scale. The hand network's two depths would be these shares of it.
_PICTURE_DEPTH, _OWN_DEPTH = 0.25, 0.75


def read_track(path: Path, fps: float = DEFAULT_FPS) -> SignerTrack:
    """The signer in a video, a folder of frames at `fps`, or a ``.pose`` file."""
    if path.suffix.lower() == ".pose":
        return track_of(read_recording(path))
    return track_signer(within_limit(read_frames(path, folder_fps=fps)), THOROUGH)


def within_limit(frames: Iterable[Frame]) -> Iterator[Frame]:
    """`frames`, until they run past `MOST_S`."""
    start_s = None
    for frame in frames:
        start_s = frame.time_s if start_s is None else start_s
        if frame.time_s - start_s > MOST_S:
            raise LipsignError(TOO_LONG)
        yield frame


def track_of(recording: Recording) -> SignerTrack:
    """`recording` as the tracker would have given it. The picture's size is not known."""
    if not recording.has("hands_px"):
        raise LipsignError("holds no hand landmarks")
    frames, hands_px, hands_m = len(recording), np.array(recording.hands_px), recording.hands_m
    found = np.isfinite(hands_px[..., :2]).all(axis=(2, 3))
    hands_px = np.where(found[..., None, None], np.nan_to_num(hands_px), np.nan)
    if not recording.has("hands_m"):
        hands_px, hands_m = (hands_px * (1, 1, share) for share in (_PICTURE_DEPTH, _OWN_DEPTH))
    body_px, face_px = (
        np.pad(recording.body_px, ((0, 0), (0, 0), (0, 1))),
        np.zeros((frames, _MESH_POINTS, 3)),
    )
    face_px[:, MESH_68, :2] = recording.face_px
    belief = np.where(found, 1.0, np.nan)
    return SignerTrack(
        recording.times_s, (0, 0), body_px, body_px, face_px, hands_px, hands_m, belief, belief, found
    )
