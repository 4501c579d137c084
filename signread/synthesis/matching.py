"""Score a signer against many signs at once: each is a chain of poses, to be passed through at any pace."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from avcore.hmm.decoder import Graph, viterbi
from signread.synthesis.enactment import Enactment, shape_points
from signread.synthesis.likeness import SHARPNESS, embedded
from signread.synthesis.poses import Poses
from signread.synthesis.watching import View

# A moment counts for a pose when their cosine passes this. Scores are in log odds, roughly.
_EVEN_COSINE = 0.3
# No one moment costs more than this, since the tracker may have slipped.
_WORST = -4.0
# What the handshape reader counts for, by hand, and the share of its readings taken to be worthless.
_SHAPE_WEIGHTS, _MISREAD = (1.0, 0.3), 0.2
# How far, in sizes of the hand, a shape may be from the one described and still be likely.
_SHAPE_SPREAD = 0.08
# The costs of passing over a pose, of starting the sign over, and of lingering on the way in or out.
_SKIP, _AGAIN, _LINGER = -3.0, -6.0, -1.5
# The costs of one more sign, and of one more letter straight after a letter.
_NEXT_SIGN, _NEXT_LETTER = -30.0, -12.0
_IMPOSSIBLE = -1e3

Arc = tuple[int, int, float]


@dataclass(frozen=True, eq=False)
class Chains:
    """The poses of `enactments`, end to end."""

    enactments: Sequence[Enactment]

    def emissions(self, view: View) -> np.ndarray:
        """(moments, poses + 1): the log odds that each moment is each pose. The last column is no sign."""
        scores = SHARPNESS * (view.vectors @ self._vectors.T - _EVEN_COSINE)
        for side, weight in enumerate(_SHAPE_WEIGHTS):
            logs = weight * np.log(_MISREAD + (1 - _MISREAD) * view.shapes[:, side] @ likely_shapes().T)
            scores += np.pad(logs, ((0, 0), (0, 1)))[:, self._shapes[:, side]]
        scores = np.maximum(scores, _WORST)
        scores = np.where(view.weights[:, None] > 0, scores * view.weights[:, None], _WORST)
        return np.pad(scores, ((0, 0), (0, 1))).astype(np.float32)

    def scores(self, emissions: np.ndarray) -> np.ndarray:
        """(chains,): how much better each explains the moments than no sign does."""
        return viterbi(self._choice, _padded(emissions)).scores[self._count + 1 :].clip(_IMPOSSIBLE)

    def poses_met(self, emissions: np.ndarray) -> np.ndarray:
        """(moments,): the pose at each moment on the best path through one chain, or -1."""
        path = viterbi(self._choice, _padded(emissions)).path[1:-1]
        return np.where(path < self._count, path, -1)

    def fit(self, emissions: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, float]:
        """The moments that the best chain takes for the sign itself, and their mean score."""
        poses = self.poses_met(emissions)
        moments = np.flatnonzero((poses >= 0) & ~self._leading[poses])
        if not len(moments):  # too few for any chain
            return np.arange(len(poses)), _WORST
        return moments, float(emissions[moments, poses[moments]].sum() / (weights[moments].sum() + 0.1))

    def sequence(self, emissions: np.ndarray, letters: np.ndarray) -> tuple[float, list[slice]]:
        """The score of the best run of any number of chains, and the moments of each.

        `letters` says which chains are letters, which come in runs.
        """
        idle, spelling = self._count, self._count + 1
        arcs: list[Arc] = [(idle, idle, 0), (spelling, spelling, 0), (spelling, idle, 0)]
        for (ways_in, ways_out), letter in zip(self._ends, letters, strict=True):
            arcs += [(idle, pose, _NEXT_SIGN) for pose in ways_in]
            arcs += [(spelling, pose, _NEXT_LETTER) for pose in ways_in if letter]
            arcs += [(pose, spelling if letter else idle, 0) for pose in ways_out]
        decoding = viterbi(self._graph(arcs, 2, slice(idle, None)), _padded(emissions))
        edges = np.flatnonzero(np.diff(decoding.path < self._count)).reshape(-1, 2)
        return float(decoding.scores.max()), [slice(*edge) for edge in edges.tolist()]

    @cached_property
    def _choice(self) -> Graph:
        """Idle, then one chain, made once or more, then idle again in a node of that chain's own."""
        idle = self._count
        arcs: list[Arc] = [(idle, idle, 0)]
        for after, (ways_in, ways_out) in enumerate(self._ends, idle + 1):
            arcs += [
                (source, pose, cost) for pose in ways_in for source, cost in ((idle, 0), (after, _AGAIN))
            ]
            arcs += [(pose, after, 0) for pose in (*ways_out, after)]
        return self._graph(arcs, 1 + len(self.enactments), slice(idle + 1, None))

    def _graph(self, arcs: list[Arc], idle_nodes: int, last_nodes: slice) -> Graph:
        """The chains and `arcs`. Idle nodes are numbered after the poses, and paths start at the first."""
        nodes = np.arange(self._count + idle_nodes)
        log_start, log_end = np.full((2, len(nodes)), -np.inf)
        log_start[self._count] = log_end[last_nodes] = 0
        sources, targets, costs = np.vstack([self._steps, arcs]).T.copy()
        return Graph(
            nodes.clip(max=self._count), log_start, log_end, sources.astype(int), targets.astype(int), costs
        )

    @cached_property
    def _steps(self) -> np.ndarray:
        """The arcs within chains. A path may pass over a pose, but not over the first or last of a sign."""
        arcs: list[Arc] = []
        for start, each in zip(self._starts, self.enactments, strict=False):
            count = len(each.poses)
            arcs += [(n, n, _LINGER * self._leading[n]) for n in range(start, start + count)]
            arcs += [(n, n + 1, 0) for n in range(start, start + count - 1)]
            arcs += [(start + n, start + n + 2, _SKIP) for n in range(each.first, each.last - 1)]
        return np.array(arcs)

    @cached_property
    def _ends(self) -> list[tuple[range, range]]:
        """For each chain, the poses at which it may be entered and left."""
        return [
            (range(start, start + each.first + 1), range(start + each.last, start + len(each.poses)))
            for start, each in zip(self._starts, self.enactments, strict=False)
        ]

    @cached_property
    def _starts(self) -> list[int]:
        return np.cumsum([0, *(len(each.poses) for each in self.enactments)]).tolist()

    @property
    def _count(self) -> int:
        return self._starts[-1]

    @cached_property
    def _leading(self) -> np.ndarray:
        """Whether each pose is on the way into its sign, or out."""
        leading = np.ones(self._count, bool)
        for ways_in, ways_out in self._ends:
            leading[ways_in[-1] : ways_out[0] + 1] = False
        return leading

    @cached_property
    def _vectors(self) -> np.ndarray:
        return embedded(Poses.joined([each.poses for each in self.enactments]))

    @cached_property
    def _shapes(self) -> np.ndarray:
        return np.concatenate([each.shapes for each in self.enactments])


@cache
def likely_shapes() -> np.ndarray:
    """(shapes, shapes): for each shape that is meant, the chance of each that is made."""
    apart = np.linalg.norm(shape_points()[:, None] - shape_points(), axis=-1)
    chances = np.exp(-(apart**2).mean(axis=2) / (2 * _SHAPE_SPREAD**2))
    return (chances / chances.sum(axis=1, keepdims=True)).astype(np.float32)


def _padded(emissions: np.ndarray) -> np.ndarray:
    """With an idle moment at each end, so that a clip may be cut to the sign."""
    idle = np.full((1, emissions.shape[1]), _IMPOSSIBLE, np.float32)
    idle[0, -1] = 0
    return np.vstack([idle, emissions, idle])
