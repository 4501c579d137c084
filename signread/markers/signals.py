"""The brows, eyes, mouth and head as signals at one steady rate, with the face turned to the front."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.ndimage import gaussian_filter1d

from avcore.errors import LipsignError
from avcore.subtitles import Timed
from head3d import HeadPose, frontal_points
from signread.features.face import expression
from signread.features.smoothing import LONGEST_GAP_S, filled
from signread.markers.texture import texture
from signread.recordings import Recording

RATE_HZ = 25.0
# In the order of `signread.features.face.expression`.
FACE_SIGNALS = (
    *("brow_outer", "brow_middle", "brow_inner", "eye_open", "chin", "upper_lip", "lower_lip", "mouth_open"),
    *("mouth_corners", "mouth_drop", "nose_drop", "brow_gap", "nose_width", "mouth_width"),
)
HEAD_SIGNALS = ("yaw", "pitch", "roll", "sideways", "downward", "nearness")
SIGNALS = FACE_SIGNALS + HEAD_SIGNALS
MOST_HOURS = 2

# How far behind the outer eye corners each of the 68 points lies, as the face mesh sees an average face.
_DEPTHS_MM = (
    *(52, 57, 53, 47, 36, 24, 7, -5, -7, -5, 7, 24, 36, 47, 53, 57, 52),  # jaw
    *(3, -5, -12, -18, -21, -21, -18, -12, -5, 3),  # brows
    *(-21, -31, -43, -46, -20, -27, -29, -27, -20),  # nose
    *(2, -5, -7, -4, -6, -4, -4, -7, -5, 2, -4, -6),  # eyes
    *(-10, -25, -29, -29, -29, -25, -10, -21, -23, -24, -23, -21, -12, -23, -24, -23, -12, -22, -22, -22),
)
DEPTHS = np.array(_DEPTHS_MM) / 89
_LONGEST_SENTENCE_S = 12.0
_OUTER_EYE_CORNERS = [36, 45]
_MIRROR = np.array([-1 if name in ("yaw", "roll", "sideways") else 1 for name in SIGNALS])


@dataclass(frozen=True, eq=False)
class FaceSignals:
    """A recording at `RATE_HZ` from `start_s` on, with its gaps filled. Index it by a signal's name.

    Attributes
    ----------
    values : (frames, 20) `SIGNALS`: angles in radians, and lengths in eye distances.
        One that the recording lacks is NaN throughout
    texture : (frames, 40) from video, or else (frames, 0)
    seen : (frames,) whether the face was seen then, or nearly then
    running : whether it is too long to be one sentence, made from rest
    """

    start_s: float
    values: np.ndarray
    texture: np.ndarray
    seen: np.ndarray
    running: bool = False

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, name: str) -> np.ndarray:
        return self.values[:, SIGNALS.index(name)]

    @property
    def times_s(self) -> np.ndarray:
        """The (frames,) times on the file's own clock."""
        return self.start_s + np.arange(len(self)) / RATE_HZ

    @property
    def names(self) -> tuple[str, ...]:
        """The signals that it has, and ``"texture"`` if it has that."""
        present = (name for name in SIGNALS if np.isfinite(self[name][0]))
        return (*present, *(["texture"] if self.texture.size else []))

    def frame_at(self, time_s: float) -> int:
        """The first frame at or after a time, from 0 to the number of frames."""
        return int(np.clip(np.ceil((time_s - self.start_s) * RATE_HZ - 1e-3), 0, len(self)))

    def frames_of(self, markers: Sequence[Timed]) -> np.ndarray:
        """The (n, 2) first and end frames of `markers`."""
        bounds = [(self.frame_at(marker.start_s), self.frame_at(marker.end_s)) for marker in markers]
        return np.array(bounds, int).reshape(-1, 2)

    def time_of(self, frame: int) -> float:
        """The time of a frame, to the millisecond."""
        return round(self.start_s + int(frame) / RATE_HZ, 3)

    def only(self, names: tuple[str, ...]) -> "FaceSignals":
        """With nothing but zeros for the signals that are not among `names`."""
        values = np.where(np.isin(SIGNALS, names), self.values, 0.0)
        return replace(self, values=values, texture=self.texture[:, : None if "texture" in names else 0])

    def mirrored(self) -> "FaceSignals":
        """As in a mirror."""
        return replace(self, values=self.values * _MIRROR)

    def cut(self, first: int, end: int) -> "FaceSignals":
        """The frames from `first` up to `end`."""
        values, patterns, seen = (each[first:end] for each in (self.values, self.texture, self.seen))
        return FaceSignals(self.time_of(first), values, patterns, seen, self.running)


def face_signals(recording: Recording) -> FaceSignals:
    """The signals of a recording. One that shows no head is an error."""
    times_s, head = recording.times_s, recording.head
    seen = np.isfinite(head[:, :3]).all(axis=1)
    if seen.sum() < 2:
        raise LipsignError("no face was found in two frames or more")
    if times_s[-1] - times_s[0] > MOST_HOURS * 3600:
        raise LipsignError(f"is past the limit of {MOST_HOURS} hours; are its times in seconds?")
    steady_s = np.arange(times_s[0], times_s[-1] + 1e-6, 1 / RATE_HZ)

    def steady(values: np.ndarray) -> np.ndarray:
        return make_interp_spline(times_s, filled(values, times_s), 1, check_finite=False)(steady_s)

    head = filled(head, times_s)
    values = np.column_stack(
        [
            _frontal_expression(recording),
            head[:, :3],
            head[:, 3:5] / np.median(head[:, 5]),
            np.log(head[:, 5]),
        ]
    )
    patterns = np.zeros((len(steady_s), 0))
    if recording.face_pictures.size:
        clear = seen & ~recording.face_covered
        patterns = steady(
            np.where((clear if clear.any() else seen)[:, None], texture(recording.face_pictures), np.nan)
        )
    sights_s = times_s[seen]
    later = np.searchsorted(sights_s, steady_s - 1e-6).clip(0, len(sights_s) - 1)
    apart_s = np.minimum(abs(sights_s[later] - steady_s), abs(sights_s[later - 1] - steady_s))
    running = len(steady_s) > _LONGEST_SENTENCE_S * RATE_HZ
    return FaceSignals(float(times_s[0]), steady(values), patterns, apart_s <= LONGEST_GAP_S / 2, running)


def opening(values: np.ndarray, length_s: float = 0.32) -> np.ndarray:
    """The values in the first moments, when a signer is usually at rest."""
    return np.median(values[: round(length_s * RATE_HZ)], axis=0)


def blurred(values: np.ndarray, scale_s: float, order: int = 0) -> np.ndarray:
    """(frames, ...) `values` under a Gaussian of `scale_s`; or with `order` 1, their change a frame."""
    return gaussian_filter1d(values, scale_s * RATE_HZ, axis=0, order=order, mode="nearest")


def _frontal_expression(recording: Recording) -> np.ndarray:
    faces = np.full((len(recording), len(DEPTHS), 2), np.nan)
    for frame in np.flatnonzero(np.isfinite(recording.head).all(axis=1)):
        pose, points_px = HeadPose(*recording.head[frame].tolist()), recording.face_px[frame].astype(float)
        faces[frame] = frontal_points(pose, points_px, DEPTHS)[:, :2]
    widths = np.diff(faces[:, _OUTER_EYE_CORNERS, 0])
    values = expression(faces) / np.where(widths > 0, widths, np.nan)
    # When a hand hides one brow, that one is held while the other moves on, and their gap means nothing.
    if not recording.face_covered.all():
        values[recording.face_covered, FACE_SIGNALS.index("brow_gap")] = np.nan
    return values
