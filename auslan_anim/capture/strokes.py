"""Find which hands sign, the stroke between their rise and their fall, and its key poses."""

from dataclasses import dataclass

import numpy as np

from auslan_anim.capture.paths import circle_along
from auslan_anim.capture.scene import Scene
from avcore.errors import LipsignError

# A hand that begins or ends a clip below the first height is resting there; failing that, the second is rest.
_RESTS_BELOW_M, _USUAL_REST_M, _LIFTED_M = 0.2, 0.06, 0.065
_LEAST_USE_S, _LEAST_USE_SHARE = 0.15, 0.3
# A key pose is a dip in speed this deep, to below this speed or this share of the stroke's greatest.
_DIP_M_PER_S, _SLOW_M_PER_S, _SLOW_SHARE = 0.07, 0.3, 0.45
_SAME_POSE_M = 0.016
# A pause this near to a hold, and this much shorter, is only the hands finding their place.
_SETTLING_M, _SETTLING_SHARE = 0.035, 0.3
MOST_KEYS = 16


@dataclass(frozen=True)
class Key:
    """A key pose, held from frame `first` to `last`, both included."""

    first: int
    last: int

    @property
    def frames(self) -> slice:
        return slice(self.first, self.last + 1)

    @property
    def length(self) -> int:
        return self.last - self.first + 1

    @property
    def middle(self) -> int:
        return (self.first + self.last) // 2


@dataclass(frozen=True)
class Stroke:
    """The sides that take part, and the key poses in order."""

    sides: tuple[int, ...]
    keys: tuple[Key, ...]

    @property
    def frames(self) -> slice:
        return slice(self.keys[0].first, self.keys[-1].last + 1)


def find_stroke(scene: Scene) -> Stroke:
    """The one sign in `scene`."""
    raised = np.column_stack([_raised(scene, side) for side in (0, 1)])
    used_s = (raised & (scene.trust > 0)).sum(axis=0) * scene.frame_s
    sides = tuple(s for s in (0, 1) if used_s[s] >= max(_LEAST_USE_S, _LEAST_USE_SHARE * used_s.max()))
    if not sides:
        raise LipsignError(
            "no hand was seen to leave its rest; the hands must be in the picture as they sign"
        )
    up = np.logical_and.reduce(raised[:, sides], axis=1)
    if not up.any():
        sides = (int(used_s.argmax()),)
        up = raised[:, sides[0]]
    points = scene.smooth_m[:, sides]
    steps = np.linalg.norm(np.gradient(points, scene.times_s, axis=0), axis=-1).mean(axis=2)
    speed = np.nan_to_num(steps.max(axis=1), nan=2.0)
    # Padding lets a clip that begins or ends in a held pose have a dip there.
    from scipy.signal import find_peaks  # half a second to import, and reading signs never comes here

    dips = find_peaks(-np.pad(speed, 1, constant_values=9), prominence=_DIP_M_PER_S)[0] - 1
    dips = dips[up[dips]]
    if len(dips):
        fastest = speed[dips[0] : dips[-1] + 1].max()
        dips = dips[speed[dips] < max(_SLOW_M_PER_S, _SLOW_SHARE * fastest)]
    if not len(dips):
        dips = np.array([np.where(up, speed, np.inf).argmin()])
    keys = _merged([_held(points, up, int(dip)) for dip in dips], points)
    whole = scene.palms_m[keys[0].middle : keys[-1].middle + 1]
    if len(keys) > 2 and any(np.isfinite(whole[:, s]).all() and circle_along(whole[:, s]) for s in sides):
        keys = (keys[0], keys[-1])  # a hand slows here and there on its way round
    return Stroke(sides, _settled(keys, points))


def apart_m(points: np.ndarray, first: int, second: int) -> float:
    """How far the (frames, hands, 21, 2) points of the hand that moves more differ between two frames."""
    return float(np.linalg.norm(points[first] - points[second], axis=-1).mean(axis=1).max())


def _raised(scene: Scene, side: int) -> np.ndarray:
    heights = scene.palms_m[:, side, 1]
    # Until it is seen, a hand is taken to rest where hands usually do.
    ends = np.nan_to_num(heights[[0, -1]], nan=_USUAL_REST_M)
    return heights > max(ends[ends < _RESTS_BELOW_M], default=0.0) + _LIFTED_M


def _held(points: np.ndarray, up: np.ndarray, frame: int) -> Key:
    first = last = frame
    while first and up[first - 1] and apart_m(points, first - 1, frame) < _SAME_POSE_M / 2:
        first -= 1
    while last + 1 < len(up) and up[last + 1] and apart_m(points, last + 1, frame) < _SAME_POSE_M / 2:
        last += 1
    return Key(first, last)


def _merged(keys: list[Key], points: np.ndarray) -> tuple[Key, ...]:
    """Join neighbours between which the hands hardly stir."""
    merged = keys[:1]
    for key in keys[1:]:
        last = merged[-1]
        between = range(last.last, key.middle + 1)
        if key.first <= last.last or all(apart_m(points, last.middle, n) < _SAME_POSE_M for n in between):
            merged[-1] = Key(last.first, max(last.last, key.last))
        else:
            merged.append(key)
    return tuple(merged)


def _settled(keys: tuple[Key, ...], points: np.ndarray) -> tuple[Key, ...]:
    if len(keys) == 2 and apart_m(points, keys[0].middle, keys[1].middle) < _SETTLING_M:
        return tuple(key for key in keys if key.length > _SETTLING_SHARE * max(k.length for k in keys))
    return keys
