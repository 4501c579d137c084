"""The GRID corpus (Cooke and others, 2006): ``s1/*.mpg`` beside ``alignments/s1/*.align``."""

from pathlib import Path

from avcore.corpora.corpus import Corpus, Problem, Take
from avcore.corpora.tree import VIDEO_SUFFIXES, visible
from avcore.errors import LipsignError

_UNITS_PER_S = 25_000
_PAUSES = {"sil", "sp"}


def is_grid(root: Path) -> bool:
    """Whether `root` is laid out as GRID is."""
    return any(root.glob("alignments/*/*.align"))


def read_grid(root: Path) -> Corpus:
    """A take for each sentence. Its name fixes its words, so any speaker's alignment gives the text."""
    alignments = {path.stem: path for path in root.glob("alignments/*/*.align")}
    takes, strays = [], []
    for speaker in filter(Path.is_dir, visible(root)):
        for video in (path for path in visible(speaker) if path.suffix.lower() in VIDEO_SUFFIXES):
            if video.stem in alignments:
                text = " ".join(word.text for word in timed_words(video, alignments[video.stem]))
                takes.append(Take(video, text, speaker.name))
            else:
                strays.append(Problem(video, "has no .align file"))
    return Corpus(root, tuple(takes), tuple(strays))


def timed_words(video: Path, alignment: Path) -> list[Take]:
    """A take for each word of a sentence's `video`."""
    try:
        rows = [line.split() for line in alignment.read_text("utf-8").splitlines() if line.strip()]
        spans = [(word, int(start) / _UNITS_PER_S, int(end) / _UNITS_PER_S) for start, end, word in rows]
    except ValueError as error:
        raise LipsignError(f"{alignment}: each line should be a start, an end and a word") from error
    return [
        Take(video, word, video.parent.name, start, end) for word, start, end in spans if word not in _PAUSES
    ]
