"""Track the mouths of many takes, through the cache; and read their sound."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from av.stream import Disposition

from avcore import extraction
from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.extraction import Extracted
from avcore.landmarks.network import MEDIAPIPE
from avcore.media import open_media
from avcore.sound import read_sound
from avcore.video.read import DEFAULT_FPS, read_frames
from lipread.features.sound import SOUND_HZ, audible
from lipread.settings import ALL_STAGES, Region, Stages
from lipread.tracking.stream import track_frames
from lipread.tracking.track import MouthTrack
from lipread.tracking.tracker import ANCHOR_INTERVAL_S

log = logging.getLogger(__name__)

_TRACKING_CODE = ("avcore.video", "avcore.landmarks", "avcore.templates", "head3d", "lipread.tracking")
# Starting a worker costs as much as tracking this many short takes.
TAKES_WORTH_A_WORKER = 80


def track_take(
    take: Take, region: Region, folder_fps: float = DEFAULT_FPS, stages: Stages = ALL_STAGES
) -> MouthTrack:
    """Track one take, whose `region` is the face or the mouth."""
    frames = read_frames(take.path, take.start_s, take.end_s, folder_fps=folder_fps)
    return MouthTrack.gather(
        track_frames(frames, region, ANCHOR_INTERVAL_S * stages.snake, posed=stages.posed)
    )


def extract(
    takes: Sequence[Take], region: Region, batch: Batch, stages: Stages = ALL_STAGES
) -> list[Extracted[MouthTrack]]:
    """Track `takes`, in order."""
    MEDIAPIPE.unpacked()  # without the networks, the run should stop here and not fail take by take
    return extraction.extract(
        takes,
        partial(_arrays, region=region, folder_fps=batch.folder_fps, stages=stages),
        lambda arrays: MouthTrack(**arrays),
        Cache.named(
            "mouths",
            digest_code(*_TRACKING_CODE),
            str(region),
            float(batch.folder_fps),
            stages.snake,
            stages.posed,
        ),
        batch,
        TAKES_WORTH_A_WORKER,
    )


def extract_sounds(takes: Sequence[Take], batch: Batch) -> list[Extracted[np.ndarray]]:
    """The sound of `takes` at `SOUND_HZ`, in order. It is quick to read, so none is kept on disk."""
    here = replace(batch, jobs=1, cluster=None)
    return extraction.extract(
        takes, lambda take: {"sound": _sound(take)}, lambda arrays: arrays["sound"], None, here
    )


def sound_of(take: Take) -> np.ndarray | None:
    """A video's sound at `SOUND_HZ`; None if it has none, or none that can be used."""
    if "audio" not in _stream_kinds(take.path):
        return None
    try:
        sound = _sound(take)
    except LipsignError as error:
        log.warning("%s; its lips are read alone", error)
        return None
    return sound if audible(sound) else None


def is_sound(path: Path) -> bool:
    """Whether a file has sound and no video."""
    return _stream_kinds(path) == {"audio"}


def _stream_kinds(path: Path) -> set[str]:
    try:
        with open_media(path, "sound or video") as container:
            # A song's cover is stored as a video of one picture.
            streams = (s for s in container.streams if not s.disposition & Disposition.attached_pic)
            return {stream.type for stream in streams if stream.type in ("audio", "video")}
    except LipsignError:
        return set()


def _sound(take: Take) -> np.ndarray:
    if not take.start_s and math.isinf(take.end_s):
        return read_sound(take.path, SOUND_HZ)
    whole = _whole_sound(take.path, take.path.stat().st_mtime_ns)
    return whole[round(take.start_s * SOUND_HZ) : round(min(take.end_s * SOUND_HZ, len(whole)))].copy()


@lru_cache(maxsize=1)
def _whole_sound(path: Path, changed_ns: int) -> np.ndarray:
    """Many takes in a row may be spans of one file."""
    return read_sound(path, SOUND_HZ)


def _arrays(take: Take, region: Region, folder_fps: float, stages: Stages) -> dict[str, np.ndarray]:
    return vars(track_take(take, region, folder_fps, stages))
