"""Find signs in running signing, from a few examples of each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError, unknown_name
from avcore.subtitles import Timed
from signread.features.running import Running
from signread.features.timings import Signed
from signread.recordings import Recording
from signread.spotting.correlation import Correlator
from signread.spotting.face import JUDGED, face_distance, face_trace, pruned
from signread.spotting.tracing import Tracer
from signread.spotting.windows import candidates, overlaps, peaks, sampled

# The work grows with the cube of the examples.
MOST_EXAMPLES = 4000
# A hit is sure from the first score, and is not worth showing below the second.
SURE, LEAST_SHOWN = 0.5, 0.25

# Other windows of the examples' takes are learned too: a window is none of a sign at the first overlap, and
# all of it at the second.
_OTHERS_AN_EXAMPLE, _FEWEST_OTHERS, _MOST_OTHERS = 2, 100, 2000
_OVERLAPS = (0.3, 0.8)
# A sign in a sentence is often far quicker than one made alone.
_QUICKEST_ALONE, _SLOWEST = 0.4, 1.35
# A sign with no others to be told from scores too well, so its scores are raised to this much more power.
_LONELY = 0.6
# Windows are large, so only so many are held at once.
_AT_ONCE = 3000


@dataclass(frozen=True, eq=False)
class Spotter:
    """What the examples of `signs` have taught.

    Attributes
    ----------
    lengths : the shortest and longest window, in frames
    with_context : whether the examples come from sentences, so that what lies around them says something
    faces : the sampled faces of each sign's examples, if they all have one
    """

    signs: tuple[str, ...]
    tracer: Tracer
    correlator: Correlator
    lengths: tuple[float, float]
    with_context: bool
    faces: dict[str, np.ndarray]

    @classmethod
    def fit(cls, takes: Sequence[Signed]) -> "Spotter":
        """Learn every sign of `takes`, which must all have spans. It is repeatable."""
        signs, numbers = np.unique([sign for take in takes for sign in take.signs], return_inverse=True)
        if not 0 < len(numbers) <= MOST_EXAMPLES:
            raise LipsignError(f"spotting needs from 1 to {MOST_EXAMPLES} examples, and has {len(numbers)}")
        spans = [np.array(take.spans) for take in takes]
        with_context = 2 * len(takes) <= len(numbers)
        short, long = np.quantile(np.diff(np.vstack(spans)), (0.02, 0.98))
        lengths = (short * (1 if with_context else _QUICKEST_ALONE), long * _SLOWEST)
        tracer, random = Tracer.fit([take.running for take in takes]), np.random.default_rng(0)
        each = np.clip(_OTHERS_AN_EXAMPLE * len(numbers), _FEWEST_OTHERS, _MOST_OTHERS) // len(takes) + 1
        examples, others, targets = [], [], []
        for take, own in zip(takes, spans, strict=True):
            trace = tracer.trace(take.running)
            chosen = random.permutation(candidates(len(trace), *lengths))[:each]
            examples.append(sampled(trace, own, with_context))
            others.append(sampled(trace, chosen, with_context))
            targets.append(
                np.interp(overlaps(chosen, own), _OVERLAPS, (0, 1)) @ np.equal.outer(take.signs, signs)
            )
        all_targets = np.vstack([np.eye(len(signs))[numbers], *targets])
        correlator = Correlator.fit(np.vstack(examples + others), all_targets, numbers)
        return cls(tuple(signs.tolist()), tracer, correlator, lengths, with_context, _faces(takes))

    def find(self, recording: Recording, wanted: Collection[str] = (), by_face: bool = True) -> list[Timed]:
        """Where the `wanted` signs, or all, may be, in order of time. Below `SURE`, a hit is only a guess."""
        self.check(wanted)
        hits = self.ranked(Running.of(recording), by_face, LEAST_SHOWN / 2)
        shown = [hit for hit in hits if hit.confidence >= LEAST_SHOWN and (hit.text in wanted or not wanted)]
        return sorted(shown, key=lambda hit: hit.start_s)

    def ranked(self, running: Running, by_face: bool = True, least: float = 1e-6) -> list[Timed]:
        """Every sign's candidates of at least `least`, best first. Those of different signs may overlap."""
        self.tracer.check(running)
        trace = self.tracer.trace(running)
        spans = candidates(len(trace), *self.lengths)
        batches = np.array_split(spans, len(spans) // _AT_ONCE + 1)
        scores = np.vstack([self.correlator.scores(sampled(trace, b, self.with_context)) for b in batches])
        scores = scores.clip(0) ** (1 + _LONELY / len(self.signs))
        found = [
            (float(column[n]), sign, spans[n])
            for sign, column in zip(self.signs, scores.T, strict=True)
            for n in peaks(spans, column, least)
        ]
        found.sort(key=lambda hit: -hit[0])
        if by_face and found and self.faces and (face := face_trace(running)) is not None:
            judged = found[: max(JUDGED, sum(score >= LEAST_SHOWN for score, _, _ in found))]
            dropped = pruned(
                np.array([face_distance(face, span, self.faces[sign]) for _, sign, span in judged])
            )
            found[: len(judged)] = [hit for hit, drop in zip(judged, dropped, strict=True) if not drop]
        return [running.timed(sign, span[0], span[1], min(score, 1.0)) for score, sign, span in found]

    def check(self, wanted: Collection[str]) -> None:
        """Refuse a sign of which there is no example."""
        if missing := sorted(set(wanted) - set(self.signs)):
            raise LipsignError(unknown_name("example of", missing[0], self.signs))


def _faces(takes: Sequence[Signed]) -> dict[str, np.ndarray]:
    faces: dict[str, list[np.ndarray]] = {}
    for take in takes:
        if (trace := face_trace(take.running)) is None:
            return {}
        for sign, face in zip(take.signs, sampled(trace, np.array(take.spans)), strict=True):
            faces.setdefault(sign, []).append(face)
    return {sign: np.array(each) for sign, each in faces.items()}
