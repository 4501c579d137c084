"""Train a model of markers on a corpus, or measure one."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from avcore.batch import Batch
from avcore.corpora import Problem, read_corpus
from avcore.corpora.corpus import tidy_name
from avcore.errors import LipsignError, unknown_name
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Outcome
from avcore.evaluation.trial import Protocol, Training
from signread.markers.corpus import Marked, read_marked
from signread.markers.examples import Examples
from signread.markers.model import MarkerModel
from signread.markers.rounds import Round, by_split, in_time, splits_in_time, testing
from signread.markers.scores import MarkerEvaluation, Tested, Timing, scored
from signread.recordings import KINDS

log = logging.getLogger(__name__)


def train(
    corpus: Path | str, batch: Batch | None = None, labels: Sequence[str] = ()
) -> Training[MarkerModel]:
    """Learn the markers that a corpus times, or only those among `labels`."""
    found = read_corpus(corpus, KINDS)
    recordings = read_marked(found.takes, batch or Batch())
    usable = [each for each in recordings if each.signals]
    model = Course.of(usable, recordings, labels).fit(usable)
    return Training(model, model.labels, len(usable), _problems(recordings), found.strays)


def evaluate(
    corpus: Path | str,
    protocol: Protocol | None = None,
    batch: Batch | None = None,
    labels: Sequence[str] = (),
) -> MarkerEvaluation:
    """Train and test as `protocol` says. Stretches with a marker that is not among `labels` are left out.

    Splits part whole recordings. With none named, recordings with many markers are each split in time. One
    in which only a single marker was labelled is tested by a model of that marker alone.
    """
    protocol, batch = protocol or Protocol(), batch or Batch()
    found = read_corpus(corpus, KINDS)
    recordings, skipped = read_marked(found.takes, batch), list(found.strays)
    settings: dict[str, Any] = {"corpus": str(corpus)}
    if protocol.test is not None:
        other = read_corpus(protocol.test, KINDS)
        skipped += [*other.strays, *_problems(recordings)]
        rounds, settings["test"] = testing(recordings, read_marked(other.takes, batch)), str(protocol.test)
    elif protocol.split is None and splits_in_time(recordings):
        rounds, settings["split"] = list(map(in_time, recordings)), "time"
    else:
        settings["split"] = split = protocol.split or Split.FOLDS
        rounds = by_split(recordings, split, protocol.folds, protocol.seed)
    training = [each for round_ in rounds for each in round_.training]
    course = Course.of(training, [*training, *(each for r in rounds for each in r.tested)], labels)
    rounds = [round_ for round_ in rounds if round_.text in ("", *course.labels)]
    outcomes: list[Outcome] = []
    timings: dict[tuple[str, str], Timing] = defaultdict(Timing)
    for results in batch.map(course.test, rounds, "Testing", threads=True):
        for result in results:
            if isinstance(result, Problem):
                log.warning("skipped %s", result)
                skipped.append(result)
                continue
            outcomes += result.outcomes
            for key, timing in result.timings.items():
                timings[key] += timing
    if not outcomes:
        raise LipsignError(f"{corpus}: needs more recordings: no marker can be both trained on and tested")
    settings["labels"] = course.labels
    return MarkerEvaluation(tuple(outcomes), settings, tuple(skipped), timings=dict(timings))


@dataclass(frozen=True)
class Course:
    """The `labels` to learn, the signals that all the recordings have, and the examples from each."""

    labels: tuple[str, ...]
    needs: tuple[str, ...]
    examples: dict[Marked, Examples]

    @classmethod
    def of(cls, training: Sequence[Marked], everything: Sequence[Marked], labels: Sequence[str]) -> "Course":
        """Draw examples from `training`, with the signals that `everything` has. No `labels` means all."""
        timed = sorted({marker.text for each in everything for marker in each.take.words})
        wanted = tuple(dict.fromkeys(map(tidy_name, labels))) or tuple(timed)
        for label in wanted:
            if label not in timed:
                raise LipsignError(unknown_name("marker", label, timed))
        kinds = {each.signals.names for each in everything if each.signals}
        needs = tuple(name for name in max(kinds, default=()) if all(name in names for names in kinds))
        if len(kinds) > 1:
            log.warning("The takes are of different kinds, so only their %s are used", ", ".join(needs))
        examples = {e: Examples.of(e.signals.only(needs), e.take.words) for e in set(training) if e.signals}
        return cls(wanted, needs, examples)

    def fit(self, training: Sequence[Marked]) -> MarkerModel:
        """A model of those of the `labels` that are timed in `training`."""
        timed = {marker.text for each in training for marker in each.take.words}
        if not (labels := [label for label in self.labels if label in timed]):
            raise LipsignError("no marker is left to train on: none is timed in a take that shows a face")
        return MarkerModel.fit(Examples.joined([self.examples[e] for e in training]), labels, self.needs)

    def test(self, round_: Round) -> list[Tested | Problem]:
        """The scores of each tested recording; or a problem, if there is nothing to train on."""
        model = self.fit(round_.training) if round_.training else None
        return [
            scored(model, each, [round_.text] if round_.text else self.labels)
            if model or each.problem
            else Problem(each.take.path, "no other recording of its marker is there to train on")
            for each in round_.tested
        ]


def _problems(recordings: Sequence[Marked]) -> tuple[Problem, ...]:
    return tuple(each.problem for each in recordings if each.problem)
