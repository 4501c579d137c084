"""The tracker's mistakes, gathered by filming the avatar and lent to poses that were never filmed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from auslan_anim.render import Camera
from signread.synthesis.poses import Poses, as_right_hands

_RAISED_M, _MEETING_M = 0.15, 0.22
# Each pose borrows from the likest of this many, drawn afresh each time.
_CANDIDATES = 700


@dataclass(frozen=True, eq=False)
class Slips:
    """How hands truly looked from the camera, and how far off they were tracked.

    `hands` and `hand_errors` are (n, 21, 3) right hands about their middles. `pairs` and `pair_errors` are
    (n, 2, 21, 3), for two hands that meet and so may hide each other. `true` and `tracked` are the frames
    themselves, for the mistakes that a pose always brings about.
    """

    hands: np.ndarray
    hand_errors: np.ndarray
    pairs: np.ndarray
    pair_errors: np.ndarray
    true: Poses
    tracked: Poses

    @classmethod
    def of(cls, films: Iterable[tuple[Poses, Camera, Poses]]) -> Self:
        """From the true poses in each film, its camera, and the poses that were tracked."""
        truths, tracks, frames = [], [], []
        for true, camera, tracked in films:
            pose = camera.to_world
            points = (true.points_m - pose[:3, 3]) @ pose[:3, :3]
            points[..., :2] /= -points[..., 2:] / camera.distance_m
            kept = tracked.present & (true.points_m[:, :, 9, 1] > _RAISED_M)
            points[~kept] = np.nan
            spreads = [each[kept][..., :2].std(axis=1).sum(axis=1) for each in (points, tracked.points_m)]
            idle = true.points_m[:, :, 9, 1, None, None] <= _RAISED_M
            frames.append(
                (
                    replace(true, points_m=np.where(idle, np.nan, true.points_m))[kept[:, 0]],
                    tracked[kept[:, 0]],
                )
            )
            truths.append(points)
            tracks.append(tracked.points_m * np.median(spreads[0] / spreads[1]))
        true_m, tracked_m = (np.concatenate(each).astype(np.float32) for each in (truths, tracks))
        kept, meeting = np.isfinite(true_m[:, :, 0, 0]), _meeting(true_m)
        hands, seen = (_centred(as_right_hands(each))[kept] for each in (true_m, tracked_m))
        pairs, both_seen = (_paired(each[meeting]) for each in (true_m, tracked_m))
        return cls(
            hands,
            seen - hands,
            pairs,
            both_seen - pairs,
            *(Poses.joined(list(each)) for each in zip(*frames, strict=True)),
        )

    def errors(self, points_m: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """Errors (n, 2, 21, 3) such as the tracker would make with hands that look like `points_m`."""
        hands = np.nan_to_num(_centred(as_right_hands(points_m))).reshape(-1, 21, 3)
        errors = as_right_hands(self.hand_errors[_likest(hands, self.hands, random)].reshape(points_m.shape))
        meeting = _meeting(points_m) & (random.random(len(points_m)) < 0.6)
        errors[meeting] = self.pair_errors[_likest(_paired(points_m[meeting]), self.pairs, random)]
        return errors


def _likest(wanted: np.ndarray, known: np.ndarray, random: np.random.Generator) -> np.ndarray:
    drawn = random.integers(len(known), size=_CANDIDATES)
    rows = known[drawn].reshape(_CANDIDATES, -1)
    return drawn[(2 * wanted.reshape(-1, rows.shape[1]) @ rows.T - (rows**2).sum(axis=1)).argmax(axis=1)]


def _meeting(points_m: np.ndarray) -> np.ndarray:
    middles = points_m[..., :2].mean(axis=2)
    return np.linalg.norm(middles[:, 0] - middles[:, 1], axis=1) < _MEETING_M


def _centred(points_m: np.ndarray) -> np.ndarray:
    return points_m - points_m.mean(axis=-2, keepdims=True)


def _paired(points_m: np.ndarray) -> np.ndarray:
    """Both hands about their common middle across the picture, and each about its own in depth."""
    middles = points_m.mean(axis=2, keepdims=True)
    middles[..., :2] = middles[..., :2].mean(axis=1, keepdims=True)
    return points_m - middles
