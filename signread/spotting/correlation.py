"""Correlate a window with every example, and weigh the results into a score for each sign.

The paper takes the least distance to an example. Here, the weights are those of kernel ridge regression, so
a window also loses by looking like another sign, or like the movement between signs. With one example the
two rank windows much alike.
"""

from dataclasses import dataclass

import numpy as np
from scipy import linalg
from sklearn.metrics.pairwise import rbf_kernel

from avcore.hmm.discriminant import class_means

_DECAY, _RIDGE = 1.2, 0.1
# The ways in which takes of one sign differ count for less, as far as the examples can be trusted on that.
_SHRINKAGE = 3.0


@dataclass(frozen=True, eq=False)
class Correlator:
    """`windows` (n, size), already mapped by `metric` (size, size), and their `votes` (n, signs)."""

    metric: np.ndarray
    windows: np.ndarray
    votes: np.ndarray

    @classmethod
    def fit(cls, windows: np.ndarray, targets: np.ndarray, signs: np.ndarray) -> "Correlator":
        """Learn (n, signs) `targets` of `windows`, the first of which are examples of `signs`."""
        examples = windows[: len(signs)]
        strays = examples - class_means(examples, signs, targets.shape[1])[0][signs]
        spreads, axes = np.linalg.eigh(strays.T @ strays)
        metric = axes / np.sqrt(
            spreads.clip(0) + _SHRINKAGE * spreads.mean() * (1 + len(spreads) / len(signs)) + 1e-9
        )
        metric = (metric / np.sqrt((windows @ metric).var(axis=0).sum() + 1e-9)).astype(np.float32)
        mapped = windows @ metric
        kernel = rbf_kernel(mapped, gamma=_DECAY) + _RIDGE * np.eye(len(mapped), dtype=np.float32)
        return cls(metric, mapped, linalg.solve(kernel, targets.astype(np.float32), assume_a="pos"))

    def scores(self, windows: np.ndarray) -> np.ndarray:
        """(windows, signs): near 1 for a window that is a sign, and near 0 for one that is none."""
        return rbf_kernel(windows @ self.metric, self.windows, gamma=_DECAY) @ self.votes
