"""Find signs in running signing, from a few examples of each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError, unknown_name
from avcore.subtitles import Timed
from signread.isolated.sample import NoSignError
from signread.recordings import Recording
from signread.sentences.running import Running
from signread.sentences.timings import Signed
from signread.spotting.correlation import Correlator
from signread.spotting.face import JUDGED, face_distance, face_trace, pruned
from signread.spotting.relations import Space, relations
from signread.spotting.windows import candidates, overlaps, peaks, sampled

# The work grows with the cube of the examples.
MOST_EXAMPLES = 4000
# A hit is sure from the first score, and is not worth showing below the second.
SURE, LEAST_SHOWN = 0.5, 0.25

# The weights of the velocities of the dominant wrist, the other and the nose.
_VELOCITY_WEIGHTS = np.array([[0.5], [0.4], [0.8]])
# Other windows of the examples' takes are learned too: a window is none of a sign at the first overlap, and
# all of it at the second.
_OTHERS_AN_EXAMPLE, _FEWEST_OTHERS, _MOST_OTHERS = 2, 100, 2000
_OVERLAPS = (0.3, 0.8)
# A sign in a sentence is often far quicker than one made alone.
_QUICKEST_ALONE, _SLOWEST = 0.4, 1.35
_WINDOWS_AT_ONCE = 2000


@dataclass(frozen=True, eq=False)
class Tracer:
    """Turns signing into a trace. If the examples show no hands there is no `space`, and the face serves."""

    space: Space | None
    with_fingers: bool

    @classmethod
    def fit(cls, takes: Sequence[Running]) -> "Tracer":
        if not any(np.isfinite(take.points[:, :2]).any() for take in takes):
            return cls(None, False)
        with_fingers = all(np.isfinite(take.hands).any() for take in takes)
        return cls(Space.fit(np.vstack([relations(take, with_fingers) for take in takes])), with_fingers)

    def trace(self, running: Running) -> np.ndarray:
        """(frames, features). Raises `NoSignError` if the signing lacks what the examples have."""
        if not self.space:
            if (face := face_trace(running)) is None:
                raise NoSignError("no face, and the examples show no hands")
            return face
        if not np.isfinite(running.hands if self.with_fingers else running.points[:, :2]).any():
            raise NoSignError(f"no {'fingers' if self.with_fingers else 'hands'}, which the examples show")
        velocities = np.nan_to_num(running.velocities * _VELOCITY_WEIGHTS).reshape(len(running), -1)
        return np.hstack([self.space.trace(relations(running, self.with_fingers)), velocities])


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
        hits = self.ranked(Running.of(recording), by_face)
        shown = [hit for hit in hits if hit.confidence >= LEAST_SHOWN and (hit.text in wanted or not wanted)]
        return sorted(shown, key=lambda hit: hit.start_s)

    def ranked(self, running: Running, by_face: bool = True) -> list[Timed]:
        """Every candidate of every sign, best first. Those of different signs may overlap."""
        trace = self.tracer.trace(running)
        spans = candidates(len(trace), *self.lengths)
        batches = np.array_split(spans, len(spans) // _WINDOWS_AT_ONCE + 1)
        scores = np.vstack([self.correlator.scores(sampled(trace, b, self.with_context)) for b in batches])
        found = [
            (float(column[n]), sign, spans[n])
            for sign, column in zip(self.signs, scores.T, strict=True)
            for n in peaks(spans, column, 0.0)
        ]
        found.sort(key=lambda hit: -hit[0])
        if by_face and found and self.faces and (face := face_trace(running)) is not None:
            judged = found[: max(JUDGED, sum(score >= LEAST_SHOWN for score, _, _ in found))]
            dropped = pruned(
                np.array([face_distance(face, span, self.faces[sign]) for _, sign, span in judged])
            )
            found[: len(judged)] = [hit for hit, drop in zip(judged, dropped, strict=True) if not drop]
        return [
            Timed(sign, *map(running.time_of, span.tolist()), min(score, 1.0)) for score, sign, span in found
        ]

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
