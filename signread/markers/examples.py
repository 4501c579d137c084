"""What a model learns from one recording: its frames and spans, at varied paces and sizes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from avcore.subtitles import Timed
from signread.markers.features import SpanFeatures, frame_features
from signread.markers.signals import FACE_SIGNALS, RATE_HZ, SIGNALS, FaceSignals
from signread.markers.spans import PHASES, agreement, candidates

NO_MARKER = "none"

# Every other variant is mirrored. The first two are otherwise as they were, and the last two pass for running
# signing, so that a model of sentences can read that too.
_VARIANTS, _EVERY_FRAMES = 8, 6
# The spread of the logarithms of pace and of each signal's size, and of the face's shape in eye distances.
_PACE, _SIZE, _SHAPE = 0.15, 0.25, 0.01
# A span is a marker if it agrees with one by more than the first, and is not if by less than the second.
_IS, _IS_NOT = 0.65, 0.45
# How many of each are drawn from a variant: for each marker, and for each second.
_MARKER_SPANS, _OTHER_SPANS = 6, 3


@dataclass(frozen=True, eq=False)
class Examples:
    """The features of `frames`, of `spans`, and of the `markers` in full, each with their (n,) texts.

    Attributes
    ----------
    frames, spans : (n, features)
    phases : (n,) how far through its marker each frame is
    markers : (n, 2, features), as they were made and in a mirror
    """

    frames: np.ndarray
    frame_texts: np.ndarray
    phases: np.ndarray
    spans: np.ndarray
    span_texts: np.ndarray
    markers: np.ndarray
    marker_texts: np.ndarray

    @classmethod
    def of(cls, signals: FaceSignals, markers: Sequence[Timed]) -> "Examples":
        """Draw examples from a recording in which `markers` are timed. The same recording gives the same."""
        random = np.random.default_rng(len(signals))
        bounds = signals.frames_of(markers)
        drawn = []
        for number in range(_VARIANTS):
            varied = _varied(signals, random) if number > 1 else signals
            varied = varied.mirrored() if number % 2 else varied
            varied = replace(varied, running=True) if number >= _VARIANTS - 2 else varied
            stretched = (bounds * len(varied) / len(signals)).round().astype(int)
            marked = [
                (m.text, a, max(b, a + 1)) for m, (a, b) in zip(markers, stretched.tolist(), strict=True)
            ]
            drawn.append((*_frames(varied, marked, number), *_spans(varied, marked, random)))
        views = SpanFeatures(signals), SpanFeatures(signals.mirrored())
        # A span that is then dropped gives the array its width when there is no marker.
        in_full = np.array([[view.in_full(*span) for view in views] for span in [(0, 1), *bounds]])[1:]
        texts = np.array([marker.text for marker in markers], object)
        frames, frame_texts, phases, spans, span_texts = map(np.concatenate, zip(*drawn, strict=True))
        return cls(frames, frame_texts, phases, spans, span_texts, in_full, texts)

    @classmethod
    def joined(cls, each: Sequence["Examples"]) -> "Examples":
        """All of them as one."""
        return cls(*map(np.concatenate, zip(*(vars(examples).values() for examples in each), strict=True)))


def _varied(signals: FaceSignals, random: np.random.Generator) -> FaceSignals:
    frames = max(1, round(len(signals) * np.exp(random.normal(0, _PACE))))
    places = np.linspace(0, len(signals) - 1, frames)
    values = np.column_stack([np.interp(places, range(len(signals)), each) for each in signals.values.T])
    values = values[0] + (values - values[0]) * np.exp(random.normal(0, _SIZE, len(SIGNALS)))
    values[:, : len(FACE_SIGNALS)] += random.normal(0, _SHAPE, len(FACE_SIGNALS))
    nearest = places.round().astype(int)
    return replace(signals, values=values, texture=signals.texture[nearest], seen=signals.seen[nearest])


def _frames(signals: FaceSignals, marked: list[tuple[str, int, int]], offset: int) -> tuple[np.ndarray, ...]:
    texts, phases = np.full(len(signals), NO_MARKER, object), np.zeros(len(signals), int)
    for text, first, end in marked:
        frames = np.arange(first, min(end, len(signals)))
        texts[frames], phases[frames] = text, (frames - first) * PHASES // (end - first)
    chosen = np.flatnonzero(signals.seen)[offset % _EVERY_FRAMES :: _EVERY_FRAMES]
    return frame_features(signals)[chosen], texts[chosen], phases[chosen]


def _spans(
    signals: FaceSignals, marked: list[tuple[str, int, int]], random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    possible = candidates(len(signals))
    nearest = np.zeros(len(possible))
    spans: list[Sequence[int]] = []
    texts: list[str] = []
    for text, first, end in marked:
        agreed = agreement(possible, (first, end))
        nearest = np.maximum(nearest, agreed)
        spans += [(first, end), *random.permutation(possible[agreed > _IS])[: _MARKER_SPANS - 1]]
        texts += [text] * (len(spans) - len(texts))
    spans += list(
        random.permutation(possible[nearest < _IS_NOT])[: round(_OTHER_SPANS * len(signals) / RATE_HZ)]
    )
    texts += [NO_MARKER] * (len(spans) - len(texts))
    return SpanFeatures(signals)(np.array(spans, int).reshape(-1, 2)), np.array(texts, object)
