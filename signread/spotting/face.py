"""Prune candidates by the face: of those that the hands favour, a few with the wrong face are dropped."""

import numpy as np
from sklearn.metrics.pairwise import euclidean_distances

from signread.features import filled
from signread.features.running import Running
from signread.spotting.windows import sampled
from signread.streams import Stream

# The paper drops two of the best eight.
JUDGED, _MOST_PRUNED = 8, 0.25
# A face is wrong only if it is this many times further from the examples' than the candidates' usually is.
_OUTLYING = 1.5
# A face may lead or lag the hands, by so many frames.
_LAGS = (-6, -3, 0, 3, 6)
# A change of so many eye distances in the expression, or of radians in the head's turn, counts as 1.
_EXPRESSION, _TURN_RAD = 0.1, 0.3
# The face is taken to be at rest while the hands are, and at either end of a take.
_EDGE_FRAMES = 3


def face_trace(running: Running) -> np.ndarray | None:
    """(frames, features): the expression and the head's turn, from their rest; None if there is no face."""
    if (expression := running.streams.get(Stream.FACE, {}).get("expression")) is None:
        return None
    trace = np.hstack([expression / _EXPRESSION, running.streams[Stream.HEAD]["head"][:, :3] / _TURN_RAD])
    trace = np.nan_to_num(filled(trace, np.arange(len(trace))))
    at_rest = running.resting.copy()
    at_rest[:_EDGE_FRAMES] = at_rest[-_EDGE_FRAMES:] = True
    return trace - np.median(trace[at_rest], axis=0)


def face_distance(trace: np.ndarray, span: np.ndarray, examples: np.ndarray) -> float:
    """The least distance from the face around a `span` to any of the `sampled` faces of `examples`."""
    return float(euclidean_distances(sampled(trace, np.add.outer(_LAGS, span)), examples).min())


def pruned(distances: np.ndarray) -> np.ndarray:
    """Which candidates to drop, given the distance of each one's face."""
    return distances > max(_OUTLYING * np.median(distances), np.quantile(distances, 1 - _MOST_PRUNED))
