"""Embedded training: even cuts, then LDA and Viterbi alignment in turn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from avcore.hmm.decoder import viterbi
from avcore.hmm.discriminant import Discriminant, class_means, in_context
from avcore.hmm.grammar import Grammar
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.words import FILLER, SILENCE, WordGraph, WordHmms, stretched

# Finding the words of sentences that have no timings: the rounds, and the share of a take first given to
# each silence. Context would let LDA learn a wrong alignment by heart, so there is hardly any.
_FLAT_ROUNDS, _FLAT_SILENCE, _FLAT_OFFSETS, _FLAT_STATES = 10, 0.1, (-1, 1), 5


@dataclass(frozen=True)
class Alignment:
    """`hmms`, the `examples`, long enough for them and with spans, and the (frames,) `states` of each."""

    hmms: WordHmms
    examples: list[Example]
    states: list[np.ndarray]

    def only(self, numbers: Sequence[int]) -> "Alignment":
        """The examples with these `numbers`."""
        return Alignment(self.hmms, [self.examples[n] for n in numbers], [self.states[n] for n in numbers])


def align(examples: Sequence[Example], recipe: Recipe) -> Alignment:
    """Give each word a chain of states, and each frame its state. Nothing here is random."""
    pauses = {}
    if any(len(example.words) > 1 for example in examples):
        pauses = {SILENCE: recipe.silence_states, FILLER: recipe.filler_states}
        pauses = {name: count for name, count in pauses.items() if count}
    untimed = any(len(example.words) > 1 and not example.spans for example in examples)
    margin = _FLAT_SILENCE * (SILENCE in pauses)
    examples = [example if example.spans else _evenly_timed(example, margin) for example in examples]
    if untimed:
        flat = replace(recipe, offsets=_FLAT_OFFSETS, alignments=_FLAT_ROUNDS, most_states=_FLAT_STATES)
        examples = _realigned(examples, pauses, flat).examples
    return _realigned(examples, pauses, recipe)


def aligned_states(hmms: WordHmms, words: WordGraph, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The best (frames,) path through `words` under (frames, states) `scores`, and the states along it."""
    path = viterbi(words.graph, hmms.columns(scores)).path
    return path, hmms.learned_states(words.graph.states[path], scores)


def long_enough(example: Example, hmms: WordHmms) -> Example:
    """`example`, with frames repeated if it has too few for its words' states."""
    kept = stretched(len(example.frames), [hmms.chains[word] for word in example.words])
    if len(kept) == len(example.frames):
        return example
    spans = tuple((int(start), int(end)) for start, end in np.searchsorted(kept, example.spans))
    return Example(
        example.frames[kept], example.words, spans, lambda: [each[kept] for each in example.variants()]
    )


def _realigned(examples: list[Example], pauses: dict[str, int], recipe: Recipe) -> Alignment:
    hmms = WordHmms.of(_state_counts(examples, recipe) | pauses)
    examples = [long_enough(example, hmms) for example in examples]
    states = [_even_states(example, hmms) for example in examples]
    graphs = {words: hmms.graph(Grammar.sequence(words)) for words in {example.words for example in examples}}
    # A stream that a take lacks is at its mean, where it has no say.
    lda = discriminant_of([np.nan_to_num(example.frames) for example in examples], recipe)
    cuts = np.cumsum([len(example.frames) for example in examples])[:-1]
    for _ in range(recipe.alignments):
        classes = np.concatenate(states)
        frames = lda.centred @ lda.projection(classes, recipe.dimensions)
        means = class_means(frames, classes, hmms.bounds[-1])[0].astype(np.float32)
        halved_squares = (means**2).sum(axis=1) / 2
        for number, own in enumerate(np.split(frames, cuts)):
            words = graphs[examples[number].words]
            path, states[number] = aligned_states(hmms, words, own @ means.T - halved_squares)
            examples[number] = replace(examples[number], spans=tuple(span[1:] for span in words.spans(path)))
    return Alignment(hmms, examples, states)


def discriminant_of(takes: Sequence[np.ndarray], recipe: Recipe) -> Discriminant:
    """LDA of the frames of all `takes`, each in its context."""
    joined = np.concatenate([in_context(take, recipe.offsets) for take in takes], dtype=np.float32)
    return Discriminant(joined, recipe.ridge * joined.shape[1] / len(joined))


def _evenly_timed(example: Example, margin: float) -> Example:
    cuts = (np.linspace(margin, 1 - margin, len(example.words) + 1) * len(example.frames)).round().astype(int)
    return replace(example, spans=tuple(zip(cuts[:-1].tolist(), cuts[1:].tolist(), strict=True)))


def _state_counts(examples: list[Example], recipe: Recipe) -> dict[str, int]:
    lengths = defaultdict(list)
    for example in examples:
        for word, (start, end) in zip(example.words, example.spans, strict=True):
            lengths[word].append(end - start)
    typical = {word: round(np.median(lengths[word]) / recipe.frames_per_state) for word in sorted(lengths)}
    return {
        word: min(max(count, recipe.fewest_states), recipe.most_states) for word, count in typical.items()
    }


def _even_states(example: Example, hmms: WordHmms) -> np.ndarray:
    """Each span cut evenly among its word's states, and what lies around them among those of the pauses."""
    length = len(example.frames)
    silence = hmms.chains.get(SILENCE)
    gap = hmms.chains.get(FILLER) or (silence and silence[:1])
    states, reached = np.zeros(length, np.int64), 0

    def fill(end: int, chain: range) -> None:
        nonlocal reached
        if (count := min(end, length) - reached) > 0:
            states[reached : reached + count] = chain.start + np.arange(count) * len(chain) // count
            reached += count

    for word, (start, end) in zip(example.words, example.spans, strict=True):
        if pause := gap if reached else silence and silence[: (len(silence) + 1) // 2]:
            fill(start, pause)
        fill(end, hmms.chains[word])
    fill(length, silence[len(silence) // 2 :] if silence else hmms.chains[example.words[-1]][-1:])
    return states
