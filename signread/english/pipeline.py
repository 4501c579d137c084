"""The stages of translation into English, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from auslan_anim.translation.sentence import STATEMENT, WH_QUESTION, YES_NO_QUESTION
from signread.english.amounts import with_amounts
from signread.english.clauses import asking, clauses_of, is_negative, is_only_shaken
from signread.english.glosses import QUESTION, Gloss, gloss_line
from signread.english.sentences import sentence_text
from signread.english.tagging import tagged
from signread.english.topics import with_topics, without_question_sign
from signread.english.words import Word, at, words_of
from vocab.dictionary import Dictionary


@dataclass(frozen=True)
class English:
    """A sentence's English `text`, the `glosses` that it came from, and `notes` for its reader."""

    text: str
    type: str
    negated: bool
    glosses: tuple[Gloss, ...]
    notes: tuple[str, ...] = ()

    @property
    def sure(self) -> bool:
        """Whether every sign was read."""
        return all(gloss.text for gloss in self.glosses)

    def as_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "type": self.type,
            "negated": self.negated,
            "sure": self.sure,
            "gloss": gloss_line(self.glosses),
            "notes": list(self.notes),
        }


def to_english(glosses: Sequence[Gloss], dictionary: Dictionary) -> English:
    """Word one sentence. No sign is left out, and one that could not be read is shown as such."""
    found = words_of(glosses, dictionary)
    words = tagged(with_amounts(found))
    asks = any(QUESTION in gloss.marks for gloss in glosses)
    checks = asks and words[-1].text == "right" and at(words, len(words) - 2).pause
    greets = words[-1].text == "how are you"
    body, asked = without_question_sign(words[: -1 if checks else None], asks and not checks)
    clauses = clauses_of(body)
    question = asking(clauses)
    clauses = [with_topics(replace(each, asked=asked * (n == question))) for n, each in enumerate(clauses)]
    text = sentence_text(clauses, bool(asked) or (asks and not checks and not greets)) + ", right" * checks
    kind = WH_QUESTION if asked or greets else YES_NO_QUESTION if asks else STATEMENT
    return English(
        text[:1].upper() + text[1:] + ("." if kind == STATEMENT else "?"),
        kind,
        any(map(is_negative, words)) or any(clause.negative for clause in clauses),
        tuple(glosses),
        _notes(glosses, found),
    )


def _notes(glosses: Sequence[Gloss], words: Sequence[Word]) -> tuple[str, ...]:
    notes = [
        f"sign {number} is unsure" + f"; it may be {' or '.join(gloss.guesses)}" * bool(gloss.guesses)
        for number, gloss in enumerate(glosses, 1)
        if not gloss.text
    ]
    if is_only_shaken(words):
        notes.append("only a shake of the head makes this negative")
    return tuple(dict.fromkeys([*notes, *(word.note for word in words if word.note)]))
