"""Join the parts that a corpus has into one standardised array."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError
from signread.features.sample import FRAMES, Sample
from signread.streams import Stream

# A part is learned if more than this share of the takes have it.
_COMMON_SHARE = 0.25
# A feature that varies less than this share of the liveliest in its part is noise, and is not magnified.
_LEAST_SPREAD = 0.1
# In standard deviations: a tracker's wild point counts for no more than this.
_WILDEST = 6.0


@dataclass(frozen=True, eq=False)
class Scaling:
    """Joins the parts of `streams` that `widths` names, and standardises them. What is missing is average."""

    streams: tuple[Stream, ...]
    widths: dict[str, int]
    mean: np.ndarray
    gain: np.ndarray

    @classmethod
    def fit(cls, samples: Sequence[Sample], streams: tuple[Stream, ...]) -> "Scaling":
        """Choose the parts that are common in `samples`, which may be none, and measure them."""
        counts = Counter(
            (name, part.shape[1]) for each in samples for name, part in each.parts(streams).items()
        )
        widths = dict(part for part, count in sorted(counts.items()) if count > _COMMON_SHARE * len(samples))
        frames = np.ma.masked_invalid(np.concatenate([_joined(each, streams, widths) for each in samples]))
        spread = np.ma.filled(frames.std(axis=0, dtype=float), 0)
        for part in np.split(spread, np.cumsum(list(widths.values()), dtype=int)):
            part.clip(_LEAST_SPREAD * part.max(initial=0), out=part)
        gain = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-6)
        return cls(streams, widths, np.ma.filled(frames.mean(axis=0, dtype=float), 0), gain)

    def sees(self, sample: Sample) -> bool:
        """Whether `sample` has any of the parts."""
        return not self.widths.keys().isdisjoint(sample.parts(self.streams))

    def frames(self, sample: Sample) -> np.ndarray:
        """(frames, features)."""
        standard = (_joined(sample, self.streams, self.widths) - self.mean) * self.gain
        return np.nan_to_num(standard).clip(-_WILDEST, _WILDEST).astype(np.float32)


def _joined(sample: Sample, streams: tuple[Stream, ...], widths: dict[str, int]) -> np.ndarray:
    parts = sample.parts(streams)
    frames = max(map(len, sample.parts(Stream).values()), default=FRAMES)
    joined = [parts.get(name, np.full((frames, width), np.nan, np.float32)) for name, width in widths.items()]
    if [part.shape[1] for part in joined] != list(widths.values()):
        raise LipsignError("the model has the features of another version of lipsign; train it again")
    return np.hstack([np.zeros((frames, 0), np.float32), *joined])
