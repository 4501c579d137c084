"""Gather examples: takes of one sign, or sentences whose signs are timed."""

from collections.abc import Sequence

import numpy as np

from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from signread.fuzzy.hands import courses
from signread.preparation import prepare
from signread.recordings import Recording
from signread.sentences.model import LONGEST_SENTENCE_S
from signread.sentences.running import RATE_HZ
from signread.sentences.timings import Signed
from signread.spotting.spotter import Spotter


def example(take: Take, recording: Recording) -> Signed:
    """A take with no times is one sign, whatever its label: all of it but the hands' rise and fall."""
    signed = Signed.of(take, recording)
    if signed.spans:
        return signed
    running = signed.running
    if running.resting.all():
        raise LipsignError("shows no movement")
    span = (0, len(running))
    # A stretch that someone has cut needs no trimming.
    if take.end_s == np.inf and running.has_hands:
        start_s, end_s = recording.times_s[courses(recording)[0].stroke(recording.times_s)[[0, -1]]].tolist()
        span = running.frame_at(start_s), running.frame_at(end_s + 1 / RATE_HZ)
    return Signed(running, (take.text,), (span,))


def learn(takes: Sequence[Take], batch: Batch | None = None) -> Spotter:
    """A spotter of the signs in `takes`. Those that cannot be used are logged and left out."""
    prepared = prepare(takes, example, batch or Batch(), LONGEST_SENTENCE_S)
    if not prepared.values:
        raise LipsignError("none of the examples can be used")
    return Spotter.fit(list(prepared.values.values()))
