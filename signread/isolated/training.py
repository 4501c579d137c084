"""Train a recogniser of single signs on a corpus, and measure how well one does."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from avcore.batch import Batch, run_all
from avcore.corpora import Problem, Take, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Training, Trial
from avcore.reading import Reading
from signread.features.sample import LONGEST_TAKE_S, Sample
from signread.isolated.model import SignModel
from signread.preparation import Prepared, prepare
from signread.recordings import KINDS
from signread.streams import Stream


def train(
    corpus: Path | str, batch: Batch | None = None, without: Collection[Stream] = ()
) -> Training[SignModel]:
    """Learn every sign of `corpus` from all the streams that it has, but for those to do `without`."""
    found = read_corpus(corpus, KINDS)
    prepared, streams = _prepared(found.training_takes, batch or Batch(), without)
    (model,) = run_all(partial(_fit, prepared, streams), [list(prepared.values)], "Training")
    return Training(model, model.words, len(prepared.values), tuple(prepared.problems.values()), found.strays)


def evaluate(
    corpus: Path | str,
    protocol: Protocol | None = None,
    batch: Batch | None = None,
    without: Collection[Stream] = (),
) -> Evaluation:
    """Train and test as `protocol` says. All that is fitted is fitted anew in each round."""
    batch = batch or Batch()
    trial = Trial.plan(corpus, protocol or Protocol(), KINDS)
    prepared, streams = _prepared(trial.takes, batch, without)
    test, settings = partial(_test, prepared, streams), {"streams": " ".join(streams)}
    return trial.run(test, prepared.contents, prepared.problems, batch, settings)


def _prepared(
    takes: Sequence[Take], batch: Batch, without: Collection[Stream]
) -> tuple[Prepared[Sample], list[Stream]]:
    """The takes' samples, and the streams that they have and that are left on."""
    if not (wanted := [stream for stream in Stream if stream not in without]):
        raise LipsignError("every stream is switched off; leave at least one on")
    _need_two_signs(takes)
    prepared = prepare(takes, lambda _, recording: Sample.of(recording), batch, LONGEST_TAKE_S)
    _need_two_signs([takes[number] for number in prepared.values])
    if not (streams := [s for s in wanted if any(sample.parts([s]) for sample in prepared.values.values())]):
        raise LipsignError(f"the takes have no {' or '.join(wanted)}; switch fewer streams off")
    return prepared, streams


def _fit(prepared: Prepared[Sample], streams: list[Stream], numbers: list[int]) -> SignModel:
    takes, samples = [prepared.takes[n] for n in numbers], [prepared.values[n] for n in numbers]
    return SignModel.fit(samples, [take.text for take in takes], [take.speaker for take in takes], streams)


def _test(
    prepared: Prepared[Sample], streams: list[Stream], training: list[int], tested: list[int]
) -> list[Reading | Problem]:
    model, takes = _fit(prepared, streams, training), [prepared.takes[number] for number in tested]
    return [
        reading if take.text in model.words else Problem(take.path, f"no {take.text!r} is left to train on")
        for reading, take in zip(model.readings([prepared.values[n] for n in tested]), takes, strict=True)
    ]


def _need_two_signs(takes: Sequence[Take]) -> None:
    if len(signs := {take.text for take in takes}) < 2:
        raise LipsignError(f"two signs or more are needed, but there are usable takes of {len(signs)}")
