"""Noun phrases: where each begins and ends, and its English with article and plural."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from auslan_anim.translation.english.word import listed
from auslan_anim.translation.english.wordlists import DURATIONS, PEOPLE, TITLES
from signread.english import wordlists
from signread.english.inflection import is_plural, plural, with_a
from signread.english.words import Word, at

THE, A, BARE = "the", "a", ""

_OBJECT_FORMS = {"I": "me", "we": "us", "he": "him", "she": "her", "they": "them", "he or she": "him or her"}
_ALONE = {"my": "mine", "your": "yours", "our": "ours", "their": "theirs", "his or her": "his or hers"}
_PERSONAL = listed("you someone anyone everyone nobody") | {*_OBJECT_FORMS, *_OBJECT_FORMS.values()}
_PLURAL_PRONOUNS = listed("you we they these those")
_SEVERAL = listed("many all few several both these those how_many more no")
_INDEFINITE = {"person": "one", "thing": "thing"}


@dataclass(frozen=True)
class Noun:
    """A noun phrase. `kind` is the tag of its `head`; a `label` follows it, as in "gate 7"."""

    head: str
    kind: str = "N"
    determiner: str = ""
    count: str = ""
    modifiers: tuple[str, ...] = ()
    label: str = ""
    tag = "NP"

    @property
    def text(self) -> str:
        return self.head

    @property
    def is_person(self) -> bool:
        return (
            self.head in _PERSONAL or self.head.lower().removesuffix("s") in PEOPLE or self.head == "people"
        )

    @property
    def is_bare(self) -> bool:
        return self.kind == "N" and not (self.determiner or self.count or self.label)

    @property
    def is_duration(self) -> bool:
        return bool(self.count) and self.head.removesuffix("s") in DURATIONS

    @property
    def is_plural(self) -> bool:
        if self.kind != "N":
            return self.head in _PLURAL_PRONOUNS
        several = self.determiner in _SEVERAL and self.head not in wordlists.UNCOUNTED | {"problem"}
        return is_plural(self.head) or (self.count not in ("1", "one") if self.count else several)

    def worded(self, article: str = THE, is_object: bool = True, doubted: bool = False) -> str:
        """The English, with `article` if it needs one. In a `doubted` clause, something is anything."""
        if self.kind == "PRO":
            return _OBJECT_FORMS.get(self.head, self.head) if is_object else self.head
        if self.is_bare and not self.modifiers and self.head in _INDEFINITE and article != BARE:
            return ("any" if doubted else "some") + _INDEFINITE[self.head]
        head = plural(self.head) if self.is_plural else self.head
        phrase = " ".join(filter(None, (self.determiner, self.count, *self.modifiers, head, self.label)))
        if not self.is_bare or article == BARE or (self.head in wordlists.NO_ARTICLE and not self.modifiers):
            return phrase
        if article == THE:
            return f"the {phrase}"
        if self.modifiers[:1] == ("other",) and not self.is_plural:
            return f"an{phrase}"
        return phrase if self.is_plural or self.head in wordlists.UNCOUNTED else with_a(phrase)


Part = Word | Noun


def kind_of(part: Part) -> str:
    return part.kind if isinstance(part, Noun) else ""


def with_nouns(words: Sequence[Word]) -> list[Part]:
    """The words between two pauses, with each noun phrase as one part."""
    parts: list[Part] = []
    index = 0
    while index < len(words):
        given = at(words, index - 1).text in wordlists.GIVING
        noun, end = _noun_at(words, index, given)
        parts.append(noun or words[index])
        index = max(end, index + 1)
        if noun and (noun.kind == "NAME" or (noun.kind == "N" and noun.is_person)):
            index += is_pointing(at(words, index))
    return parts


def is_pointing(word: Word) -> bool:
    """A point straight after a person only gives them a place."""
    return word.tag == "PRO" and word.text in ("it", "he or she")


def _noun_at(words: Sequence[Word], index: int, given: bool) -> tuple[Noun | None, int]:
    """The noun phrase that begins at `index`, and where it ends. A person `given` something is one alone."""
    first, end = words[index], index
    if first.tag in ("PRO", "AMOUNT", "LETTERS"):
        return Noun(first.text, first.tag), index + 1
    determiners = []
    while at(words, end).tag in ("DET", "POSS") and (end == index or words[end - 1].text == "all"):
        determiners.append(words[end].text)
        end += 1
    count = words[end].text if at(words, end).tag == "NUM" else ""
    start = end = end + bool(count)
    while at(words, end).tag == "ADJ" or (
        at(words, end).text in wordlists.DEGREES - {"too"} and end == start
    ):
        end += 1
    nouns = end
    while _continues(at(words, end - 1) if end > nouns else None, at(words, end), given):
        end += 1
    if end == nouns:
        if count:
            return Noun(count, "NUM", " ".join(determiners)), start
        alone = " ".join(_ALONE.get(each, each) for each in determiners)
        return (Noun(alone, "PRO") if alone else None), start
    *modifiers, head = words[start:end]
    named = head.tag == "NAME"
    texts = [_before_noun(word, named) for word in modifiers]
    noun = Noun(head.text, head.tag, " ".join(determiners), count, tuple(texts))
    following = at(words, end)
    labels = following.tag in ("NUM", "LETTERS") and at(words, end + 1).tag != "N"
    if labels and noun.is_bare and not modifiers and head.text in wordlists.NUMBERED:
        return replace(noun, label=following.text), end + 1
    return noun, end


def _continues(last: Word | None, word: Word, given: bool) -> bool:
    if word.tag not in ("N", "NAME") or last is None:
        return word.tag in ("N", "NAME")
    if word.tag == "NAME":
        return last.tag == "NAME" or last.text in TITLES | {"doctor", "nurse"}
    return word.text not in wordlists.PLACES and not (given and last.text in PEOPLE)


def _before_noun(word: Word, named: bool) -> str:
    if named and word.tag == "N":
        return "Dr" if word.text == "doctor" else word.text.title()
    return word.text + "'s" * (
        word.tag == "N" and word.text in PEOPLE - {"staff", "police", "family", "baby"}
    )
