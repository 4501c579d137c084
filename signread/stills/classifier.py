"""Kernel ridge regression onto the classes. Its leave-one-out scores are exact, and set its confidence."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import inv
from scipy.special import log_softmax, softmax

_RIDGE = 0.1
# The mean squared length to which each kind of feature is scaled; the larger, the narrower the kernel.
_SQUARED_LENGTH = 2.0
_SHARPNESSES = np.geomspace(2, 30, 40)
# A picture is unlike the training pictures if its best score is lower than all but this share of theirs.
_STRANGE_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class KernelClassifier:
    """Compares (views, features) with its `examples`. All views of a picture count alike.

    Attributes
    ----------
    parts : (features,) the kind of each feature
    mean, scale : (features,) which standardise
    examples : (n, features), the first view of each, standardised
    weights : (n, classes)
    sharpness : turns scores into log odds
    least_score : a best score below this is that of something strange
    """

    parts: np.ndarray
    mean: np.ndarray
    scale: np.ndarray
    examples: np.ndarray
    weights: np.ndarray
    sharpness: np.ndarray
    least_score: np.ndarray

    @classmethod
    def fit(cls, views: np.ndarray, parts: np.ndarray, classes: np.ndarray) -> "KernelClassifier":
        """Learn (n,) `classes` from (n, views, features), whose kinds `parts` numbers."""
        views = views.astype(np.float32)
        mean, spread = views.mean(axis=(0, 1)), views.std(axis=(0, 1)) + 1e-6
        # A feature that hardly varies is mostly noise, and is not stretched to match the rest of its kind.
        scale = spread + 0.5 * (np.bincount(parts, spread) / np.bincount(parts))[parts]
        scale = (scale * np.sqrt(np.bincount(parts, (spread / scale) ** 2) / _SQUARED_LENGTH)[parts]).astype(
            "f4"
        )
        views = (views - mean) / scale
        likeness = _likeness(views, views[:, 0], parts)
        likeness[np.diag_indices(len(views))] += _RIDGE
        inverse = inv(likeness, overwrite_a=True, assume_a="pos")
        targets = np.eye(classes.max() + 1)[classes]
        weights = inverse @ targets
        left_out = targets - weights / np.diag(inverse)[:, None]
        # Platt's targets allow for one mistake more than was seen, so few pictures give little confidence.
        targets += (1 / targets.shape[1] - targets) * 2 / (len(targets) + 2)
        sharpness = max(_SHARPNESSES, key=lambda s: (targets * log_softmax(s * left_out, axis=1)).sum())
        least_score = np.quantile(left_out.max(axis=1), _STRANGE_SHARE)
        return cls(parts, mean, scale, views[:, 0].astype(np.float16), weights, sharpness, least_score)

    def scores(self, views: np.ndarray) -> np.ndarray:
        """(n, classes) for (n, views, features): about 1 for the class that fits, and 0 for the others."""
        return _likeness((views - self.mean) / self.scale, self.examples, self.parts) @ self.weights

    def probabilities(self, scores: np.ndarray) -> np.ndarray:
        """The (classes,) probabilities of (classes,) scores."""
        return softmax(self.sharpness * scores)


def _likeness(views: np.ndarray, examples: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """The (n, examples) Gaussian kernel, averaged over the views and over the kinds of feature."""
    total, kinds = np.zeros((len(views), len(examples)), np.float32), np.unique(parts)
    for kind in kinds:
        known = examples.compress(parts == kind, axis=1).astype(np.float32, copy=False)
        for view in views.compress(parts == kind, axis=2).swapaxes(0, 1):
            total += np.exp(view @ known.T - (known**2).sum(axis=1) / 2 - (view**2).sum(axis=1)[:, None] / 2)
    return total / (len(kinds) * views.shape[1])
