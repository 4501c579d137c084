"""Each word's left-to-right chain of states, and the graph that a grammar makes of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit

from avcore.hmm.decoder import Graph
from avcore.hmm.grammar import Grammar

# From each state a path may stay, step to the next, or skip one.
MOVES = np.array([0.5, 0.4, 0.1])
# Chains that are not words. No label has a line break, so these names are never a label's.
SILENCE, FILLER = "\nsilence", "\nfiller"
# Without a cost, single frames of pause would be slipped in wherever a word fits badly.
PAUSE_COST = 5.0


@dataclass(frozen=True)
class WordGraph:
    """A `graph` of states, with the word that each of its nodes belongs to.

    Attributes
    ----------
    owners : (nodes,) the grammar's node, or -1 in a pause
    entries : (nodes,) whether the node is the first of its word or pause
    words : (grammar's nodes,) str
    """

    graph: Graph
    owners: np.ndarray
    entries: np.ndarray
    words: np.ndarray

    @cached_property
    def labels(self) -> np.ndarray:
        """A number for each of the (nodes,), shared by all that say the same word."""
        return np.append(np.unique(self.words, return_inverse=True)[1], -1)[self.owners]

    def spans(self, path: np.ndarray) -> tuple[tuple[str, int, int], ...]:
        """Each word along a (frames,) `path` of nodes, with its first frame and the one after its last."""
        return tuple(
            (self.words.item(owner), start, end)
            for owner, start, end in _spans(path, self.entries, self.owners)
        )


@njit(cache=True, nogil=True)
def _spans(path: np.ndarray, entries: np.ndarray, owners: np.ndarray) -> list[tuple[int, int, int]]:
    spans, start = [], 0
    for end in range(1, len(path) + 1):
        if end == len(path) or (entries[path[end]] and path[end] != path[end - 1]):
            if owners[path[start]] >= 0:
                spans.append((owners[path[start]], start, end))
            start = end
    return spans


@dataclass(frozen=True)
class WordHmms:
    """Word `w` has the states from ``bounds[w]`` up to ``bounds[w + 1]``. Nothing here scores a frame.

    `SILENCE` and `FILLER` may be among the `words`. Silence may come before and after a sentence, and
    between its words unless there is a filler. Its states are a mixture, not a chain.

    Attributes
    ----------
    words : (words,) str
    bounds : (words + 1,)
    pools : (pools, states) bool. A pool is a further state that scores as the best of its members. They are
        numbered after the learned states, and a word may be made of them
    """

    words: np.ndarray
    bounds: np.ndarray
    pools: np.ndarray

    def __post_init__(self) -> None:
        if not (
            (self.words.dtype.kind, self.bounds.dtype.kind, self.pools.dtype.kind) == ("U", "i", "b")
            and self.bounds.shape == (self.words.size + 1,)
            and (self.bounds[0], self.bounds[-1]) == (0, sum(self.pools.shape))
            and (np.diff(self.bounds) > 0).all()
            and self.pools.any(axis=1).all()
        ):
            raise ValueError("the arrays of the HMMs do not fit together")

    @classmethod
    def of(cls, state_counts: dict[str, int]) -> "WordHmms":
        """Chains of these lengths."""
        bounds = np.cumsum([0, *state_counts.values()])
        return cls(np.array(list(state_counts)), bounds, np.zeros((0, bounds[-1]), bool))

    @cached_property
    def chains(self) -> dict[str, range]:
        """The states of each word."""
        return dict(zip(self.words.tolist(), map(range, self.bounds[:-1], self.bounds[1:]), strict=True))

    @property
    def learned(self) -> dict[str, range]:
        """The chains of the words that had takes of their own."""
        own = self.pools.shape[1]
        return {
            word: chain
            for word, chain in self.chains.items()
            if chain.stop <= own and word not in (SILENCE, FILLER)
        }

    def with_word(self, word: str, pools: list[list[int]]) -> "WordHmms":
        """These HMMs and one more, each of whose states is a pool of learned ones."""
        members = [np.isin(np.arange(self.pools.shape[1]), pool) for pool in pools]
        bounds = np.append(self.bounds, self.bounds[-1] + len(pools))
        return WordHmms(np.append(self.words, word), bounds, np.vstack([self.pools, *members]))

    def columns(self, scores: np.ndarray) -> np.ndarray:
        """What `graph` emits by: (frames, learned states) `scores`, then the pools', then silence's."""
        pooled = [scores[:, pool].max(axis=1) for pool in self._members]
        return np.column_stack([scores, *pooled]) if pooled else scores

    def learned_states(self, columns: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """The learned state behind each of (frames,) `columns`: itself, or the best member of its pool."""
        states = columns.copy()
        for column in set(columns[columns >= scores.shape[1]].tolist()):
            pool, frames = self._members[column - scores.shape[1]], columns == column
            states[frames] = pool[scores[frames][:, pool].argmax(axis=1)]
        return states

    @cached_property
    def _members(self) -> list[np.ndarray]:
        silence = [np.array(self.chains[SILENCE])] if SILENCE in self.chains else []
        return [*map(np.flatnonzero, self.pools), *silence]

    def graph(self, grammar: Grammar) -> WordGraph:
        """Every path of states that says a sentence of `grammar`."""
        count, silence = len(grammar.words), range(self.bounds[-1], self.bounds[-1] + 1)
        parts = [self.chains[word] for word in grammar.words.tolist()]
        start, end = [grammar.log_start], [grammar.log_end]
        sources, targets, weights = grammar.sources, grammar.targets, grammar.log_arc
        arcs = [(sources, targets, weights)]
        if pause := self.chains.get(FILLER) or (SILENCE in self.chains and silence):
            # Each word has a pause of its own, so that the path remembers which word came before.
            followed, own_pause = np.unique(sources, return_inverse=True)
            arcs.append((followed, count + np.arange(len(followed)), np.full(len(followed), -PAUSE_COST)))
            arcs.append((count + own_pause, targets, weights))
            parts += [pause] * len(followed)
            for side in (start, end):
                side.append(np.full(len(followed), -np.inf))
        if SILENCE in self.chains:
            first, last = (np.flatnonzero(np.isfinite(side[0])) for side in (start, end))
            arcs.append((np.full(len(first), len(parts)), first, grammar.log_start[first]))
            arcs.append((last, np.full(len(last), len(parts) + 1), grammar.log_end[last]))
            parts += [silence] * 2
            start.append(np.array([0, -np.inf]))
            end.append(np.array([-np.inf, 0]))
        joins = (np.concatenate(column) for column in zip(*arcs, strict=True))
        graph, part_of, entries = _chained(parts, np.concatenate(start), np.concatenate(end), *joins)
        return WordGraph(graph, np.where(part_of < count, part_of, -1), entries, grammar.words)


def _chained(
    parts: list[range],
    start: np.ndarray,
    end: np.ndarray,
    sources: np.ndarray,
    targets: np.ndarray,
    weights: np.ndarray,
) -> tuple[Graph, np.ndarray, np.ndarray]:
    """Turn a graph of chains into one of states. Also gives each node's chain, and whether it opens it."""
    lengths = np.array([len(part) for part in parts])
    lasts = np.cumsum(lengths) - 1
    firsts, part_of = lasts + 1 - lengths, np.repeat(np.arange(len(parts)), lengths)
    nodes = np.arange(len(part_of))
    inside, moves = np.nonzero(nodes[:, None] + np.arange(len(MOVES)) <= lasts[part_of, None])
    is_first, is_last = nodes == firsts[part_of], nodes == lasts[part_of]
    graph = Graph(
        np.array([part.start for part in parts])[part_of] + nodes - firsts[part_of],
        np.where(is_first, start[part_of], -np.inf),
        np.where(is_last, end[part_of], -np.inf),
        np.concatenate([inside, lasts[sources]]),
        np.concatenate([inside + moves, firsts[targets]]),
        np.concatenate([np.log(MOVES)[moves], weights]),
    )
    return graph, part_of, is_first


def stretched(length: int, chains: list[range]) -> np.ndarray:
    """The numbers of `length` frames, repeated if need be so that a path that skips can pass these chains."""
    needed = max(length, sum(len(chain) // 2 + 1 for chain in chains))
    return np.arange(needed) * length // needed
