"""The chance of each word, given the few before it, as some sentences show it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

History = tuple[str, ...]

EDGE = ""  # comes before and after each sentence
# Only the commonest runs of words are remembered, which keeps the search quick.
_MOST_RUNS = 400
# How many sightings the shorter history may count for. Never so few that a new sentence is ruled out.
_PRIORS = np.geomspace(1, 1e4, 17)


class NGram:
    """An n-gram with Dirichlet smoothing, within the pattern that `sentences` show.

    Two words that share a successor share them all, and so meet at a *junction*. Sentences made of slots
    have a junction between each two slots, and freer ones let nearly any word follow any other. How far a
    longer history is trusted is chosen for each junction by leave-one-out likelihood.
    """

    def __init__(self, sentences: Sequence[Sequence[str]], order: int, fewest_sightings: int) -> None:
        padded = [(EDGE, *sentence, EDGE) for sentence in sentences]
        events = [(s[max(0, end - order + 1) : end], s[end]) for s in padded for end in range(1, len(s))]
        self._seen: dict[History, Counter[str]] = defaultdict(Counter)
        linked = DisjointSet([(side, word) for _, word in events for side in ("after", "before")])
        for history, word in events:
            linked.merge(("after", history[-1]), ("before", word))
            for cut in range(len(history)):
                self._seen[history[cut:]][word] += 1
        words = sorted({word for _, word in events})
        self._junction = {word: linked["after", word] for word in words}
        self._allowed, self._priors = defaultdict(list), {}
        for word in words:
            self._allowed[linked["before", word]].append(word)
        for junction, allowed in self._allowed.items():
            own = [event for event in events if self._junction[event[0][-1]] == junction]
            self._priors[junction] = self._best_priors(own, len(allowed), order)
        common = [h for h, seen in self._seen.items() if len(h) > 1 and seen.total() >= fewest_sightings]
        runs = sorted((h for h in common if h[0] != EDGE), key=lambda h: (-self._seen[h].total(), len(h)))
        self.histories: list[History] = [(word,) for word in words if word != EDGE] + runs[:_MOST_RUNS]

    def following(self, history: History) -> list[tuple[str, float]]:
        """Each word that may follow `history`, with the logarithm of its chance."""
        junction = self._junction[history[-1]]
        words = self._allowed[junction]
        chances = np.full(len(words), 1 / len(words))
        for length, prior in enumerate(self._priors[junction][: len(history)], 1):
            seen = self._seen[history[-length:]]
            chances = (np.array([seen[word] for word in words]) + prior * chances) / (seen.total() + prior)
        return list(zip(words, np.log(chances).tolist(), strict=True))

    def _best_priors(self, events: list[tuple[History, str]], choices: int, order: int) -> list[float]:
        chances, priors = np.full(len(events), 1 / choices), []
        for length in range(1, order):
            seen = [(self._seen[h[-length:]], word) if len(h) >= length else None for h, word in events]
            others, totals = np.array([(s[0][s[1]] - 1, s[0].total() - 1) if s else (0, 0) for s in seen]).T
            tried = (others + _PRIORS[:, None] * chances) / (totals + _PRIORS[:, None])
            best = np.log(tried).sum(axis=1).argmax()
            chances = tried[best]
            priors.append(float(_PRIORS[best]))
        return priors
