"""One video under inspection: its pictures in any order, its track, and the start points placed on it."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile
from pathlib import Path

import numpy as np

from avcore.errors import LipsignError
from avcore.files import refuse_overwrite
from avcore.video.frame import Frame
from avcore.video.read import DEFAULT_FPS, frame_rate, read_frames
from lipread.export import write_track
from lipread.overlay import cepstral_images, history_frames
from lipread.settings import Region
from lipread.starts_table import read_starts, write_starts
from lipread.tracking.mouth import TrackedFrame
from lipread.tracking.starts import StartPoints
from lipread.tracking.stream import track_frames, video_region

MOST_FRAMES = 100_000
CURVES = ("width", "height", "raw_width", "raw_height", "yaw_deg", "pitch_deg", "roll_deg")

# A step back means decoding again from a key frame, so this many frames before it are kept as well.
_FRAMES_KEPT = 12
# Where the start points lie on a usual face, in eye distances from between the eyes.
_USUAL_POINTS = np.array(
    [[-0.5, 0], [0.5, 0], [-0.16, 0.49], [0.16, 0.49], [-0.3, 0.72], [0, 0.64], [0.3, 0.72], [0, 0.85]]
)


class Inspection:
    """Tracking goes on a little at each call of `advance`, so that a window need not wait for it.

    Attributes
    ----------
    tracked : a result for each frame so far
    starts : the points placed by hand, by frame number
    starts_path : where they were read from or last saved, if anywhere
    problem : why tracking stopped before the video's end, or ""
    """

    def __init__(
        self,
        video: Path | str,
        region: Region = Region.AUTO,
        folder_fps: float = DEFAULT_FPS,
        starts_path: Path | None = None,
    ) -> None:
        self.video, self.starts_path, self._folder_fps = Path(video), starts_path, folder_fps
        self.region, self.fps = video_region(video, region), frame_rate(video, folder_fps=folder_fps)
        self.starts = read_starts(starts_path) if starts_path and starts_path.exists() else {}
        self._saved = dict(self.starts)
        self.tracked: list[TrackedFrame] = []
        self._curves: list[tuple[float, ...]] = []
        self._times_s: list[float] = []  # these outlast a restart, to find pictures by
        self._pictures: deque[Frame] = deque(maxlen=_FRAMES_KEPT)
        self._reader: Iterator[Frame] = iter(())
        self._tracking: Iterator[TrackedFrame]
        self._track_from(0)

    @property
    def unsaved(self) -> bool:
        return self.starts != self._saved

    def advance(self, frames: int = MOST_FRAMES) -> None:
        """Track up to this many more frames. It is `done` when there are no more."""
        wanted = len(self.tracked) + frames
        try:
            for frame in islice(self._tracking, frames):
                if frame.index == MOST_FRAMES:
                    raise LipsignError(f"only the first {MOST_FRAMES:,} frames can be viewed")
                self.tracked.append(frame)
                self._curves.append(_measures(frame))
                if frame.index == len(self._times_s):
                    self._times_s.append(frame.time_s)
        except LipsignError as error:
            self.problem, self._tracking = str(error), iter(())
        self.done = len(self.tracked) < wanted

    def place(self, index: int, start: StartPoints) -> None:
        """Start the trackers afresh from these points of a tracked frame. What came before it stands."""
        self.starts[index] = start
        self._track_from(index)

    def remove_start(self, index: int) -> None:
        del self.starts[index]
        self._track_from(max((other for other in self.starts if other < index), default=0))

    def first_guess(self, index: int) -> np.ndarray:
        """(8, 2) points to drag into place: as placed, as last tracked, or else a face in mid-picture."""
        if index in self.starts:
            return self.starts[index].points_px
        if mouth := next((frame.mouth for frame in self.tracked[index::-1] if frame.mouth), None):
            return StartPoints.of(mouth).points_px
        height, width = self.picture(index).shape[:2]
        return (_USUAL_POINTS - (0, 0.4)) * min(height, width) / 4 + (width / 2, height / 2)

    def picture(self, index: int) -> np.ndarray:
        """The RGB picture of a frame that has been tracked."""
        kept = self._pictures
        if not (kept and kept[0].index <= index <= kept[-1].index + _FRAMES_KEPT):
            kept.clear()
            self._reader = self._frames_from(max(0, index + 1 - _FRAMES_KEPT))
        while not kept or kept[-1].index < index:
            kept.append(next(self._reader))
        return kept[index - kept[0].index].rgb()

    def mouth_pictures(self, index: int) -> list[np.ndarray]:
        """The frontal mouth and its two cepstral images, as the overlay draws them; none without a mouth."""
        recent = self.tracked[max(0, index + 1 - history_frames(self.fps)) : index + 1]
        images = [frame.mouth.image for frame in takewhile(lambda f: f.mouth, recent[::-1]) if frame.mouth]
        return [images[0], *cepstral_images(np.array(images[::-1]), self.fps)] if images else []

    def curves(self) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Each tracked frame's time, and the `CURVES` by name. They are NaN where there is no mouth."""
        columns = np.array(self._curves).reshape(-1, len(CURVES)).T
        return np.array(self._times_s[: len(self.tracked)]), dict(zip(CURVES, columns, strict=True))

    def index_at(self, time_s: float) -> int:
        """The tracked frame that is nearest to a time."""
        return min(bisect_left(self._times_s, time_s - 0.5 / self.fps), len(self.tracked) - 1)

    def save_starts(self, path: Path) -> None:
        refuse_overwrite(path, [self.video])
        write_starts(path, self.starts)
        self.starts_path, self._saved = path, dict(self.starts)

    def export(self, table: Path) -> None:
        """Write the whole track, with the start points that are in force, as ``lipread track`` does."""
        refuse_overwrite(table, filter(None, [self.starts_path]))
        write_track(self.video, table, region=self.region, folder_fps=self._folder_fps, starts=self.starts)

    def _track_from(self, index: int) -> None:
        del self.tracked[index:], self._curves[index:]
        self._tracking = track_frames(self._frames_from(index), self.region, starts=self.starts)
        self.done, self.problem = False, ""

    def _frames_from(self, index: int) -> Iterator[Frame]:
        frames = read_frames(self.video, self._times_s[index] if index else 0.0, folder_fps=self._folder_fps)
        # Entered midway, a video of uneven rate can only guess its frames' numbers.
        return (replace(frame, index=number) for number, frame in enumerate(frames, index))


def _measures(frame: TrackedFrame) -> tuple[float, ...]:
    if not (mouth := frame.mouth):
        return (math.nan,) * len(CURVES)
    return (*mouth.size, *mouth.raw_size, *map(math.degrees, mouth.pose[:3]))
