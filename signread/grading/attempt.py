"""An attempt, lined up in time with the sign that it is meant to be."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from auslan_anim.capture.fitting import PALM_POINTS
from auslan_anim.capture.strokes import find_stroke
from signread.synthesis.enactment import Enactment, enactments
from signread.synthesis.likeness import embedded
from signread.synthesis.matching import Chains
from signread.synthesis.poses import Poses, as_right_hands, own_points, palm_frames
from signread.synthesis.watching import View
from vocab.sign import Sign

# A moment this like one of the sign's poses belongs to the sign, even if the hands do not pause there.
_PLAINLY_ALIKE = 0.6
# In lining up, no part counts for more once it is this far off: so one wrong part leaves the rest to do it.
_FAR_SHAPE, _FAR_TURN, _FAR_M, _FAR_M_PER_S = 0.5, 2.0, 0.25, 0.6
_WORTH, _LIKENESS_WORTH, _OUTSIDE_STROKE = 2.2, 5.0, -5.0
# Landmarks are joints, so those of hands that touch are still this far apart.
_TOUCHING_M = 0.035


@dataclass(frozen=True, eq=False)
class Attempt:
    """`moments` of the `view` are the sign itself, and `steps` gives the pose of the `target` for each.

    `stroke` says of every moment whether it lies between the hands' rise and their fall.
    """

    sign: Sign
    target: Enactment
    view: View
    stroke: np.ndarray
    moments: np.ndarray
    steps: np.ndarray

    @classmethod
    def of(cls, sign: Sign, views: Sequence[View]) -> "Attempt":
        """The best line-up of `sign` with any of `views`."""
        (target,), paused = enactments([sign]), find_stroke(views[0].scene).frames
        chains, tries = Chains([target]), []
        for view in views:
            likeness = view.vectors @ embedded(target.poses).T
            stroke = (view.frames >= paused.start - 1) & (view.frames <= paused.stop)
            stroke[np.searchsorted(view.frames, paused.start).clip(max=len(stroke) - 1)] = True
            stroke |= likeness[:, target.core].max(axis=1) > _PLAINLY_ALIKE
            scores = _WORTH + _LIKENESS_WORTH * likeness - _misfits(view, target)
            scores = np.where(stroke[:, None], scores, np.minimum(scores, 0) + _OUTSIDE_STROKE)
            scores[:, : target.first] = scores[:, target.last + 1 :] = _OUTSIDE_STROKE
            emissions = np.pad(scores * (0.2 + view.weights[:, None]), ((0, 0), (0, 1)))
            steps = chains.poses_met(emissions)
            moments = np.flatnonzero((steps >= target.first) & (steps <= target.last))
            if not len(moments):  # too short for the sign's every pose
                moments = np.arange(len(steps))
                steps = np.linspace(target.first, target.last, len(steps)).round().astype(int)
            steps, inside = steps[moments], np.flatnonzero(stroke)
            moments = moments.clip(inside[0], inside[-1])
            stroke[moments] = True
            attempt = cls(sign, target, view, stroke, moments, steps)
            tries.append((float(chains.scores(emissions)[0]), attempt))
        return max(tries, key=lambda each: each[0])[1]

    @cached_property
    def made(self) -> Poses:
        """What the signer did at each of `moments`."""
        return self.view.poses[self.moments]

    @cached_property
    def meant(self) -> Poses:
        """What the sign has at each of `moments`."""
        return self.target.poses[self.steps]

    @cached_property
    def gaps_m(self) -> np.ndarray:
        """(moments, 21, 21): how far each landmark of the dominant hand should be from the other's."""
        points = self.meant.points_m
        return np.linalg.norm(points[:, 0, :, None] - points[:, 1, None], axis=-1)

    @property
    def touching(self) -> np.ndarray:
        """(moments,): whether the hands should meet."""
        return self.gaps_m.min(axis=(1, 2)) < _TOUCHING_M

    @property
    def sides(self) -> list[int]:
        """The hands that the sign uses, and that were raised to make it."""
        return [side for side in (0, 1) if self.meant.present[:, side].any() and self.raised(side)]

    def raised(self, side: int) -> bool:
        low = self.meant.points_m[:, side, :, 1].max(axis=1) < 0.25
        seen = np.where(low, self.made.present[:, side], self.view.raised[self.moments, side])
        return bool(seen.mean() > 0.3)

    def typical(self, values: np.ndarray, side: int) -> np.ndarray:
        """The mean of (moments, ...) `values` for one hand, with each pose of the sign counting alike."""
        weights = (self.view.trust[self.moments, side] + 1e-3) / np.bincount(self.steps)[self.steps] ** 0.5
        weights = weights * self.made.present[:, side] * self.meant.present[:, side] + 1e-9
        return np.average(np.nan_to_num(values), axis=0, weights=weights)


def palms_m(poses: Poses) -> np.ndarray:
    """(n, 2, 2): the middle of each palm, across the picture."""
    return poses.points_m[:, :, PALM_POINTS, :2].mean(axis=2)


def _misfits(view: View, target: Enactment) -> np.ndarray:
    """(moments, poses): from 0 to 4, how many of the dominant hand's parts differ."""

    def parts(poses: Poses) -> list[np.ndarray]:
        points = as_right_hands(poses.points_m)[:, 0]
        return [
            own_points(points).reshape(len(poses), -1) / (_FAR_SHAPE * 21**0.5),
            palm_frames(points).reshape(len(poses), -1) / _FAR_TURN,
            palms_m(poses)[:, 0] / _FAR_M,
            poses.velocities[:, 0, 0, :2] / _FAR_M_PER_S,
        ]

    apart = [
        np.linalg.norm(a[:, None] - b, axis=-1)
        for a, b in zip(parts(view.poses), parts(target.poses), strict=True)
    ]
    return np.fmin(apart, 1).sum(axis=0) + 4 * ~view.raised[:, :1]
