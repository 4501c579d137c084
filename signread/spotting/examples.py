"""Gather examples: takes of one sign, or sentences whose signs are timed."""

from collections.abc import Sequence

import numpy as np

from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from signread.features.courses import courses
from signread.features.running import LONGEST_SENTENCE_S, RATE_HZ, Running
from signread.features.timings import Signed
from signread.preparation import prepare
from signread.recordings import Recording
from signread.spotting.face import face_trace
from signread.spotting.spotter import Spotter

# With no hands, the sign lasts while the face is this share of the furthest that it goes from rest.
_FACE_SHARE = 0.4


def example(take: Take, recording: Recording) -> Signed:
    """A take with no times is one sign, whatever its label: all of it but the hands' rise and fall."""
    signed = Signed.of(take, recording)
    if signed.spans:
        return signed
    running = signed.running
    if running.resting.all():
        raise LipsignError("shows no movement")
    # A stretch that someone has cut needs no trimming.
    span = (0, len(running)) if take.end_s < np.inf else _stroke(recording, running)
    return Signed(running, (take.text,), (span,))


def _stroke(recording: Recording, running: Running) -> tuple[int, int]:
    if not running.has_hands and (face := face_trace(running)) is not None:
        away = np.linalg.norm(face, axis=1)
        first, last = np.flatnonzero(away >= _FACE_SHARE * away.max())[[0, -1]].tolist()
        return first, last + 1
    start_s, end_s = recording.times_s[courses(recording)[0].stroke(recording.times_s)[[0, -1]]].tolist()
    return running.frame_at(start_s), running.frame_at(end_s + 1 / RATE_HZ)


def learn(takes: Sequence[Take], batch: Batch | None = None) -> Spotter:
    """A spotter of the signs in `takes`. Those that cannot be used are logged and left out."""
    prepared = prepare(takes, example, batch or Batch(), LONGEST_SENTENCE_S)
    if not prepared.values:
        raise LipsignError("none of the examples can be used")
    return Spotter.fit(list(prepared.values.values()))
