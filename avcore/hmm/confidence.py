"""From the scores of a sentence's rivals to the chance that each of its words is right."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from avcore.hmm.search import Found

_SHARPNESSES = np.geomspace(0.02, 200, 120)
# Of takes that were read rightly, this share is given up so that words outside the vocabulary are refused.
_GIVEN_UP = 0.04
# With fewer right takes than this, the strangest of them says little, so the limit is raised.
_ENOUGH_RIGHT = 30
# Takes that are near copies of each other must not make every other take strange.
_ALWAYS_FAMILIAR, _NEVER_STRANGE = 0.1, 2.0


@dataclass(frozen=True)
class Evidence:
    """What was `found`, what a difference of score is worth in it, and its `strangeness`.

    `worth` is less for long words, and for a take unlike any in training, such as a stranger's.
    `strangeness` is, for each stream, how unlike the words that were read it is; infinite if it is missing.
    """

    found: Found
    worth: float
    strangeness: np.ndarray

    def margins(self, word: int) -> np.ndarray:
        """How far each rival of the `word`-th lies behind the best sentence."""
        return self.worth * np.array(
            [self.found.best.score - rival.score for rival in self.found.rivals[word]]
        )


@dataclass(frozen=True)
class Calibration:
    """`sharpness` turns margins into log odds. If every stream is past its `most_strangeness`,
    something unknown was said.

    The defaults are timid, for when there are no takes to hold back.
    """

    sharpness: float = 0.5
    most_strangeness: np.ndarray | float = _NEVER_STRANGE

    @classmethod
    def fit(cls, trials: Sequence[tuple[Evidence, Sequence[str]]]) -> "Calibration":
        """From takes that were held out of training, each with the words that were said."""
        margins, right, strangeness = [], [], []
        for evidence, said in trials:
            words = [word for word, _, _ in evidence.found.best.spans]
            for place, word in enumerate(words):
                margins.append(evidence.margins(place))
                right.append(word == said[place] if len(words) == len(said) else word in said)
            strangeness += [evidence.strangeness] * (words == list(said))
        if not right:
            return cls()
        limits = [_limit(own[np.isfinite(own)]) for own in np.transpose(strangeness)]
        return cls(fit_sharpness(margins, right), np.array(limits or _NEVER_STRANGE))

    def odds(self, evidence: Evidence, word: int) -> np.ndarray:
        """The odds of each rival of the `word`-th, against that word."""
        return np.exp(-self.sharpness * evidence.margins(word))


def fit_sharpness(margins: Sequence[np.ndarray], right: Sequence[bool]) -> float:
    """The factor that best turns the (rivals,) `margins` of each guess into the log odds that it is `right`.

    The targets are softened as in Platt's method, so that a few takes, all right, do not claim certainty.
    """
    odds = np.array([np.exp(-np.outer(_SHARPNESSES, own)).sum(axis=1) for own in margins])
    targets = np.where(right, (sum(right) + 1) / (sum(right) + 2), 0.0)
    chances = np.clip(1 / (1 + odds), 1e-12, 1 - 1e-12)
    losses = -targets @ np.log(chances) - (1 - targets) @ np.log1p(-chances)
    return float(_SHARPNESSES[losses.argmin()])


def _limit(strangeness: np.ndarray) -> float:
    if not len(strangeness):
        return _NEVER_STRANGE
    limit = np.quantile(strangeness, 1 - _GIVEN_UP) * max(_ENOUGH_RIGHT / len(strangeness), 1)
    return max(float(limit), _ALWAYS_FAMILIAR)
