"""A segmental sequence classifier: one network judges frames, another whole spans, and the best spans win."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.subtitles import Timed
from avcore.video.read import DEFAULT_FPS
from signread.kernels import KernelClassifier, ranked_reading
from signread.markers.examples import NO_MARKER, Examples
from signread.markers.features import SpanFeatures, frame_features
from signread.markers.judge import Judge
from signread.markers.search import SURE, best_spans
from signread.markers.signals import SIGNALS, FaceSignals, face_signals
from signread.markers.spans import PHASES
from signread.markers.texture import TEXTURE_SIZE
from signread.recordings import Recording, read_recording

FORMAT = ArchiveFormat("marker model", 1)

# Markers are rarer than their absence, and would be missed: their odds are raised so, and more for rare ones.
_FAVOUR = 1.3
_DECAY = 0.1
# The namer's work grows with the cube of the markers that it keeps.
_MOST_OF_A_LABEL = 1000


@dataclass(frozen=True, eq=False)
class MarkerModel:
    """Times its `labels` in running signing, from the signals that it `needs`.

    Attributes
    ----------
    frame_judge : tells no marker, and then each phase of each label
    span_judge : tells no marker, and then each label
    namer : tells the labels of spans that are known to be markers
    """

    labels: tuple[str, ...]
    needs: tuple[str, ...]
    frame_judge: Judge
    span_judge: Judge
    namer: KernelClassifier

    @classmethod
    def fit(cls, examples: Examples, labels: Sequence[str], needs: tuple[str, ...]) -> "MarkerModel":
        """Learn `labels`. Examples of any other marker are left out."""
        numbers = {text: number for number, text in enumerate((NO_MARKER, *labels))}
        of_frames, of_spans, of_markers = (
            np.array([numbers.get(text, -1) for text in texts])
            for texts in (examples.frame_texts, examples.span_texts, examples.marker_texts)
        )
        states = np.where(of_frames > 0, 1 + (of_frames - 1) * PHASES + examples.phases, of_frames)
        counts = np.array([np.count_nonzero(of_frames == numbers[label]) + 1 for label in labels])
        favours = _FAVOUR * np.sqrt(counts.max() / counts)
        shuffled = np.random.default_rng(0).permutation(len(of_markers))
        kept = np.concatenate(
            [shuffled[of_markers[shuffled] == numbers[n]][:_MOST_OF_A_LABEL] for n in labels]
        )
        one_kind = np.zeros(examples.markers.shape[2], np.uint8)
        return cls(
            tuple(labels),
            needs,
            Judge.fit(examples.frames, states, np.r_[1, favours.repeat(PHASES)]),
            Judge.fit(examples.spans, of_spans, np.r_[1, favours]),
            KernelClassifier.fit(examples.markers[kept], one_kind, of_markers[kept] - 1, _DECAY),
        )

    def find(self, recording: Recording | FaceSignals) -> tuple[Timed, ...]:
        """The markers of a recording, in order and never overlapping."""
        views = self._views(recording)
        signals, describers = views[0], [SpanFeatures(view) for view in views]
        beliefs = self.frame_judge(*map(frame_features, views))[:, 1:] * signals.seen[:, None]
        spans = best_spans(
            beliefs.reshape(len(signals), len(self.labels), PHASES),
            lambda spans: self.span_judge(*(describe(spans) for describe in describers))[:, 1:],
            signals.running,
        )
        return tuple(
            Timed(self.labels[label], signals.time_of(first), signals.time_of(end), round(confidence, 3))
            for label, first, end, confidence in sorted(spans, key=lambda span: span[1])
        )

    def classify(self, recording: Recording | FaceSignals, spans: Sequence[Timed]) -> list[Reading]:
        """Which marker each of `spans` is. A model of one marker says whether it is that or none."""
        views = self._views(recording)
        describers, readings = [SpanFeatures(view) for view in views], []
        for span, (first, end) in zip(spans, views[0].frames_of(spans), strict=True):
            if first >= end:
                raise LipsignError(f"has no frame from {span.start_s:g} s to {span.end_s:g} s")
            (odds,) = self.span_judge(*(describe(np.array([[first, end]])) for describe in describers))
            texts = (NO_MARKER, *self.labels)
            if len(self.labels) > 1:
                (scores,) = self.namer.scores(np.array([[each.in_full(first, end) for each in describers]]))
                texts, odds = self.labels, np.sqrt((odds[1:] + 1e-12) * self.namer.probabilities(scores))
            readings.append(ranked_reading(texts, odds / odds.sum(), SURE))
        return readings

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """The markers in a file, as one text whose confidence is that of the least sure."""
        if not (found := self.find(read_recording(path, fps))):
            return Reading(doubt="no marker was found")
        text, confidence = " ".join(marker.text for marker in found), min(m.confidence for m in found)
        doubt = "" if confidence >= SURE else f"perhaps {text}"
        return Reading(((text, confidence),), doubt, confidence, found)

    def save(self, path: Path | str) -> None:
        """Write the model."""
        parts = {
            "frame": self.frame_judge.arrays(),
            "span": self.span_judge.arrays(),
            "namer": vars(self.namer),
        }
        arrays = {f"{part} {name}": values for part, own in parts.items() for name, values in own.items()}
        FORMAT.save(Path(path), {"labels": self.labels, "needs": self.needs}, arrays)

    @classmethod
    def load(cls, path: Path | str) -> "MarkerModel":
        """Read what `save` wrote."""
        settings, arrays = FORMAT.load(Path(path))
        frame, span, namer = (
            {name.removeprefix(part): values for name, values in arrays.items() if name.startswith(part)}
            for part in ("frame ", "span ", "namer ")
        )
        try:
            labels, needs = (tuple(map(str, settings[name])) for name in ("labels", "needs"))
            model = cls(
                labels, needs, Judge.from_arrays(frame), Judge.from_arrays(span), KernelClassifier(**namer)
            )
            # Reading one blank frame shows whether the arrays fit together.
            blank = FaceSignals(
                0.0, np.zeros((1, len(SIGNALS))), np.zeros((1, TEXTURE_SIZE)), np.ones(1, bool)
            )
            model.find(blank)
            model.classify(blank, [Timed("", 0.0, 1.0)])
        except (KeyError, TypeError, ValueError, IndexError, LipsignError) as error:
            raise FORMAT.damaged(Path(path)) from error
        return model

    def _views(self, recording: Recording | FaceSignals) -> tuple[FaceSignals, FaceSignals]:
        signals = recording if isinstance(recording, FaceSignals) else face_signals(recording)
        if lacking := [name for name in self.needs if name not in signals.names]:
            raise LipsignError(
                f"the model needs the face's {', '.join(lacking)}; train one on takes like this"
            )
        signals = signals.only(self.needs)
        return signals, signals.mirrored()
