"""How well each frame fits each state: Gaussians in a discriminant space, and perhaps a network."""

from dataclasses import dataclass

import numpy as np

from avcore.hmm.discriminant import in_context
from avcore.hmm.posteriors import Posteriors

# Against Gaussians that fit. A network's scores are flatter, and the sum should keep the Gaussians' scale.
_NETWORK_WEIGHT = 1.5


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

    def misfit(self, frames: np.ndarray, states: np.ndarray) -> float:
        """The mean squared distance of projected `frames` from their `states`; near 1 in training."""
        return float(((frames - self.state_means[states]) ** 2 / self.state_variances[states]).mean())

    def strangeness(self, frames: np.ndarray, states: np.ndarray) -> float:
        """One less the cosine between projected `frames` and their `states`.

        LDA puts what it never saw near the middle, where it is close to many states; so angles tell an
        unknown word better than distances do.
        """
        means = self.state_means[states]
        return float(1 - np.vdot(frames, means) / max(np.linalg.norm(frames) * np.linalg.norm(means), 1e-9))


@dataclass(frozen=True)
class Stream:
    """The model of some of a frame's features, such as those of the lips or those of the sound."""

    gaussians: Gaussians
    posteriors: Posteriors | None = None

    @property
    def width(self) -> int:
        """The features that it takes."""
        return len(self.gaussians.mean) // len(self.gaussians.offsets)

    def scored(self, frames: np.ndarray) -> tuple[np.ndarray, float]:
        """The (frames, states) scores of (frames, width) features, and the network's sureness.

        Sureness is the mean probability of each frame's likeliest state; 1 if there is no network.
        """
        scores = self.gaussians.scores(frames)
        if not self.posteriors:
            return scores, 1.0
        network = self.posteriors.scores(frames)
        sureness = float(np.exp((network + self.posteriors.log_priors).max(axis=1)).mean())
        # The network bears with a stranger, or with noise, better than the Gaussians do.
        misfit = self.gaussians.misfit(self.gaussians.projected(frames), scores.argmax(axis=1))
        return sureness / max(misfit, 1) ** 3 * scores + _NETWORK_WEIGHT * network, sureness


def log_gaussians(frames: np.ndarray, means: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """The (frames, states) log densities of diagonal Gaussians."""
    constants = (means**2 / variances + np.log(2 * np.pi * variances)).sum(axis=1)
    return frames @ (means / variances).T - (frames**2 @ (1 / variances).T + constants) / 2
