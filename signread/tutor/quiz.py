"""Rounds of reading: pick what the avatar signed, or type what it spelled."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

from auslan_anim.saying import Signer
from signread.tutor.cards import Card, sign_card, spelling_card
from signread.tutor.lesson import SIGN_KEY
from signread.tutor.progress import Progress

ROUND = 10
CHOICES = 4
_WORD_LENGTHS = (3, 3, 4, 4, 5, 5, 6, 7)


@dataclass(frozen=True, eq=False)
class Question:
    """The answer is the title of the `card`. With no `choices`, it is typed."""

    card: Card
    choices: tuple[str, ...] = ()

    def marked(self, answer: str) -> dict[str, bool]:
        """Whether each card was read rightly: this one, or each letter of a spelled word."""
        if self.choices:
            return {self.card.key: answer == self.card.title}
        word = self.card.title.upper()
        blocks = SequenceMatcher(None, word, _letters(answer)).get_matching_blocks()
        read = {n for block in blocks for n in range(block.a, block.a + block.size)}
        missed = {letter for n, letter in enumerate(word) if n not in read}
        return {SIGN_KEY + letter: letter not in missed for letter in word}

    def is_answered_by(self, answer: str) -> bool:
        return answer == self.card.title if self.choices else _letters(answer) == self.card.title.upper()


class Quiz:
    """A question that is missed comes back once, at the end. Only first answers count in the `score`."""

    def __init__(self, questions: Sequence[Question], progress: Progress) -> None:
        self.questions, self.number, self.score = list(questions), 0, 0
        self.missed: list[Question] = []
        self.total = len(questions)
        self.given: str | None = None
        self._progress = progress

    @property
    def question(self) -> Question | None:
        """None once the round is over."""
        return self.questions[self.number] if self.number < len(self.questions) else None

    def answer(self, text: str) -> None:
        """Mark the answer, which is then `given` until `go_on`."""
        question = self.question
        if not question or self.given is not None:
            return
        self.given = text
        if self.number < self.total:
            self._progress.record("reading", question.marked(text))
            if question.is_answered_by(text):
                self.score += 1
            else:
                self.missed.append(question)
                self.questions.append(question)

    def go_on(self) -> None:
        if self.given is not None:
            self.number, self.given = self.number + 1, None


def sign_quiz(cards: Sequence[Card], signer: Signer, progress: Progress, random: Random) -> Quiz:
    """What is due comes before what is new, and that before what is known."""
    due = set(progress.due("reading"))

    def urgency(card: Card) -> tuple[bool, int]:
        memory = progress.memory("reading", card.key)
        return card.key not in due, memory.box if memory else 0

    asked = sorted(random.sample(cards, len(cards)), key=urgency)[:ROUND]
    spare = [sign_card(sign) for sign in signer.dictionary if sign.is_auslan]
    questions = [Question(card.unmouthed(), _choices(card, cards, spare, random)) for card in asked]
    return Quiz(random.sample(questions, len(questions)), progress)


def spelling_quiz(signer: Signer, progress: Progress, random: Random) -> Quiz:
    """Ever longer words, made of letters that the learner has met if there are such words."""
    words = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").split()

    def has_new_letter(word: str) -> bool:
        keys = (SIGN_KEY + letter for letter in word.upper())
        return not all(progress.memory("making", key) or progress.memory("reading", key) for key in keys)

    words = sorted(random.sample(words, len(words)), key=has_new_letter)
    chosen: list[str] = []
    for length in _WORD_LENGTHS:
        chosen.append(next(word for word in words if len(word) == length and word not in chosen))
    return Quiz([Question(spelling_card(word, signer).unmouthed()) for word in chosen], progress)


def _choices(card: Card, lesson: Sequence[Card], spare: Sequence[Card], random: Random) -> tuple[str, ...]:
    """Rivals of the card's own kind, from its lesson while that lasts. None looks or means the same."""
    rivals = sorted(
        [*random.sample(lesson, len(lesson)), *random.sample(spare, len(spare))],
        key=lambda other: other.kind != card.kind,
    )
    titles = dict.fromkeys(other.title for other in rivals if not _is_alike(card, other))
    return tuple(sorted([card.title, *list(titles)[: CHOICES - 1]]))


def _is_alike(card: Card, other: Card) -> bool:
    same_form = [sign.form for sign in card.signs] == [sign.form for sign in other.signs]
    shared = not (card.sentence or other.sentence) and set(card.signs[0].english) & set(
        other.signs[0].english
    )
    return same_form or bool(shared) or card.title == other.title


def _letters(answer: str) -> str:
    return "".join(filter(str.isalpha, answer.upper()))
