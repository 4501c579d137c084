"""Negative signs. Auslan has one sign for "cannot", for "not yet" and for "don't know"."""

from collections.abc import Sequence

from auslan_anim.translation.choosing import signed_as, spelled_out
from auslan_anim.translation.english.word import NOUNS, Word, at, joined
from auslan_anim.translation.signs import Signs
from vocab.sign import Sign


def with_negative_signs(words: Sequence[Word], signs: Signs) -> list[Word]:
    """Join each "not" with its partner, where the dictionary has a sign for the pair."""
    # MUST may be the very sign for "need", and NEED NOT would be the opposite of "must not".
    words = [
        spelled_out(word) if word.key == "must" and at(words, n + 1).tag == "NEG" else word
        for n, word in enumerate(words)
    ]
    for index, word in enumerate(words):
        other, sign = _pair(words, index, signs) if word.key == "not" else (word, None)
        if sign:
            tag = other.tag if other is at(words, index + 1) and other.key != "yet" else "NEG"
            pair = signed_as(joined([word, other], f"not {other.key}", tag, other.lemma), sign)
            rest = [pair if each is word else each for each in words if each is not other]
            return with_negative_signs(rest, signs)
    return words


def _pair(words: Sequence[Word], index: int, signs: Signs) -> tuple[Word, Sign | None]:
    before, following = at(words, index - 1), at(words, index + 1)
    if following.key == "can" and following.tag == "MODAL":  # will not be able to
        return following, signs.glossed("CANNOT")
    if before.tag == "MODAL":
        if before.key == "must" and before.meaning:  # a guess has none: you must not have heard
            return before, signs.first("must not") or signs.first("not allowed")
        if before.key == "can" or before.signs[0].gloss == "CAN":
            return before, signs.glossed("CANNOT") or signs.first("can not")
        if sign := signs.first(f"{before.key} not"):
            return before, sign
    if yet := next((word for word in words[index:] if word.key == "yet" and word.tag == "ADV"), None):
        return yet, signs.glossed("NOT-YET") or signs.first("not yet")
    if not following.meaning or following.tag in NOUNS:
        return following, None
    sign = signs.glossed(f"DONT-{following.meaning}") or signs.first(f"not {following.meaning}")
    return following, sign or (signs.first(f"not {following.key}") if following.tag == "VN" else None)
