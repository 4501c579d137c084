"""Slow jobs, off the thread that answers the mouse."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, Signal

from avcore.errors import in_words

Done = Callable[[Any], None]


class Worker(QObject):
    """Runs one job at a time, the newest first, and calls back on the window's thread.

    A job replaces any that waits under the same key. What a job raises goes to `failed`, in words.
    """

    failed = Signal(str)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[Hashable, tuple[Callable[[], Any], Done, Done]] = {}
        self._wake = threading.Condition()
        self._held_until_s, self._stopping, self._running = 0.0, False, 0
        self._finished.connect(self._deliver)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        with self._wake:
            return not (self._jobs or self._running)

    def submit(self, key: Hashable, job: Callable[[], Any], done: Done, failed: Done | None = None) -> None:
        with self._wake:
            self._jobs.pop(key, None)
            self._jobs[key] = job, done, failed or self.failed.emit
            self._wake.notify()

    def hold(self, seconds: float) -> None:
        """Start nothing for a while, so that the cores are free for what the user is doing."""
        self._held_until_s = time.monotonic() + seconds

    def give_way(self) -> None:
        """For a long job to call now and then: waits out any `hold`."""
        while not self._stopping and (left_s := self._held_until_s - time.monotonic()) > 0:
            time.sleep(left_s)

    def clear(self) -> None:
        with self._wake:
            self._jobs.clear()

    def stop(self) -> None:
        """Drop what waits, and let the job in hand finish."""
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._wake:
                while not self._stopping and (not self._jobs or time.monotonic() < self._held_until_s):
                    self._wake.wait(self._held_until_s - time.monotonic() if self._jobs else None)
                if self._stopping:
                    return
                job, done, failed = self._jobs.popitem()[1]
                self._running += 1
            try:
                self._finished.emit(done, job())
            except Exception as error:  # the thread must outlive any one job
                self._finished.emit(failed, in_words(error))

    def _deliver(self, callback: Done, result: object) -> None:
        try:
            if not self._stopping:
                callback(result)
        finally:
            with self._wake:
                self._running -= 1
