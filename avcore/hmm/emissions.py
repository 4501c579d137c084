"""How well each frame fits each state: Gaussians in a discriminant space, and perhaps a network."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from avcore.hmm.discriminant import in_context
from avcore.hmm.posteriors import Posteriors

# The weights of Gaussians that fit, and of a network beside them. Together they keep the Gaussians' scale.
_GAUSSIAN_WEIGHT, _NETWORK_WEIGHT = 1.0, 1.5


@dataclass(frozen=True)
class Gaussians:
    """A diagonal Gaussian for each state, of frames in context after LDA.

    Attributes
    ----------
    offsets : the frames of context that are joined
    mean, projection : (joined features,) and (joined features, dimensions)
    state_means, state_variances : (states, dimensions)
    """

    offsets: np.ndarray
    mean: np.ndarray
    projection: np.ndarray
    state_means: np.ndarray
    state_variances: np.ndarray

    def __post_init__(self) -> None:
        numbers = (self.mean, self.projection, self.state_means, self.state_variances)
        if not (
            self.offsets.dtype.kind == "i"
            and self.offsets.shape == (max(self.offsets.size, 1),)
            and self.state_means.ndim == 2
            and self.projection.shape == (self.mean.size, self.state_means.shape[1])
            and self.state_variances.shape == self.state_means.shape
            and all(np.isfinite(array).all() for array in numbers)
            and (self.state_variances > 0).all()
        ):
            raise ValueError("the arrays of the Gaussians do not fit together")

    def projected(self, frames: np.ndarray) -> np.ndarray:
        """(frames, features) as (frames, dimensions)."""
        return (in_context(frames, self.offsets.tolist()) - self.mean) @ self.projection

    def scores(self, frames: np.ndarray) -> np.ndarray:
        """The (frames, states) log densities of (frames, features)."""
        return log_gaussians(self.projected(frames), self.state_means, self.state_variances)

    def misfit(self, scores: np.ndarray) -> np.ndarray:
        """The squared distance from a state, a dimension, that `scores` imply; near 1 in training."""
        return 2 * (self._peak - scores) / self.state_means.shape[1]

    @cached_property
    def _peak(self) -> float:
        return float(-np.log(2 * np.pi * self.state_variances).sum(axis=1).mean() / 2)


@dataclass(frozen=True)
class Scored:
    """The (frames, states) `scores` and `misfits` of a take.

    `sureness` is the mean probability that a network gave to each frame's likeliest state.
    """

    scores: np.ndarray
    misfits: np.ndarray
    sureness: float = 1.0


@dataclass(frozen=True)
class Stream:
    """The model of some of a frame's features, such as those of the lips or those of the sound."""

    gaussians: Gaussians
    posteriors: Posteriors | None = None

    @property
    def width(self) -> int:
        """The features that it takes."""
        return len(self.gaussians.mean) // len(self.gaussians.offsets)

    def scored(self, frames: np.ndarray) -> Scored:
        """Score (frames, width) features."""
        scores = self.gaussians.scores(frames)
        misfits = self.gaussians.misfit(scores)
        if not self.posteriors:
            return Scored(scores, misfits)
        network = self.posteriors.scores(frames)
        sureness = float(np.exp((network + self.posteriors.log_priors).max(axis=1)).mean())
        # The network bears with a stranger, or with noise, better than the Gaussians do.
        weight = _GAUSSIAN_WEIGHT * sureness / max(misfits.min(axis=1).mean(), 1) ** 3
        return Scored(weight * scores + _NETWORK_WEIGHT * network, misfits, sureness)


def log_gaussians(frames: np.ndarray, means: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """The (frames, states) log densities of diagonal Gaussians."""
    constants = (means**2 / variances + np.log(2 * np.pi * variances)).sum(axis=1)
    return frames @ (means / variances).T - (frames**2 @ (1 / variances).T + constants) / 2
