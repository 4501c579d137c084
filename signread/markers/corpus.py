"""Gather a corpus's takes into whole recordings, each with the markers that are timed in it."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from avcore.batch import Batch
from avcore.corpora import Corpus, Problem, Take
from avcore.errors import LipsignError
from avcore.extraction import Extracted
from avcore.subtitles import Timed
from signread.markers.examples import NO_MARKER
from signread.markers.signals import FaceSignals, face_signals
from signread.recordings import Recording, read_recordings

log = logging.getLogger(__name__)

GRAMMAR = ("negation", "wh-question", "yes-no-question", "topic", "condition")


@dataclass(frozen=True, eq=False)
class Marked:
    """A recording with its `signals`, or the `problem` that left it with none.

    Attributes
    ----------
    take : its `words` are the markers. If it has a `text`, no marker but that one was labelled in it
    content : the same for copies of one file
    """

    take: Take
    content: str
    signals: FaceSignals | None = None
    problem: Problem | None = None

    def cut(self, first: int, end: int) -> "Marked":
        """The frames from `first` up to `end`, and as much of each marker as lies in them."""
        assert self.signals
        signals = self.signals.cut(first, end)
        return Marked(
            replace(self.take, words=_within(self.take.words, signals)), f"{self.content} {first}", signals
        )


def is_marked(corpus: Corpus) -> bool:
    """Whether a corpus times markers: whether any of its timed takes has one of the `GRAMMAR` for a text."""
    return any(take.text in GRAMMAR and (take.words or take.end_s < math.inf) for take in corpus.takes)


def read_marked(takes: Sequence[Take], batch: Batch) -> list[Marked]:
    """Read each file once and whole. A take with no `words` is itself a marker in its file."""
    recordings = [take for take in takes if take.words]
    by_file: dict[Take, list[Timed]] = {}
    for take in (take for take in takes if not take.words):
        markers = by_file.setdefault(Take(take.path, speaker=take.speaker), [])
        if take.text != NO_MARKER:
            markers.append(Timed(take.text, take.start_s, take.end_s))
    recordings += [replace(take, words=tuple(dict.fromkeys(markers))) for take, markers in by_file.items()]
    return [_marked(item) for item in read_recordings(recordings, batch)]


def _marked(item: Extracted[Recording]) -> Marked:
    take = item.take
    if item.value is None:
        return Marked(take, item.content, problem=item.problem)
    try:
        signals = face_signals(item.value)
        markers = _within(take.words, signals)
        if outside := [marker for marker in take.words if not _within([marker], signals)]:
            raise LipsignError(
                f"has no frame in the {outside[0].text} from {outside[0].start_s:g} s; "
                f"it runs from {signals.start_s:g} s to {signals.times_s[-1]:g} s"
            )
    except LipsignError as error:
        log.warning("failed %s", problem := Problem.of(take.path, error))
        return Marked(take, item.content, problem=problem)
    return Marked(replace(take, words=markers), item.content, signals)


def _within(markers: Sequence[Timed], signals: FaceSignals) -> tuple[Timed, ...]:
    start_s, end_s = signals.start_s, signals.time_of(len(signals))
    return tuple(
        replace(marker, start_s=max(marker.start_s, start_s), end_s=min(marker.end_s, end_s))
        for marker in markers
        if signals.frame_at(marker.start_s) < signals.frame_at(marker.end_s)
    )
