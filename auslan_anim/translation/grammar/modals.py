"""The phrases that English uses as modal verbs: have to, be going to, would like, there is."""

from collections.abc import Sequence

from auslan_anim.translation.choosing import grammar_word
from auslan_anim.translation.english.shape import lead_of
from auslan_anim.translation.english.times import time_phrase_end
from auslan_anim.translation.english.word import (
    AUXILIARIES,
    BETWEEN_VERBS,
    IN_NOUN_PHRASE,
    NOUNS,
    Word,
    at,
    joined,
    skip,
)
from auslan_anim.translation.english.wordlists import STATE_VERBS
from auslan_anim.translation.grammar.space import is_person
from auslan_anim.translation.signs import Signs

_AFTER_BE = {"going": "will", "able": "can", "supposed": "should", "meant": "should"}
_AFTER_WOULD = {"like": "want", "love": "want", "prefer": "prefer"}

# A word to sign ("" for none), its tag, and the places of the words it replaces. It takes the first place.
Change = tuple[str, str, tuple[int, ...]]


def with_modals(words: Sequence[Word], signs: Signs, asks: bool) -> list[Word]:
    result = list(words)
    for word in words:
        if word not in result:
            continue
        index = result.index(word)
        if change := _auxiliary(result, index) or (_in_question(result, index) if asks else None):
            key, tag, (place, *others) = change
            source = joined([result[n] for n in (place, *others)], "")
            made = [grammar_word(key, source, signs, tag)] if key else []
            result = [
                each
                for n, old in enumerate(result)
                for each in (made if n == place else [] if n in others else [old])
            ]
    return _negative_first(result)


def _auxiliary(words: Sequence[Word], index: int) -> Change | None:
    word, later = words[index], skip(words, index + 1, BETWEEN_VERBS)
    following, third = at(words, later), at(words, later + 1)
    if word.tag == "THERE":
        be = next((n for n in range(index, len(words)) if words[n].tag == "BE"), None)
        return (
            None if be is None else ("have", "VD" if words[be].key in ("was", "were") else "VP", (be, index))
        )
    if word.key in ("have", "has") and following.key == "got":
        return ("need", "VP", (later, index)) if third.tag == "TO" else ("have", "VP", (later, index))
    if word.lemma == "have" and following.tag == "TO":
        owns = third.key == "declare" and at(words, later + 2).tag not in IN_NOUN_PHRASE | {"OBJ"}
        # NEED and not MUST, which would turn "do not have to" into a ban.
        return None if owns else ("need", word.tag, (index,))
    if word.tag == "BE" and third.tag == "TO" and following.key in _AFTER_BE and at(words, later + 2).key:
        if following.key == "going" and word.key in ("was", "were"):
            return "plan", "VD", (later, index)
        return _AFTER_BE[following.key], "MODAL", (index, later)
    if word.tag == "BE" and later == index + 1 and following.key == "allowed" and third.tag == "TO":
        return "can", "MODAL", (index, later)
    if following.tag == "TO" and word.key in ("able", "ought"):
        return "can" if word.key == "able" else "should", "MODAL", (index,)
    if following.tag == "TO" and word.key == "used" and at(words, index - 1).tag != "BE":
        return "past", "TENSE", (index,)
    if (word.key, at(words, index + 1).key) == ("would", "rather"):
        return "prefer", "VB", (index + 1, index)
    if (word.key, following.key) == ("use", "to") and any(each.key == "did" for each in words[:index]):
        return "past", "TENSE", (index,)
    if word.key == "would" and following.key in _AFTER_WOULD:
        return _AFTER_WOULD[following.key], "VB", (later, index)
    if word.key == "need" and word.tag == "MODAL":
        return "need", "VP", (index,)
    if (word.key, following.key) == ("been", "to"):
        return "go", "VN", (index,)
    if (word.key, following.key) == ("be", "at") and not time_phrase_end(words, later):
        described = any(each.tag in NOUNS or each.key in ("will", "it", "i", "we") for each in words[:index])
        return None if described else ("go", "VB", (index,))  # be at the gate
    if word.tag in ("BE", "HAVE", "DO") and index == len(words) - 1 == 1 and is_person(words[0]):
        return "yes", "INTJ", (index,)  # I do
    return None


def _in_question(words: Sequence[Word], index: int) -> Change | None:
    word, following = words[index], at(words, index + 1)
    if word.key == "got" and not any(each.tag in AUXILIARIES for each in words[:index]):
        return "have", "VP", (index,)
    if word.key != "would" or at(words, index - 1).key != "you" or at(words, lead_of(words)).tag == "WH":
        return None
    if following.key == "mind" and at(words, index + 2).tag == "VG":
        return "please", "ADV", (index, index + 1)
    if following.tag == "NEG" or following.lemma in STATE_VERBS | {"mind"}:
        return None
    return "" if any(each.key == "please" for each in words) else "please", "ADV", (index,)


def _negative_first(words: list[Word]) -> list[Word]:
    """NOT NEED for "need not", and NOT HAVE for "there is not"."""
    for index, word in enumerate(words):
        if word.key in ("need", "have") and word.tag in ("VP", "VD") and at(words, index + 1).tag == "NEG":
            words[index : index + 2] = words[index + 1], word
            break
    return words
