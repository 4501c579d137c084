"""Which words may follow which: a weighted graph with a word on each node."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from avcore.hmm.ngram import EDGE, NGram


@dataclass(frozen=True)
class Grammar:
    """A word may be on many nodes. Weights are logarithms, and minus infinity forbids.

    Attributes
    ----------
    words : (nodes,) str
    log_start, log_end : (nodes,) the weight of a sentence's first and last word
    sources, targets, log_arc : (arcs,)
    """

    words: np.ndarray
    log_start: np.ndarray
    log_end: np.ndarray
    sources: np.ndarray
    targets: np.ndarray
    log_arc: np.ndarray

    def __post_init__(self) -> None:
        # The compiled search checks no index, so arrays from a file must be shown to fit together.
        ends = np.concatenate([self.sources, self.targets])
        if not (
            (self.words.dtype.kind, ends.dtype.kind) == ("U", "i")
            and self.words.shape == self.log_start.shape == self.log_end.shape == (self.words.size,)
            and self.sources.shape == self.targets.shape == self.log_arc.shape == (self.sources.size,)
            and ((ends >= 0) & (ends < len(self.words))).all()
        ):
            raise ValueError("the arrays of the grammar do not fit together")

    @classmethod
    def unweighted(
        cls, words: Sequence[str], first: Sequence[int], last: Sequence[int], arcs: Sequence[tuple[int, int]]
    ) -> "Grammar":
        """Sentences start at a node of `first`, follow `arcs` and end at a node of `last`, all as likely."""
        start, end = (np.full(len(words), -np.inf) for _ in range(2))
        start[list(first)] = end[list(last)] = 0
        sources, targets = np.array(arcs, np.int64).reshape(-1, 2).T
        return cls(np.array(words, str), start, end, sources, targets, np.zeros(len(arcs)))

    @classmethod
    def choice(cls, words: Sequence[str]) -> "Grammar":
        """Any one of `words`."""
        return cls.unweighted(words, range(len(words)), range(len(words)), [])

    @classmethod
    def sequence(cls, words: Sequence[str]) -> "Grammar":
        """Just this sentence."""
        return cls.unweighted(words, [0], [len(words) - 1], list(pairwise(range(len(words)))))

    @classmethod
    def inferred(
        cls, sentences: Sequence[Sequence[str]], order: int = 4, fewest_sightings: int = 4
    ) -> "Grammar":
        """The graph of the `NGram` of `sentences`."""
        if all(len(sentence) == 1 for sentence in sentences):
            # How often a word was recorded says nothing of how often it is said.
            return cls.choice(sorted({word for (word,) in sentences}))
        ngram = NGram(sentences, order, fewest_sightings)
        node_of = {history: node for node, history in enumerate(ngram.histories)}
        start, end = (np.full(len(node_of), -np.inf) for _ in range(2))
        for word, weight in ngram.following((EDGE,)):
            if word != EDGE:
                start[node_of[word,]] = weight
        arcs = []
        for history, node in node_of.items():
            for word, weight in ngram.following(history):
                if word == EDGE:
                    end[node] = weight
                else:
                    longest = next(h for cut in range(order + 1) if (h := (*history, word)[cut:]) in node_of)
                    arcs.append((node, node_of[longest], weight))
        sources, targets, weights = map(np.array, zip(*arcs, strict=True))
        return cls(np.array([history[-1] for history in node_of]), start, end, sources, targets, weights)

    def repeated(self, penalty: float) -> "Grammar":
        """One sentence or more, with a `penalty` for each after the first."""
        ends, starts = (np.flatnonzero(np.isfinite(side)) for side in (self.log_end, self.log_start))
        sources, targets = np.repeat(ends, len(starts)), np.tile(starts, len(ends))
        weights = self.log_end[sources] + self.log_start[targets] - penalty
        old, new = (self.sources, self.targets, self.log_arc), (sources, targets, weights)
        return Grammar(self.words, self.log_start, self.log_end, *map(np.append, old, new))

    def weighted(self, scale: float, penalty: float = 0.0) -> "Grammar":
        """The grammar with its weights times a positive `scale`, less a `penalty` for each further word."""
        start, end, arc = scale * self.log_start, scale * self.log_end, scale * self.log_arc - penalty
        return Grammar(self.words, start, end, self.sources, self.targets, arc)
