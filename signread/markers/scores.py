"""Count how well markers were timed."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from operator import add
from typing import Any

from avcore.corpora import Take
from avcore.evaluation.report import summary
from avcore.evaluation.scores import Evaluation, Outcome
from avcore.subtitles import Timed
from signread.markers.corpus import Marked
from signread.markers.model import MarkerModel
from signread.markers.signals import FaceSignals
from signread.markers.spans import agreement, covered, shared


@dataclass(frozen=True)
class Timing:
    """Counts for one marker or several.

    Attributes
    ----------
    true, found : markers that were labelled, and that were reported
    hit : labelled markers that hold over half of a reported one, as in the paper. Each counts once
    matched : labelled markers whose intersection with a reported one is half of their union, or more
    frames, true_frames, found_frames, hit_frames : all the frames, those labelled, those reported, and both
    """

    true: int = 0
    found: int = 0
    hit: int = 0
    matched: int = 0
    frames: int = 0
    true_frames: int = 0
    found_frames: int = 0
    hit_frames: int = 0

    @classmethod
    def of(cls, signals: FaceSignals, true: Sequence[Timed], found: Sequence[Timed]) -> "Timing":
        """Compare the spans of one marker in one recording."""
        wanted, given = signals.frames_of(true), signals.frames_of(found)
        halves = (given[:, 1] - given[:, 0]) / 2
        # Labels may overlap, and one report must not answer for two of them.
        hit = {int(inside.argmax()) for span in wanted if (inside := shared(given, span) > halves).any()}
        matched = {int(near.argmax()) for span in wanted if (near := agreement(given, span) >= 0.5).any()}
        labelled, reported = covered(len(signals), wanted), covered(len(signals), given)
        frames = (int(each.sum()) for each in (labelled, reported, labelled & reported))
        return cls(len(wanted), len(given), len(hit), len(matched), len(signals), *frames)

    def __add__(self, other: "Timing") -> "Timing":
        return Timing(*map(add, astuple(self), astuple(other)))

    def as_json(self) -> dict[str, float]:
        """The counts of markers, and the scores. `always_f1` is that of marking every frame."""
        return {
            "n": self.true,
            "found": self.found,
            "precision": self.hit / max(self.found, 1),
            "recall": self.hit / max(self.true, 1),
            "strict_precision": self.matched / max(self.found, 1),
            "strict_recall": self.matched / max(self.true, 1),
            "frame_f1": 2 * self.hit_frames / max(self.true_frames + self.found_frames, 1),
            "always_f1": 2 * self.true_frames / max(self.true_frames + self.frames, 1),
        }


@dataclass(frozen=True)
class Tested:
    """One recording's `outcomes` with the spans given, and its `timings`, by speaker and marker, without."""

    outcomes: list[Outcome]
    timings: dict[tuple[str, str], Timing]


@dataclass(frozen=True, kw_only=True)
class MarkerEvaluation(Evaluation):
    """An `Evaluation` with the spans given; and `timings`, by speaker and marker, with them not given."""

    timings: dict[tuple[str, str], Timing]

    def timing(self, speaker: str | None = None, label: str | None = None) -> Timing:
        """The counts for a `speaker`, a `label`, both, or all."""
        chosen = (t for (s, n), t in self.timings.items() if speaker in (None, s) and label in (None, n))
        return sum(chosen, Timing())

    def as_json(self) -> dict[str, Any]:
        """What ``eval --json`` prints."""
        by_speaker: dict[str, dict[str, Any]] = {}
        for (speaker, label), timing in self.timings.items():
            by_speaker.setdefault(speaker, {})[label] = timing.as_json()
        timing_json = {**self.timing().as_json(), "by_word": self._by_label(), "by_speaker": by_speaker}
        return super().as_json() | {"timing": timing_json}

    def summary(self) -> str:
        """Both sets of scores, as text."""
        rows = [*self._by_label().items(), ("all", self.timing().as_json())]
        width = max(len(name) for name in ("marker", *dict(rows)))
        lines = [f"{'marker':<{width}}     of  found  precision  recall  (strict)     frame F1  (always)"]
        lines += [
            f"{name:<{width}}  {s['n']:5}  {s['found']:5}  {s['precision']:9.2f}  {s['recall']:6.2f}  "
            f"({s['strict_precision']:.2f} {s['strict_recall']:.2f})  "
            f"{s['frame_f1']:8.2f}  ({s['always_f1']:.2f})"
            for name, s in rows
        ]
        return "\n".join(["With the spans given:", summary(self), "", "With the spans not given:", *lines])

    def _by_label(self) -> dict[str, dict[str, float]]:
        return {label: self.timing(label=label).as_json() for label in sorted({n for _, n in self.timings})}


def scored(model: MarkerModel | None, recording: Marked, labels: Sequence[str]) -> Tested:
    """Test `model` on these `labels`. What it finds mostly within any other marker is passed over."""
    take, signals = recording.take, recording.signals
    wanted = [marker for marker in take.words if marker.text in labels]
    spans = [Take(take.path, m.text, take.speaker, m.start_s, m.end_s) for m in wanted]
    if not (model and signals):
        assert recording.problem
        missed = {(take.speaker, label): Timing(true=len(_named(wanted, label))) for label in labels}
        return Tested([Outcome(span, failure=recording.problem.cause) for span in spans], missed)
    outcomes = [
        Outcome(span, reading.ranked[0][0], reading.confidence, sure=not reading.doubt)
        for span, reading in zip(spans, model.classify(signals, wanted), strict=True)
    ]
    left_out = covered(len(signals), signals.frames_of([m for m in take.words if m.text not in labels]))
    found = [m for m in model.find(signals) if left_out[slice(*signals.frames_of([m])[0])].mean() <= 0.5]
    timings = {(take.speaker, n): Timing.of(signals, _named(wanted, n), _named(found, n)) for n in labels}
    return Tested(outcomes, timings)


def _named(markers: Sequence[Timed], label: str) -> list[Timed]:
    return [marker for marker in markers if marker.text == label]
