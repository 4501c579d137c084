"""Both hands at a run of moments, in the one form that the avatar and a tracked signer share."""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from auslan_anim.capture.fitting import PALM_POINTS, TIPS
from auslan_anim.capture.scene import Scene

# Velocity is measured from this long before a moment to this long after, which steadies the tracker's jitter.
_SPAN_S = 0.06


@dataclass(frozen=True, eq=False)
class Poses:
    """Each array has moments, then the dominant and the other hand, first. A hand that is not there is NaN.

    The axes are the avatar's, as a right-handed signer of its size would have them.

    Attributes
    ----------
    points_m : (n, 2, 21, 3). A camera knows depth only within a hand.
    to_head_m : (n, 2, 2), what to add to a hand's place to measure it from the face, wherever that has moved
    velocities : (n, 2, 2, 3), of the palm and of the fingertips, in metres a second
    """

    points_m: np.ndarray
    to_head_m: np.ndarray
    velocities: np.ndarray

    @classmethod
    def of(cls, times_s: np.ndarray, points_m: np.ndarray, to_head_m: np.ndarray) -> Self:
        """The poses of hands that were at `points_m` at `times_s`."""
        ends = np.stack([points_m[:, :, PALM_POINTS].mean(axis=2), points_m[:, :, TIPS].mean(axis=2)], axis=2)
        before, after = (
            np.apply_along_axis(lambda path: np.interp(times_s + step_s, times_s, path), 0, ends)  # noqa: B023
            for step_s in (-_SPAN_S, _SPAN_S)
        )
        velocities = np.nan_to_num(after - before) / (2 * _SPAN_S)
        return cls(*(array.astype(np.float32) for array in (points_m, to_head_m, velocities)))

    @classmethod
    def seen(cls, scene: Scene) -> Self:
        """The poses in each frame of `scene`, with its side 0 leading."""
        to_head_m = (scene.by_head_m - scene.hands_m[..., :2]).mean(axis=2)
        return cls.of(scene.times_s, scene.hands_m, to_head_m)

    @classmethod
    def joined(cls, runs: "list[Poses]") -> Self:
        return cls(*(np.concatenate([getattr(run, field.name) for run in runs]) for field in fields(cls)))

    def __getitem__(self, moments: Any) -> Self:
        return type(self)(self.points_m[moments], self.to_head_m[moments], self.velocities[moments])

    def __len__(self) -> int:
        return len(self.points_m)

    @property
    def present(self) -> np.ndarray:
        """(n, 2): whether each hand is there."""
        return np.isfinite(self.points_m[:, :, 0, 0])


def palm_frames(points: np.ndarray) -> np.ndarray:
    """(..., 3, 3) for a right hand's (..., 21, 3): columns thumbward, along and palmward."""
    along = _unit(points[..., [5, 9, 13], :].mean(axis=-2) - points[..., 0, :])
    palmward = _unit(np.cross(points[..., 5, :] - points[..., 17, :], along))
    return np.stack([np.cross(along, palmward), along, palmward], axis=-1)


def hand_sizes(points: np.ndarray) -> np.ndarray:
    """(...,) for (..., 21, 3): a size that is much the same in any shape, about the length of the palm."""
    spokes = np.linalg.norm(points[..., [5, 9, 13, 17], :] - points[..., :1, :], axis=-1).mean(axis=-1)
    bones = np.diff(points[..., 1:, :].reshape(*points.shape[:-2], 5, 4, 3), axis=-2)
    return 0.6 * spokes + 1.3 * np.linalg.norm(bones, axis=-1).mean(axis=(-1, -2)) + 1e-6


def own_points(points: np.ndarray) -> np.ndarray:
    """A right hand's (..., 21, 3) in its palm's frame, from the wrist, in units of its size."""
    return (points - points[..., :1, :]) @ palm_frames(points) / hand_sizes(points)[..., None, None]


def as_right_hands(points: np.ndarray) -> np.ndarray:
    """(..., 2, 21, 3) with the other hand mirrored; and back again."""
    return points * np.array([[[1, 1, 1]], [[-1, 1, 1]]], points.dtype)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
