"""Train a recogniser of single signs on a corpus, and measure how well one does."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from avcore.batch import Batch, run_all
from avcore.corpora import Problem, Take, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Training, Trial
from avcore.extraction import problems_of, values_of
from avcore.reading import Reading
from signread.isolated.model import SignModel
from signread.isolated.sample import LONGEST_TAKE_S, NoSignError, Sample
from signread.recordings import KINDS, read_recordings
from signread.streams import Stream

log = logging.getLogger(__name__)


def train(
    corpus: Path | str, batch: Batch | None = None, without: Collection[Stream] = ()
) -> Training[SignModel]:
    """Learn every sign of `corpus` from all the streams that it has, but for those to do `without`."""
    found = read_corpus(corpus, KINDS)
    takes = [take for number, take in enumerate(found.takes) if number not in found.tested]
    prepared = _Prepared.of(takes, batch or Batch(), without)
    (model,) = run_all(prepared.fit, [list(prepared.samples)], "Training")
    return Training(
        model, model.words, len(prepared.samples), tuple(prepared.problems.values()), found.strays
    )


def evaluate(
    corpus: Path | str,
    protocol: Protocol | None = None,
    batch: Batch | None = None,
    without: Collection[Stream] = (),
) -> Evaluation:
    """Train and test as `protocol` says. All that is fitted is fitted anew in each round."""
    batch = batch or Batch()
    trial = Trial.plan(corpus, protocol or Protocol(), KINDS)
    prepared = _Prepared.of(trial.takes, batch, without)
    present = [s for s in prepared.streams if any(sample.parts([s]) for sample in prepared.samples.values())]
    return trial.run(
        prepared.test, prepared.contents, prepared.problems, batch, {"streams": " ".join(present)}
    )


@dataclass(frozen=True)
class _Prepared:
    """Takes made ready. Each take's number is in either `samples` or `problems`."""

    takes: Sequence[Take]
    contents: list[str]
    streams: list[Stream]
    samples: dict[int, Sample]
    problems: dict[int, Problem]

    @classmethod
    def of(cls, takes: Sequence[Take], batch: Batch, without: Collection[Stream]) -> "_Prepared":
        if not (streams := [stream for stream in Stream if stream not in without]):
            raise LipsignError("every stream is switched off; leave at least one on")
        _need_two_signs(takes)
        extracted = read_recordings(takes, batch, LONGEST_TAKE_S)
        samples, problems = {}, problems_of(extracted)
        for number, recording in values_of(extracted).items():
            try:
                samples[number] = Sample.of(recording)
            except NoSignError as error:
                problems[number] = Problem.of(takes[number].path, error)
                log.warning("failed %s", problems[number])
        _need_two_signs([takes[number] for number in samples])
        if not any(sample.parts(streams) for sample in samples.values()):
            raise LipsignError(f"the takes have no {' or '.join(streams)}; switch fewer streams off")
        return cls(takes, [item.content for item in extracted], streams, samples, problems)

    def fit(self, numbers: list[int]) -> SignModel:
        takes, samples = [self.takes[n] for n in numbers], [self.samples[n] for n in numbers]
        return SignModel.fit(
            samples, [take.text for take in takes], [take.speaker for take in takes], self.streams
        )

    def test(self, training: list[int], tested: list[int]) -> list[Reading | Problem]:
        model = self.fit(training)
        readings = model.readings([self.samples[number] for number in tested])
        return [
            reading
            if take.text in model.words
            else Problem(take.path, f"no take of {take.text!r} is left to train on")
            for reading, take in zip(readings, (self.takes[number] for number in tested), strict=True)
        ]


def _need_two_signs(takes: Sequence[Take]) -> None:
    if len(signs := {take.text for take in takes}) < 2:
        raise LipsignError(f"two signs or more are needed, but there are usable takes of {len(signs)}")
