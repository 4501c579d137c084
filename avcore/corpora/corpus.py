"""What every corpus reader gives."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path

from avcore.subtitles import Timed


class Kinds(Flag):
    """What a command can use as a take. A `VIDEO` may be a folder of frames, unless `STILL`s are takes."""

    VIDEO = auto()
    SOUND = auto()
    POSE = auto()
    TABLE = auto()
    STILL = auto()


@dataclass(frozen=True)
class Take:
    """One utterance: a file or a folder of frames, or the stretch of one from `start_s` to `end_s`.

    Attributes
    ----------
    words : the times of its words in the file, where the corpus gives them
    fps : the frame rate of a file that states none, where the corpus knows it
    """

    path: Path
    text: str = ""
    speaker: str = ""
    start_s: float = 0.0
    end_s: float = math.inf
    words: tuple[Timed, ...] = ()
    fps: float | None = None


@dataclass(frozen=True)
class Problem:
    """A file that could not be used, and why."""

    path: Path
    cause: str

    @classmethod
    def of(cls, path: Path, error: Exception) -> "Problem":
        """The problem that `error` describes, without repeating the path."""
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        return cls(path, cause.removeprefix(f"{path}: "))

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"

    def as_json(self) -> dict[str, str]:
        """The `path` and `cause`."""
        return {"path": str(self.path), "cause": self.cause}


@dataclass(frozen=True)
class Corpus:
    """The takes found under `path`, and the `strays`: files there that are not takes.

    `tested` numbers the takes that the corpus's makers set aside for testing, if they did.
    """

    path: Path
    takes: tuple[Take, ...]
    strays: tuple[Problem, ...] = ()
    tested: tuple[int, ...] = ()

    @property
    def training_takes(self) -> tuple[Take, ...]:
        """The takes that were not set aside."""
        tested = set(self.tested)
        return tuple(take for number, take in enumerate(self.takes) if number not in tested)

    def __str__(self) -> str:
        counts = {
            "take": len(self.takes),
            "label": len({take.text for take in self.takes}),
            "speaker": len({take.speaker for take in self.takes}),
        }
        return f"{self.path}: " + ", ".join(f"{n} {noun}{'s' * (n != 1)}" for noun, n in counts.items())


def are_sentences(takes: Sequence[Take], with_grammar: bool = False) -> bool:
    """Whether texts are taken word by word: if they have times or a grammar, or over a quarter are unique.

    Otherwise a set phrase such as "thank you" is one label.
    """
    counts = Counter(take.text for take in takes)
    if with_grammar or any(take.words for take in takes):
        return any(" " in text for text in counts)
    return 4 * sum(" " in text and count == 1 for text, count in counts.items()) > len(counts)


def tidy_name(name: str) -> str:
    """One spelling for a label or speaker, whatever its letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())
