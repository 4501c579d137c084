"""The GRID corpus (Cooke and others, 2006): ``s1/*.mpg`` beside ``alignments/s1/*.align``."""

from pathlib import Path

from avcore.corpora.corpus import Corpus, Problem, Take
from avcore.corpora.tree import VIDEO_SUFFIXES, visible
from avcore.errors import LipsignError
from avcore.files import read_text
from avcore.subtitles import Timed

_UNITS_PER_S = 25_000
_PAUSES = {"sil", "sp"}


def is_grid(root: Path) -> bool:
    """Whether `root` is laid out as GRID is."""
    return any(root.glob("alignments/*/*.align"))


def read_grid(root: Path) -> Corpus:
    """A take for each sentence.

    As published, some speakers' alignments are in a folder with another's number. Each speaker said different
    sentences, so theirs is the folder that shares most names with their videos. A name fixes the words, so
    another folder can still give the text of a sentence; but not its times.
    """
    folders = {
        folder.name: {path.stem: path for path in visible(folder) if path.suffix == ".align"}
        for folder in filter(Path.is_dir, visible(root / "alignments"))
    }
    anyones = {name: path for alignments in folders.values() for name, path in alignments.items()}
    takes, strays = [], []
    for speaker in filter(Path.is_dir, visible(root)):
        videos = [path for path in visible(speaker) if path.suffix.lower() in VIDEO_SUFFIXES]
        names = {video.stem for video in videos}
        shared, _, own = max(
            (len(names & folders[name].keys()), name == speaker.name, name) for name in folders
        )
        # Two speakers have a few sentences in common by chance.
        timed = folders[own] if 2 * shared > min(len(names), len(folders[own])) else {}
        for video in videos:
            if video.stem not in anyones:
                strays.append(Problem(video, "has no .align file"))
            elif words := timed_words(video, timed.get(video.stem) or anyones[video.stem]):
                times = tuple(
                    Timed(word.text, word.start_s, word.end_s) for word in words if video.stem in timed
                )
                takes.append(Take(video, " ".join(word.text for word in words), speaker.name, words=times))
            else:
                strays.append(Problem(video, "its .align file has no words"))
    return Corpus(root, tuple(takes), tuple(strays))


def timed_words(video: Path, alignment: Path) -> list[Take]:
    """A take for each word of a sentence's `video`."""
    try:
        rows = [line.split() for line in read_text(alignment, 1).splitlines() if line.strip()]
        spans = [(word, int(start) / _UNITS_PER_S, int(end) / _UNITS_PER_S) for start, end, word in rows]
    except ValueError as error:
        raise LipsignError(f"{alignment}: each line should be a start, an end and a word") from error
    return [
        Take(video, word, video.parent.name, start, end) for word, start, end in spans if word not in _PAUSES
    ]
