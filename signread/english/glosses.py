"""Glosses with the face's grammar on them, as they are typed and printed."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from auslan_anim.translation.pipeline import MOST_CHARACTERS, MOST_SENTENCE_WORDS
from auslan_anim.translation.sentence import CONDITION, NEGATION, TOPIC
from avcore.errors import LipsignError, unknown_name

QUESTION = "question"
UNSURE = "[?]"
MOST_GUESSES = 3

_MARKS = {
    "head-shake": NEGATION,
    "headshake": NEGATION,
    "neg": NEGATION,
    NEGATION: NEGATION,
    "brows-up": QUESTION,
    "brows-down": QUESTION,
    "wh-question": QUESTION,
    "yes-no-question": QUESTION,
    QUESTION: QUESTION,
    TOPIC: TOPIC,
    CONDITION: CONDITION,
}
_TOKEN = re.compile(
    r"""(?P<bracket>\[[^][]*\]|\([^()]*\))
      | (?P<spelled>(?:fs[:-]\ ?|\#)[^\W_]+(?:['-][^\W_]+)*|[^\W\d_](?:-[^\W\d_])+(?![\w-]))
      | (?P<number>[$-]?\d+(?:(?:,\d{3})+(?!\d)|[.:/]\d+|-\d+(?![\w-]))*%?(?![\w-]))
      | (?P<sign>\w+(?:['/:-]\w+)*)\+*
      | (?P<end>[.!?\n]+)
      | (?P<pause>[,;:/|–—-])
      | [\s"']
      | (?P<other>.)""",
    re.VERBOSE | re.IGNORECASE,
)
_STRAIGHT_QUOTES = str.maketrans("‘’“”\r−", "''\"\"\n-")


@dataclass(frozen=True)
class Gloss:
    """One sign, number or spelled word.

    Attributes
    ----------
    text
        In capitals; "" for a sign that could not be read, which may be one of its `guesses`.
    marks
        The grammar on the face: "negation", "question", "topic" or "condition".
    pause
        Whether a phrase ends here.
    """

    text: str
    spelled: bool = False
    marks: frozenset[str] = frozenset()
    pause: bool = False
    guesses: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return "fs:" * self.spelled + self.text if self.text else UNSURE


def gloss_line(glosses: Sequence[Gloss]) -> str:
    """One sentence's glosses, written so that `read_glosses` takes them."""
    parts = []
    for gloss, following in zip(glosses, [*glosses[1:], Gloss("")], strict=False):
        ending = gloss.marks - (frozenset() if gloss.pause else following.marks) - {QUESTION, TOPIC}
        parts.append(gloss.label + "".join(f" [{mark}]" for mark in sorted(ending)) + "," * gloss.pause)
    return " ".join(parts).rstrip(",") + "?" * any(QUESTION in gloss.marks for gloss in glosses)


def read_glosses(text: str) -> list[tuple[Gloss, ...]]:
    """The sentences in `text`: what ``auslan gloss`` prints, even with ``--json``, or a person types."""
    is_json = text.lstrip().startswith("{")
    if not is_json and len(text) > MOST_CHARACTERS:
        raise LipsignError(f"the glosses are past the limit of {MOST_CHARACTERS:,} characters")
    sentences = [tuple(each) for each in (_from_json(text) if is_json else _from_text(text)) if each]
    if not sentences:
        raise LipsignError("there are no glosses to translate; type some, such as 'POSS2 NAME WHAT?'")
    if max(map(len, sentences)) > MOST_SENTENCE_WORDS:
        raise LipsignError(f"a sentence has more than {MOST_SENTENCE_WORDS} signs; add full stops")
    return sentences


def _from_text(text: str) -> Iterator[list[Gloss]]:
    glosses: list[Gloss] = []
    for token in _TOKEN.finditer(unicodedata.normalize("NFKC", text).translate(_STRAIGHT_QUOTES)):
        kind = token.lastgroup
        typed = token[kind].upper() if kind else ""
        if kind == "other":
            raise LipsignError(f"cannot read {typed!r} in the glosses; use letters, digits and , . ?")
        if typed in (UNSURE, "(?)"):
            glosses.append(Gloss(""))
        elif kind == "bracket":
            _mark_phrase(glosses, typed[1:-1])
        elif kind == "spelled":
            glosses.append(Gloss(re.sub(r"^FS[:-] ?|[#-]", "", typed), spelled=True))
        elif kind in ("number", "sign"):
            glosses.append(Gloss(typed))
        elif kind == "pause" and glosses:
            glosses[-1] = replace(glosses[-1], pause=True)
        elif kind == "end":
            if glosses and "?" in typed:
                glosses[-1] = replace(glosses[-1], marks=glosses[-1].marks | {QUESTION})
            yield glosses
            glosses = []
    yield glosses


def _mark_phrase(glosses: list[Gloss], typed: str) -> None:
    """Lay the marker named in brackets over the signs since the last pause."""
    if (name := "-".join(typed.lower().split())) not in _MARKS:
        raise LipsignError(unknown_name("marker", typed.lower(), _MARKS))
    if not glosses:
        raise LipsignError(f"put [{name}] after the signs that it lies over, and before any full stop")
    first = max((n + 1 for n, gloss in enumerate(glosses[:-1]) if gloss.pause), default=0)
    glosses[first:] = [replace(gloss, marks=gloss.marks | {_MARKS[name]}) for gloss in glosses[first:]]


def _from_json(text: str) -> list[list[Gloss]]:
    """Only each sentence's line of glosses is used: its English would be no translation."""
    try:
        lines = [sentence["gloss"] for sentence in json.loads(text)["sentences"]]
        return list(_from_text("\n".join(lines)))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise LipsignError("the glosses are not the JSON that 'auslan gloss --json' prints") from None
