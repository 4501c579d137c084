"""Decide, a frame at a time, that an utterance has ended, and read it.

A mouth goes on moving for a while after the last word, as it closes. So the utterance is read again and again
as it grows, and has ended once the recogniser is sure of it and puts its last word behind. One that never
becomes sure ends when the mouth has rested.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from avcore.reading import Reading
from lipread.live.watching import Look
from lipread.model import STILL, LipModel
from lipread.speech import find_speech
from lipread.tracking.mouth import IMAGE_SIZE, TrackedFrame
from lipread.tracking.snake import POINTS
from lipread.tracking.track import FEWEST_FRAMES, MouthTrack

# How long ago a sure reading's last word must have ended, and how long it must have lasted. A grammar will
# squeeze the words that are yet to come into a hesitation, but a real last word is drawn out.
HOLD_S, LEAST_LAST_WORD_S = 0.12, 0.18
# The rest that ends any utterance. People pause for half a second within a sentence.
REST_S = 0.8
LONGEST_S = 20.0
# The rest that is kept before an utterance, and the time that the lips are given to close after one.
_LEAD_S, _CLOSING_S = 0.5, 0.3
# The picture jolts for no longer than this when the landmark network corrects the trackers.
_JOLT_S = 0.15
# Reading takes longer the more there is to read, so a long utterance is read less often.
_READS_PER_LENGTH = 100

SoundBetween = Callable[[float, float], np.ndarray | None]


def movement_span(frames: Sequence[TrackedFrame]) -> tuple[float, float] | None:
    """When the mouth first and last moved in a run of frames that all have one, if it did."""
    bursts = [(a, b) for a, b in find_speech(MouthTrack.gather(frames), _JOLT_S) if b - a > _JOLT_S]
    return (bursts[0][0], bursts[-1][1]) if bursts else None


class LiveReader:
    """`push` each tracked frame, and `flush` at the end. Either may give a reading.

    `sound` gives the samples between two times. Unless it is `eager`, it always waits for the mouth to rest,
    so that a hesitation is not taken for the end.
    """

    def __init__(self, model: LipModel, sound: SoundBetween, eager: bool = True) -> None:
        self._model, self._sound, self._eager = model, sound, eager
        self._seen: list[TrackedFrame] = []
        self._closing_until_s = self._next_read_s = -np.inf
        self._last_text: str | None = None
        self.speaking = False
        _warm_up(model)

    def push(self, frame: TrackedFrame) -> Reading | None:
        if not frame.mouth:
            return self._lose_sight(frame.time_s)
        if frame.time_s < self._closing_until_s:
            return None
        self._seen.append(frame)
        if len(self._seen) < FEWEST_FRAMES or frame.time_s < self._next_read_s:
            return None
        now_s, moved = frame.time_s, movement_span(self._seen)
        self.speaking = bool(moved)
        start_s = (moved[0] if moved else now_s) - _LEAD_S
        self._seen = [each for each in self._seen if each.time_s >= start_s]
        self._next_read_s = now_s + (now_s - start_s) / _READS_PER_LENGTH
        if not moved:
            return None
        if now_s - moved[1] >= REST_S:
            return self.flush()
        if now_s - start_s > LONGEST_S:
            self._forget()
            return Reading(doubt=f"there was no pause in {LONGEST_S:g} s")
        return self._if_ended(now_s) if self._eager else None

    def flush(self) -> Reading | None:
        """Read what has been said since the last reading, if anything."""
        reading = self._read() if self.speaking and len(self._seen) >= FEWEST_FRAMES else None
        self._forget()
        return reading if reading and reading.doubt != STILL else None

    def _lose_sight(self, now_s: float) -> Reading | None:
        """Half a sentence may be read as a whole one that means something else."""
        moved = movement_span(self._seen) if self.speaking else None
        if (reading := self.flush()) and moved and now_s - moved[1] < _CLOSING_S:
            return Reading(doubt="the mouth went out of view")
        return reading

    def _if_ended(self, now_s: float) -> Reading | None:
        reading = self._read()
        settled, self._last_text = reading.text == self._last_text, reading.text
        if not (reading.text and settled):
            return None
        last = reading.words[-1]
        if round(now_s - last.end_s, 3) < HOLD_S or round(last.end_s - last.start_s, 3) < LEAST_LAST_WORD_S:
            return None
        self._forget()
        self._closing_until_s = now_s + _CLOSING_S
        return reading

    def _read(self) -> Reading:
        track = MouthTrack.gather(self._seen)
        return self._model.read(track, self._sound(track.times_s[0], track.times_s[-1]))

    def _forget(self) -> None:
        self._seen, self._last_text, self.speaking = [], None, False


def read_live(model: LipModel, looks: Iterable[Look], sound: SoundBetween) -> Iterator[Reading]:
    """Yield each utterance of `looks` as soon as it has ended."""
    reader = LiveReader(model, sound)
    yield from filter(None, (reader.push(look.tracked) for look in looks))
    if last := reader.flush():
        yield last


def _warm_up(model: LipModel) -> None:
    """Load the compiled decoder now. In the middle of the first utterance, the wait would lose frames."""
    images = np.random.default_rng(0).integers(0, 255, (50, *IMAGE_SIZE[::-1]), np.uint8)
    model.read(MouthTrack(np.arange(50) / 25, np.zeros((50, POINTS, 2), np.float32), images))
