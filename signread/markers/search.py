"""Choose the spans that are markers, from what is believed of each frame and of each span as a whole."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from signread.markers.features import Means
from signread.markers.spans import PHASES, candidates

# A marker with less confidence than this is "not sure".
SURE = 0.6

# The confidence needed by a recording's best span, and by the others in running signing. One sentence
# seldom has two markers, so there the others must be sure.
_LEAST, _LEAST_IF_RUNNING = 0.2, 0.35
# The frames' share in a span's confidence. The rest is the span's as a whole.
_FRAMES_SHARE = 0.75
# How much a frame's belief in a marker counts when it is belief in the phase that is due, and in another.
_IN_ORDER, _OUT_OF_ORDER = 1.35, 0.3
# A span grows over neighbouring frames that believe in its marker more than this.
_GROW = 0.5
_SPANS_AT_ONCE = 8192


def best_spans(
    beliefs: np.ndarray, judge: Callable[[np.ndarray], np.ndarray], running: bool
) -> Iterator[tuple[int, int, int, float]]:
    """The label, first frame, end frame and confidence of spans that never overlap, the best first.

    Parameters
    ----------
    beliefs : (frames, labels, phases) probabilities
    judge : gives the (n, labels) probabilities of (n, 2) spans
    running : whether the frames are of more than one sentence
    """
    spans = candidates(len(beliefs))
    scores = _in_order(beliefs, spans) ** _FRAMES_SHARE
    hopeful = scores.max(axis=1) >= _LEAST
    spans, scores = spans[hopeful], scores[hopeful]
    for first in range(0, len(spans), _SPANS_AT_ONCE):
        some = slice(first, first + _SPANS_AT_ONCE)
        scores[some] *= judge(spans[some]) ** (1 - _FRAMES_SHARE)
    best, taken, least = scores.max(axis=1), np.zeros(len(beliefs), bool), _LEAST
    for number in np.argsort(-best, kind="stable")[: np.count_nonzero(best >= _LEAST)]:
        (first, end), label = spans[number], int(scores[number].argmax())
        if best[number] >= least and not taken[first:end].any():
            # A mean favours the heart of a marker, so its edges are found frame by frame.
            while first > 0 and not taken[first - 1] and beliefs[first - 1, label].sum() > _GROW:
                first -= 1
            while end < len(taken) and not taken[end] and beliefs[end, label].sum() > _GROW:
                end += 1
            taken[first:end] = True
            least = _LEAST_IF_RUNNING if running else SURE
            yield label, first, end, min(1.0, float(best[number]))


def _in_order(beliefs: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """(spans, labels): the mean belief of a span's frames, with a third given to each phase in turn."""
    first, end = spans.T
    edges = [first + (end - first) * phase // PHASES for phase in range(PHASES + 1)]
    weights = np.where(np.eye(PHASES), _IN_ORDER, _OUT_OF_ORDER)
    thirds = [Means(beliefs @ weights[phase])(*edge) for phase, edge in enumerate(pairwise(edges))]
    return np.mean(thirds, axis=0)
