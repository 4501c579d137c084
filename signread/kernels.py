"""Kernel ridge regression onto the classes. Its leave-one-out scores are exact, and set its confidence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import inv
from scipy.special import log_softmax, softmax

from avcore.reading import Reading

_RIDGE = 0.1
_SHARPNESSES = np.geomspace(2, 30, 40)
# Something is unlike the examples if its best score is lower than all but this share of theirs.
_STRANGE_SHARE = 0.02
# With about this few examples that limit is a rough guess, and is lowered.
_FEW = 10
# Examples that are all alike, as from one camera, score very high; but this much is never strange.
_FAMILIAR = 0.7


@dataclass(frozen=True, eq=False)
class KernelClassifier:
    """Compares (views, features) with its `examples`. The views, such as mirror images, count alike.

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
    def fit(
        cls, views: np.ndarray, parts: np.ndarray, classes: np.ndarray, decay: float, floor: float = 0.0
    ) -> "KernelClassifier":
        """Learn (n,) `classes` from (n, views, features), whose kinds `parts` numbers.

        Parameters
        ----------
        decay : two examples as far apart as usual are alike by ``exp(-decay)``
        floor : this share of a kind's mean spread is added to each feature's, so that one which hardly
            varies, and is mostly noise, is not stretched to match the rest
        """
        views = views.astype(np.float32)
        mean, spread = (
            views.mean(axis=(0, 1), dtype=float).astype(np.float32),
            views.std(axis=(0, 1), dtype=float),
        )
        scale = spread + floor * (np.bincount(parts, spread) / np.bincount(parts))[parts]
        scale[spread < 1e-6] = np.inf  # what never varied in training is ignored
        squared_lengths = np.bincount(parts, (spread / scale) ** 2).clip(1)
        scale = (scale * np.sqrt(squared_lengths / decay)[parts]).astype(np.float32)
        views = (views - mean) / scale
        likeness = _likeness(views, views[:, 0], parts)
        likeness[np.diag_indices(len(views))] += _RIDGE
        inverse = inv(likeness, overwrite_a=True, assume_a="pos")
        targets = np.eye(classes.max() + 1)[classes]
        weights = inverse @ targets
        left_out = targets - weights / np.diag(inverse)[:, None]
        # Platt's targets allow for one mistake more than was seen, so few examples give little confidence.
        targets += (1 / targets.shape[1] - targets) * 2 / (len(targets) + 2)
        sharpness = max(_SHARPNESSES, key=lambda s: (targets * log_softmax(s * left_out, axis=1)).sum())
        least_score = np.quantile(left_out.max(axis=1), _STRANGE_SHARE) * len(views) / (len(views) + _FEW)
        return cls(
            parts,
            mean,
            scale,
            views[:, 0].astype(np.float16),
            weights,
            sharpness,
            least_score.clip(max=_FAMILIAR),
        )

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


def ranked_reading(labels: Sequence[str], probabilities: np.ndarray, least: float) -> Reading:
    """The reading of two `labels` or more, which is not sure unless one has the `least` probability."""
    ranked = tuple(sorted(zip(labels, probabilities.tolist(), strict=True), key=lambda pair: -pair[1]))
    (first, confidence), (second, _) = ranked[:2]
    return Reading(ranked, "" if confidence >= least else f"{first} or {second}", confidence)
