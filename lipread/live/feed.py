"""A camera and its sound on one clock. A video file stands in for both. Nothing is stored."""

import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from threading import Event, Thread
from typing import Self

import numpy as np

from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.sound import microphone
from avcore.video.camera import Camera, camera_source
from avcore.video.frame import Frame
from lipread.extraction import sound_of
from lipread.features.sound import SOUND_HZ

log = logging.getLogger(__name__)

_BLOCK_S, _KEPT_S = 0.02, 40
# The microphone's clock is set by the promptest of this many blocks, so it neither jitters nor drifts.
_CLOCK_BLOCKS = 100


class Feed:
    """Iterate for the frames, ask for the `sound` of any recent stretch, and use it in a `with` block.

    `source` and `paced` are as for `Camera`. Unless it `listens`, no microphone is opened.
    """

    def __init__(self, source: int | str | Path | None = None, *, listens: bool, paced: bool = True) -> None:
        source = camera_source(source)
        self._camera, self._start_s = Camera(source, paced=paced), time.monotonic()
        self.name = self._camera.name
        self._microphone: _Microphone | None = None
        self._recorded: np.ndarray | None = None
        if listens and isinstance(source, Path):
            self._recorded = sound_of(Take(source))
        elif listens:
            self._microphone = _Microphone()

    def __iter__(self) -> Iterator[Frame]:
        return iter(self._camera)

    def sound(self, start_s: float, end_s: float) -> np.ndarray | None:
        """The samples at `SOUND_HZ` between two frames' times, or as many as have come. None without any."""
        samples, first_s = self._recorded, 0.0
        if self._microphone and (heard := self._microphone.recent()):
            samples, first_s = heard[0], heard[1] - self._start_s
        if samples is None:
            return None
        first, last = (round((time_s - first_s) * SOUND_HZ) for time_s in (start_s, end_s))
        return np.pad(samples[max(first, 0) : max(last, 0)], (max(min(last, 0) - first, 0), 0))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._camera.close()
        if self._microphone:
            self._microphone.close()


class _Microphone:
    """Listens on a thread of its own. If it cannot, it says so once and has no sound."""

    def __init__(self) -> None:
        self._blocks: deque[tuple[np.ndarray, float]] = deque(maxlen=round(_KEPT_S / _BLOCK_S))
        self._closing = Event()
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()

    def recent(self) -> tuple[np.ndarray, float] | None:
        """The samples that are kept, and the time of the first by `time.monotonic`."""
        if not (kept := self._blocks.copy()):
            return None
        blocks, arrivals_s = zip(*kept, strict=True)
        ends_s = np.cumsum([len(block) for block in blocks]) / SOUND_HZ
        return np.concatenate(blocks), float((arrivals_s - ends_s)[-_CLOCK_BLOCKS:].min())

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _listen(self) -> None:
        try:
            if not find_spec("sounddevice"):
                raise LipsignError("the microphone needs the speech extra")
            with closing(microphone(SOUND_HZ, _BLOCK_S)) as blocks:
                for block in blocks:
                    if self._closing.is_set():
                        return
                    self._blocks.append((block, time.monotonic()))
        except LipsignError as error:
            self._blocks.clear()
            log.warning("Going on without sound: %s", error)
