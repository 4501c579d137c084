"""Relational distributions (Sarkar, Loeding and Parashar): how far apart, across and up, two points lie.

The paper's points are edge pixels on skin. Here they are the wrists, the nose and each hand's landmarks.
"""

from dataclasses import dataclass

import numpy as np
from sklearn.utils.extmath import randomized_svd

from signread.features.running import Running

# Pairs of the dominant wrist, the other and the nose, and the weight of each.
_PAIRS = ((0, 2, 1.0), (1, 2, 0.6), (0, 1, 0.6))
_HAND_WEIGHTS = (1.5, 0.7)
# The middles of the bins: in shoulder widths between the parts, and in a hand's own radius within it.
_BODY_BINS, _HAND_BINS = np.linspace(-2.4, 2.4, 24), np.linspace(-3, 3, 7)
_DIMENSIONS = 24


def distribution(offsets: np.ndarray, bins: np.ndarray) -> np.ndarray:
    """The square root of each frame's smooth histogram of (frames, pairs, 2) `offsets`: (frames, bins²).

    The dot product of two such roots is their Bhattacharyya coefficient. A frame of NaN gives zeros.
    """
    steps = (offsets.clip(bins[0], bins[-1])[..., None] - bins) / (bins[1] - bins[0])
    shares = np.nan_to_num(np.exp(-(steps**2) / 2))
    counts = (shares[:, :, 0].mT @ shares[:, :, 1]).reshape(len(offsets), -1)
    return np.sqrt(counts / counts.sum(axis=1, keepdims=True).clip(1e-12)).astype(np.float32)


def relations(running: Running, frames: slice, with_fingers: bool) -> np.ndarray:
    """(frames, bins): a distribution for each pair of parts, and one from each wrist to its hand."""
    points = running.points[frames]
    blocks = [weight * distribution(points[:, [a]] - points[:, [b]], _BODY_BINS) for a, b, weight in _PAIRS]
    for side, weight in enumerate(_HAND_WEIGHTS if with_fingers else ()):
        hand = running.hands[frames, side]
        radius = np.sqrt(hand.var(axis=1).sum(axis=1)).clip(1e-6)[:, None, None]
        blocks.append(weight * distribution((hand[:, 1:] - hand[:, :1]) / radius, _HAND_BINS))
    return np.hstack(blocks)


@dataclass(frozen=True, eq=False)
class Space:
    """The principal `axes` (bins, dimensions) of some distributions about their `mean`."""

    mean: np.ndarray
    axes: np.ndarray

    @classmethod
    def fit(cls, frames: np.ndarray) -> "Space":
        """The paper's space of probability functions, from (frames, bins)."""
        mean = frames.mean(axis=0)
        return cls(mean, randomized_svd(frames - mean, _DIMENSIONS, random_state=0)[2].T)

    def trace(self, frames: np.ndarray) -> np.ndarray:
        """(frames, dimensions + 1): where each frame lies in the space, and how far outside it.

        A few examples span little, and without the last number all that they do not span would be lost.
        """
        centred = frames - self.mean
        inside = centred @ self.axes
        outside = np.sqrt(((centred**2).sum(axis=1) - (inside**2).sum(axis=1)).clip(0))
        return np.column_stack([inside, outside])
