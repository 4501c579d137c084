"""The subject and what follows the verb, with the articles and prepositions that Auslan leaves out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from signread.english import wordlists
from signread.english.clauses import Clause
from signread.english.nouns import BARE, THE, A, Noun, Part

_REFLEXIVES = {"I": "myself", "you": "yourself", "we": "ourselves"}


def subject_text(parts: Sequence[Part], article: str, doubted: bool) -> str:
    """`doubted` is true of a question or a denial, in which something is anything."""
    words = []
    for last, part in zip((None, *parts), parts, strict=False):
        if isinstance(part, Noun):
            link = _preposition("", part, last, 1) if isinstance(last, Noun) else ""
            words += [link, part.worded(article, bool(last and last.tag != "CONJ"), doubted)]
        else:
            words.append(part.text)
    return " ".join(filter(None, words))


def rest_text(clause: Clause, doubted: bool, has_object: bool) -> str:
    """All that follows the verb. If it `has_object`, a question word stands for that."""
    return " ".join(filter(None, _rest(clause, doubted, int(has_object))))


def _rest(clause: Clause, doubted: bool, objects: int) -> Iterator[str]:
    verb, parts = clause.verb, _with_noun_last(clause)
    for last, part in zip((None, *parts), parts, strict=False):
        if not isinstance(part, Noun):
            bare = verb == "let" or (last and (last.tag == "CONJ" or last.text == "to"))
            yield "to" * (part.tag == "V" and not bare)
            yield "and" * bool(last and last.tag == part.tag == "ADJ")
            yield part.text
            verb, objects = (part.text, 0) if part.tag == "V" else (verb, objects)
        elif last and last.tag in ("PREP", "CONJ"):
            yield part.worded(_article(part, last.tag == "CONJ" and verb in wordlists.OWNING), True, doubted)
        elif part == clause.doer and part.head in _REFLEXIVES and verb == clause.verb:
            # Signers often point to the subject again at the end, which says nothing new.
            yield _REFLEXIVES[part.head] * (
                bool(verb) and verb not in wordlists.OF_THE_MIND | wordlists.ONGOING
            )
        else:
            yield (link := _preposition(verb, part, last, objects))
            is_new = link in ("", "and") and (not verb or verb in wordlists.OWNING)
            yield part.worded(BARE if link == "by" else _article(part, is_new), True, doubted)
            objects += 1


def _article(noun: Noun, is_new: bool) -> str:
    return A if is_new or noun.is_plural or noun.head in wordlists.UNCOUNTED else THE


def _with_noun_last(clause: Clause) -> Sequence[Part]:
    """Auslan may describe or count a thing after naming it: HAVE CAR RED, HAVE LUGGAGE 2."""
    parts = clause.rest
    if clause.verb not in wordlists.OWNING or len(parts) < 2 or not isinstance(noun := parts[0], Noun):
        return parts
    after = parts[1]
    if noun.is_bare and isinstance(after, Noun) and after.kind == "NUM" and not after.determiner:
        return [replace(noun, count=after.head), *parts[2:]]
    if noun.kind == "N" and not noun.determiner and after.tag == "ADJ" and noun.head != "thing":
        return [replace(noun, modifiers=(after.text, *noun.modifiers)), *parts[2:]]
    return parts


def _preposition(verb: str, noun: Noun, last: Part | None, objects: int) -> str:
    """The word that English wants before `noun`, which follows `last` and that many `objects` of `verb`."""
    after_noun = last if isinstance(last, Noun) else None
    if noun.head == "home" and noun.is_bare:
        return "" if verb else "at"
    if noun.is_duration:
        return "for" * (bool(verb) and (objects > 0 or verb not in wordlists.OWNING | {"take"}))
    if verb == "pay" and not objects and noun.kind == "N" and not noun.is_person and not noun.count:
        return "by" if noun.head in wordlists.MEANS and noun.is_bare else "for"
    if verb in ("come", "travel", "arrive") and noun.is_bare and noun.head in wordlists.VEHICLES:
        return "by"
    if not objects and not (last and last.tag == "ADJ"):
        link = wordlists.BEFORE_OBJECT.get(verb, "")
        return _where(noun) if link == "at" and verb != "look" else link
    if verb in wordlists.GIVING and objects == 1 and (not after_noun or after_noun.is_person):
        return ""
    if after_noun and after_noun.count and noun.count:
        return "and"
    if noun.is_person:
        return "to" if verb in wordlists.GIVING else "with" if verb in wordlists.ONGOING else "for"
    if after_noun and after_noun.head in ("problem", "trouble", "help"):
        return "with"
    if after_noun and after_noun.head in ("ticket", "flight") and noun.kind == "NAME":
        return "to"
    if noun.kind in ("NUM", "AMOUNT", "LETTERS", "PRO") or noun.count:
        return ""
    placed = noun.kind == "NAME" or noun.label or noun.head in wordlists.PLACES | wordlists.ON | wordlists.IN
    if verb in ("take", "bring", "carry", "move", "send") and noun.head in wordlists.DESTINATIONS:
        return "to"
    return _where(noun) if placed else "of" * bool(after_noun and after_noun.kind in ("N", "AMOUNT"))


def _where(noun: Noun) -> str:
    if noun.head in wordlists.ON:
        return "on"
    return "in" if noun.head in wordlists.IN or noun.kind == "NAME" else "at"
