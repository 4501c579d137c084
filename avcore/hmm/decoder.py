"""Viterbi search through a graph of HMM states. It knows nothing of how emissions are scored."""

from dataclasses import dataclass

import numpy as np
from numba import njit


@dataclass(frozen=True)
class Graph:
    """Nodes that each emit as one state, joined by weighted arcs. All weights are log probabilities.

    Attributes
    ----------
    states : (nodes,) the column of the emission scores that each node uses
    log_start, log_end : (nodes,) the weight of a path's first and last node
    sources, targets, log_arc : (arcs,)
    """

    states: np.ndarray
    log_start: np.ndarray
    log_end: np.ndarray
    sources: np.ndarray
    targets: np.ndarray
    log_arc: np.ndarray

    @classmethod
    def from_probabilities(
        cls, states: np.ndarray, start: np.ndarray, transitions: np.ndarray, end: np.ndarray
    ) -> "Graph":
        """The graph of a dense (nodes, nodes) transition matrix; zeros give no arc."""
        sources, targets = (np.ascontiguousarray(side) for side in np.nonzero(transitions))
        with np.errstate(divide="ignore"):
            return cls(
                states, np.log(start), np.log(end), sources, targets, np.log(transitions[sources, targets])
            )

    def backward(self) -> "Graph":
        """The same paths, from their ends to their starts."""
        return Graph(self.states, self.log_end, self.log_start, self.targets, self.sources, self.log_arc)


@dataclass(frozen=True)
class Decoding:
    """The best path to every node at every frame.

    Attributes
    ----------
    arriving : (frames, nodes) the path's score, before that frame's emission
    came_from : (frames, nodes) its node in the frame before
    scores : (nodes,) the best whole path that ends at each node; minus infinity where none fits the frames
    """

    arriving: np.ndarray
    came_from: np.ndarray
    scores: np.ndarray

    @property
    def path(self) -> np.ndarray:
        """The (frames,) nodes of the best whole path."""
        return self.path_to(len(self.arriving) - 1, int(self.scores.argmax()))

    def path_to(self, frame: int, node: int) -> np.ndarray:
        """The (frame + 1,) nodes of the best path that is at `node` in `frame`."""
        return _trace(self.came_from, frame, node)


def viterbi(graph: Graph, log_emissions: np.ndarray) -> Decoding:
    """Search `graph` under (frames, states) emission scores."""
    emissions = np.ascontiguousarray(log_emissions, np.float32)
    arcs = (graph.sources, graph.targets, graph.log_arc)
    arriving, came_from, scores = _search(emissions, graph.states, graph.log_start, *arcs)
    return Decoding(arriving, came_from, scores + graph.log_end)


@njit(cache=True, nogil=True)
def _search(
    log_emissions: np.ndarray,
    states: np.ndarray,
    log_start: np.ndarray,
    sources: np.ndarray,
    targets: np.ndarray,
    log_arc: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    frames, nodes = len(log_emissions), len(states)
    kept, came_from = np.empty((frames, nodes), np.float32), np.zeros((frames, nodes), np.int32)
    scores, arriving = np.empty(nodes), log_start.copy()
    for frame in range(frames):
        if frame:
            for arc in range(len(sources)):
                score = scores[sources[arc]] + log_arc[arc]
                if score > arriving[targets[arc]]:
                    arriving[targets[arc]], came_from[frame, targets[arc]] = score, sources[arc]
        for node in range(nodes):
            kept[frame, node] = arriving[node]
            scores[node], arriving[node] = arriving[node] + log_emissions[frame, states[node]], -np.inf
    return kept, came_from, scores


@njit(cache=True, nogil=True)
def _trace(came_from: np.ndarray, last_frame: int, node: int) -> np.ndarray:
    path = np.empty(last_frame + 1, np.int64)
    for frame in range(last_frame, -1, -1):
        path[frame], node = node, came_from[frame, node]
    return path
