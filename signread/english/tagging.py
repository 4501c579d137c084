"""Choose each word's part of speech. A sign is often both noun and verb, and only its place tells which."""

from collections.abc import Sequence
from dataclasses import replace

from auslan_anim.translation.english.word import listed
from auslan_anim.translation.english.wordlists import PEOPLE
from auslan_anim.translation.sentence import CONDITION
from signread.english import wordlists
from signread.english.nouns import is_pointing
from signread.english.words import NO_WORD, Word, at

_BEFORE_NOUN = listed("POSS DET PREP NUM")
_BEFORE_VERB = listed("MODAL NEG PLEASE FINISH PRO")
_NOMINAL = listed("N NAME NUM AMOUNT LETTERS ADJ POSS DET PRO TIME UNSURE")


def tagged(words: Sequence[Word]) -> list[Word]:
    """`words` with one tag each. A pause is put in where a new clause begins without one."""
    result: list[Word] = []
    start = 0
    for index, word in enumerate(words):
        end = next((n + 1 for n in range(index, len(words)) if words[n].pause), len(words))
        before, after = result[start:], words[index + 1 : end]
        if before and _begins_clause(before, word, after):
            result[-1], start, before = replace(result[-1], pause=True), index, []
        is_topic = not before and not after and end < len(words) and CONDITION not in word.marks
        result.append(word.tagged(_tag(word, before, after, is_topic)))
        start = index + 1 if word.pause else start
    return result


def _begins_clause(before: Sequence[Word], word: Word, after: Sequence[Word]) -> bool:
    """Whether `word` is a linking word, or the subject of a new clause after a whole one."""
    last = before[-1]
    if word.tag == "SUB" or word.text == "but" or ("SUB" in word.forms and _has_own_predicate(after)):
        return True
    if last.text in PEOPLE and is_pointing(word):
        return False
    if word.tag == "WH":
        is_reported = bool(after) and any(each.text in wordlists.REPORTING for each in before)
        gives_cause = word.text in ("why", "when") and len(after) > 1
        return is_reported or (gives_cause and any(each.tag in ("V", "ADJ") for each in before))
    described = len(before) > 1 and last.tag in ("ADJ", "NAME") and before[0].tag in ("PRO", "POSS")
    if described and last.tag == "ADJ" and word.tag == "V" and word.text in wordlists.OF_THE_MIND:
        return last.text not in wordlists.TAKING_TO and before[-2].tag != "POSS"
    is_whole = described or any(each.tag == "V" for each in before)
    if (
        last.text in wordlists.REPORTING - wordlists.GIVING
        and word.tag == "PRO"
        and at(after, 0).tag == "ADJ"
    ):
        return True
    takes_object = last.tag in ("PREP", "CONJ") or last.text in wordlists.LEADING_TO_VERB | {"let", "make"}
    takes_object |= last.text in wordlists.GIVING or (last.tag == "FINISH" and before[0] is not last)
    return (
        is_whole and not takes_object and word.tag in ("PRO", "POSS") and _has_own_predicate([word, *after])
    )


def _has_own_predicate(words: Sequence[Word]) -> bool:
    """Whether `words` begin with a subject and something said of it."""
    first = at(words, 0)
    if first.tag == "PRO":
        return at(words, 1).tag in ("V", "MODAL", "NEG") or (at(words, 1).tag == "ADJ" and first.text == "I")
    return at(words, 1 + (first.tag == "POSS")).tag in ("V", "MODAL") and first.tag in ("POSS", "N")


def _tag(word: Word, before: Sequence[Word], after: Sequence[Word], is_topic: bool) -> str:
    forms, last, following = word.forms, at(before, len(before) - 1), at(after, 0)
    precedes_noun = bool(_NOMINAL & following.forms.keys())
    if "FINISH" in forms:
        has_verb = any(each.tag == "V" for each in before) or any("V" in each.forms for each in after[:2])
        return "FINISH" if has_verb else "V"
    if "TIME" in forms:
        named = last.tag in ("PREP", "CONJ") and "AMOUNT" in forms
        counted = last.tag in _BEFORE_NOUN | {"ADJ"} and "N" in forms
        return "AMOUNT" if named else "N" if counted else "TIME"
    if "SUB" in forms and (word.tag == "SUB" or (not before and _has_own_predicate(after))):
        return "SUB"
    if "INTJ" in forms and all(each.tag == "INTJ" for each in before):
        return "INTJ"
    if "DET" in forms and word.tag != "ADJ":
        if {"N", "ADJ", "NUM"} & following.forms.keys() and not _is_subject(word, before, after):
            return "DET"
        return next((tag for tag in ("NEG", "PRO", "ADV") if tag in forms), "DET")
    if "V" in forms and not is_topic and _is_verb(word, before, after):
        return "V"
    if "PREP" in forms:
        return "PREP" if precedes_noun or "ADV" not in forms else "ADV"
    if {"N", "ADJ"} <= forms.keys():
        heads = last.tag in _BEFORE_NOUN and "N" not in following.forms
        describes = last.text in wordlists.DEGREES or list(forms).index("ADJ") < list(forms).index("N")
        return "ADJ" if describes and not heads else "N"
    return next((tag for tag in forms if tag not in ("V", "INTJ", "SUB")), word.tag)


def _is_subject(word: Word, before: Sequence[Word], after: Sequence[Word]) -> bool:
    """THIS EMERGENCY is a whole clause, and THIS FORM before a pause or a verb is not."""
    alone = len(after) == 1 and not after[0].pause and all(each.tag == "INTJ" for each in before)
    return word.text in ("this", "that") and (alone or (after[0].tag == "ADJ" and len(after) == 1))


def _is_verb(word: Word, before: Sequence[Word], after: Sequence[Word]) -> bool:
    """A clause has one main verb, and others only where WANT, OR and the like lead to them."""
    firm = [each for each in before if each.tag not in ("ADV", "TIME", "INTJ", "PAST", "SUB", "WH")]
    last, usually = at(firm, len(firm) - 1), word.tag == "V"
    if last.tag == "CONJ":
        return at(firm, len(firm) - 2).tag == "V" or (usually and len(firm) == 1)
    if last.text in wordlists.TAKING_TO and usually:
        return True
    if last.tag in _BEFORE_NOUN and last.text != "to":
        return False
    if verbs := [each for each in firm if each.tag == "V"]:
        leads = verbs[-1].text in wordlists.LEADING_TO_VERB | {"let"}
        return usually and (last.text == "to" or (leads and last.tag in ("V", "PRO", "NEG")))
    if last.tag in _BEFORE_VERB:
        described = "ADJ" in word.forms and not usually and last.tag in ("PRO", "NEG")
        return not described and (usually or last.tag != "PRO" or at(after, 0).tag != "V")
    if at(after, 0).tag in ("MODAL", "NEG", "V") and "N" in word.forms:
        return usually and last is NO_WORD and word.text in wordlists.LEADING_TO_VERB
    if last is NO_WORD and "N" in word.forms and at(after, 0).tag == "PRO" and _has_own_predicate(after):
        return word.text in wordlists.LEADING_TO_VERB | wordlists.REPORTING  # or it is the topic
    acts = last.text in PEOPLE or last is NO_WORD
    return usually or (acts and at(after, 0).tag in ("PRO", "FINISH"))
