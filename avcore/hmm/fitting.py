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
# A network costs many times what Gaussians do, so a stream gets one only if they miss this share of words.
_ERRORS_WORTH_A_NETWORK = 0.035


def fit(examples: Sequence[Example], recipe: Recipe | None = None) -> Recogniser:
    """Learn the words of `examples`, a grammar of their sentences, and how sure to be. It is repeatable."""
    recipe = recipe or Recipe()
    trials, wrong, words = [], np.zeros(len(recipe.streams) + 1), 0
    for held in _slices(examples):
        alignment = align([example for number, example in enumerate(examples) if number not in held], recipe)
        trial, tested = _with_gaussians(alignment, recipe), [examples[number] for number in sorted(held)]
        trials.append((trial, alignment, tested))
        if recipe.epochs:
            wrong += [_misses(trial, tested, stream, recipe) for stream in range(len(wrong))]
            words += sum(len(example.words) for example in tested)
    wanted = (wrong > _ERRORS_WORTH_A_NETWORK * words).tolist()
    results = []
    for trial, alignment, tested in trials:
        trial = _with_networks(trial, alignment, wanted, recipe)
        results += [(evidence, each.words) for each in tested if (evidence := trial.evidence(each.frames))]
    alignment = align(examples, recipe)
    recogniser = _with_networks(_with_gaussians(alignment, recipe), alignment, wanted, recipe)
    return replace(recogniser, calibration=Calibration.fit(results))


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
    grammar = Grammar.inferred([example.words for example in alignment.examples])
    return Recogniser(
        alignment.hmms,
        tuple(streams),
        grammar.weighted(recipe.grammar_scale, recipe.word_penalty),
        Calibration(),
    )


def _with_networks(
    recogniser: Recogniser, alignment: Alignment, wanted: list[bool], recipe: Recipe
) -> Recogniser:
    streams = list(recogniser.streams)
    for stream in np.flatnonzero(wanted).tolist():
        having = _having(alignment, stream, recipe)
        takes = [
            np.array([_own(each, stream, recipe) for each in (e.frames, *e.variants())])
            for e in having.examples
        ]
        posteriors = Posteriors.train(
            takes, np.concatenate(having.states), alignment.hmms.bounds[-1], recipe.epochs
        )
        streams[stream] = replace(streams[stream], posteriors=posteriors)
    return replace(recogniser, streams=tuple(streams))


def _misses(recogniser: Recogniser, tested: list[Example], stream: int, recipe: Recipe) -> int:
    """The words of `tested` that one `stream` alone does not find."""
    alone, missed = replace(recogniser, streams=(recogniser.streams[stream],)), 0
    for example in tested:
        if present(frames := _own(example.frames, stream, recipe)):
            evidence = alone.evidence(frames, most_rivals=0)
            read = Counter(word for word, _, _ in evidence.found.best.spans) if evidence else Counter()
            missed += (Counter(example.words) - read).total()
    return missed
