"""A segmental sequence classifier: one network judges frames, another whole spans, and the best spans win."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.hmm.network import Network
from avcore.reading import Reading
from avcore.subtitles import Timed
from avcore.video.read import DEFAULT_FPS
from signread.markers.examples import NO_MARKER, Examples
from signread.markers.features import Means, SpanFeatures, frame_features
from signread.markers.signals import RATE_HZ, SIGNALS, FaceSignals, face_signals
from signread.markers.spans import PHASES, candidates
from signread.markers.texture import TEXTURE_SIZE
from signread.recordings import Recording, read_recording

FORMAT = ArchiveFormat("marker model", 1)
# A marker with less confidence than this is "not sure".
SURE = 0.6

# One that is not sure is still reported if it has this much, and no better one lies within `_ALONE_S`.
_LEAST, _ALONE_S = 0.2, 3.0
# The frames' share in a span's confidence. The rest is the span's as a whole.
_FRAMES_SHARE = 0.6
_HIDDEN, _STEPS, _DROPOUT = (128,), 600, 0.2
_OUTLIER = 3.0
_SPANS_AT_ONCE = 8192


@dataclass(frozen=True, eq=False)
class _Judge:
    """A network, and the (2, features) mean and spread of its inputs."""

    standard: np.ndarray
    network: Network

    @classmethod
    def fit(cls, inputs: np.ndarray, classes: np.ndarray, count: int) -> "_Judge":
        inputs, classes = inputs[classes >= 0], classes[classes >= 0]
        standard = np.array([inputs.mean(axis=0, dtype=float), inputs.std(axis=0, dtype=float) + 1e-5], "f4")
        return cls(
            standard,
            Network.train(_standardised(inputs, standard), classes, count, _HIDDEN, _STEPS, _DROPOUT),
        )

    def __call__(self, *views: np.ndarray) -> np.ndarray:
        """The (n, classes) probabilities, averaged over several (n, features) views."""
        return np.mean(
            [np.exp(self.network.log_posteriors(_standardised(v, self.standard))) for v in views], axis=0
        )


@dataclass(frozen=True, eq=False)
class MarkerModel:
    """Times its `labels` in running signing, from the signals that it `needs`."""

    labels: tuple[str, ...]
    needs: tuple[str, ...]
    frame_judge: _Judge
    span_judge: _Judge

    @classmethod
    def fit(cls, examples: Examples, labels: Sequence[str], needs: tuple[str, ...]) -> "MarkerModel":
        """Learn `labels`. Examples of any other marker are left out."""
        numbers = {text: number for number, text in enumerate((NO_MARKER, *labels))}
        of_frames, of_spans = (
            np.array([numbers.get(text, -1) for text in texts])
            for texts in (examples.frame_texts, examples.span_texts)
        )
        states = np.where(of_frames > 0, 1 + (of_frames - 1) * PHASES + examples.phases, of_frames)
        frame_judge = _Judge.fit(examples.frames, states, 1 + PHASES * len(labels))
        return cls(tuple(labels), needs, frame_judge, _Judge.fit(examples.spans, of_spans, len(numbers)))

    def find(self, recording: Recording | FaceSignals) -> tuple[Timed, ...]:
        """The markers of a recording, in order and never overlapping."""
        views = self._views(recording)
        signals, spans = views[0], candidates(len(views[0]))
        by_frames = self._by_frames(views, spans)
        hopeful = by_frames.max(axis=1) ** _FRAMES_SHARE >= _LEAST
        spans, by_frames = spans[hopeful], by_frames[hopeful]
        scores = by_frames**_FRAMES_SHARE * self._by_spans(views, spans)[:, 1:] ** (1 - _FRAMES_SHARE)
        best, taken, found = scores.max(axis=1), np.zeros(len(signals), bool), []
        for number in np.argsort(-best, kind="stable")[: np.count_nonzero(best >= _LEAST)]:
            first, end = spans[number]
            clearance = 0 if best[number] >= SURE else round(_ALONE_S * RATE_HZ)
            if not taken[max(0, first - clearance) : end + clearance].any():
                taken[first:end] = True
                text, confidence = (
                    self.labels[scores[number].argmax()],
                    min(1.0, round(float(best[number]), 3)),
                )
                found.append(Timed(text, signals.time_of(first), signals.time_of(end), confidence))
        return tuple(sorted(found, key=lambda marker: marker.start_s))

    def classify(self, recording: Recording | FaceSignals, start_s: float, end_s: float) -> Reading:
        """Which marker a given span is. A model of one marker says whether it is that or none."""
        views = self._views(recording)
        first = min(views[0].frame_at(start_s), len(views[0]) - 1)
        (probabilities,) = self._by_spans(
            views, np.array([[first, max(first + 1, views[0].frame_at(end_s))]])
        )
        odds = dict(zip((NO_MARKER, *self.labels), (probabilities + 1e-12).tolist(), strict=True))
        if len(self.labels) > 1:
            del odds[NO_MARKER]
        ranked = tuple(
            (text, odds[text] / sum(odds.values())) for text in sorted(odds, key=lambda t: -odds[t])
        )
        (text, confidence), (second, _) = ranked[:2]
        return Reading(ranked, "" if confidence >= SURE else f"{text} or {second}", confidence)

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """The markers in a file, as one text whose confidence is that of the least sure."""
        found = self.find(read_recording(path, fps))
        if not found:
            return Reading(doubt="no marker was found")
        text, confidence = " ".join(marker.text for marker in found), min(m.confidence for m in found)
        return Reading(
            ((text, confidence),), "" if confidence >= SURE else f"perhaps {text}", confidence, found
        )

    def save(self, path: Path | str) -> None:
        """Write the model."""
        arrays = {
            f"{prefix}{name}": values
            for prefix, judge in (("frame_", self.frame_judge), ("span_", self.span_judge))
            for name, values in {"standard": judge.standard, **judge.network.arrays()}.items()
        }
        FORMAT.save(Path(path), {"labels": self.labels, "needs": self.needs}, arrays)

    @classmethod
    def load(cls, path: Path | str) -> "MarkerModel":
        """Read what `save` wrote."""
        settings, arrays = FORMAT.load(Path(path))

        def judge(prefix: str) -> _Judge:
            own = {name.removeprefix(prefix): values for name, values in arrays.items()}
            return _Judge(own["standard"], Network.from_arrays(own))

        try:
            labels, needs = (tuple(map(str, settings[name])) for name in ("labels", "needs"))
            model = cls(labels, needs, judge("frame_"), judge("span_"))
            # Reading one blank frame shows whether the arrays fit together.
            blank = FaceSignals(
                0.0, np.zeros((1, len(SIGNALS))), np.zeros((1, TEXTURE_SIZE)), np.ones(1, bool)
            )
            model.find(blank), model.classify(blank, 0, 1)
        except (KeyError, TypeError, ValueError, LipsignError) as error:
            raise FORMAT.damaged(Path(path)) from error
        return model

    def _views(self, recording: Recording | FaceSignals) -> tuple[FaceSignals, FaceSignals]:
        signals = recording if isinstance(recording, FaceSignals) else face_signals(recording)
        if lacking := [name for name in self.needs if name not in signals.names]:
            raise LipsignError(
                f"lacks the face's {', '.join(lacking)}, which the model needs; train one on recordings of this kind"
            )
        return signals.only(self.needs), signals.only(self.needs).mirrored()

    def _by_frames(self, views: Sequence[FaceSignals], spans: np.ndarray) -> np.ndarray:
        """(spans, labels): the mean belief of a span's frames in a marker, more if its phases come in order."""
        states = self.frame_judge(*map(frame_features, views))[:, 1:] * views[0].seen[:, None]
        phases = states.reshape(len(states), len(self.labels), PHASES)
        first, end = spans.T
        edges = [first + (end - first) * phase // PHASES for phase in range(PHASES + 1)]
        in_order = np.mean([Means(phases[..., n])(*edge) for n, edge in enumerate(pairwise(edges))], axis=0)
        return (1 - _ORDER_SHARE) * Means(phases.sum(axis=2))(
            first, end
        ) + _ORDER_SHARE * _ORDER_GAIN * in_order

    def _by_spans(self, views: Sequence[FaceSignals], spans: np.ndarray) -> np.ndarray:
        """(spans, 1 + labels): the probability that each span is no marker, and that it is each."""
        describers = [SpanFeatures(view) for view in views]
        chunks = np.split(spans, range(_SPANS_AT_ONCE, len(spans), _SPANS_AT_ONCE))
        return np.concatenate(
            [self.span_judge(*(describe(chunk) for describe in describers)) for chunk in chunks]
        )


def _standardised(inputs: np.ndarray, standard: np.ndarray) -> np.ndarray:
    mean, spread = standard
    return np.clip((inputs - mean) / spread, -_OUTLIER, _OUTLIER)


_ORDER_SHARE, _ORDER_GAIN = 0.3, 1.5
