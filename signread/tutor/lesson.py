"""Lessons: lists of signs and sentences, shipped, written by a user, or typed on the spot."""

import re
from dataclasses import dataclass
from pathlib import Path

from avcore.errors import LipsignError, unknown_name
from avcore.files import read_text
from vocab.dictionary import SUFFIXES, Dictionary
from vocab.sign import EVERYWHERE, Sign
from vocab.yamlfields import entries_of, list_of, read_as, text_of
from vocab.yamltree import LineError, Node, read_tree

SHIPPED = Path(__file__).with_name("lessons")
SHIPPED_NAMES = ("alphabet", "numbers", "greetings", "check-in")  # in the order that they are best learned
VERSION = 1
MOST_MB = 1
SIGN_KEY, SENTENCE_KEY = "sign:", "sentence:"
MOST_SENTENCE_CHARACTERS = 200


@dataclass(frozen=True)
class Lesson:
    """The `signs` to learn, and English `sentences` that are translated when they are shown."""

    title: str
    signs: tuple[Sign, ...] = ()
    sentences: tuple[str, ...] = ()
    about: str = ""

    @property
    def keys(self) -> list[str]:
        """The names that progress at its signs and sentences is kept under."""
        return [
            *(SIGN_KEY + sign.gloss for sign in self.signs),
            *(SENTENCE_KEY + text for text in self.sentences),
        ]


def find_lesson(name: str, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Lesson:
    """A shipped lesson's name, a lesson file's path, or a list of signs and lessons: "yes, no, numbers"."""
    if path := _shipped(name):
        return load_lesson(path, dictionary, dialect)
    if name.casefold().endswith(SUFFIXES):
        return load_lesson(Path(name), dictionary, dialect)
    words = [word.strip() for word in re.split("[,;\n]", name) if word.strip()]
    try:
        signs = [sign for word in words or [name] for sign in _signs_named(word, dictionary, dialect)]
    except LipsignError:
        if len(words) > 1:
            raise
        known = (*(sign.gloss for sign in dictionary), *SHIPPED_NAMES)
        complaint = unknown_name("lesson or sign", name, known)
        raise LipsignError(f"{complaint} (the lessons are {', '.join(SHIPPED_NAMES)})") from None
    if rejected := [sign.gloss for sign in signs if sign.status == "rejected"]:
        raise LipsignError(f"{rejected[0]} was rejected by its reviewer, so it is not taught")
    return Lesson(", ".join(words), tuple(dict.fromkeys(signs)))


def _shipped(name: str) -> Path | None:
    folded = "-".join(name.casefold().split())
    return SHIPPED / f"{folded}.yaml" if folded in SHIPPED_NAMES else None


def _signs_named(name: str, dictionary: Dictionary, dialect: str) -> tuple[Sign, ...]:
    path = _shipped(name)
    return load_lesson(path, dictionary, dialect).signs if path else (sign_named(name, dictionary, dialect),)


def standing_lessons(folder: Path, dictionary: Dictionary, dialect: str) -> tuple[list[Lesson], list[str]]:
    """The shipped lessons and a user's own in `folder`, and why any of them could not be read."""
    own = sorted(path for suffix in SUFFIXES for path in folder.glob(f"[!.]*{suffix}"))
    lessons, faults = [], []
    for path in (*(SHIPPED / f"{name}.yaml" for name in SHIPPED_NAMES), *own):
        try:
            lessons.append(load_lesson(path, dictionary, dialect))
        except (LipsignError, OSError) as error:
            faults.append(f"A lesson was skipped. {error}")
    return lessons, faults


def sign_named(name: str, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Sign:
    """The sign with this gloss, or else this English keyword."""
    gloss = "-".join(name.split())
    by_word = [] if gloss in dictionary else dictionary.for_word(" ".join(name.split()), dialect)
    return by_word[0] if by_word else dictionary.find(gloss, dialect)


def checked_sentence(text: str) -> str:
    """`text` on one line, if it has words and is short enough to practise."""
    text = " ".join(text.split())
    if not any(map(str.isalnum, text)):
        raise LipsignError(f"there is nothing to sign in {text!r}")
    if len(text) > MOST_SENTENCE_CHARACTERS:
        raise LipsignError(f"a sentence to practise may have {MOST_SENTENCE_CHARACTERS} characters at most")
    return text


def load_lesson(path: Path, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Lesson:
    """Read a lesson file, less any sign that a reviewer rejected. A mistake is reported with its line."""
    text = read_text(path, MOST_MB)
    try:
        return _lesson(read_tree(text), path.stem, dictionary, dialect)
    except LineError as error:
        raise LipsignError(f"{path}:{error.line}: {error.cause}") from None


def _lesson(root: Node, default_title: str, dictionary: Dictionary, dialect: str) -> Lesson:
    entries = entries_of(root, ("version", "title", "about", "signs", "sentences"), required=("version",))
    if entries["version"].value not in (str(VERSION), f"{VERSION}.0"):
        raise LineError(entries["version"].line, f"this lipsign reads only version {VERSION} of lessons")
    nothing = Node("", root.line)
    glosses = list_of(lambda name: sign_named(name, dictionary, dialect).gloss)(entries.get("signs", nothing))
    glosses = tuple(gloss for gloss in glosses if dictionary.find(gloss, dialect).status != "rejected")
    written = entries.get("sentences", nothing)
    lines = written.value if isinstance(written.value, list) else [written]
    sentences = [read_as(checked_sentence, line) for line in lines if line.value]
    if not glosses and not sentences:
        raise LineError(root.line, "the lesson is empty; add a line such as 'signs: hello, sorry'")
    return Lesson(
        text_of(entries.get("title", nothing)) or default_title,
        tuple(dictionary.find(gloss, dialect) for gloss in dict.fromkeys(glosses)),
        tuple(dict.fromkeys(sentences)),
        text_of(entries.get("about", nothing)),
    )
