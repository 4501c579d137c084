"""Read a take of any kind."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from avcore.corpora import Kinds, Take
from avcore.corpora.tree import kind_of
from avcore.errors import LipsignError
from avcore.extraction import Arrays, Extracted, extract
from avcore.files import read_text
from avcore.landmarks.network import MEDIAPIPE
from avcore.tables import MOST_MB
from avcore.video.read import DEFAULT_FPS, read_frames
from signread.recordings.poses import pose_recording
from signread.recordings.recording import Recording
from signread.recordings.tables import table_recording
from signread.recordings.video import track_recording

KINDS = Kinds.VIDEO | Kinds.POSE | Kinds.TABLE
# Half an hour of Holistic's points.
MOST_POSE_MB = 512

# Starting a worker costs as much as reading this many.
_VIDEOS_WORTH_A_WORKER, _FILES_WORTH_A_WORKER = 4, 2000
_TRACKING_CODE = (
    *("avcore.video.read", "avcore.video.crop", "avcore.landmarks", "avcore.signer", "head3d"),
    *("signread.recordings.video", "signread.recordings.head", "signread.recordings.points"),
)


def read_recording(take: Take | Path | str, fps: float = DEFAULT_FPS) -> Recording:
    """Read a video, a folder of frames, a ``.pose`` file or a table. Nothing of it is stored.

    `fps` is the rate of a folder, and of a table with no column of times.
    """
    take = take if isinstance(take, Take) else Take(Path(take))
    path = take.path
    if is_pictures(path):
        with _naming(path):
            return track_recording(read_frames(path, take.start_s, take.end_s, folder_fps=fps))
    if not path.is_file():
        raise LipsignError(f"{path}: no such file")
    with _naming(path):
        if kind_of(path) == Kinds.TABLE:
            return table_recording(read_text(path, MOST_MB), fps, take.start_s, take.end_s)
        if path.stat().st_size > MOST_POSE_MB << 20:
            raise LipsignError(f"is past the limit of {MOST_POSE_MB} MB")
        return pose_recording(path.read_bytes()).between(take.start_s, take.end_s)


def read_recordings(takes: Sequence[Take], batch: Batch) -> list[Extracted[Recording]]:
    """Read `takes`, in order. Tracked video is cached; the other kinds are as quick to read again."""
    videos = [take for take in takes if is_pictures(take.path)]
    files = [take for take in takes if not is_pictures(take.path)]
    make, store = partial(_arrays, batch.folder_fps), None
    if videos:
        MEDIAPIPE.unpacked()  # without the networks, the run should stop here and not fail take by take
        store = Cache.named("signers", digest_code(*_TRACKING_CODE), float(batch.folder_fps))
    done = extract(videos, make, _rebuilt, store, batch, _VIDEOS_WORTH_A_WORKER)
    done += extract(files, make, _rebuilt, None, batch, _FILES_WORTH_A_WORKER)
    by_take = {item.take: item for item in done}
    return [by_take[take] for take in takes]


def is_pictures(path: Path) -> bool:
    """Whether a take has to be tracked."""
    return path.is_dir() or kind_of(path) not in (Kinds.POSE, Kinds.TABLE)


def _arrays(fps: float, take: Take) -> Arrays:
    return read_recording(take, fps).arrays()


def _rebuilt(arrays: Arrays) -> Recording:
    return Recording.of(**arrays)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except LipsignError as error:
        raise LipsignError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from error
