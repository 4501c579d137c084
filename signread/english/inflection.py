"""English word endings, from LemmInflect's tables."""

import re

from lemminflect import getInflection

from auslan_anim.translation.english.lexicon import lemmas
from signread.english.words import UNITS, UNSURE_TEXT


def inflected(verb: str, tag: str) -> str:
    """A verb, or the first word of one such as "sit down", as a Penn tag has it: VBZ, VBD, VBN or VBG."""
    head, space, rest = verb.partition(" ")
    if verb == UNSURE_TEXT or lemmas(head).get("verb", head) != head:
        return verb
    forms = getInflection(head, tag) or (head,)
    return next((form for form in forms if re.search("ll(ed|ing)$", form)), forms[0]) + space + rest


def is_plural(noun: str) -> bool:
    head = noun.rpartition(" ")[2]
    return head in ("people", "clothes", "glasses", "scissors") or lemmas(head).get("noun", head) != head


def plural(noun: str) -> str:
    """The plural of a noun, or of the last word of one such as "credit card"."""
    before, space, head = noun.rpartition(" ")
    if is_plural(noun) or head in UNITS or not head.isalpha():
        return noun
    if head == "person":
        return before + space + "people"
    return before + space + (getInflection(head, "NNS") or (head,))[0]


def with_a(phrase: str) -> str:
    vowel = re.match(r"(?!uni|use|one|eu)[aeiou]|hour|honest|x-ray", phrase, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {phrase}"
