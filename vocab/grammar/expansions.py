"""What a grammar's rule may stand for."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Series:
    """Each of `parts` in turn. With none, nothing is said."""

    parts: tuple["Expansion", ...] = ()


@dataclass(frozen=True)
class Choice:
    """One of `options`, each with the logarithm of its weight. With none, it cannot be said."""

    options: tuple[tuple["Expansion", float], ...] = ()

    @classmethod
    def even(cls, *options: "Expansion") -> "Choice":
        return cls(tuple((option, 0.0) for option in options))


@dataclass(frozen=True)
class Repeated:
    """`part`, once or more."""

    part: "Expansion"


@dataclass(frozen=True)
class Reference:
    """The rule of this `name`, as used on a `line`."""

    name: str
    line: int


Expansion = str | Series | Choice | Repeated | Reference


def words_of(text: str) -> tuple[str, ...]:
    """The words of a transcript or a phrase, in lower case and without the punctuation around them.

    >>> words_of("Sorry, I don’t - understand.")
    ('sorry', 'i', "don't", 'understand')
    """
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    marks = "".join(letter for letter in set(text) if unicodedata.category(letter).startswith("P"))
    return tuple(word for token in text.split() if (word := token.strip(marks)))
