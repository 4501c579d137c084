"""Sequential fusion (Aran and others, 2009): the hands choose a cluster of signs, and the face one of them.

Evidence is (takes, sources, signs): each source's score for each sign, on a scale of its own.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

# Two signs share a cluster if the first stage takes this share of one's held-out takes for the other.
CONFUSED_SHARE = 0.1
# For one take, so does any sign that the first stage finds at least this likely, against its best.
NEAR_TIE = 0.05
# How far a weight is expected to stray, in log odds for a source's usual lead of its best sign over the mean.
_WEIGHT_SPREAD = 5.0


@dataclass(frozen=True, eq=False)
class Fusion:
    """Each stage's (sources,) weights, and the (signs, signs) `clusters`: a row for each first choice."""

    first: np.ndarray
    second: np.ndarray
    clusters: np.ndarray

    @classmethod
    def fit(cls, evidence: np.ndarray, truth: np.ndarray, manual: np.ndarray, prior: np.ndarray) -> "Fusion":
        """Learn from held-out takes of the signs `truth`, starting from the `prior` weights.

        The first stage has only the `manual` sources.
        """
        takes, sources, signs = evidence.shape
        first = _weights(evidence, truth, np.ones((takes, signs), bool), prior * manual, manual)
        opinion = softmax(first @ evidence, axis=1)
        confusions = np.zeros((signs, signs))
        np.add.at(confusions, (opinion.argmax(axis=1), truth), 1)
        confused = confusions > CONFUSED_SHARE * confusions.sum(axis=0)
        alone = cls(first, first, (confused | confused.T) & manual.any() | np.eye(signs, dtype=bool))
        if manual.all():
            return alone
        open_ = alone._candidates(opinion)
        within = open_[np.arange(takes), truth]
        prior = np.where(manual, first, prior)
        second = _weights(evidence[within], truth[within], open_[within], prior, np.ones(sources, bool))
        return cls(first, second, alone.clusters)

    def stages(self, evidence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The (takes, signs) probabilities after each stage. The second shares out the cluster's anew."""
        opinion = softmax(self.first @ evidence, axis=1)
        open_ = self._candidates(opinion)
        shares = softmax(np.where(open_, self.second @ evidence, -np.inf), axis=1)
        return opinion, np.where(open_, shares * (opinion * open_).sum(axis=1, keepdims=True), opinion)

    def _candidates(self, opinion: np.ndarray) -> np.ndarray:
        return self.clusters[opinion.argmax(axis=1)] | (opinion >= NEAR_TIE * opinion.max(axis=1)[:, None])


def _weights(
    evidence: np.ndarray, truth: np.ndarray, open_: np.ndarray, prior: np.ndarray, free: np.ndarray
) -> np.ndarray:
    """The weights, none negative, that best tell `truth` from the other `open_` signs of each take."""
    if not len(truth):
        return prior
    lead = (evidence.max(axis=2) - evidence.mean(axis=2)).mean(axis=0).clip(1e-6)
    evidence, prior = evidence / lead[:, None], prior * lead
    rows = np.arange(len(truth))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(np.where(open_, weights @ evidence, -np.inf), axis=1)
        slope = np.einsum("tsw,tw->s", evidence, np.exp(logs)) - evidence[rows, :, truth].sum(axis=0)
        strayed = (weights - prior) / _WEIGHT_SPREAD
        return strayed @ strayed / 2 - logs[rows, truth].sum(), slope + strayed / _WEIGHT_SPREAD

    bounds = [(0, None if allowed else 0) for allowed in free]
    return minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x / lead
