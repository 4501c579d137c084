"""Know a sign by its outline: a summary of the whole take, matched by kernel ridge regression.

An HMM weighs each frame alone. An outline also holds how far and how much each feature moves.
"""

from dataclasses import dataclass

import numpy as np
from scipy import linalg

from avcore.resampling import at_rate

_STAGES, _FRAMES_A_STAGE = 6, 4
# The Gaussian kernel's decay with the mean squared difference of two standardised outlines.
_DECAY, _RIDGE = 0.2, 0.03
# Frames have unit variance, so a summary that varies less than this between takes is not magnified further.
_LEAST_SPREAD = 0.05
# The work grows with the cube of the examples kept.
MOST_EXAMPLES = 6000


def outline(frames: np.ndarray, stroke: slice) -> np.ndarray:
    """Of the whole of (frames, features) and of its `stroke`: the mean at each stage, range and travel."""
    summaries = []
    for part in (frames, frames[stroke]):
        even = at_rate(part, np.linspace(0, 1, len(part)), _STAGES * _FRAMES_A_STAGE - 1)
        summaries += [
            *even.reshape(_STAGES, _FRAMES_A_STAGE, -1).mean(axis=1),
            part.min(axis=0),
            part.max(axis=0),
        ]
        summaries += [np.sqrt(part.std(axis=0)), np.sqrt(abs(np.diff(part, axis=0)).sum(axis=0) / 8)]
    return np.concatenate(summaries, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Outlines:
    """The `examples` (n, size), already divided by `spread` (size,), and their `votes` (n, signs)."""

    spread: np.ndarray
    examples: np.ndarray
    votes: np.ndarray

    @classmethod
    def train(cls, outlines: np.ndarray, signs: np.ndarray) -> "Outlines":
        """Learn (takes, size) `outlines` of the `signs` (takes,), which are numbered from 0."""
        targets = np.eye(signs.max() + 1, dtype=np.float32)[signs]
        repeat = (targets.cumsum(axis=0) * targets).sum(axis=1)
        kept = np.argsort(repeat, kind="stable")[:MOST_EXAMPLES]
        spread = outlines.std(axis=0).clip(_LEAST_SPREAD)
        examples = outlines[kept] / spread
        kernel = _likeness(examples, examples) + _RIDGE * np.eye(len(kept))
        return cls(spread, examples, linalg.solve(kernel, targets[kept], assume_a="pos").astype(np.float32))

    def scores(self, outlines: np.ndarray) -> np.ndarray:
        """(takes, signs): near 1 for a take's own sign, and near 0 for all if it is like none."""
        return _likeness(outlines / self.spread, self.examples) @ self.votes


def _likeness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    squares = (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T
    return np.exp(-_DECAY * squares / first.shape[1])
