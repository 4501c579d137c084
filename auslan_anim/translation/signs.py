"""A dictionary as translation uses it: one dialect, Auslan only, and no sign that a reviewer rejected."""

from collections import defaultdict
from functools import lru_cache

from auslan_anim.translation.english.text import keys_of
from avcore.errors import LipsignError
from vocab.dictionary import SHIPPED, Dictionary
from vocab.sign import Sign, known_dialect


class Signs:
    """`phrases` holds the keywords of more than one word, written as a sentence's keys are."""

    def __init__(self, dictionary: Dictionary, dialect: str) -> None:
        self._dictionary, self._dialect = dictionary, known_dialect(dialect)
        self._keywords: dict[str, dict[str, None]] = defaultdict(dict)
        for sign in dictionary:
            for keyword in sign.english:
                self._keywords[" ".join(keys_of(keyword)).replace("do not", "not")][keyword] = None
        self.phrases = frozenset(key for key in self._keywords if " " in key)

    @staticmethod
    @lru_cache(maxsize=8)
    def of(dictionary: Dictionary, dialect: str) -> "Signs":
        return Signs(dictionary, dialect)

    def for_key(self, key: str) -> list[Sign]:
        """The signs that have this keyword, best first."""
        keywords = self._keywords.get(key, ())
        found = [s for word in keywords for s in self._dictionary.for_word(word, self._dialect) if _usable(s)]
        # Among equals, ASK suits "ask" better than QUESTION.
        if len(found) > 1 and self._is_shipped(found[0]):
            dialect = found[0].dialect
            found.sort(key=lambda sign: not (sign.dialect == dialect and keys_of(sign.gloss) == keys_of(key)))
        return found

    def _is_shipped(self, sign: Sign) -> bool:
        try:
            return self._dictionary.path_of(sign).is_relative_to(SHIPPED)
        except KeyError:
            return False

    def first(self, key: str) -> Sign | None:
        return next(iter(self.for_key(key)), None)

    def glossed(self, gloss: str) -> Sign | None:
        sign = self._dictionary.find(gloss, self._dialect) if gloss in self._dictionary else None
        return sign if sign and _usable(sign) else None

    def number(self, key: str) -> Sign | None:
        return next((sign for sign in self.for_key(key) if "number" in sign.pos), None)

    def letter(self, letter: str) -> Sign:
        sign = self.glossed(letter)
        if not sign or "letter" not in sign.pos:
            raise LipsignError(
                f"cannot fingerspell: the dictionary has no sign for the letter {letter.upper()}"
            )
        return sign


def _usable(sign: Sign) -> bool:
    return sign.is_auslan and sign.status != "rejected"
