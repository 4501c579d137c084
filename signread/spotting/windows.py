"""Stretches of a trace. A span is a first frame and the one after its last; spans are (n, 2) arrays."""

import numpy as np

# Each window is sampled at this many moments, so that signs of any speed can be compared.
_MOMENTS = 6
# Where the hands were before a sign and go after it, in frames, counts for a little less.
_CONTEXT, _CONTEXT_WEIGHT = np.array([3, 8]), 0.6
_DURATION_WEIGHT = 0.2
_LENGTH_STEP = 1.35


def candidates(frames: int, shortest: float, longest: float) -> np.ndarray:
    """Spans of a few lengths, each slid along by a quarter of itself."""
    count = round(np.log(longest / shortest) / np.log(_LENGTH_STEP)) + 1
    lengths = np.unique(np.geomspace(shortest, longest, count).round().clip(2, frames).astype(int)).tolist()
    return np.array(
        [(n, n + size) for size in lengths for n in range(0, frames - size + 1, max(1, size // 4))]
    )


def overlaps(spans: np.ndarray, others: np.ndarray) -> np.ndarray:
    """(spans, others): what each pair shares, over what either covers."""
    shared = np.minimum(spans[:, 1:], others[:, 1]) - np.maximum(spans[:, :1], others[:, 0])
    return shared.clip(0) / (np.diff(spans) + np.diff(others).T - shared.clip(0))


def sampled(trace: np.ndarray, spans: np.ndarray, with_context: bool = False) -> np.ndarray:
    """A row for each of the `spans` of a (frames, features) `trace`, and for its duration."""
    first, last = spans[:, :1], spans[:, 1:] - 1
    moments, weights = first + (last - first) * np.linspace(0, 1, _MOMENTS), np.ones(_MOMENTS)
    if with_context:
        moments = np.hstack([moments, first - _CONTEXT, last + _CONTEXT])
        weights = np.append(weights, [_CONTEXT_WEIGHT] * 2 * len(_CONTEXT))
    moments = moments.clip(0, len(trace) - 1)[..., None]
    earlier, share = moments[..., 0].astype(int), moments % 1
    values = trace[earlier] * (1 - share) + trace.take(earlier + 1, axis=0, mode="clip") * share
    values *= weights[:, None] / np.sqrt(_MOMENTS)
    return np.hstack(
        [values.reshape(len(spans), -1), _DURATION_WEIGHT * np.log(np.diff(spans))], dtype=np.float32
    )


def peaks(spans: np.ndarray, scores: np.ndarray, least: float) -> list[int]:
    """The numbers of the best spans, best first, with none that lies much within a better one."""
    order = np.argsort(-scores, kind="stable")
    order, chosen = order[scores[order] >= least], []
    while len(order):
        chosen.append(int(order[0]))
        (start, end), rest = spans[order[0]], spans[order]
        shared = np.minimum(rest[:, 1], end) - np.maximum(rest[:, 0], start)
        order = order[shared <= 0.3 * np.minimum(rest[:, 1] - rest[:, 0], end - start)]
    return chosen
