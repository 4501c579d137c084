"""Each word's Gaussians from its aligned frames, by LDA and a round of hmmlearn's Baum-Welch."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from hmmlearn.hmm import GaussianHMM

from avcore.hmm.alignment import Alignment, discriminant_of
from avcore.hmm.discriminant import class_means
from avcore.hmm.emissions import Gaussians, log_gaussians
from avcore.hmm.recipe import Recipe
from avcore.hmm.words import MOVES


def fit_gaussians(takes: Sequence[np.ndarray], alignment: Alignment, recipe: Recipe) -> Gaussians:
    """The Gaussians of one stream, whose (frames, features) in each example of `alignment` are `takes`."""
    states, chains = np.concatenate(alignment.states), alignment.hmms.chains
    lda = discriminant_of(takes, recipe)
    projection = lda.projection(states, recipe.dimensions)
    frames = lda.centred @ projection
    means = class_means(frames, states, alignment.hmms.bounds[-1])[0]
    variances, said = np.ones_like(means), defaultdict(list)
    cuts = np.cumsum([len(take) for take in takes])[:-1]
    for example, own in zip(alignment.examples, np.split(frames, cuts), strict=True):
        for word, (start, end) in zip(example.words, example.spans, strict=True):
            said[word].append(own[start:end])
    for word, parts in said.items():
        means[chains[word]], variances[chains[word]] = _reestimated(
            parts, means[chains[word]], recipe.prior_frames
        )
    return Gaussians(
        np.array(recipe.offsets), lda.mean, projection, *(a.astype(np.float32) for a in (means, variances))
    )


class _WholeWordHmm(GaussianHMM):
    """hmmlearn lets a path end anywhere; a word's must end in its last state."""

    def _compute_log_likelihood(self, X: np.ndarray) -> np.ndarray:
        emissions = log_gaussians(X, self.means_, self._covars_)
        emissions[-1, :-1] = -np.inf
        return emissions

    def _compute_posteriors_log(self, fwdlattice: np.ndarray, bwdlattice: np.ndarray) -> np.ndarray:
        # The same as hmmlearn's, whose call of SciPy's logsumexp takes most of the time on short words.
        return np.exp(fwdlattice + bwdlattice - fwdlattice[-1, -1])

    def _init(self, X: np.ndarray, lengths: list[int] | None = None) -> None:
        """Every parameter is set beforehand. The priors make up for few frames, so this does not warn."""
        self._check_and_set_n_features(X)


def _reestimated(
    parts: list[np.ndarray], means: np.ndarray, prior_frames: float
) -> tuple[np.ndarray, np.ndarray]:
    hmm = _WholeWordHmm(
        len(means),
        n_iter=1,
        params="mc",
        means_prior=means,
        means_weight=1e-3,  # a state that every take skips keeps its mean
        covars_prior=prior_frames,
        covars_weight=prior_frames + 1,
    )
    moves = sum(chance * np.eye(len(means), k=move) for move, chance in enumerate(MOVES))
    hmm.startprob_, hmm.transmat_ = np.eye(len(means))[0], moves / np.sum(moves, axis=1, keepdims=True)
    hmm.means_, hmm.covars_ = means, np.ones_like(means)
    hmm.fit(np.concatenate(parts, dtype=float), [len(part) for part in parts])
    return hmm.means_, np.diagonal(hmm.covars_, axis1=1, axis2=2)
