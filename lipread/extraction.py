"""Track the mouths of many takes, through the cache."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from avcore import extraction
from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from avcore.corpora import Take
from avcore.extraction import Extracted
from avcore.landmarks.network import MEDIAPIPE
from avcore.video.read import DEFAULT_FPS, read_frames
from lipread.settings import Region
from lipread.tracking.stream import track_frames
from lipread.tracking.track import MouthTrack

_TRACKING_CODE = ("avcore.video", "avcore.landmarks", "avcore.templates", "head3d", "lipread.tracking")
# Starting a worker costs as much as tracking this many short takes.
TAKES_WORTH_A_WORKER = 80


def track_take(take: Take, region: Region, folder_fps: float = DEFAULT_FPS) -> MouthTrack:
    """Track one take, whose `region` is the face or the mouth."""
    frames = read_frames(take.path, take.start_s, take.end_s, folder_fps=folder_fps)
    return MouthTrack.gather(track_frames(frames, region))


def extract(takes: Sequence[Take], region: Region, batch: Batch) -> list[Extracted[MouthTrack]]:
    """Track `takes`, in order."""
    MEDIAPIPE.unpacked()  # without the networks, the run should stop here and not fail take by take
    return extraction.extract(
        takes,
        partial(_arrays, region=region, folder_fps=batch.folder_fps),
        lambda arrays: MouthTrack(**arrays),
        Cache.named("mouths", digest_code(*_TRACKING_CODE), str(region), float(batch.folder_fps)),
        batch,
        TAKES_WORTH_A_WORKER,
    )


def _arrays(take: Take, region: Region, folder_fps: float) -> dict[str, np.ndarray]:
    return vars(track_take(take, region, folder_fps))
