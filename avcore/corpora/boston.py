"""RWTH-BOSTON-104 (Dreuw and others) as tables: every sentence's frames in one, and the words in two more."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from avcore.corpora.corpus import Corpus, Take, tidy_name
from avcore.errors import LipsignError
from avcore.subtitles import Timed
from avcore.tables import read_table

_FPS = 30.0
_FRAMES, _TRAINING, _TEST = "hands_condensed.csv", "train_words.csv", "test_words.csv"


def is_boston(root: Path) -> bool:
    """Whether `root` holds the three tables."""
    return all((root / name).is_file() for name in (_FRAMES, _TRAINING, _TEST))


def read_boston(root: Path) -> Corpus:
    """A take for each sentence: a stretch of the table of frames, read as if that were one long recording."""
    rows_of: dict[str, range] = {}
    first = 0
    for video, rows in groupby(row["video"] for _, row in read_table(root / _FRAMES, ["video"])):
        if video in rows_of:
            raise LipsignError(f"{root / _FRAMES}: the rows of video {video} are not together")
        rows_of[video] = range(first, first + len(list(rows)))
        first = rows_of[video].stop
    training, test = (tuple(_sentences(root / name, rows_of)) for name in (_TRAINING, _TEST))
    return Corpus(root, training + test, tested=tuple(range(len(training), len(training + test))))


def _sentences(listing: Path, rows_of: dict[str, range]) -> Iterator[Take]:
    sentences: dict[tuple[str, str], list[Timed]] = defaultdict(list)
    for line, row in read_table(listing, ("video", "speaker", "word", "startframe", "endframe")):
        where, ends = f"{listing}, line {line}", (row["startframe"], row["endframe"])
        if row["video"] not in rows_of:
            raise LipsignError(f"{where}: {_FRAMES} has no video {row['video']!r}")
        if not row["word"] or not all(end.isdecimal() for end in ends):
            raise LipsignError(f"{where}: needs a word, and the numbers of its first and last frames")
        if not (rows := rows_of[row["video"]][int(ends[0]) : int(ends[1]) + 1]):
            raise LipsignError(f"{where}: the video has no frames from {ends[0]} to {ends[1]}")
        word = Timed(tidy_name(row["word"]), rows.start / _FPS, rows.stop / _FPS)
        sentences[row["video"], tidy_name(row["speaker"])].append(word)
    for (video, speaker), words in sentences.items():
        words.sort(key=lambda word: word.start_s)
        text, rows = " ".join(word.text for word in words), rows_of[video]
        span_s = rows.start / _FPS, rows.stop / _FPS
        yield Take(listing.with_name(_FRAMES), text, speaker, *span_s, words=tuple(words), fps=_FPS)
