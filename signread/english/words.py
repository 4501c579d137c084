"""What each sign could be in English. `wordings.csv` is explained in `docs/auslan-to-english.md`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from auslan_anim.translation.english import wordlists
from auslan_anim.translation.english.lexicon import is_known, lemmas, readings
from auslan_anim.translation.english.word import VERBS, listed
from avcore.tables import read_table
from signread.english.glosses import Gloss
from vocab.dictionary import Dictionary
from vocab.sign import Sign

UNSURE_TEXT = "[unsure sign]"
UNITS = listed("kg km mg ml cm mm")

_LONGEST_WORDING, _NEARBY_SIGNS = 3, 4
_TAG_OF_POS = {
    "noun": "N",
    "verb": "V",
    "adjective": "ADJ",
    "adverb": "ADV",
    "name": "NAME",
    "number": "NUM",
    "letter": "LETTERS",
    "phrase": "INTJ",
}
_CLASS_OF_TAG = {"N": "noun", "V": "verb", "ADJ": "adj", "ADV": "adv"}
_OWN_TAGS = dict.fromkeys(VERBS, "V") | {"VG": "N", "VN": "ADJ", "NS": "N", "PART": "ADV", "TO": "PREP"}
_OWN_TAGS |= {"SUBJ": "PRO", "OBJ": "PRO"}
_TAGS = listed("DET POSS PRO PREP SUB CONJ WH INTJ MODAL NEG ADV ADJ N V BE")
_RARE = 2.0  # the cost in the lexicon from which a reading needs a reason


@dataclass(frozen=True)
class Word:
    """A sign, or a few that are worded together.

    Attributes
    ----------
    forms
        Its English under each tag that it may have, the likeliest first. A verb is in its base form.
    note
        What the reader should know of this choice of word.

    Beside the tags of English there are PRO, for any pronoun; TIME, for a phrase that says when; AMOUNT;
    PAST and FINISH; PLEASE; and UNSURE.
    """

    forms: Mapping[str, str]
    marks: frozenset[str] = frozenset()
    pause: bool = False
    note: str = ""

    @property
    def tag(self) -> str:
        return next(iter(self.forms), "")

    @property
    def text(self) -> str:
        return self.forms.get(self.tag, "")

    def tagged(self, tag: str) -> "Word":
        return replace(self, forms={tag: self.forms[tag]})


NO_WORD = Word({})


def at(words: Sequence[Word], index: int) -> Word:
    """The word at `index`, or an empty one beyond either end."""
    return words[index] if 0 <= index < len(words) else NO_WORD


def words_of(glosses: Sequence[Gloss], dictionary: Dictionary) -> list[Word]:
    """The words that `glosses` could be, in their own order."""
    glosses = [part for gloss in _with_spelling(glosses) for part in _parts(gloss, dictionary)]
    words: list[Word] = []
    index = 0
    while index < len(glosses):
        count, found = _worded(glosses, index) or (1, [_word(glosses[index], dictionary)])
        last = glosses[index + count - 1]
        if _is_name(glosses, index, words):
            count, found, last = 1, [Word({"NAME": glosses[index].text.title()})], glosses[index]
        words += [replace(word, marks=last.marks, pause=last.pause and word is found[-1]) for word in found]
        index += count
    return words


def _with_spelling(glosses: Sequence[Gloss]) -> list[Gloss]:
    """Letters in a row are one spelled word."""
    result: list[Gloss] = []
    joining = False
    for gloss in glosses:
        is_letter = len(gloss.text) == 1 and gloss.text.isalpha() and not gloss.spelled
        if is_letter and joining:
            gloss = replace(gloss, text=result.pop().text + gloss.text, spelled=True)
        result.append(gloss)
        joining = is_letter and not gloss.pause
    return result


def _parts(gloss: Gloss, dictionary: Dictionary) -> list[Gloss]:
    """A typed gloss of several words that is no known sign, such as DON'T-LIKE, is taken word by word."""
    whole = gloss.text in dictionary or gloss.text.lower() in _wordings()
    if whole or not re.fullmatch(r"(?=.*[A-Z])[\w']+([_/-][\w']+)+", gloss.text):
        return [gloss]
    *first, last = re.split("[_/-]", gloss.text)
    return [*(replace(gloss, text=text, pause=False) for text in first), replace(gloss, text=last)]


def _is_name(glosses: Sequence[Gloss], index: int, before: Sequence[Word]) -> bool:
    """Whether this is spelled where a person's name belongs, though it may be a word too: Rose, Bill."""
    gloss, last = glosses[index], at(before, len(before) - 1)
    if not gloss.spelled or gloss.text.lower() in wordlists.CLOSED.keys() - {"will", "may"}:
        return False
    could_be = not is_known(gloss.text.lower()) or gloss.text.lower() in wordlists.WORD_NAMES
    surname = last.tag == "NAME" and not last.pause and glosses[index - 1].spelled
    named = any(word.text == "name" for word in before[-3:])
    titled = last.text.lower() in wordlists.TITLES | {"doctor"} and not last.pause
    return last.text == "name" or (surname and named) or (could_be and (titled or surname))


@cache
def _wordings() -> dict[str, list[dict[str, str]]]:
    rows = defaultdict(list)
    for _, row in read_table(Path(__file__).with_name("wordings.csv"), ("signs", "when", "english", "also")):
        for signs in row["signs"].split(", "):
            rows[signs].append(row)
    return dict(rows)


def _worded(glosses: Sequence[Gloss], index: int) -> tuple[int, list[Word]] | None:
    """How many signs from `index` on the first fitting row of the table covers, and its words."""
    for end in range(min(index + _LONGEST_WORDING, len(glosses)), index, -1):
        signs = glosses[index:end]
        if any(sign.pause for sign in signs[:-1]) or (signs[0].spelled and len(signs[0].text) == 1):
            continue
        before, after = glosses[max(0, index - _NEARBY_SIGNS) : index], glosses[end : end + _NEARBY_SIGNS]
        last = end == len(glosses)
        context = f" < {_shown(before)}_ {', ' * (signs[-1].pause and not last)}{_shown(after)}> "
        for row in _wordings().get(" ".join(sign.text.lower() for sign in signs), ()):
            if _pattern(row["when"]).search(context):
                label = " ".join(sign.label for sign in signs)
                note = f"{label} may also mean “{row['also']}”" * bool(row["also"])
                return len(signs), [Word(_forms(each), note=note) for each in row["english"].split(" + ")]
    return None


@cache
def _pattern(when: str) -> re.Pattern[str]:
    return re.compile(" (?:{}) ".format((when or "_").replace("~", r"[^ ,<>]+").replace("#", r"\d\S*")))


def _shown(glosses: Sequence[Gloss]) -> str:
    return "".join(f"{gloss.text.lower() or '?'} {', ' * gloss.pause}" for gloss in glosses)


def _forms(cell: str) -> dict[str, str]:
    return {tag: text for tag, _, text in (form.partition(":") for form in cell.split(", "))}


def _word(gloss: Gloss, dictionary: Dictionary) -> Word:
    text = gloss.text.lower()
    if not text:
        return Word({"UNSURE": UNSURE_TEXT})
    if re.match(r"[$-]?\d", text):
        return Word({"NUM": text if text[-1] == "%" or not text[-1].isalpha() else gloss.text})
    if not gloss.spelled and text in dictionary and len(text) > 1:
        return Word(dict(_of_sign(dictionary.find(text))))
    if text in UNITS:
        return Word({"N": text})
    if len(text) == 1 or any(map(str.isdigit, text)):
        return Word({"LETTERS": gloss.text})
    note = f"{gloss.text} is not in the dictionary, and was taken as English" * (not gloss.spelled)
    return Word(_of_english(text), note=note)


def _of_sign(sign: Sign) -> Iterator[tuple[str, str]]:
    keywords = sign.english or (sign.gloss.lower().replace("-", " "),)
    if keywords[0] in wordlists.CLOSED or not sign.pos:
        yield from _of_english(keywords[0]).items()
        return
    for tag in (_TAG_OF_POS[pos] for pos in sign.pos if pos in _TAG_OF_POS):
        if tag == "INTJ" and len(sign.pos) > 1:
            continue
        kind = _CLASS_OF_TAG.get(tag)
        fitting = (word for word in keywords if kind in lemmas(word) and (tag != "V" or _is_base(word)))
        yield tag, keywords[0] if len(sign.pos) == 1 or " " in keywords[0] else next(fitting, keywords[0])
    if not _TAG_OF_POS.keys() & sign.pos:
        yield from _of_english(keywords[0]).items()


def _is_base(verb: str) -> bool:
    return lemmas(verb).get("verb") == verb


def _of_english(text: str) -> dict[str, str]:
    if text in wordlists.MONTHS - {"may"} or text in wordlists.WEEKDAYS or text in wordlists.TITLES:
        return {"NAME": text.title()}
    if not is_known(text) and " " not in text:
        is_code = not re.search("[aeiouy]", text) or len(text) == 2
        return {"LETTERS": text.upper()} if is_code else {"NAME": text.title()}
    found = sorted(readings(text), key=lambda each: (each.cost, each.tag not in VERBS))
    usual = [each for each in found if each.cost < _RARE] or found
    forms: dict[str, str] = {}
    for each in (*usual, *(each for each in found if each.tag in ("VB", "N"))):
        tag = _OWN_TAGS.get(each.tag, each.tag)
        if tag in _TAGS:
            forms.setdefault(tag, each.lemma if each.tag in ("VZ", "VB", "VP") else text)
    return forms or {"N": text}
