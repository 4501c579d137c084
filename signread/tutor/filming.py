"""One take before the camera: a countdown, and then signing that is tracked as it happens.

The camera is open only for that long. A video file stands in for it, and starts when the countdown ends.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from queue import Queue
from threading import Event

import numpy as np

from avcore.errors import LipsignError
from avcore.filming import Film
from avcore.landmarks.body import EYES, SHOULDERS, WRISTS
from avcore.signer import THOROUGH, Sighting, SignerTrack, SignerTracker
from avcore.video.camera import Camera, camera_source
from avcore.video.frame import Frame
from avcore.video.lighting import framing_advice
from signread.tutor.background import in_background

COUNTDOWN_S = 3.0
NOBODY = "Nobody is in the picture: face the camera, in good light."

# The take ends when hands that were up have been down this long, or if none comes up in time.
_DOWN_S, _UP_S, _MOST_WAIT_S = 0.3, 0.2, 6.0
_RESTING = 1.0  # how far below the shoulders hands rest, in widths of the shoulders
_SURE_WRIST = 0.8
_LEAST_SHOULDERS_PX = 70
_ADVICE_EVERY_S = 0.4
# The tracker may fall this many frames behind a camera, after which the oldest are passed over.
_MOST_WAITING = 5


@dataclass(frozen=True, eq=False)
class Take:
    """What was signed. `light` is the complaint about the light, or ""; the `film` is only in memory."""

    track: SignerTrack
    film: Film
    light: str


class Filming:
    """Begins at once, on two threads of its own. `take` will hold the `Take` or the error.

    Parameters
    ----------
    source
        A camera's number, or a video's path.
    longest_s
        How long the hands may stay up.

    Attributes
    ----------
    frame
        The newest picture, or None while the camera opens.
    advice
        What the signer should do about the light or where they stand, or "".
    """

    def __init__(self, source: str, longest_s: float, countdown_s: float = COUNTDOWN_S) -> None:
        self.frame: Frame | None = None
        self.advice, self.left_s = "", countdown_s
        self._source, self._longest_s, self._film = source, longest_s, Film()
        self._recording, self._ended = Event(), Event()
        self._waiting: Queue[Frame | None] = Queue()
        self._grabbing = in_background(self._grab)
        self.take = in_background(self._run)

    @property
    def recording(self) -> bool:
        return self._recording.is_set()

    def finish(self) -> None:
        """End the take here, or, during the countdown, begin it."""
        (self._ended if self.recording else self._recording).set()

    def close(self) -> None:
        """Let go of the camera. Whatever `take` then holds is not wanted."""
        self._ended.set()
        self.take.exception()

    def _grab(self) -> None:
        try:
            for frame in self._frames():
                if self._ended.is_set():
                    break
                self.frame = _in_colour(frame)
                if self.recording:
                    self._film.add(frame.time_s, self.frame.rgb())
                    self._waiting.put(self.frame)
        finally:
            self._waiting.put(None)

    def _frames(self) -> Iterator[Frame]:
        if not self._source.isdecimal():
            with Camera(self._source) as video:
                self.frame = _in_colour(next(iter(video)))
            while not (self._recording.wait(0.02) or self._ended.is_set()):
                pass
        with Camera(self._source) as camera:
            for frame in camera:
                yield frame
                # A file can wait for the tracker, and so gives the same take on any machine.
                while not self._source.isdecimal() and self._is_behind() and not self._ended.wait(0.005):
                    pass

    def _is_behind(self) -> bool:
        return self._waiting.qsize() > _MOST_WAITING

    def _run(self) -> Take:
        try:
            self._count_down()
            self._recording.set()
            return self._record()
        finally:
            self._ended.set()
            self._grabbing.result()  # a camera's own fault is the one to tell

    def _count_down(self) -> None:
        """The count stands still until the camera gives a picture."""
        from signread.grading.light import light_on

        tracker, last_s, advised_s = SignerTracker(), time.monotonic(), 0.0
        while self.left_s > 0 and not self._grabbing.done() and not self._recording.wait(0.02):
            now_s = time.monotonic()
            if self._ended.is_set():
                return
            if frame := self.frame:
                self.left_s -= now_s - last_s
                if now_s - advised_s > _ADVICE_EVERY_S:
                    sighting, advised_s = tracker(replace(frame, time_s=now_s)), now_s
                    self.advice = light_on(frame, sighting) or _framing(frame, sighting)
            last_s = now_s

    def _record(self) -> Take:
        from signread.grading.light import light_on

        tracker, sightings, ending = SignerTracker(THOROUGH), [], Ending(self._longest_s)
        complaints: Counter[str] = Counter()
        for frame in iter(self._next, None):
            sightings.append(sighting := tracker(frame))
            complaints[light_on(frame, sighting)] += 1
            if ending.is_over(frame.time_s, has_hand_up(sighting)):
                break
        if len(sightings) < 2:
            raise LipsignError("nothing was recorded")
        return Take(SignerTrack.of(sightings), self._film, complaints.most_common(1)[0][0])

    def _next(self) -> Frame | None:
        frame = self._waiting.get()
        while self._source.isdecimal() and self._is_behind():
            frame = self._waiting.get()
        return frame


@dataclass
class Ending:
    """Tells when signing is over, from whether a hand is up in each frame."""

    longest_s: float
    _start_s: float | None = None
    _raised_s: float | None = None
    _last_up_s: float = 0.0

    def is_over(self, time_s: float, up: bool) -> bool:
        self._start_s = time_s if self._start_s is None else self._start_s
        if up:
            self._raised_s, self._last_up_s = time_s if self._raised_s is None else self._raised_s, time_s
        if self._raised_s is None:
            return time_s - self._start_s > _MOST_WAIT_S
        lowered = time_s - self._last_up_s >= _DOWN_S
        if lowered and self._last_up_s - self._raised_s < _UP_S:  # a twitch, or a hand leaving the keyboard
            self._raised_s = None
            return False
        return lowered or time_s - self._raised_s > self.longest_s


def checked_source(named: str | None) -> str:
    """What `Camera` would open. A video that cannot be played is refused now, and a camera is left off."""
    if isinstance(source := camera_source(named), Path):
        Camera(source).close()
    return str(source)


def has_hand_up(sighting: Sighting) -> bool:
    """Whether a hand, or the wrist of one that the tracker has lost, is above where hands rest."""
    if not (body := sighting.body):
        return False
    line_px = body.points_px[SHOULDERS, 1].mean() + _RESTING * body.shoulders_px
    tops_px = [hand.points_px[:, 1].min() for hand in sighting.hands if hand]
    tops_px += [body.points_px[wrist, 1] for wrist in WRISTS if body.visible[wrist] > _SURE_WRIST]
    return any(top_px < line_px for top_px in tops_px)


def _in_colour(frame: Frame) -> Frame:
    """Converted once, because three threads read it."""
    rgb = frame.rgb()
    return replace(frame, rgb=lambda: rgb)


def _framing(frame: Frame, sighting: Sighting) -> str:
    """The head, the shoulders and the chest, before which most signs are made, must be in view."""
    if not (body := sighting.body):
        return NOBODY
    points_px = body.points_px[[*EYES, *SHOULDERS], :2]
    chest_px = points_px[2:].mean(axis=0) + np.array([0, 0.6 * body.shoulders_px])
    return framing_advice(frame.grey, np.vstack([points_px, chest_px]), _LEAST_SHOULDERS_PX)
