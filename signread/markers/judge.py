"""A small network together with the standardising of its inputs."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from avcore.hmm.network import BATCH, Network

_HIDDEN, _DROPOUT = (128,), 0.3
# Longer training only makes it too sure of itself.
_EPOCHS, _STEPS = 4, (150, 2000)
# In spreads. A tracker's jump must not outvote everything else.
_OUTLIER = 3.0


@dataclass(frozen=True, eq=False)
class Judge:
    """A `network`, and the (2, features) mean and spread of its inputs."""

    standard: np.ndarray
    network: Network

    @classmethod
    def fit(cls, inputs: np.ndarray, classes: np.ndarray, favours: np.ndarray) -> "Judge":
        """Learn the (n,) `classes`, of (n, features), with their odds multiplied by (classes,) `favours`.

        Inputs of a negative class are left out.
        """
        inputs, classes = inputs[classes >= 0], classes[classes >= 0]
        standard = np.array([inputs.mean(axis=0, dtype=float), inputs.std(axis=0, dtype=float)], np.float32)
        standard[1, standard[1] < 1e-6] = np.inf  # what never varied in training is ignored
        steps = int(np.clip(_EPOCHS * len(inputs) / BATCH, *_STEPS))
        network = Network.train(
            _standardised(inputs, standard), classes, len(favours), _HIDDEN, steps, _DROPOUT
        )
        network.layers[-1][-1] += np.log(favours)
        return cls(standard, network)

    def __call__(self, *views: np.ndarray) -> np.ndarray:
        """The (n, classes) probabilities, averaged over several (n, features) views."""
        each = [self.network.log_posteriors(_standardised(view, self.standard)) for view in views]
        return np.exp(each).mean(axis=0)

    def arrays(self) -> dict[str, np.ndarray]:
        """Its arrays, by name."""
        return {"standard": self.standard, **self.network.arrays()}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "Judge":
        """The reverse of `arrays`."""
        return cls(arrays["standard"], Network.from_arrays(arrays))


def _standardised(inputs: np.ndarray, standard: np.ndarray) -> np.ndarray:
    mean, spread = standard
    return np.clip((inputs - mean) / spread, -_OUTLIER, _OUTLIER)
