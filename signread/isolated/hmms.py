"""A left-to-right HMM for each sign. The scores are not calibrated here, but in `fusion`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from avcore.hmm.alignment import align
from avcore.hmm.baum_welch import fit_gaussians
from avcore.hmm.decoder import viterbi
from avcore.hmm.emissions import Gaussians
from avcore.hmm.grammar import Grammar
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.words import WordGraph, WordHmms

_STATES = 8
_RECIPE = Recipe(offsets=(-2, 0, 2), fewest_states=_STATES, most_states=_STATES, ridge=0.2)


@dataclass(frozen=True, eq=False)
class SignHmms:
    """The `gaussians` of each sign's states, sign after sign."""

    gaussians: Gaussians

    @classmethod
    def train(cls, takes: Sequence[np.ndarray], signs: np.ndarray) -> "SignHmms":
        """Learn (frames, features) `takes` of the `signs` (takes,), which are numbered from 0."""
        examples = [
            Example(frames, (_name(sign),)) for frames, sign in zip(takes, signs.tolist(), strict=True)
        ]
        alignment = align(examples, _RECIPE)
        return cls(fit_gaussians([example.frames for example in alignment.examples], alignment, _RECIPE))

    def scores(self, frames: np.ndarray) -> tuple[np.ndarray, float]:
        """(signs,) scores of (frames, features), which are 0 for the likeliest sign; and its misfit."""
        decoding = viterbi(self._graph.graph, self.gaussians.scores(frames))
        ends = decoding.scores[_STATES - 1 :: _STATES] / len(frames)
        misfit = self.gaussians.misfit(self.gaussians.projected(frames), decoding.path)
        # Gaussians fitted to a few takes are far too sure; the logarithm tames large leads.
        return -np.log1p(ends.max() - ends), max(misfit, 1.0)

    @cached_property
    def _graph(self) -> WordGraph:
        names = [_name(sign) for sign in range(len(self.gaussians.state_means) // _STATES)]
        return WordHmms.of(dict.fromkeys(names, _STATES)).graph(Grammar.choice(names))


def _name(sign: int) -> str:
    """A name that sorts as the number does."""
    return f"{sign:06}"
