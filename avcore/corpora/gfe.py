"""Grammatical Facial Expressions (Freitas, Barbosa and Peres): ``a_negative_datapoints.txt`` holds 100 face
points a frame, and ``a_negative_targets.txt`` says of each frame whether it shows that marker.
"""

import re
from pathlib import Path

import numpy as np

from avcore.corpora.corpus import Corpus, Problem, Take
from avcore.corpora.tree import visible
from avcore.errors import LipsignError
from avcore.files import read_text
from avcore.subtitles import Timed
from avcore.tables import MOST_MB

_POINTS_NAME = re.compile(r"([a-z]+)_(\w+)_datapoints\.txt(\.gz)?")
_LABELS = {
    "negative": "negation",
    "yn_question": "yes-no-question",
    "topics": "topic",
    "conditional": "condition",
}
_POINTS = 100
# Each of iBUG's 68 points lies midway between two of the Kinect's, which may be the same one.
_BETWEEN = np.array(
    [
        *((n, n) for n in range(68, 72)), (72, 73), *((n, n) for n in range(74, 81)), (81, 82),  # jaw
        *((n, n) for n in range(83, 87)),
        *((n, n) for n in (20, 19, 18, 17, 16, 26, 27, 28, 29, 30)),  # brows
        (36, 47), (37, 46), (38, 45), (89, 89), (40, 40), (41, 41), (41, 42), (42, 42), (43, 43),  # nose
        (4, 4), (3, 2), (1, 2), (0, 0), (7, 6), (5, 6),  # eyes
        (8, 8), (9, 10), (11, 10), (12, 12), (13, 14), (15, 14),
        *((n, n) for n in range(48, 68)),  # lips
    ]
)  # fmt: skip


def is_gfe_points(path: Path) -> bool:
    """Whether `path` is named as one of the corpus's recordings is."""
    return bool(_POINTS_NAME.fullmatch(path.name))


def is_gfe(root: Path) -> bool:
    """Whether `root` is laid out as the corpus is."""
    return any(map(is_gfe_points, root.iterdir()))


def read_gfe(root: Path) -> Corpus:
    """A take for each recording. Its text is the one marker that is labelled in it, and `words` time that."""
    takes, strays = [], []
    for path in visible(root):
        if name := _POINTS_NAME.fullmatch(path.name):
            signer, marker = name[1], name[2]
            text, targets = _LABELS.get(marker, marker.replace("_", "-")), f"{signer}_{marker}_targets.txt"
            if (root / targets).is_file():
                takes.append(Take(path, text, signer, words=_spans(text, path, root / targets)))
            else:
                strays.append(Problem(path, f"has no {targets}"))
    return Corpus(root, tuple(takes), tuple(strays))


def read_gfe_points(path: Path) -> tuple[np.ndarray, np.ndarray]:
    """The (frames,) times in seconds, and the (frames, 68, 2) face in iBUG's order."""
    rows = _rows(path)
    points_px = _numbers(path, rows, 1 + 3 * _POINTS)[:, 1:].reshape(-1, _POINTS, 3)[..., :2]
    return _times_s(path, rows), points_px[:, _BETWEEN].mean(axis=2)


def _rows(path: Path) -> list[str]:
    return read_text(path, MOST_MB).strip().splitlines()[1:]


def _times_s(path: Path, rows: list[str]) -> np.ndarray:
    """Even steps from the first time stamp to the last: those between often run backward."""
    (first_s,), (last_s,) = _numbers(path, [row.partition(" ")[0] for row in rows[:1] + rows[-1:]], 1)
    if not last_s > first_s:
        raise LipsignError(f"{path}: its last time stamp is not after its first")
    return np.linspace(0, last_s - first_s, len(rows))


def _spans(text: str, path: Path, targets: Path) -> tuple[Timed, ...]:
    times_s, marks = _times_s(path, _rows(path)), read_text(targets, MOST_MB).split()
    if len(marks) != len(times_s) or not set(marks) <= {"0", "1"}:
        raise LipsignError(f"{targets}: should hold a 0 or a 1 for each of {len(times_s)} frames")
    # A frame stands for half a step on either side of its time.
    edges_s = (np.flatnonzero(np.diff([0, *map(int, marks), 0])) - 0.5).clip(0) * times_s[1]
    return tuple(Timed(text, start_s, end_s) for start_s, end_s in edges_s.reshape(-1, 2).tolist())


def _numbers(path: Path, rows: list[str], columns: int) -> np.ndarray:
    try:
        numbers = np.array([row.split() for row in rows], float)
    except ValueError:
        numbers = np.zeros(0)
    if numbers.shape[1:] != (columns,):
        raise LipsignError(
            f"{path}: should hold a header, then a time and x, y and z of {_POINTS} points a row"
        )
    return numbers
