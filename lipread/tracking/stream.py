"""Track a whole video, a frame at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.landmarks.face import find_face
from avcore.video.frame import Frame
from avcore.video.read import DEFAULT_FPS, read_frames
from lipread.settings import Region
from lipread.tracking.cut_mouth import on_a_face
from lipread.tracking.gaps import bridge_gaps
from lipread.tracking.mouth import Status, TrackedFrame
from lipread.tracking.starts import StartPoints
from lipread.tracking.tracker import ANCHOR_INTERVAL_S, MouthTracker

# A faceless picture no higher than this is taken for a ready-cut mouth; a larger one, for an empty room.
SMALL_PICTURE_PX = 160
_TAKES_SAMPLED = 9


def track_video(
    path: Path | str,
    region: Region = Region.AUTO,
    *,
    folder_fps: float = DEFAULT_FPS,
    starts: Mapping[int, StartPoints] | None = None,
) -> Iterator[TrackedFrame]:
    """Yield a result for every frame of a video file or a folder of numbered frames."""
    return track_frames(read_frames(path, folder_fps=folder_fps), video_region(path, region), starts=starts)


def video_region(path: Path | str, region: Region = Region.AUTO) -> Region:
    """What one video shows, unless `region` settles it."""
    if region != Region.AUTO:
        return region
    small = next(read_frames(path)).grey.shape[0] <= SMALL_PICTURE_PX
    return Region.MOUTH if small and not shows_face(read_frames(path)) else Region.FACE


def track_frames(
    frames: Iterable[Frame],
    region: Region = Region.FACE,
    anchor_interval_s: float = ANCHOR_INTERVAL_S,
    *,
    posed: bool = True,
    starts: Mapping[int, StartPoints] | None = None,
) -> Iterator[TrackedFrame]:
    """Yield a result for each of `frames`, with short gaps bridged. See `MouthTracker` for the settings.

    The trackers begin afresh from the `starts` that were placed by hand, by the number of their frame.
    """
    tracker, placed = MouthTracker(anchor_interval_s, posed), starts or {}
    step = partial(_step_cut_mouth, tracker) if region == Region.MOUTH else tracker.step
    return bridge_gaps(step(frame, placed.get(frame.index)) for frame in frames)


def shows_face(frames: Iterable[Frame]) -> bool:
    """Whether a whole face appears in a sample of the first frames."""
    for frame in islice(frames, 0, 50, 12):
        mesh = find_face(frame.rgb())
        # The networks sometimes take a mouth for part of a face far larger than the picture.
        if mesh and mesh.window.cell_px * mesh.window.size[0] < 2 * min(frame.grey.shape):
            return True
    return False


def corpus_region(takes: Sequence[Take]) -> Region:
    """What most of a sample of `takes` show."""
    votes = []
    for take in takes[:: max(1, len(takes) // _TAKES_SAMPLED)]:
        try:
            votes.append(shows_face(read_frames(take.path, take.start_s, take.end_s)))
        except LipsignError:
            continue  # it is reported when its turn comes
    return Region.FACE if 2 * sum(votes) >= len(votes) else Region.MOUTH


def _step_cut_mouth(tracker: MouthTracker, frame: Frame, start: StartPoints | None) -> TrackedFrame:
    if frame.blank and not frame.damaged:
        return TrackedFrame(frame.index, frame.time_s, Status.BLANK)
    pasted, scale, offset_px = on_a_face(frame)
    tracked = tracker.step(pasted, start and StartPoints((start.points_px - offset_px) / scale))
    if not (mouth := tracked.mouth):
        return tracked
    x_px, y_px = ((mouth.pose.x_px, mouth.pose.y_px) * scale + offset_px).tolist()
    pose = mouth.pose._replace(x_px=x_px, y_px=y_px, scale_px=mouth.pose.scale_px * scale.item(0))
    return replace(tracked, mouth=replace(mouth, pose=pose, contour_px=mouth.contour_px * scale + offset_px))
