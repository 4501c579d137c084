"""Train a whole recogniser: try it on takes that are held back, then learn from them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from avcore.hmm.alignment import Alignment, align
from avcore.hmm.baum_welch import fit_gaussians
from avcore.hmm.confidence import Calibration
from avcore.hmm.emissions import Stream
from avcore.hmm.fusion import present
from avcore.hmm.grammar import Grammar
from avcore.hmm.posteriors import Posteriors
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.recogniser import Recogniser

# Thirds of the takes are held back in turn, until enough have shown how sure the models should be.
_SLICES, _ENOUGH_HELD_OUT = 3, 150


def fit(examples: Sequence[Example], recipe: Recipe | None = None) -> Recogniser:
    """Learn the words of `examples`, a grammar of their sentences, and how sure to be. It is repeatable."""
    recipe = recipe or Recipe()
    results, networked = [], None
    for held in _slices(examples):
        alignment = align([example for number, example in enumerate(examples) if number not in held], recipe)
        trial, tested = _with_gaussians(alignment, recipe), [examples[number] for number in sorted(held)]
        if networked is None:
            networked = bool(recipe.epochs) and _needs_network(trial, tested, recipe)
        if networked:  # half the training shows how sure to be nearly as well
            trial = _with_networks(trial, alignment, replace(recipe, epochs=recipe.epochs // 2))
        results += [(evidence, each.words) for each in tested if (evidence := trial.evidence(each.frames))]
    alignment = align(examples, recipe)
    recogniser = replace(_with_gaussians(alignment, recipe), calibration=Calibration.fit(results))
    return _with_networks(recogniser, alignment, recipe) if networked else recogniser


def _slices(examples: Sequence[Example]) -> list[set[int]]:
    """The takes to hold back in each trial. Every word keeps a take in each stream that it has."""
    order = sorted(range(len(examples)), key=lambda number: examples[number].words)
    # A take that lacks a stream is no stand-in for one that has it.
    kinds = [{(word, int(np.isnan(e.frames[0]).sum())) for word in e.words} for e in examples]
    slices: list[set[int]] = []
    for first in range(_SLICES):
        left, held = Counter(kind for own in kinds for kind in own), set()
        for number in order[first::_SLICES]:
            if all(left[kind] > 1 for kind in kinds[number]):
                left.subtract(kinds[number])
                held.add(number)
        if held and sum(map(len, slices)) < _ENOUGH_HELD_OUT:
            slices.append(held)
    return slices


def _own(frames: np.ndarray, stream: int, recipe: Recipe) -> np.ndarray:
    return np.split(frames, recipe.streams, axis=-1)[stream]


def _having(alignment: Alignment, stream: int, recipe: Recipe) -> Alignment:
    return alignment.only(
        [n for n, e in enumerate(alignment.examples) if present(_own(e.frames, stream, recipe))]
    )


def _with_gaussians(alignment: Alignment, recipe: Recipe) -> Recogniser:
    streams = []
    for stream in range(len(recipe.streams) + 1):
        having = _having(alignment, stream, recipe)
        takes = [_own(example.frames, stream, recipe) for example in having.examples]
        streams.append(Stream(fit_gaussians(takes, having, recipe)))
    grammar = Grammar.inferred(
        [example.words for example in alignment.examples], fewest_sightings=recipe.fewest_sightings
    )
    return Recogniser(
        alignment.hmms,
        tuple(streams),
        grammar.weighted(recipe.grammar_scale, recipe.word_penalty),
        Calibration(),
    )


def _with_networks(recogniser: Recogniser, alignment: Alignment, recipe: Recipe) -> Recogniser:
    streams = []
    for number, stream in enumerate(recogniser.streams):
        having = _having(alignment, number, recipe)
        takes = [[_own(each, number, recipe) for each in (e.frames, *e.variants())] for e in having.examples]
        states, count = np.concatenate(having.states), alignment.hmms.bounds[-1]
        streams.append(replace(stream, posteriors=Posteriors.train(takes, states, count, recipe)))
    return replace(recogniser, streams=tuple(streams))


def _needs_network(recogniser: Recogniser, tested: list[Example], recipe: Recipe) -> bool:
    """Whether enough words of `tested` are not found. A miss or two among a few takes is not enough."""
    missed = 0
    for example in tested:
        evidence = recogniser.evidence(example.frames, rivals=False)
        read = Counter(word for word, _, _ in evidence.found.best.spans) if evidence else Counter()
        missed += (Counter(example.words) - read).total()
    words = sum(len(example.words) for example in tested)
    return missed >= recipe.errors_worth_a_network * max(words, _ENOUGH_HELD_OUT)
