"""A small multilayer perceptron in NumPy, for the posteriors of HMM states or of any other classes.

scikit-learn's has no dropout, and wants every input in memory at once.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numba import njit
from scipy.special import log_softmax

BATCH = 256
_RATE, _DECAY = 3e-3, 0.05

Batches = Callable[[np.random.Generator], tuple[np.ndarray, np.ndarray]]


def cross_entropy_gradient(outputs: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """The loss's gradient with respect to (rows, classes) `outputs`, which are overwritten."""
    outputs -= outputs.max(axis=1, keepdims=True)
    np.exp(np.maximum(outputs, -30, out=outputs), out=outputs)  # subnormal numbers are very slow
    outputs /= outputs.sum(axis=1, keepdims=True)
    outputs[np.arange(len(outputs)), classes] -= 1
    return outputs


@dataclass(frozen=True)
class Network:
    """Rectified linear `layers`, each (inputs + 1, outputs) with its bias in the last row."""

    layers: tuple[np.ndarray, ...]

    def __post_init__(self) -> None:
        if not (
            self.layers
            and all(layer.ndim == 2 and np.isfinite(layer).all() for layer in self.layers)
            and all(a.shape[1] + 1 == len(b) for a, b in pairwise(self.layers))
        ):
            raise ValueError("the layers of the network do not fit together")

    @classmethod
    def untrained(cls, sizes: Sequence[int]) -> "Network":
        """Seeded random weights between layers of these `sizes`, from the inputs to the classes."""
        random = np.random.default_rng(0)
        return cls(
            tuple(random.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(sizes))
        )

    @classmethod
    def train(
        cls,
        inputs: np.ndarray,
        classes: np.ndarray,
        count: int,
        hidden: Sequence[int] = (256,),
        steps: int = 1000,
        dropout: float = 0.2,
    ) -> "Network":
        """Learn the (rows,) `classes`, out of `count`, of standardised (rows, features) `inputs`."""

        def batch(random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
            rows = random.integers(len(inputs), size=BATCH)
            return inputs[rows].astype(np.float32), classes[rows]

        return cls.untrained([inputs.shape[1], *hidden, count]).taught(batch, steps, dropout=dropout)

    def taught(
        self,
        batches: Batches,
        steps: int,
        rate: float = _RATE,
        dropout: float = 0.2,
        loss_gradient: Callable[[np.ndarray, np.ndarray], np.ndarray] = cross_entropy_gradient,
    ) -> "Network":
        """A copy after `steps` of AdamW on the (inputs, targets) from `batches`."""
        random = np.random.default_rng(0)
        layers = [layer.copy() for layer in self.layers]
        moments = [np.zeros((2, layer.size), np.float32) for layer in layers]
        # Drawing fresh masks would cost as much as the products, so each step takes some rows of one.
        widest = max(map(len, layers))
        masks = ((random.random((8 * BATCH, widest)) >= dropout) / (1 - dropout)).astype(np.float32)
        for step in range(steps):
            values, targets = batches(random)
            inputs, gates = [values], []
            for layer in layers[:-1]:
                values = values @ layer[:-1] + layer[-1]
                first = random.integers(len(masks) - len(values))
                gates.append((values > 0) * masks[first : first + len(values), : values.shape[1]])
                values *= gates[-1]
                inputs.append(values)
            error = loss_gradient(values @ layers[-1][:-1] + layers[-1][-1], targets)
            now = np.float32(rate * min(10 * (step + 1) / steps, (steps - step) / steps))
            for layer, moment in zip(layers[::-1], moments[::-1], strict=True):
                gradient = np.empty_like(layer)
                np.matmul(inputs.pop().T, error, out=gradient[:-1])
                gradient[-1] = error.sum(axis=0)
                if gates:
                    error = (error @ layer[:-1].T) * gates.pop()
                _adam(layer.ravel(), gradient.ravel(), moment[0], moment[1], now)
        return Network(tuple(layers))

    def arrays(self) -> dict[str, np.ndarray]:
        """The layers, by name."""
        return {f"layer{number}": layer for number, layer in enumerate(self.layers)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "Network":
        """The reverse of `arrays`; others among them are passed over."""
        return cls(tuple(arrays[name] for name in sorted(arrays) if name.startswith("layer")))

    def log_posteriors(self, inputs: np.ndarray) -> np.ndarray:
        """The (rows, classes) log probabilities of (rows, features) `inputs`."""
        return log_softmax(self.outputs(inputs), axis=1)

    def outputs(self, inputs: np.ndarray) -> np.ndarray:
        """The last layer's (rows, classes) values."""
        for layer in self.layers[:-1]:
            inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
        return inputs @ self.layers[-1][:-1] + self.layers[-1][-1]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _adam(
    weights: np.ndarray, gradient: np.ndarray, mean: np.ndarray, square: np.ndarray, rate: np.float32
) -> None:
    quick, slow, tiny, decay = np.float32(0.1), np.float32(0.02), np.float32(1e-12), np.float32(_DECAY)
    for i in range(len(weights)):
        mean[i] += quick * (gradient[i] + tiny - mean[i])
        square[i] += slow * (gradient[i] * gradient[i] + tiny - square[i])
        weights[i] -= rate * (mean[i] / np.sqrt(square[i]) + decay * weights[i])
