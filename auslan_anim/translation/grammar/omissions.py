"""The small words that Auslan does without. What is left out never depends on the dictionary."""

import re
from collections.abc import Sequence

from auslan_anim.translation.english.times import time_phrase_end
from auslan_anim.translation.english.word import IN_NOUN_PHRASE, NOUNS, VERBS, Word, at, listed, skip
from auslan_anim.translation.english.wordlists import DURATIONS
from auslan_anim.translation.grammar.marking import is_negative
from auslan_anim.translation.grammar.space import is_person

_ALWAYS = listed("the 's oh um uh er ah at_all")
_GOING = listed("go come fly travel return walk drive proceed get head welcome flight trip way ticket")
_SENDING = listed("give send show bring take hand pass explain say report")
# Words that simply take this preposition before their object.
_GOVERNING = {
    "to": _GOING
    | listed("listen speak talk allergic allergy belong happen marry similar agree reply reaction"),
    "for": listed(
        "wait ask pay apply thank_you thanks sorry ready luck good_luck apologise late reason charge"
    ),
    "in": listed("live arrive born interested believe"),
    "with": listed("agree help problem wrong trouble happy okay finish"),
    "about": listed("sorry worry think question information know sure"),
}
_NUMBERED = listed("level floor gate row seat flight ward room bed terminal platform page counter desk zone")
_MEANS = listed("card credit_card credit cash phone email text sms taxi bus car train ambulance plane")
# "In" before these says nothing of being inside.
_NOT_PLACES = listed(
    "pain emergency total trouble danger hurry last past family life cash writing future free"
)
# "On" before these is not a place.
_STATES = listed("medicine medication tablet pill drug antibiotic insulin warfarin thinner oxygen duty leave")
_ACTIONS = {
    "take": listed("photo shower bath rest break nap walk scan x_ray"),
    "make": listed("booking reservation payment call phone_call complaint decision change"),
}
_WEATHER = listed("rain snow windy sunny time")


def without_small_words(words: Sequence[Word], asks: bool) -> list[Word]:
    """Leave out the small words. "And" becomes a pause, unless that would seem to end a denial."""
    kept = [word for index, word in enumerate(words) if not _is_omitted(words, index, asks)]
    denial = next((n for n, word in enumerate(kept) if is_negative(word) and word.tag != "INTJ"), len(kept))
    return [
        Word(",", tag="COMMA", marks=word.marks) if word.key == "and" and n < denial else word
        for n, word in enumerate(kept)
    ]


def _is_omitted(words: Sequence[Word], index: int, asks: bool) -> bool:
    word, before, following = words[index], at(words, index - 1), at(words, index + 1)
    key, tag = word.key, word.tag
    if tag in ("LETTERS", "PERSON", "NAME", "CODE"):
        return False
    if tag == "PREP":
        return _is_implied(words, index)
    if key in ("a", "an"):  # but "a day" is one day
        return following.lemma not in DURATIONS - {"moment"} or before.key in ("half", "of")
    if key in ("any", "some"):  # as plural articles: any bags, some water
        denied = any(each.tag == "NEG" for each in words[:index])
        is_object = before.tag in VERBS or before.tag == "OBJ"
        return tag == "DET" and (asks or denied if key == "any" else is_object and not denied)
    if key in ("well", "so") and tag in ("INTJ", "CONJ"):  # as a way to begin speaking
        return key == "well" or word.typed[0][0] == 0 or before.tag == "INTJ"
    if word.lemma == "get":  # as a copula: it gets worse
        return (
            (following.tag == "ADJ" or following.key in ("better", "worse"))
            and at(words, index + 2).tag not in NOUNS
            and following.key != "ready"
        )
    if word.lemma in ("take", "make") and following.key in ("a", "an"):  # the noun holds the action
        return at(words, index + 2).lemma in _ACTIONS[word.lemma]
    if key == "just":  # as a softener: just take a seat
        return following.tag in ("VB", "VP") or following.key == "will"
    if key == "it" and tag == "SUBJ":
        said = skip(words, index + 1, ("NEG", "ADV", "MODAL", "TENSE"))
        leads_on = at(words, said).tag == "ADJ" and at(words, said + 1).tag == "TO"
        return leads_on or at(words, said).tag == "CLOCK" or at(words, said).lemma in _WEATHER
    return key in _ALWAYS or tag == "TO" or (key, tag) == ("that", "SUB")


def _is_implied(words: Sequence[Word], index: int) -> bool:
    """Whether the signs around a preposition say as much without it."""
    key, before, following = words[index].key, at(words, index - 1), at(words, index + 1)
    head = skip(words, index + 1, ("DET", "POSS"))
    noun = at(words, head)
    if key == "of":
        return not (before.tag == following.tag == "NUM" or (is_person(before) and is_person(noun)))
    if key == "at":
        return True
    if key == "on":
        return (
            not any(w.lemma in _STATES for w in words[head : head + 3])
            and bool(noun.key)
            and not any(w.key in ("under", "off") for w in words)
        )
    if key == "by":
        return following.lemma in _MEANS
    if key == "in":
        if any(word.lemma in DURATIONS for word in words[head : head + 3]) and noun.lemma not in (
            "last",
            "past",
        ):
            return bool(time_phrase_end(words, index))
        numbered = noun.lemma in _NUMBERED and at(words, head + 1).tag in ("NUM", "CODE")
        dated = time_phrase_end(words, index) or re.fullmatch(r"(19|20)\d\d", noun.key)
        if numbered or dated or noun.tag in ("NAME", "WH") or noun.lemma in _NOT_PLACES:
            return True
    if key == "to":
        if time_phrase_end(words, index + 1) or following.tag == "NUM" or any(w.key == "from" for w in words):
            return False
        if any(word.tag in VERBS and word.lemma in _GOING | _SENDING for word in words[:index]):
            return True
    if key == "for" and (following.tag == "NUM" or at(words, index + 2).lemma in DURATIONS):
        return at(words, index + 2).lemma in DURATIONS  # "in two days" keeps a sign, so the two differ
    if key in ("for", "about") and any(map(is_person, words[head : skip(words, head, IN_NOUN_PHRASE) + 1])):
        return before.lemma in ("wait", "ready")  # to pay for someone is not to pay them
    return before.lemma in _GOVERNING.get(key, ())
