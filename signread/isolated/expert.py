"""What one group of streams says of a sign, through HMMs and through outlines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from signread.features.sample import Sample
from signread.features.scaling import Scaling
from signread.isolated.hmms import SignHmms
from signread.isolated.outlines import Outlines, outline

# The weights of the HMMs and of the outlines, until held-out takes say otherwise.
PRIOR_WEIGHTS = (1.0, 6.0)

# Outlines that miss by less than this are all alike in fitting well.
_LEAST_MISS = 0.02


class Opinion(NamedTuple):
    """The (takes, signs) scores of each classifier, and the (takes,) misfit of the best HMM."""

    hmms: np.ndarray
    outlines: np.ndarray
    misfits: np.ndarray

    def strangeness(self, clusters: np.ndarray) -> np.ndarray:
        """How unlike any one sign each take is. Signs that share a row of `clusters` count as one."""
        own = clusters[self.outlines.argmax(axis=1)]
        miss = (1 - (self.outlines * own).sum(axis=1)) ** 2 + (self.outlines**2 * ~own).sum(axis=1)
        return np.log(miss + _LEAST_MISS) + 2 * np.log(self.misfits)


@dataclass(frozen=True, eq=False)
class Expert:
    """Two classifiers of the same features."""

    scaling: Scaling
    hmms: SignHmms
    outlines: Outlines

    @classmethod
    def train(cls, scaling: Scaling, samples: Sequence[Sample], signs: np.ndarray) -> "Expert":
        """Learn `samples` of the `signs` (takes,), which are numbered from 0."""
        frames = [scaling.frames(sample) for sample in samples]
        hmms = SignHmms.train([each[::2] for each in frames], signs)
        return cls(scaling, hmms, Outlines.train(_outlines(frames, samples), signs))

    def opinion(self, samples: Sequence[Sample]) -> Opinion:
        """Score `samples`. One that lacks these streams gets zeros."""
        frames = [self.scaling.frames(sample) for sample in samples]
        by_hmms, misfits = zip(*(self.hmms.scores(each[::2]) for each in frames), strict=True)
        by_outlines = self.outlines.scores(_outlines(frames, samples))
        seen = np.array([[self.scaling.sees(sample)] for sample in samples])
        return Opinion(np.array(by_hmms) * seen, by_outlines * seen, np.array(misfits))


def _outlines(frames: Sequence[np.ndarray], samples: Sequence[Sample]) -> np.ndarray:
    return np.array([outline(each, sample.stroke) for each, sample in zip(frames, samples, strict=True)])
