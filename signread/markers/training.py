"""Train a model of markers on a corpus, or measure one."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from avcore.batch import Batch
from avcore.corpora import Problem, Take, read_corpus
from avcore.corpora.corpus import tidy_name
from avcore.errors import LipsignError, unknown_name
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Outcome
from avcore.evaluation.splits import held_out_parts
from avcore.evaluation.trial import Protocol, Training
from signread.markers.corpus import Marked, read_marked
from signread.markers.examples import Examples
from signread.markers.model import MarkerModel
from signread.markers.scores import MarkerEvaluation, Timing
from signread.markers.spans import covered
from signread.recordings import KINDS

log = logging.getLogger(__name__)

# Recordings that each hold this many markers are split in time, with this share to train on.
_LONG_MARKERS, _EARLY_SHARE = 10, 0.7

_Round = tuple[list[Marked], list[Marked]]
_Result = tuple[list[Outcome], dict[str, Timing]]


def train(corpus: Path | str, batch: Batch, labels: Sequence[str] = ()) -> Training[MarkerModel]:
    """Learn the markers that a corpus times, or only those among `labels`."""
    found = read_corpus(corpus, KINDS)
    recordings = read_marked(found.takes, batch)
    usable = [each for each in recordings if each.signals]
    model = _Course.of(usable, recordings, labels).fit(usable)
    failed = tuple(each.problem for each in recordings if each.problem)
    return Training(model, model.labels, len(usable), failed, found.strays)


def evaluate(
    corpus: Path | str, protocol: Protocol, batch: Batch, labels: Sequence[str] = ()
) -> MarkerEvaluation:
    """Train and test as `protocol` says. Stretches with a marker that is not among `labels` are left out.

    Splits part whole recordings. With none named, long recordings are each split in time. A recording in
    which only one marker is labelled is tested by a model of that marker alone.
    """
    found = read_corpus(corpus, KINDS)
    recordings, skipped = read_marked(found.takes, batch), found.strays
    settings: dict[str, Any] = {"corpus": str(corpus)}
    if protocol.test is not None:
        other = read_corpus(protocol.test, KINDS)
        skipped += other.strays + tuple(each.problem for each in recordings if each.problem)
        rounds = _by_marker([(recordings, read_marked(other.takes, batch))])
        settings["test"] = str(protocol.test)
    elif protocol.split is None and all(len(each.take.words) >= _LONG_MARKERS for each in recordings):
        rounds, settings["split"] = [_in_time(each) for each in recordings], "time"
    else:
        settings["split"] = split = protocol.split or Split.FOLDS
        rounds = _by_marker(_parted(recordings, split, protocol))
    everything = [each for training, tested in rounds for each in (*training, *tested)]
    course = _Course.of([each for training, _ in rounds for each in training], everything, labels)
    rounds = [
        (training, tested) for training, tested in rounds if tested[0].take.text in ("", *course.labels)
    ]
    # Where another signer never made a marker, there is nothing to measure.
    alone = [each for training, tested in rounds if not training for each in tested if each.signals]
    for each in alone:
        skipped += (problem := Problem(each.take.path, "no recording of its marker is left to train on"),)
        log.warning("skipped %s", problem)
    rounds = [(training, [each for each in tested if each not in alone]) for training, tested in rounds]
    outcomes: list[Outcome] = []
    timings: dict[tuple[str, str], Timing] = {}
    for (_, tested), results in zip(
        rounds, batch.map(partial(_test, course), rounds, "Testing", threads=True), strict=True
    ):
        for each, (own, timed) in zip(tested, results, strict=True):
            outcomes += own
            for label, timing in timed.items():
                key = each.take.speaker, label
                timings[key] = Timing.total([timings.get(key, Timing()), timing])
    if not outcomes:
        raise LipsignError(f"{corpus}: no marker is left to test once the training takes are set aside")
    return MarkerEvaluation(tuple(outcomes), settings | {"labels": course.labels}, skipped, timings=timings)


@dataclass(frozen=True)
class _Course:
    """The `labels` to learn, the signals that every recording has, and the examples from each."""

    labels: tuple[str, ...]
    needs: tuple[str, ...]
    examples: dict[Marked, Examples]

    @classmethod
    def of(cls, training: Sequence[Marked], everything: Sequence[Marked], labels: Sequence[str]) -> "_Course":
        timed = sorted({marker.text for each in everything for marker in each.take.words})
        wanted = tuple(dict.fromkeys(map(tidy_name, labels))) or tuple(timed)
        for label in wanted:
            if label not in timed:
                raise LipsignError(unknown_name("marker", label, timed))
        kinds = {each.signals.names for each in everything if each.signals}
        needs = tuple(name for name in max(kinds, default=()) if all(name in names for names in kinds))
        if len(kinds) > 1:
            log.warning("The takes are of different kinds, so only their %s are used", ", ".join(needs))
        examples = {
            each: Examples.of(each.signals.only(needs), each.take.words)
            for each in set(training)
            if each.signals
        }
        return cls(wanted, needs, examples)

    def fit(self, training: Sequence[Marked]) -> MarkerModel:
        timed = {marker.text for each in training for marker in each.take.words}
        if not (labels := [label for label in self.labels if label in timed]):
            raise LipsignError("no marker is left to train on: none is timed in a take that shows a face")
        return MarkerModel.fit(
            Examples.joined([self.examples[each] for each in training]), labels, self.needs
        )


def _parted(recordings: list[Marked], split: Split, protocol: Protocol) -> list[_Round]:
    takes = [replace(each.take, text="".join(m.text for m in each.take.words[:1])) for each in recordings]
    parts = held_out_parts(takes, split, protocol.folds, protocol.seed)
    return [(recordings, [recordings[number] for number in part]) for part in parts]


def _by_marker(rounds: list[_Round]) -> list[_Round]:
    """A round for each text among the tested takes, which trains on no copy of one of them."""
    parted = []
    for recordings, tested in rounds:
        held_out = {each.content for each in tested}
        training = [each for each in recordings if each.signals and each.content not in held_out]
        for text in dict.fromkeys(each.take.text for each in tested):
            parted.append(
                ([e for e in training if e.take.text == text], [e for e in tested if e.take.text == text])
            )
    return parted


def _in_time(recording: Marked) -> _Round:
    if not recording.signals:
        return [], [recording]
    frames = len(recording.signals)
    return [recording.cut(0, round(_EARLY_SHARE * frames))], [
        recording.cut(round(_EARLY_SHARE * frames), frames)
    ]


def _test(course: _Course, round_: _Round) -> list[_Result]:
    training, tested = round_
    model = course.fit(training) if training else None
    return [_result(model, each, [each.take.text] if each.take.text else course.labels) for each in tested]


def _result(model: MarkerModel | None, recording: Marked, labels: Sequence[str]) -> _Result:
    take, signals = recording.take, recording.signals
    spans = [
        Take(take.path, m.text, take.speaker, m.start_s, m.end_s) for m in take.words if m.text in labels
    ]
    if not (model and signals):
        assert recording.problem
        missed = {label: Timing(true=sum(span.text == label for span in spans)) for label in labels}
        return [Outcome(span, failure=recording.problem.cause) for span in spans], missed
    readings = model.classify(signals, [m for m in take.words if m.text in labels])
    left_out = covered(len(signals), signals.frames_of([m for m in take.words if m.text not in labels]))
    found = [m for m in model.find(signals) if left_out[slice(*signals.frames_of([m])[0])].mean() <= 0.5]
    return (
        [
            Outcome(span, r.ranked[0][0], r.confidence, not r.doubt)
            for span, r in zip(spans, readings, strict=True)
        ],
        {
            label: Timing.of(signals, *([m for m in each if m.text == label] for each in (take.words, found)))
            for label in labels
        },
    )
