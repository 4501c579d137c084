"""Count how well markers were timed."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from avcore.evaluation.report import summary
from avcore.evaluation.scores import Evaluation
from avcore.subtitles import Timed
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

    @classmethod
    def total(cls, timings: Iterable["Timing"]) -> "Timing":
        """The sum of the counts."""
        return cls(*map(sum, zip(*map(astuple, timings), strict=True)))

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


@dataclass(frozen=True, kw_only=True)
class MarkerEvaluation(Evaluation):
    """An `Evaluation` of markers whose spans are given; and `timings`, by speaker and marker, when they are not."""

    timings: dict[tuple[str, str], Timing]

    def timing(self, speaker: str | None = None, label: str | None = None) -> Timing:
        """The counts for a `speaker`, a `label`, both, or all."""
        return Timing.total(
            t for (s, n), t in self.timings.items() if speaker in (None, s) and label in (None, n)
        )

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
            f"({s['strict_precision']:.2f} {s['strict_recall']:.2f})  {s['frame_f1']:8.2f}  ({s['always_f1']:.2f})"
            for name, s in rows
        ]
        return "\n".join(["With the spans given:", summary(self), "", "With the spans not given:", *lines])

    def _by_label(self) -> dict[str, dict[str, float]]:
        return {label: self.timing(label=label).as_json() for label in sorted({n for _, n in self.timings})}
