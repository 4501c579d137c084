"""Read speech from recordings of any length with a trained model. Nothing of them is stored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from avcore.annotations import with_doubts, write_annotations
from avcore.batch import Batch
from avcore.corpora import Problem, Take
from avcore.errors import LipsignError
from avcore.landmarks.network import MEDIAPIPE
from avcore.reading import LEAST_CONFIDENCE, Reading, read_each
from avcore.sound import read_sound
from avcore.video.read import DEFAULT_FPS, read_frames
from lipread.extraction import TAKES_WORTH_A_WORKER, is_sound, sound_of
from lipread.features import SOUND_HZ
from lipread.model import UNKNOWN, LipModel
from lipread.segments import spoken_sounds, spoken_tracks
from lipread.settings import Modality, Region
from lipread.tracking.stream import shows_face, track_frames
from lipread.tracking.track import NoMouthError

# What a further sentence costs where no rest parts it from the last: about two unlikely words.
_RUN_ON_COST = 100.0


def utterances(
    model: LipModel, path: Path | str, *, modality: Modality | None = None, folder_fps: float = DEFAULT_FPS
) -> Iterator[Reading]:
    """Yield a reading of each stretch of speech in a video, a folder of frames or a sound; at least one.

    Lips and sound are both used if the model and the file have them, unless `modality` names one. No face or
    a still mouth then gives a reading whose `text` is None, whatever can be heard. A file that cannot be read
    raises `LipsignError`.
    """
    path, modality = Path(path), _usable(model, modality)
    if model.reads_sentences:
        recogniser = model.recogniser
        model = replace(
            model, recogniser=replace(recogniser, grammar=recogniser.grammar.repeated(_RUN_ON_COST))
        )
    if modality == Modality.AUDIO or (modality == Modality.BOTH and is_sound(path)):
        for start_s, heard in spoken_sounds(read_sound(path, SOUND_HZ)):
            yield model.read(None, heard, start_s)
        return
    if model.region == Region.MOUTH and shows_face(read_frames(path)):
        raise LipsignError(f"{path}: shows a whole face, but the model was trained on ready-cut mouths")
    sound = sound_of(Take(path)) if modality == Modality.BOTH else None
    try:
        for track in spoken_tracks(track_frames(read_frames(path, folder_fps=folder_fps), model.region)):
            yield model.read(track, None if sound is None else sound[round(track.times_s[0] * SOUND_HZ) :])
    except NoMouthError as error:
        yield Reading(doubt=str(error))


def read(
    model: LipModel, video: Path | str, *, modality: Modality | None = None, folder_fps: float = DEFAULT_FPS
) -> Reading:
    """Read a whole recording: its `utterances`, `joined`."""
    return joined(utterances(model, video, modality=modality, folder_fps=folder_fps))


def read_all(
    model: LipModel,
    videos: Sequence[Path],
    *,
    modality: Modality | None = None,
    folder_fps: float = DEFAULT_FPS,
    jobs: int | None = None,
) -> list[Reading | Problem]:
    """`read` each video, on all cores if there are many. A file that cannot be read gives a `Problem`."""
    if _usable(model, modality) != Modality.AUDIO:
        MEDIAPIPE.unpacked()
    reader = partial(read, model, modality=modality, folder_fps=folder_fps)
    return read_each(reader, videos, Batch(jobs=jobs), TAKES_WORTH_A_WORKER)


def joined(readings: Iterable[Reading]) -> Reading:
    """One reading of several. Its text has those that are sure, and its reasons list each with its time."""
    readings = list(readings)
    spoken = [reading for reading in readings if reading.words]
    if len(spoken) < 2:
        return (spoken or readings)[0]
    reasons = tuple(f"{r.words[0].start_s:.2f} to {r.words[-1].end_s:.2f} s: {r}" for r in spoken)
    # A twitch or a cut in the film would otherwise add a whole sentence.
    words = tuple(word for reading in spoken if reading.doubt != UNKNOWN for word in reading.words)
    if not (sure := [reading for reading in spoken if reading.text]):
        return Reading(
            doubt=f"none of {len(spoken)} stretches of speech is sure", words=words, reasons=reasons
        )
    confidence = float(np.mean([reading.confidence for reading in sure]))
    return Reading(((" ".join(r.ranked[0][0] for r in sure), confidence),), "", confidence, words, reasons)


def write_times(path: Path | str, reading: Reading, media: Path | None = None) -> None:
    """Write the words as JSON, WebVTT, a TextGrid or an ELAN file, with the doubtful ones marked."""
    words = reading.shown_words if reading.doubt else with_doubts(reading.words, LEAST_CONFIDENCE)
    write_annotations(path, {"words": words}, media)


def _usable(model: LipModel, wanted: Modality | None) -> Modality:
    trained = model.frontend.modality
    if wanted and trained not in (wanted, Modality.BOTH):
        raise LipsignError(f"the model was trained on {trained} alone; train it with --modality {wanted}")
    return wanted or trained
