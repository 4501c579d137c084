"""Frames from a camera, or from a video file that stands in for one. Nothing is stored."""

import itertools
import os
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, Self

import cv2

from avcore.errors import LipsignError
from avcore.video.frame import Frame
from avcore.video.read import read_frames

# Fingers need more than the 640×480 that most cameras start with. The driver gives the nearest that it has.
_WANTED_PX = {cv2.CAP_PROP_FRAME_WIDTH: 1280, cv2.CAP_PROP_FRAME_HEIGHT: 720}


def camera_source(named: int | str | Path | None) -> int | Path:
    """The camera's number, or the video, that `Camera` opens for a name."""
    source = os.environ.get("LIPSIGN_CAMERA") or 0 if named is None else named
    return (
        int(source)
        if isinstance(source, int) or (isinstance(source, str) and source.isdecimal())
        else Path(source)
    )


class Camera:
    """An open camera: iterate for its frames, unmirrored, and close it or use it in a `with` block.

    Parameters
    ----------
    source
        A camera's number, or the path of a video. By default ``LIPSIGN_CAMERA``, or else camera 0.
    paced
        Whether a video's frames come no sooner than a camera's would. A video ends; a camera does not.

    Raises
    ------
    LipsignError
        At once if there is no such camera or video, and later if the camera is unplugged.
    """

    def __init__(self, source: int | str | Path | None = None, *, paced: bool = True) -> None:
        source = camera_source(source)
        self.name = f"camera {source}" if isinstance(source, int) else source.name
        self._frames = _live(source) if isinstance(source, int) else _played(source, paced)
        self._all = itertools.chain([next(self._frames)], self._frames)

    def __iter__(self) -> Iterator[Frame]:
        return self._all

    def close(self) -> None:
        """Let go of the camera. Call it from the thread that reads the frames."""
        self._frames.close()
        self._all = itertools.chain()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _played(path: Path, paced: bool) -> Generator[Frame, None, None]:
    start_s = time.monotonic()
    for frame in read_frames(path):
        if paced:
            time.sleep(max(0.0, start_s + frame.time_s - time.monotonic()))
        yield frame


def _live(number: int) -> Generator[Frame, None, None]:
    device = _opened(number)
    try:
        start_s = None
        for index in itertools.count():
            delivered, bgr = device.read()
            if not delivered:
                cause = (
                    "was unplugged or stopped" if index else "gives no picture; is another program using it?"
                )
                raise LipsignError(f"camera {number} {cause}")
            now_s = time.monotonic()
            start_s = start_s or now_s
            yield Frame.from_rgb(index, now_s - start_s, cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB))
    finally:
        device.release()


def _opened(number: int) -> Any:
    # OpenCV would complain on standard error once for each backend that it tries.
    log = cv2.utils.logging
    level = log.setLogLevel(log.LOG_LEVEL_SILENT)
    try:
        # From 100 up, OpenCV reads the number as the name of a backend.
        device = cv2.VideoCapture(number) if 0 <= number < 100 else cv2.VideoCapture()
    finally:
        log.setLogLevel(level)
    if not device.isOpened():
        raise LipsignError(f"no camera {number} was found; plug one in, or give a video file in its place")
    for setting, value in _WANTED_PX.items():
        device.set(setting, value)
    return device
