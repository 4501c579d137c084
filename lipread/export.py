"""Write a video's track as a table with a row a frame, and as an overlay."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from avcore.command import with_progress
from avcore.errors import LipsignError
from avcore.files import atomic_path, refuse_overwrite
from avcore.video.read import DEFAULT_FPS, frame_rate, read_frames
from avcore.video.write import write_video
from lipread.overlay import draw_overlay
from lipread.settings import Region
from lipread.tracking.mouth import Status, TrackedFrame
from lipread.tracking.snake import POINTS
from lipread.tracking.starts import StartPoints
from lipread.tracking.stream import track_video

TRACK_VERSION = 1
_MEASURES = (
    *("yaw_deg", "pitch_deg", "roll_deg", "width", "height", "raw_width", "raw_height"),
    *("mouth_x_px", "mouth_y_px", "head_x_px", "head_y_px", "eye_distance_px"),
    *(f"lip{point}_{axis}_px" for point in range(POINTS) for axis in "xy"),
)
COLUMNS = ("frame", "time_s", "found", "bridged", "status", *_MEASURES, "version")
_MEASURES_FORMAT = ",".join("%.4f" if name.endswith(("width", "height")) else "%.2f" for name in _MEASURES)


def write_track(
    video: Path | str,
    table: Path | str,
    overlay: Path | str | None = None,
    *,
    region: Region = Region.AUTO,
    folder_fps: float = DEFAULT_FPS,
    starts: Mapping[int, StartPoints] | None = None,
) -> Counter[Status]:
    """Track `video` into the CSV `table`, and perhaps an `overlay` video. Counts the frames by status."""
    for output in filter(None, (table, overlay)):
        refuse_overwrite(Path(output), [Path(video)])
    if overlay and Path(overlay).resolve() == Path(table).resolve():
        raise LipsignError(f"{table}: the table and the overlay need different names")
    counts: Counter[Status] = Counter()
    tracked = with_progress(track_video(video, region, folder_fps=folder_fps, starts=starts), "Tracking")
    with atomic_path(table) as temporary, temporary.open("w", encoding="utf-8") as stream:

        def written(frames: Iterable[TrackedFrame]) -> Iterator[TrackedFrame]:
            print(*COLUMNS, sep=",", file=stream)
            for frame in frames:
                counts[frame.status] += 1
                print(_row(frame), file=stream)
                yield frame

        if overlay:
            fps = frame_rate(video, folder_fps=folder_fps)
            write_video(overlay, draw_overlay(read_frames(video), written(tracked), fps), fps)
        else:
            deque(written(tracked), maxlen=0)
    return counts


def _row(frame: TrackedFrame) -> str:
    measures = "," * (len(_MEASURES) - 1)
    if mouth := frame.mouth:
        angles_deg = map(math.degrees, mouth.pose[:3])
        values = (
            *angles_deg,
            *mouth.size,
            *mouth.raw_size,
            *mouth.centre_px,
            *mouth.pose[3:],
            *mouth.contour_px.flat,
        )
        measures = _MEASURES_FORMAT % values
    bridged = bool(mouth) and not frame.found
    marks = f"{frame.found:d},{bridged:d},{frame.status}"
    return f"{frame.index},{frame.time_s:.4f},{marks},{measures},{TRACK_VERSION}"
