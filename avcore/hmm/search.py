"""The best sentence under a grammar, and the rivals of each of its words."""

from dataclasses import dataclass

import numpy as np

from avcore.hmm.decoder import viterbi
from avcore.hmm.words import WordGraph


@dataclass(frozen=True)
class Sentence:
    """Each word with its first frame and the one after its last, and the `score` of that path."""

    spans: tuple[tuple[str, int, int], ...]
    score: float

    @property
    def text(self) -> str:
        return " ".join(word for word, _, _ in self.spans)


@dataclass(frozen=True)
class Found:
    """The `best` sentence, the (frames,) column that each frame emitted by, and each word's `rivals`.

    A word's rivals are the best sentences that have something else in its place.
    """

    best: Sentence
    states: np.ndarray
    rivals: tuple[tuple[Sentence, ...], ...]


def search(words: WordGraph, emissions: np.ndarray, most_rivals: int = 0) -> Found | None:
    """Decode (frames, columns) `emissions` from `WordHmms.columns`; None if no sentence is that short."""
    graph, forward = words.graph, viterbi(words.graph, emissions)
    if not np.isfinite(score := float(forward.scores.max())):
        return None
    path = forward.path
    best = Sentence(words.spans(path), score)
    if not most_rivals:
        return Found(best, graph.states[path], ((),) * len(best.spans))
    best_text = best.text
    backward, last = viterbi(graph.backward(), emissions[::-1]), len(emissions) - 1

    def rivals(word: str, start: int, end: int) -> tuple[Sentence, ...]:
        middle = (start + end) // 2
        through = (
            forward.arriving[middle] + emissions[middle, graph.states] + backward.arriving[last - middle]
        )
        order = np.argsort(-through, kind="stable")[: np.isfinite(through).sum()]
        best_of_each = np.sort(np.unique(words.labels[order], return_index=True)[1])
        found: dict[str, Sentence] = {}
        for node in order[best_of_each[: most_rivals + 1]].tolist():
            nodes = np.concatenate(
                (forward.path_to(middle, node), backward.path_to(last - middle, node)[-2::-1])
            )
            other = Sentence(words.spans(nodes), min(float(through[node]), score))
            if (text := other.text) != best_text and not any(
                w == word and a < end and b > start for w, a, b in other.spans
            ):
                found.setdefault(text, other)
        return tuple(found.values())

    return Found(best, graph.states[path], tuple(rivals(*span) for span in best.spans))
