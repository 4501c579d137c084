"""Hold what a camera shows, and write it out as a video."""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from avcore.errors import LipsignError
from avcore.video.write import Soundtrack, write_video


@dataclass
class Film:
    """A camera's frames, held as JPEGs: a tenth of the memory, and quick enough to drop none."""

    times_s: list[float] = field(default_factory=list)
    _pictures: list[np.ndarray] = field(default_factory=list)

    @property
    def duration_s(self) -> float:
        return self.times_s[-1] - self.times_s[0] if self.times_s else 0.0

    def add(self, time_s: float, rgb: np.ndarray) -> None:
        self._pictures.append(cv2.imencode(".jpg", rgb[..., ::-1])[1])
        self.times_s.append(time_s)

    def at(self, time_s: float) -> np.ndarray:
        """The RGB picture that is nearest to a time."""
        nearest = abs(np.subtract(self.times_s, time_s)).argmin()
        return cv2.imdecode(self._pictures[nearest], cv2.IMREAD_COLOR_RGB)

    def between(self, start_s: float, end_s: float) -> "Film":
        kept = slice(*np.searchsorted(self.times_s, (start_s, end_s)))
        return Film(self.times_s[kept], self._pictures[kept])

    def write(self, path: Path, sound: Soundtrack | None = None) -> None:
        """Write a video at the camera's mean rate, evenly, which cameras do not keep."""
        if not self.duration_s:
            raise LipsignError("nothing was recorded")
        fps = max(1, round((len(self.times_s) - 1) / self.duration_s))
        wanted_s = self.times_s[0] + np.arange(round(self.duration_s * fps) + 1) / fps
        write_video(path, map(self.at, wanted_s), fps, sound)
