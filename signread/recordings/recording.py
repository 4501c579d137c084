"""One value for whatever a take holds."""

import math
from dataclasses import dataclass, replace

import numpy as np

from avcore.errors import LipsignError, unknown_name
from signread.recordings.head import head_track
from signread.recordings.points import BODY_MIRROR, BODY_POINTS, FACE_MIRROR, GLOVE_CHANNELS

# One frame of each part that is NaN when absent.
SHAPES = {
    "body_px": (len(BODY_POINTS), 2),
    "hands_px": (2, 21, 3),
    "hands_m": (2, 21, 3),
    "face_px": (68, 2),
    "head": (6,),
    "gloves": (2, len(GLOVE_CHANNELS)),
}
# Time stamps are rounded.
_TIME_SLACK_S = 1e-4


@dataclass(frozen=True, eq=False)
class Recording:
    """Every array but `column_names` has frames first. A gap, or a part that the take lacks, is NaN.

    Axes are the picture's, and sides are right, then left.

    Attributes
    ----------
    times_s : (frames,), rising, on the file's own clock
    body_px : (frames, 33, 2) `BODY_POINTS`
    hands_px : (frames, 2, 21, 3) `HAND_POINTS`, with the hand network's depth behind the wrist, if known
    hands_m : (frames, 2, 21, 3), the network's estimate of each hand's own shape; from video alone
    face_px : (frames, 68, 2), in iBUG's order
    head : (frames, 6), the fields of `head3d.HeadPose`
    gloves : (frames, 2, 11) `GLOVE_CHANNELS`, in the device's own units and axes
    columns, column_names : (frames, n) and (n,), a table's other numbers
    face_pictures, mouth_pictures : (frames, height, width) uint8, seen from the front; black where there is
        no face, and (frames, 0, 0) unless from video
    face_covered : (frames,) whether a hand is over the face
    """

    times_s: np.ndarray
    body_px: np.ndarray
    hands_px: np.ndarray
    hands_m: np.ndarray
    face_px: np.ndarray
    head: np.ndarray
    gloves: np.ndarray
    columns: np.ndarray
    column_names: np.ndarray
    face_pictures: np.ndarray
    mouth_pictures: np.ndarray
    face_covered: np.ndarray

    @classmethod
    def of(cls, times_s: np.ndarray, **parts: np.ndarray) -> "Recording":
        """A recording of the `parts` that there are. Without a `head`, one is fitted to the points."""
        frames = len(times_s)
        absent = {name: _nothing(frames, *shape) for name, shape in SHAPES.items()}
        absent |= dict.fromkeys(("face_pictures", "mouth_pictures"), np.zeros((frames, 0, 0), np.uint8))
        absent |= {"columns": _nothing(frames, 0), "column_names": np.array([], str)}
        whole = absent | {"face_covered": np.zeros(frames, bool)} | parts
        if "head" not in parts:
            whole["head"] = head_track(whole["face_px"], whole["body_px"])
        return cls(np.asarray(times_s, float), **whole)

    def arrays(self) -> dict[str, np.ndarray]:
        """What `of` needs to make it again, without the parts that are absent."""
        return {
            name: values
            for name, values in vars(self).items()
            if name not in SHAPES or name == "head" or self.has(name)
        }

    def __len__(self) -> int:
        return len(self.times_s)

    def __getitem__(self, frames: slice | np.ndarray) -> "Recording":
        return replace(self, **{k: v[frames] for k, v in vars(self).items() if k != "column_names"})

    def has(self, part: str) -> bool:
        """Whether any frame has any of a part, such as ``"hands_px"``."""
        return bool(np.isfinite(getattr(self, part)).any())

    def point(self, name: str) -> np.ndarray:
        """The (frames, 2) path of one of `BODY_POINTS`."""
        if name not in BODY_POINTS:
            raise LipsignError(unknown_name("body point", name, BODY_POINTS))
        return self.body_px[:, BODY_POINTS.index(name)]

    @property
    def rate_hz(self) -> float:
        """The usual number of frames a second; NaN if there is only one frame."""
        return 1 / float(np.median(np.diff(self.times_s))) if len(self) > 1 else math.nan

    def between(self, start_s: float, end_s: float) -> "Recording":
        """The frames from `start_s` up to, but not at, `end_s`."""
        return self[frames_between(self.times_s, start_s, end_s)]

    def mirrored(self) -> "Recording":
        """As if signed with the other hand. Gloves and columns, whose axes are unknown, stay as they are."""
        flip = np.array([-1, 1, 1], np.float32)
        return replace(
            self,
            body_px=self.body_px[:, BODY_MIRROR] * flip[:2],
            hands_px=self.hands_px[:, ::-1] * flip,
            hands_m=self.hands_m[:, ::-1] * flip,
            face_px=self.face_px[:, FACE_MIRROR] * flip[:2],
            head=self.head * (-1, 1, -1, -1, 1, 1),
            face_pictures=self.face_pictures[..., ::-1],
            mouth_pictures=self.mouth_pictures[..., ::-1],
        )


def frames_between(times_s: np.ndarray, start_s: float, end_s: float) -> slice:
    """The frames from `start_s` up to, but not at, `end_s`. There must be one."""
    first, end = np.searchsorted(times_s + _TIME_SLACK_S, [start_s, end_s]).tolist()
    if first >= end:
        span = f"from {start_s:g} s" + (f" to {end_s:g} s" if end_s < math.inf else " on")
        raise LipsignError(f"has no frame {span}; it runs from {times_s[0]:g} s to {times_s[-1]:g} s")
    return slice(first, end)


def _nothing(*shape: int) -> np.ndarray:
    """NaN that takes no memory."""
    return np.broadcast_to(np.float32(np.nan), shape)
