"""Read a take of any kind."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import av

from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from avcore.corpora import Kinds, Take
from avcore.corpora.gfe import is_gfe_points, read_gfe_points
from avcore.corpora.tree import kind_of
from avcore.errors import LipsignError
from avcore.extraction import Arrays, Extracted, extract
from avcore.files import read_text
from avcore.landmarks.network import MEDIAPIPE
from avcore.media import open_media
from avcore.tables import MOST_MB
from avcore.video.folders import numbered_pictures
from avcore.video.read import DEFAULT_FPS, frame_rate, read_frames
from signread.recordings.poses import pose_recording
from signread.recordings.recording import Recording
from signread.recordings.tables import table_recording
from signread.recordings.video import refuse_too_long, track_recording

KINDS = Kinds.VIDEO | Kinds.POSE | Kinds.TABLE
# Half an hour of Holistic's points, at 30 frames a second.
MOST_POSE_MB = 512

# Starting a worker costs as much as reading this many.
_VIDEOS_WORTH_A_WORKER, _FILES_WORTH_A_WORKER = 4, 2000
_TRACKING_CODE = (
    *("avcore.video.read", "avcore.video.crop", "avcore.landmarks", "avcore.signer", "head3d"),
    *("signread.recordings.video", "signread.recordings.head", "signread.recordings.points"),
)


def read_recording(
    take: Take | Path | str, fps: float = DEFAULT_FPS, longest_s: float = math.inf
) -> Recording:
    """Read a video, a folder of frames, a ``.pose`` file or a table. Nothing of it is stored.

    `fps` is the rate of a folder, and of a table with no column of times. A take that lasts more than
    `longest_s` is refused.
    """
    take = take if isinstance(take, Take) else Take(Path(take))
    path, fps = take.path, take.fps or fps
    with _naming(path):
        if _is_pictures(path):
            check_length(take, fps, longest_s)
            recording = track_recording(read_frames(path, take.start_s, take.end_s, folder_fps=fps))
        elif not path.is_file():
            raise LipsignError("no such file")
        elif is_gfe_points(path):
            times_s, face_px = read_gfe_points(path)
            recording = Recording.of(times_s, face_px=face_px).between(take.start_s, take.end_s)
        elif kind_of(path) == Kinds.TABLE:
            recording = table_recording(read_text(path, MOST_MB), fps, take.start_s, take.end_s)
        elif path.stat().st_size > MOST_POSE_MB << 20:
            raise LipsignError(f"is past the limit of {MOST_POSE_MB} MB")
        else:
            recording = pose_recording(path.read_bytes()).between(take.start_s, take.end_s)
        _refuse_longer(recording.times_s[-1] - recording.times_s[0], longest_s)
    return recording


def read_recordings(
    takes: Sequence[Take], batch: Batch, longest_s: float = math.inf
) -> list[Extracted[Recording]]:
    """Read `takes`, in order. Tracked video is cached; the other kinds are as quick to read again."""
    videos = [take for take in takes if _is_pictures(take.path)]
    files = [take for take in takes if not _is_pictures(take.path)]
    make, store = partial(_arrays, batch.folder_fps, longest_s), None
    if videos:
        MEDIAPIPE.unpacked()  # without the networks, the run should stop here and not fail take by take
        store = Cache.named("signers", digest_code(*_TRACKING_CODE), float(batch.folder_fps))
    done = extract(videos, make, _rebuilt, store, batch, _VIDEOS_WORTH_A_WORKER)
    done += extract(files, make, _rebuilt, None, batch, _FILES_WORTH_A_WORKER)
    by_take = {item.take: item for item in done}
    return [by_take[take] for take in takes]


def check_length(take: Take, fps: float, longest_s: float = math.inf) -> None:
    """Refuse a video or a folder of frames that says that it is too long, before any of it is tracked."""
    if take.path.is_dir():
        whole_s = len(numbered_pictures(take.path)) / fps
    else:
        with open_media(take.path, "a video") as container:
            whole_s = (container.duration or 0) / av.time_base
    length_s = min(whole_s, take.end_s) - take.start_s
    with _naming(take.path):
        _refuse_longer(length_s, longest_s)
        refuse_too_long(length_s * frame_rate(take.path, folder_fps=fps))


def _refuse_longer(length_s: float, longest_s: float) -> None:
    if length_s > longest_s:
        raise LipsignError(f"lasts {length_s:.0f} s, which is past the limit of {longest_s:g} s for one take")


def _is_pictures(path: Path) -> bool:
    return path.is_dir() or not (kind_of(path) in (Kinds.POSE, Kinds.TABLE) or is_gfe_points(path))


def _arrays(fps: float, longest_s: float, take: Take) -> Arrays:
    return read_recording(take, fps, longest_s).arrays()


def _rebuilt(arrays: Arrays) -> Recording:
    return Recording.of(**arrays)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except LipsignError as error:
        raise LipsignError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from error
