"""Read words from videos with a trained model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from avcore.batch import Batch
from avcore.corpora import Problem, Take
from avcore.errors import LipsignError
from avcore.landmarks.network import MEDIAPIPE
from avcore.reading import Reading, read_each
from avcore.video.read import DEFAULT_FPS, read_frames
from lipread.extraction import TAKES_WORTH_A_WORKER, track_take
from lipread.model import LipModel, Utterance
from lipread.settings import Region
from lipread.tracking.stream import shows_face
from lipread.tracking.track import NoMouthError


def read(model: LipModel, video: Path | str, *, folder_fps: float = DEFAULT_FPS) -> Reading:
    """Read the one word in a video or a folder of frames. Nothing of it is stored.

    No face or a still mouth gives a reading whose `text` is None; a file that cannot be read raises
    `LipsignError`.
    """
    if model.region == Region.MOUTH and shows_face(read_frames(video)):
        raise LipsignError(f"{video}: shows a whole face, but the model was trained on ready-cut mouths")
    try:
        track = track_take(Take(Path(video)), model.region, folder_fps)
    except NoMouthError as error:
        return Reading(doubt=str(error))
    return model.recognise(Utterance.of(track, model.feature_set))


def read_all(
    model: LipModel, videos: Sequence[Path], *, folder_fps: float = DEFAULT_FPS, jobs: int | None = None
) -> list[Reading | Problem]:
    """`read` each video, on all cores if there are many. A file that cannot be read gives a `Problem`."""
    MEDIAPIPE.unpacked()
    reader = partial(read, model, folder_fps=folder_fps)
    return read_each(reader, videos, Batch(jobs=jobs), TAKES_WORTH_A_WORKER)
