"""Read a sentence whose signs' boundaries are given, as published figures often do."""

from collections.abc import Sequence

import numpy as np

from avcore.hmm.decoder import Graph, viterbi
from avcore.hmm.fusion import fused
from avcore.hmm.grammar import Grammar
from avcore.hmm.recogniser import Recogniser
from avcore.hmm.words import stretched


def read_bounded(recogniser: Recogniser, frames: np.ndarray, spans: Sequence[tuple[int, int]]) -> str:
    """The likeliest signs of (frames, features), one for each of the `spans`."""
    hmms, signs = recogniser.hmms, recogniser.words
    emissions = hmms.columns(fused(recogniser.streams, frames))
    emissions[:, hmms.bounds[-1] :] = -np.inf  # silence has no place within a sign
    choice = hmms.graph(Grammar.choice(signs))
    last_states = np.searchsorted(choice.owners[choice.owners >= 0], range(len(signs)), "right") - 1
    shortest = min((hmms.chains[sign] for sign in signs), key=len)
    stretches = [start + stretched(end - start, [shortest]) for start, end in spans]
    return _likeliest(
        recogniser, np.array([viterbi(choice.graph, emissions[s]).scores[last_states] for s in stretches])
    )


def guess_unseen(recogniser: Recogniser, length: int) -> str:
    """The language model's likeliest sentence of this many signs, with nothing seen."""
    return _likeliest(recogniser, np.zeros((length, len(recogniser.words))))


def _likeliest(recogniser: Recogniser, scores: np.ndarray) -> str:
    """The best path through the language model under (places, signs) `scores`."""
    model, signs = recogniser.grammar, recogniser.words
    columns = np.array([signs.index(sign) for sign in model.words.tolist()])
    graph = Graph(columns, model.log_start, model.log_end, model.sources, model.targets, model.log_arc)
    found = viterbi(graph, scores)
    return " ".join(model.words[found.path]) if np.isfinite(found.scores).any() else ""
