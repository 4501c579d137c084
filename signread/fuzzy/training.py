"""Adapt fuzzy rules to a corpus, and measure how well they read it."""

from functools import partial
from pathlib import Path

from avcore.batch import Batch
from avcore.corpora import Problem, Take, read_corpus
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Training, Trial
from avcore.reading import Reading
from signread.features.sample import LONGEST_TAKE_S
from signread.fuzzy.description import Observation, observe
from signread.fuzzy.model import FuzzyModel
from signread.preparation import Prepared, prepare
from signread.recordings import KINDS, Recording


def train(corpus: Path | str, batch: Batch | None = None) -> Training[FuzzyModel]:
    """Adapt a rule to each sign of `corpus`."""
    found = read_corpus(corpus, KINDS)
    prepared = prepare(found.training_takes, _observed, batch or Batch(), LONGEST_TAKE_S)
    model = _fit(prepared, list(prepared.values))
    return Training(model, model.words, len(prepared.values), tuple(prepared.problems.values()), found.strays)


def evaluate(corpus: Path | str, protocol: Protocol | None = None, batch: Batch | None = None) -> Evaluation:
    """Adapt and test as `protocol` says. The rules are adapted anew in each round."""
    batch = batch or Batch()
    trial = Trial.plan(corpus, protocol or Protocol(), KINDS)
    prepared = prepare(trial.takes, _observed, batch, LONGEST_TAKE_S)
    return trial.run(
        partial(_test, prepared), prepared.contents, prepared.problems, batch, {"method": "fuzzy"}
    )


def _observed(_: Take, recording: Recording) -> Observation:
    return observe(recording)


def _fit(prepared: Prepared[Observation], numbers: list[int]) -> FuzzyModel:
    return FuzzyModel.fit(
        [prepared.values[n].terms for n in numbers], [prepared.takes[n].text for n in numbers]
    )


def _test(prepared: Prepared[Observation], training: list[int], tested: list[int]) -> list[Reading | Problem]:
    model = _fit(prepared, training)
    return [model.reading(prepared.values[number]) for number in tested]
