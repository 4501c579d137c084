"""Put back what Auslan moves: the topic that opens a clause, and the question sign that closes it."""

from collections.abc import Sequence
from dataclasses import replace

from auslan_anim.translation.english.word import listed
from signread.english import wordlists
from signread.english.clauses import AND, Clause
from signread.english.nouns import Noun, Part
from signread.english.words import Word, at

_COUNTING = listed("which how_many how_much")
_OF_A_NOUN = _COUNTING | {"what", "who"}


def without_question_sign(words: Sequence[Word], asks: bool) -> tuple[list[Word], str]:
    """The other words, and the question word. One that only reports a question stays among the words."""
    places = [n for n, word in enumerate(words) if word.tag == "WH"]
    if not places:
        return list(words), ""
    first, last = places[0], places[-1]
    asked = words[last].text
    reporting = [n for n in range(last) if words[n].text in wordlists.REPORTING and words[n].tag == "V"]
    opens = all(word.tag in ("INTJ", "PLEASE") for word in words[:first])
    closes = len(words) - last <= 2 and at(words, last + 1).tag in ("", "PRO", "PLEASE", "INTJ")
    if reporting and not opens and not (asks and closes):
        return _reported(words, reporting[-1], last) if closes else list(words), ""
    sets_time = asked == "when" and any(word.pause for word in words[first:-1])
    if not (asks or closes or (opens and not sets_time)):
        return list(words), ""
    kept: list[Word] = []
    for index, word in enumerate(words):
        if (word.tag, word.text) != ("WH", asked):
            kept.append(word)
        elif kept and (word.pause or (asked in _OF_A_NOUN and index == 1 and kept[0].tag == "N")):
            kept[-1] = replace(kept[-1], pause=True)
    if opens and asked in _OF_A_NOUN - {"who"} and at(kept, first).tag == "N":
        end = first + (at(kept, first + 1).tag == "N")
        kept[end] = replace(kept[end], pause=True)
    return kept, asked


def _reported(words: Sequence[Word], verb: int, asked: int) -> list[Word]:
    """PRO1 KNOW TOILET WHERE, in the order of "I know where the toilet is"."""
    end = verb + (words[verb].text in wordlists.GIVING and at(words, verb + 1).tag == "PRO")
    if end + 1 >= asked:
        return list(words)
    moved = [replace(words[end], pause=True), replace(words[asked], pause=False)]
    return [*words[:end], *moved, *words[end + 1 : asked], *words[asked + 1 :]]


def with_topics(clause: Clause) -> Clause:
    """A topic is what is asked about, or else the subject if one is wanted, or else the object."""
    if clause.verb and not clause.subject and clause.topics and clause.topics[0].head in ("I", "you", "we"):
        clause = replace(clause, subject=clause.topics[:1], topics=clause.topics[1:])
    if clause.asked in _OF_A_NOUN:
        clause = _with_about(clause)
    if not clause.topics:
        return clause
    first, doer = clause.topics[0], clause.doer
    listing: tuple[Part, ...] = tuple(part for topic in clause.topics for part in (AND, topic))[1:]
    clause = replace(clause, topics=())
    if not clause.verb and doer:
        if doer.kind == "PRO" and doer.is_person and clause.rest:
            return replace(clause, rest=(*clause.rest, *listing))
        if _are_listed(first, doer) and not clause.rest:
            return replace(clause, subject=(*listing, AND, *clause.subject))
        return replace(clause, subject=listing, rest=(*clause.subject, *clause.rest))
    if not clause.subject and not clause.please:
        if clause.verb == "go" and first.is_bare and first.head in wordlists.VEHICLES and clause.objects:
            return replace(clause, verb="take", rest=(*listing, Word({"PREP": "to"}), *clause.rest))
        if not clause.verb or first.is_person or clause.modal or clause.verb in wordlists.RESULTS:
            return replace(clause, subject=listing)
    next_tag = clause.rest[0].tag if clause.rest else ""
    place = int(next_tag == "V" or (clause.verb in wordlists.GIVING and next_tag == "NP"))
    return replace(clause, rest=(*clause.rest[:place], *listing, *clause.rest[place:]))


def _are_listed(one: Noun, other: Noun) -> bool:
    """PASSPORT, TICKET names two things, while POSS1 MOTHER, DOCTOR says that they are one."""
    numbers = (one.count and other.count) or one.kind == other.kind == "NUM"
    return bool(numbers) or (one.is_bare and other.is_bare)


def _with_about(clause: Clause) -> Clause:
    counts, topics, doer = clause.asked in _COUNTING, clause.topics, clause.doer
    if topics and topics[0].is_bare and (clause.verb or clause.subject or counts):
        return replace(clause, about=topics[0], topics=topics[1:])
    if counts and not topics and clause.rest and isinstance(last := clause.rest[-1], Noun) and last.is_bare:
        return replace(clause, about=last, rest=clause.rest[:-1])
    if counts and not topics and doer and doer.is_bare and len(clause.subject) == 1 and not clause.verb:
        return replace(clause, about=doer, subject=())
    return clause
