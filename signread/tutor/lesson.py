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
MOST_SENTENCE_CHARACTERS = 200


@dataclass(frozen=True)
class Lesson:
    """The `signs` to learn, and English `sentences` that are translated when they are shown."""

    title: str
    signs: tuple[Sign, ...] = ()
    sentences: tuple[str, ...] = ()
    about: str = ""


def find_lesson(name: str, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Lesson:
    """A shipped lesson's name, a lesson file's path, or signs divided by commas, such as "hello, sorry"."""
    if (folded := "-".join(name.casefold().split())) in SHIPPED_NAMES:
        return load_lesson(SHIPPED / f"{folded}.yaml", dictionary, dialect)
    if name.casefold().endswith(SUFFIXES):
        return load_lesson(Path(name), dictionary, dialect)
    words = [word.strip() for word in re.split("[,;\n]", name) if word.strip()]
    try:
        signs = [sign_named(word, dictionary, dialect) for word in words or [name]]
    except LipsignError:
        if len(words) > 1:
            raise
        known = (*(sign.gloss for sign in dictionary), *SHIPPED_NAMES)
        complaint = unknown_name("lesson or sign", name, known)
        raise LipsignError(f"{complaint} (the lessons are {', '.join(SHIPPED_NAMES)})") from None
    return Lesson("My signs", tuple(dict.fromkeys(signs)))


def sign_named(name: str, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Sign:
    """The sign with this gloss, or else this English keyword. One that a reviewer rejected is refused."""
    gloss = "-".join(name.split())
    by_word = [] if gloss in dictionary else dictionary.for_word(" ".join(name.split()), dialect)
    sign = by_word[0] if by_word else dictionary.find(gloss, dialect)
    if sign.status == "rejected":
        raise LipsignError(f"{sign.gloss} was rejected by its reviewer, so it is not taught")
    return sign


def checked_sentence(text: str) -> str:
    """`text` on one line, if it is short enough to practise."""
    text = " ".join(text.split())
    if len(text) > MOST_SENTENCE_CHARACTERS:
        raise LipsignError(f"a sentence to practise may have {MOST_SENTENCE_CHARACTERS} characters at most")
    return text


def load_lesson(path: Path, dictionary: Dictionary, dialect: str = EVERYWHERE) -> Lesson:
    """Read a lesson file. A mistake is reported with its line."""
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
