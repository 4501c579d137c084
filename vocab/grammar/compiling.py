"""From expansions to the decoder's graph, by way of an automaton with silent arcs."""

import heapq
from collections import defaultdict
from collections.abc import Mapping
from itertools import count, pairwise

import numpy as np

from avcore.errors import LipsignError
from avcore.hmm.grammar import Grammar
from vocab.grammar.expansions import Choice, Expansion, Repeated, Series
from vocab.yamltree import LineError

MOST_WORDS, MOST_ARCS = 3000, 300_000
_START, _END = 0, 1


def compile_grammar(sentences: Expansion, rules: Mapping[str, Expansion]) -> Grammar:
    """The graph with a node for each word of `sentences`, once all `rules` are written out."""
    automaton = _Automaton(rules)
    automaton.join(sentences, _START, _END, {})
    leaving = defaultdict(list)
    for node, (_, before, _) in enumerate(automaton.words):
        leaving[before].append(node)
    start, end = (np.full(len(automaton.words), -np.inf) for _ in range(2))
    for place, weight in automaton.reached(_START).items():
        start[leaving[place]] = weight
    arcs: list[tuple[int, int, float]] = []
    for node, (_, _, after) in enumerate(automaton.words):
        reached = automaton.reached(after)
        end[node] = reached.get(_END, -np.inf)
        arcs += [(node, target, weight) for place, weight in reached.items() for target in leaving[place]]
        if len(arcs) > MOST_ARCS:
            raise LipsignError(
                f"is past the limit of {MOST_ARCS:,} pairs of words that may follow each other"
            )
    if not (np.isfinite(start).any() and np.isfinite(end).any()):
        raise LipsignError("allows no sentence")
    sources, targets, weights = np.array(arcs).reshape(-1, 3).T
    words = np.array([word for word, _, _ in automaton.words])
    return Grammar(words, start, end, sources.astype(np.int64), targets.astype(np.int64), weights.copy())


class _Automaton:
    """Places, joined by `words` and by silent arcs."""

    def __init__(self, rules: Mapping[str, Expansion]) -> None:
        self.words: list[tuple[str, int, int]] = []
        self._silent: dict[int, list[tuple[int, float]]] = defaultdict(list)
        self._rules, self._places, self._joins = rules, count(_END + 1), count()

    def join(self, part: Expansion, before: int, after: int, inside: dict[str, tuple[int, int]]) -> None:
        """Make `part` lead from `before` to `after`. `inside` has the ends of the rules being written out."""
        if len(self.words) > MOST_WORDS or next(self._joins) > 30 * MOST_WORDS:
            raise LipsignError(f"is past the limit of {MOST_WORDS:,} words, with its rules written out")
        if isinstance(part, str):
            self.words.append((part, before, after))
        elif isinstance(part, Series):
            if not part.parts:
                self._silent[before].append((after, 0.0))
            places = [before, *(next(self._places) for _ in part.parts[1:]), after]
            for each, ends in zip(part.parts, pairwise(places), strict=False):
                self.join(each, *ends, inside)
        elif isinstance(part, Choice):
            for option, weight in part.options:
                self.join(option, self._branch(before, weight), after, inside)
        elif isinstance(part, Repeated):
            first, last = self._branch(before), next(self._places)
            self._silent[last] += [(first, 0.0), (after, 0.0)]
            self.join(part.part, first, last, inside)
        elif part.name not in inside:
            first = self._branch(before)
            self.join(self._rules[part.name], first, after, inside | {part.name: (first, after)})
        elif inside[part.name][1] == after:
            self._silent[before].append((inside[part.name][0], 0.0))
        else:
            raise LineError(part.line, f"<{part.name}> may refer to itself only at its very end")

    def reached(self, place: int) -> dict[int, float]:
        """The best weight of getting to each place from this one without a word."""
        best: dict[int, float] = {}
        waiting = [(0.0, place)]
        while waiting:
            cost, place = heapq.heappop(waiting)
            if place not in best:
                best[place] = -cost
                for target, weight in self._silent[place]:
                    heapq.heappush(waiting, (cost - weight, target))
        return best

    def _branch(self, before: int, weight: float = 0.0) -> int:
        self._silent[before].append((place := next(self._places), weight))
        return place
