"""From a camera or a video file to an unsaved sign."""

import re
import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from auslan_anim.editing.document import Document, new_sign
from auslan_anim.editing.saving import private_folder
from avcore.errors import LipsignError
from avcore.filming import Film
from avcore.video.frame import Frame
from avcore.video.read import read_frames
from vocab.dictionary import file_name

RECORDINGS = "recordings"
# It stops by itself, since reaching for the button would look like part of the sign.
MOST_TAKE_S = 5
_STROKE = re.compile(r"from (\d+\.?\d*) s to (\d+\.?\d*) s")


def captured(
    video: Path | Film, words: str, folder: Path, dominant: str, cancelled: threading.Event
) -> Document:
    """The sign for English `words` that a video shows. A take that yields a sign is kept in `folder`."""
    from auslan_anim.capture import capture_sign

    named = new_sign(words)
    path = video if isinstance(video, Path) else _new_recording(folder, Path(file_name(named)).stem)
    source = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name

    def frames() -> Iterator[Frame]:
        for frame in read_frames(path):
            if cancelled.is_set():
                raise LipsignError("cancelled")
            yield frame

    try:
        if isinstance(video, Film):
            video.write(path)
        found = capture_sign(frames(), named.gloss, dominant=dominant, source=source)
    except BaseException:
        if isinstance(video, Film):
            path.unlink(missing_ok=True)
        raise
    return Document(
        replace(found.sign, english=named.english), doubts=tuple(map(str, found.doubts)), video=path
    )


def video_of(document: Document, folder: Path) -> tuple[Path, tuple[float, float] | None] | None:
    """The video that a sign was captured from or cites in `folder`, and when its evidence says it is made."""
    evidence = document.sign.evidence
    if not (evidence and evidence.kind == "recording"):
        return None
    path, stroke = document.video or folder / evidence.source, _STROKE.search(evidence.note)
    try:
        return (path, (float(stroke[1]), float(stroke[2])) if stroke else None) if path.is_file() else None
    except OSError:  # a source is free text, and may be no possible file name
        return None


def _new_recording(folder: Path, stem: str) -> Path:
    recordings = private_folder(folder / RECORDINGS)
    return next(p for n in count(1) if not (p := recordings / f"{stem}-{n}.mp4").exists())
