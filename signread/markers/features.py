"""Describe each frame, and any stretch of frames, by the signals in and around it at several time scales."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from signread.markers.signals import FACE_SIGNALS, RATE_HZ, SIGNALS, FaceSignals, blurred, opening

# Rest is a sentence's opening, or in running signing the mean over this long.
_REST_S = 12.0
_CONTEXT_S = 1.6
_STAGES = 6
_FACE = slice(len(FACE_SIGNALS))
_YAW = [SIGNALS.index("yaw")]
_OTHER_TURNS = [SIGNALS.index(name) for name in ("pitch", "roll", "sideways", "downward")]
_REGIONS = [
    [SIGNALS.index(name) for name in SIGNALS if name.startswith(prefixes)]
    for prefixes in (
        ("brow", "eye"),
        ("chin", "upper", "lower", "mouth"),
        ("yaw", "pitch", "roll", "side", "down"),
    )
]
# When, from a frame, the face's activity is sampled: a marker often ends as the signing does.
_ACTIVITY_AT_S = (-1.6, -1.0, -0.6, -0.28, 0.0, 0.28, 0.6, 1.0, 1.6)
# Added before a logarithm, and about the speed of a tracker's jitter.
_STILL = 1e-4


def frame_features(signals: FaceSignals) -> np.ndarray:
    """(frames, features): places, speeds, and contrasts with the moments before and after."""
    values, speeds = signals.values, _speeds(signals.values)
    moved, texture = _from_rest(signals)
    now, around = blurred(values, 0.08), blurred(values, 0.2)
    busy = np.log(blurred(speeds, 0.24) + _STILL)
    activity = np.log(blurred(_activity(speeds).mean(axis=1, keepdims=True), 0.12) + 0.01)
    parts = [
        now[:, _FACE],
        *(blurred(moved, scale_s) for scale_s in (0.06, 0.4)),
        now - blurred(values, _CONTEXT_S),
        *(blurred(values, scale_s, order=1) for scale_s in (0.08, 0.24)),
        *(_later(around, by_s) - now for by_s in (-0.48, 0.48)),
        *(np.log(blurred(speeds, scale_s) + _STILL) for scale_s in (0.12, 0.36)),
        _later(busy, 0.56) - _later(busy, -0.56),
        *(_to_and_fro(values, scale_s) for scale_s in (0.12, 0.24, 0.4)),
        *(_later(activity, by_s) for by_s in _ACTIVITY_AT_S),
        _near_the_ends(np.arange(len(signals)), signals),
        blurred(texture, 0.08),
    ]
    return np.hstack(parts, dtype=np.float32)


class SpanFeatures:
    """Call it with the (n, 2) first and end frames of spans, for their (n, features)."""

    def __init__(self, signals: FaceSignals) -> None:
        values, speeds = signals.values, _speeds(signals.values)
        self._signals, (self._path, texture) = signals, _from_rest(signals)
        self._moved, self._texture = Means(self._path), Means(texture)
        self._local = Means(values - blurred(values, _CONTEXT_S))
        self._speed, self._activity = Means(speeds), Means(_activity(speeds))
        self._swing = Means(_to_and_fro(values, 0.2))
        self._tremor = Means((blurred(values, 0.04) - blurred(values, 0.2)) ** 2)

    def __call__(self, spans: np.ndarray) -> np.ndarray:
        first, end = spans.T
        third, half_second = (end - first + 2) // 3, round(RATE_HZ / 2)
        moved = self._moved(first, end)
        speed = np.log(self._speed(first, end) + _STILL)
        tremor = np.log(self._tremor(first, end) + _STILL**2) / 2
        # Frames from the span's start, and from its end.
        stretches = [
            *((first + a, first + b) for a, b in ((-40, -20), (-20, -5), (-5, 3))),
            (first, end),
            *((end + a, end + b) for a, b in ((-8, 0), (0, 8), (8, 20), (20, 40))),
        ]
        parts = [
            moved,
            self._local(first, end),
            self._moved(end - third, end) - self._moved(first, first + third),
            moved - self._moved(first - half_second, first),
            moved - self._moved(end, end + half_second),
            speed,
            tremor,
            self._swing(first, end),
            *(each[:, _YAW] - each[:, _OTHER_TURNS] for each in (speed, tremor)),
            np.log(end - first)[:, None],
            *(np.log(self._activity(*stretch) + 0.02) for stretch in stretches),
            *(_near_the_ends(edge, self._signals) for edge in (first, end)),
            self._texture(first, end),
        ]
        return np.hstack(parts, dtype=np.float32)

    def in_full(self, first: int, end: int) -> np.ndarray:
        """The (features,) of one span, with each signal's course and range. Too slow for a search."""
        edges, path = np.linspace(first, end, _STAGES + 1).astype(int), self._path[first:end]
        ranges = path.min(axis=0), path.max(axis=0), np.sqrt(path.std(axis=0))
        return np.concatenate([*self(np.array([[first, end]])), *self._moved(edges[:-1], edges[1:]), *ranges])


class Means:
    """The (n, columns) means of (frames, columns) values between any (n,) first and end frames.

    A stretch is cut to the frames that there are, and keeps at least one.
    """

    def __init__(self, values: np.ndarray) -> None:
        self._sums = np.vstack([np.zeros(values.shape[1]), values.cumsum(axis=0, dtype=float)])

    def __call__(self, first: np.ndarray, end: np.ndarray) -> np.ndarray:
        first = np.clip(first, 0, len(self._sums) - 2)
        end = np.clip(end, first + 1, len(self._sums) - 1)
        return (self._sums[end] - self._sums[first]) / (end - first)[:, None]


def _from_rest(signals: FaceSignals) -> list[np.ndarray]:
    """The values and the texture, each less its own at rest."""
    frames = round(_REST_S * RATE_HZ)
    return [
        each - (uniform_filter1d(each, frames, axis=0) if signals.running else opening(each))
        for each in (signals.values, signals.texture)
    ]


def _speeds(values: np.ndarray) -> np.ndarray:
    return abs(blurred(values, 0.04, order=1))


def _to_and_fro(values: np.ndarray, scale_s: float) -> np.ndarray:
    """(frames, 6): the root of as much of the head's speed as is undone within about `scale_s`."""
    velocities = blurred(values[:, _FACE.stop :], 0.04, order=1)
    return np.sqrt(np.maximum(blurred(abs(velocities), scale_s) - abs(blurred(velocities, scale_s)), 0))


def _activity(speeds: np.ndarray) -> np.ndarray:
    """(frames, 3): how busy the upper face, the mouth and the head are, against their own means."""
    relative = speeds / (speeds.mean(axis=0) + _STILL / 10)
    return np.column_stack([relative[:, region].mean(axis=1) for region in _REGIONS])


def _near_the_ends(frames: np.ndarray, signals: FaceSignals) -> np.ndarray:
    """(n, 4): how near each of `frames` is to a sentence's start and end. Running signing has neither."""
    gaps_s = frames / RATE_HZ, (len(signals) - frames) / RATE_HZ
    nearness = [np.exp(-gap_s / scale_s) for gap_s in gaps_s for scale_s in (0.6, 1.8)]
    return np.column_stack(nearness) * (not signals.running)


def _later(values: np.ndarray, by_s: float) -> np.ndarray:
    return values.take(np.arange(len(values)) + round(by_s * RATE_HZ), axis=0, mode="clip")
