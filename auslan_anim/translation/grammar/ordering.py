"""Auslan's order within a clause: time, topic, comment, question sign.

A phrase moves only where the move cannot change the meaning. Otherwise it keeps its English place.
"""

from collections.abc import Sequence

from auslan_anim.translation.english.clauses import MAIN, Clause
from auslan_anim.translation.english.shape import body_of, lead_of, question_phrase_end
from auslan_anim.translation.english.times import time_phrase_end
from auslan_anim.translation.english.word import (
    AUXILIARIES,
    BETWEEN_VERBS,
    IN_NOUN_PHRASE,
    NOUNS,
    VERBS,
    Word,
    at,
    listed,
    skip,
)
from auslan_anim.translation.english.wordlists import DURATIONS
from auslan_anim.translation.grammar.space import is_person
from auslan_anim.translation.sentence import CONDITION, TOPIC

_PERSONAL = listed("i you he she it we they")
_DEFINITE = listed("the this that these those my your his her our their")
_LEADING_TO_VERB = listed("want need like plan")
# With these, a time may belong to the thing and not to the action: cancel the appointment on Monday.
_ARRANGING = listed("book cancel change move confirm reschedule make arrange miss remember forget say tell")
# A time beside one of these is part of something larger: until Monday, Monday or Tuesday, Monday's flight.
_BINDING_BEFORE = listed("PREP CONJ DET POSS TO WH GEN even just not about around early late later")
_BINDING_AFTER = listed("GEN CONJ N NS to until before after of at_least")
_PLACING = listed("put place leave keep show give bring take hand send")


def uninverted(words: Sequence[Word]) -> list[Word]:
    """A question's auxiliary goes back after its subject."""
    start = lead_of(words)
    asking = start + (at(words, start).tag == "PREP")
    if at(words, asking).tag == "WH":
        start = question_phrase_end(words, asking)
    if at(words, start).tag not in AUXILIARIES:
        return list(words)
    subject = skip(words, start + 1, ("NEG",))
    end = subject + 1
    if words[start].tag != "BE" and at(words, subject).key not in _PERSONAL:
        end = skip(words, subject, IN_NOUN_PHRASE | listed("SUBJ THERE PREP CONJ OBJ MONTH"))
    elif at(words, subject).tag not in ("SUBJ", "THERE"):
        end = skip(words, subject, IN_NOUN_PHRASE)
        while end > subject and words[end - 1].tag == "ADJ":
            end -= 1
    return [*words[:start], *words[subject:end], *words[start:subject], *words[end:]]


def with_subject_topic(words: Sequence[Word]) -> list[Word]:
    """A known subject of "be" is the topic, which shows where the comment on it begins."""
    start = lead_of(words)
    end = skip(words, start, IN_NOUN_PHRASE)
    verb = skip(words, end, {"HAVE", "MODAL"} | BETWEEN_VERBS)
    is_topic = (
        at(words, start).key in _DEFINITE and at(words, end - 1).tag in NOUNS and at(words, verb).tag == "BE"
    )
    return [word.marked(TOPIC) if is_topic and start <= n < end else word for n, word in enumerate(words)]


def setting_first(clauses: Sequence[Clause]) -> list[Clause]:
    """Put a condition or an "after" clause before its main clause, unless it might cover only part."""
    main, *rest = clauses
    links = [word.key for clause in rest for word in clause.words if word.tag == "SUB"]
    whole = main.role == MAIN and all(word.key != "and" for word in main.words[1:])
    measured = at(main.words, len(main.words) - 1).lemma in DURATIONS | {"only", "just", "soon", "straight"}
    earlier = links == ["after"] and len(rest) == 1 and not measured
    conditional = len(links) == 1 and all(each.role == CONDITION for each in rest)
    return [*rest, main] if whole and (earlier or conditional) else [main, *rest]


def time_first(words: Sequence[Word]) -> list[Word]:
    """Bring the time forward, if the clause has just one."""
    start = index = body_of(words)
    times = []
    while index < len(words):
        end = time_phrase_end(words, index)
        times += [(index, end)] if end else []
        index = end or index + 1
    if len(times) != 1 or _is_bound(words, *times[0]):
        return list(words)
    first, end = times[0]
    return [*words[:start], *words[first:end], *words[start:first], *words[end:]]


def _is_bound(words: Sequence[Word], first: int, end: int) -> bool:
    before, after = at(words, first - 1), at(words, end)
    verbs = _main_verbs(words)
    if {before.tag, before.key} & _BINDING_BEFORE or {after.tag, after.key} & _BINDING_AFTER:
        return True
    if len(verbs) > 1 or any(word.key in ("only", "until") for word in words):
        return True
    if before.lemma in DURATIONS and words[first].key == "on":  # a week on Friday
        return True
    if verbs:
        return before.tag in NOUNS and words[verbs[0]].lemma in _ARRANGING and words[first].key != "now"
    # With no verb, the time may be the very thing that is said: your flight is at five.
    exact = any(word.tag in ("CLOCK", "DATE", "MONTH") for word in words[first:end])
    return exact or (words[first].tag == "PREP" and any(word.tag in ("NEG", "WH") for word in words))


def topic_first(words: Sequence[Word]) -> list[Word]:
    """Bring forward a known thing that "I", "we" or "you" act on. A person stays put, so roles stay clear."""
    start = body_of(words)
    start = time_phrase_end(words, start) or start
    verbs = _main_verbs(words)
    if len(verbs) != 1 or verbs[0] < start or any(word.tag == "WH" or word.key == "only" for word in words):
        return list(words)
    (verb,) = verbs
    doers = [word for word in words[start:verb] if word.tag in IN_NOUN_PHRASE | {"SUBJ", "OBJ", "PREP"}]
    first = verb + 1 + (at(words, verb + 1).key in ("me", "us", "you"))
    end = skip(words, first + 1, ("N", "NS", "ADJ", "GEN"))
    thing, after = words[first:end], at(words, end)
    if any(word.key not in ("i", "we", "you") for word in doers) or at(thing, 0).key not in _DEFINITE:
        return list(words)
    placed = after.key in ("here", "there") or (after.tag == "PREP" and after.key != "of")
    whole = lead_of(words[end:]) == len(words[end:]) or (placed and words[verb].lemma in _PLACING)
    if not whole or thing[-1].tag not in ("N", "NS") or any(map(is_person, thing)):
        return list(words)
    if thing[-1].lemma in DURATIONS:  # the day after tomorrow
        return list(words)
    start = skip(words, start, ("COMMA",)) - (at(words, start - 1).key == "please")
    return [*words[:start], *(word.marked(TOPIC) for word in thing), *words[start:first], *words[end:]]


def without_question_phrase(words: Sequence[Word]) -> tuple[list[Word], list[Word]]:
    """A wh-question's words, and the question signs that will close it. What is asked about is the topic."""
    lead = lead_of(words)
    start = lead + (at(words, lead).tag == "PREP")
    if at(words, start).tag != "WH":
        return list(words), []
    end = question_phrase_end(words, start)
    asking, about, rest = words[start], list(words[start + 1 : end]), list(words[end:])
    if asking.key == "how" or at(about, 0).key in ("else", "exactly", "ago", "along"):
        return [*words[:lead], *rest], list(words[lead:end])
    if start > lead or [word.key for word in about] in (["time"], ["day"], ["date"]):
        return [*words[:lead], *rest], [*(w for w in words[lead:start] if w.key != "in"), *about, asking]
    verb = at(rest, skip(rest, 0, BETWEEN_VERBS | {"MODAL", "TENSE"}))
    if asking.key == "who" and verb.tag in VERBS:  # signed twice, or "who called" would read as "called whom"
        return list(words), [asking]
    return [*words[:lead], *(word.marked(TOPIC) if rest else word for word in about), *rest], [asking]


def _main_verbs(words: Sequence[Word]) -> list[int]:
    verbs = [n for n, word in enumerate(words) if word.tag in VERBS]
    return [n for n in verbs if words[n].lemma not in _LEADING_TO_VERB] or verbs[-1:]
