"""Where the hands are and how they point, whatever the signer's size and place."""

from dataclasses import dataclass

import numpy as np

from avcore.landmarks.body import ELBOWS, NOSE, SHOULDERS, WRISTS
from signread.features.smoothing import filled, smoothed
from signread.recordings import BODY_POINTS, Recording

# The body tracker's rough points on each hand, and the hand's own points that are nearest to them.
_ROUGH = [
    [BODY_POINTS.index(f"{side}_{name}") for name in ("index", "pinky", "thumb")]
    for side in ("right", "left")
]
_FINE = [6, 18, 3]
# In widths of the shoulders: the nose's usual height, and the highest that a hand rests.
_NOSE_HEIGHT, _HIGHEST_REST = 0.6, -1.0
# A hand that has risen this far takes part in the sign.
_RISE = 0.3
# In finding the dominant hand, how much its travel counts beside its mean height.
_TRAVEL_WEIGHT = 0.05


@dataclass(frozen=True, eq=False)
class Arms:
    """Smoothed points in widths of the shoulders from their middle, with x to the signer's left and y up.

    Attributes
    ----------
    wrists, elbows : (frames, 2, 2), right and then left
    tips : (frames, 2, 3, 2), from the wrist to the index finger, the little finger and the thumb
    nose : (frames, 2)
    """

    wrists: np.ndarray
    elbows: np.ndarray
    tips: np.ndarray
    nose: np.ndarray

    @classmethod
    def of(cls, recording: Recording) -> "Arms":
        """Without shoulders, the unit is the reach of the hands' paths, and heights are from the nose."""
        body, hands, times_s = recording.body_px, recording.hands_px[..., :2], recording.times_s
        wrists = np.where(np.isfinite(hands[:, :, 0]), hands[:, :, 0], body[:, WRISTS])
        if recording.has("hands_px"):
            tips = hands[:, :, _FINE] - hands[:, :, :1]
        else:
            tips = body[:, _ROUGH] - body[:, WRISTS, None]
        points = np.hstack([wrists, body[:, [*ELBOWS, NOSE]]])
        points = filled(smoothed(points, times_s), times_s)
        origin_px, unit_px = _frame(body[:, SHOULDERS], points[:, 4], points[:, :2])
        scale = np.array([1, -1]) / unit_px
        points = (points - origin_px) * scale
        return cls(points[:, :2], points[:, 2:4], smoothed(tips, times_s) * scale, points[:, 4])

    @property
    def raised(self) -> np.ndarray:
        """(frames, 2), from 0 for a hand that rests or is never seen to 1 for one that is up."""
        heights = self.wrists[..., 1]
        return np.nan_to_num(((heights - np.minimum(heights.min(axis=0), _HIGHEST_REST)) / _RISE).clip(0, 1))

    @property
    def left_leads(self) -> bool:
        """Whether the left hand is the dominant one: it is the higher, and travels the further."""
        heights = (self.wrists[..., 1] - _HIGHEST_REST) * self.raised
        travel = _length(np.diff(self.wrists, axis=0)).sum(axis=(0, 2))
        right, left = np.nan_to_num(heights.mean(axis=0) + _TRAVEL_WEIGHT * travel, nan=-np.inf)
        return bool(left > right)

    def features(self) -> np.ndarray:
        """(frames, features). Where a hand rests says nothing, so its features fade to zero as it drops."""
        raised, forearms = self.raised[..., None], self.wrists - self.elbows
        index, little, thumb = self.tips.transpose(2, 0, 1, 3)
        fingers = (index + little) / 2
        # Each place is measured from where it is at rest.
        each = [
            self.wrists - [[-0.5, _HIGHEST_REST], [0.5, _HIGHEST_REST]],
            self.wrists - self.nose[:, None] - (0, _HIGHEST_REST - _NOSE_HEIGHT),
            self.elbows - [[-0.6, -0.8], [0.6, -0.8]],
            *(forearms, _direction(forearms), _direction(fingers), _length(fingers)),
            *(index, little, thumb, index - little, thumb - fingers, np.ones_like(raised)),
        ]
        gaps = [points[:, 0] - points[:, 1] for points in (self.wrists, self.wrists + fingers)]
        both = np.hstack([*gaps, *map(_length, gaps)]) * raised.prod(axis=1)
        return np.hstack([(np.concatenate(each, axis=-1) * raised).reshape(len(raised), -1), both])


def _length(vectors: np.ndarray) -> np.ndarray:
    return np.linalg.norm(vectors, axis=-1, keepdims=True)


def _direction(vectors: np.ndarray) -> np.ndarray:
    """Unit vectors, which shrink where a limb points at the camera and its direction is noise."""
    return vectors / (_length(vectors) + 0.05)


def _frame(shoulders: np.ndarray, nose: np.ndarray, wrists: np.ndarray) -> tuple[np.ndarray, float]:
    """The origin and the unit, in pixels."""
    shoulders = shoulders[np.isfinite(shoulders).all(axis=(1, 2))]
    if len(shoulders) and (width := np.median(np.hypot(*(shoulders[:, 0] - shoulders[:, 1]).T))):
        return np.median(shoulders.mean(axis=1), axis=0), float(width)
    known = np.vstack([nose, *wrists.swapaxes(0, 1)])
    known = known[np.isfinite(known).all(axis=1)]
    if not len(known):
        return np.zeros(2), 1.0
    unit = float(np.ptp(known, axis=0).max()) / (_NOSE_HEIGHT - _HIGHEST_REST) or 1.0
    top = np.median(nose, axis=0) if np.isfinite(nose).all() else (known[:, 0].mean(), known[:, 1].min())
    return np.add(top, (0, _NOSE_HEIGHT * unit)), unit
