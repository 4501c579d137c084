"""What is learned at one time: a sign or a sentence, with all that the tutor says and shows of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from auslan_anim.desk.preview import plain_name
from auslan_anim.motion import Cue
from auslan_anim.saying import Signer
from auslan_anim.translation import Script, Sentence, Signed
from auslan_anim.translation.sentence import FINGERSPELLED, NEGATION, STATEMENT, WH_QUESTION, YES_NO_QUESTION
from avcore.errors import LipsignError
from signread.tutor.lesson import SENTENCE_KEY, SIGN_KEY, Lesson, checked_sentence, find_lesson
from vocab.dictionary import SUFFIXES
from vocab.handshapes import Handshape
from vocab.sign import EVERYWHERE, Sign

# A sign alone is held a little longer than in a sentence, so that its last pose can be studied.
_STUDY_S = 0.5
_MOST_HANDSHAPES = 3
# An entry's note describes the sign, and may go on to say how its sources compare.
_ON_SOURCES = re.compile(r"\b(reference|video|record\w*|British|Dutch|row|lesson|signer's|This signer)\b")
FACE_ADVICE = {
    WH_QUESTION: "Lower your eyebrows over the question.",
    YES_NO_QUESTION: "Raise your eyebrows over the question.",
    NEGATION: "Shake your head as you deny it.",
}


@dataclass(frozen=True, eq=False)
class Card:
    """Progress is kept under its `key`. `sentence` is None for a sign alone."""

    key: str
    title: str
    script: Script
    sentence: Sentence | None = None

    @property
    def signs(self) -> list[Sign]:
        return [cue.sign for cue in self.script.cues]

    @property
    def kind(self) -> str:
        """A "letter", a "number", another "sign", or a "sentence"."""
        if self.sentence:
            return "sentence"
        return next((kind for kind in ("letter", "number") if kind in self.signs[0].pos), "sign")

    @property
    def meaning(self) -> str:
        """A line to go under the title."""
        if self.sentence:
            return "  ".join(_name(each) for each in self.sentence.signs)
        (sign,) = self.signs
        others = [word for word in sign.english if word.casefold() not in self.title.casefold().split(" / ")]
        parts = (
            "Also: " * bool(others) + ", ".join(others),
            f"{sign.dialect} dialect" * (sign.dialect != EVERYWHERE),
        )
        return "The letter" if "letter" in sign.pos else " · ".join(filter(None, parts))

    @property
    def advice(self) -> list[str]:
        """How it is made, in words."""
        if self.sentence:
            marks = {mark for each in self.sentence.signs for mark in each.marks}
            spelled = ", ".join(self.sentence.spelled_words)
            lacking = [f"Spelled, because the dictionary has no sign for it: {spelled}."] * bool(spelled)
            return [*(line for mark, line in FACE_ADVICE.items() if mark in marks), *lacking]
        (sign,) = self.signs
        first = (sign.evidence.note if sign.evidence else "").partition(". ")[0].rstrip(".")
        face = ", ".join(name.replace("-", " ") for name in sign.face)
        return [f"{first}."] * bool(first and not _ON_SOURCES.search(first)) + [f"Face: {face}."] * bool(face)

    @property
    def handshapes(self) -> list[tuple[int, Handshape]]:
        """The first few shapes of a sign alone, each with its hand: 0 leads, and 1 is the other."""
        found = [] if self.sentence else [(hand, s) for hand in (0, 1) for s in _shapes(self.signs[0], hand)]
        return list(dict.fromkeys(found))[:_MOST_HANDSHAPES]

    def marks_of(self, cue: int) -> tuple[str, ...]:
        """The grammar that the face shows over one of the `signs`."""
        signs = zip(self.script.labels, self.sentence.signs, strict=False) if self.sentence else ()
        return next((signed.marks for label, signed in signs if label.first <= cue <= label.last), ())

    def unmouthed(self) -> "Card":
        """With still lips, which would otherwise give away a quiz's answer."""
        cues = tuple(replace(cue, word="") for cue in self.script.cues)
        return replace(self, script=replace(self.script, cues=cues))


def sign_card(sign: Sign) -> Card:
    """Its title is its gloss in plain words, or its English if the gloss is a linguist's label."""
    if re.match(r"(PRO|POSS)\d|NURSE-", sign.gloss) and sign.english:
        title = " / ".join(sign.english[:2])
    else:
        plain = sign.gloss.lower().replace("-", " ")
        title = next((word for word in sign.english if word.lower().replace("'", "") == plain), plain)
    cue = Cue(sign, pause_s=_STUDY_S)
    return Card(SIGN_KEY + sign.gloss, title[:1].upper() + title[1:], Script((cue,), (), ()))


def sentence_card(text: str, signer: Signer) -> Card:
    sentences = signer.translate(text)
    script = signer.script(sentences)
    whole = replace(sentences[-1], signs=tuple(each for sentence in sentences for each in sentence.signs))
    labels = (
        replace(label, text=_name(each)) for label, each in zip(script.labels, whole.signs, strict=True)
    )
    return Card(SENTENCE_KEY + text, text, replace(script, labels=tuple(labels)), whole)


def spelling_card(word: str, signer: Signer) -> Card:
    """`word` letter by letter, even if it has a sign."""
    spelled = Sentence(word, STATEMENT, False, (Signed(word.upper(), FINGERSPELLED, (word,)),))
    return Card(f"word:{word}", word, replace(signer.script([spelled]), labels=()), spelled)


def cards_of(lesson: Lesson, signer: Signer) -> list[Card]:
    return [*map(sign_card, lesson.signs), *(sentence_card(text, signer) for text in lesson.sentences)]


def lesson_of(keys: list[str], title: str, signer: Signer) -> Lesson:
    """The lesson of these cards, less any sign that has since left the dictionary or been rejected."""
    glosses, sentences = (
        tuple(key.removeprefix(kind) for key in keys if key.startswith(kind))
        for kind in (SIGN_KEY, SENTENCE_KEY)
    )
    signs = [signer.dictionary.find(gloss, signer.dialect) for gloss in glosses if gloss in signer.dictionary]
    return Lesson(title, tuple(sign for sign in signs if sign.status != "rejected"), sentences)


def typed_lesson(text: str, signer: Signer) -> Lesson:
    """What a learner typed: a lesson, a list of signs, or else a sentence or a name to sign."""
    text = text.strip()
    try:
        return find_lesson(text, signer.dictionary, signer.dialect)
    except LipsignError:
        is_sentence = text.endswith((".", "?", "!")) or ("," not in text and (" " in text or text.istitle()))
        if text.casefold().endswith(SUFFIXES) or not is_sentence:
            raise
    return Lesson(sentence := checked_sentence(text), sentences=(sentence,))


def _name(signed: Signed) -> str:
    return "-".join(signed.gloss) if signed.kind == FINGERSPELLED else plain_name(signed)


def _shapes(sign: Sign, hand: int) -> Iterator[Handshape]:
    shape = None
    for step in (step for phase in sign.form for step in phase.hand_steps(hand) if step.shape):
        shape = step.shape.after(shape) if shape and step.shape else step.shape
        if shape and shape.name:
            yield shape
