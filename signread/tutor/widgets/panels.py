"""What stands beside and below the avatar: how a sign is made, the verdicts, and a quiz's question."""

from functools import lru_cache, partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit

from auslan_anim.avatar import Look
from auslan_anim.desk.widgets.parts import restyle, say
from auslan_anim.editor.controls import button, column, row
from avcore.windows.frame import to_image
from avcore.windows.look import label
from signread.tutor.quiz import CHOICES, Question, Quiz
from signread.tutor.session import Tutor
from signread.tutor.showing import CLOSE_UP
from signread.tutor.widgets.screens import AvatarScreen
from signread.tutor.widgets.style import styled
from vocab.handshapes import Handshape

_SHAPE_PX = 128
# As in signread.grading, which is too slow to import before the window shows.
_PARTS = ("handshape", "location", "movement", "orientation", "face")
_MARKS = {"right": "✓", "wrong": "✕", "unseen": "?"}
_HEADLINES = {True: ("Well done!", "right"), False: ("Not quite.", "wrong"), None: ("Not marked.", "unseen")}
_FROM_MEMORY = "Make this from memory. If you are stuck, press Show me."


class _Card(QFrame):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self.setObjectName("card")
        self._tutor = tutor


class WatchPanel(_Card):
    """The card in words, pictures of its handshapes, and a still of its hands from close by."""

    def __init__(self, tutor: Tutor, look: Look) -> None:
        super().__init__(tutor)
        self.still = AvatarScreen(look)
        self.advice, self._about = styled("large"), label(role="hint", wrap=True)
        self.shapes = [(QLabel(), styled("small")) for _ in range(3)]
        pictures = row(*(column(picture, name, None) for picture, name in self.shapes), None, spacing=10)
        parts = column(self.advice, pictures, self.still, None, self._about, spacing=10, margin=16)
        parts.setStretch(2, 100)
        self.setLayout(parts)

    def draw(self) -> None:
        tutor = self._tutor
        if tutor.showing and self.still.isVisible():
            self.still.show_avatar(
                tutor.showing, tutor.showing.key_s, CLOSE_UP, tutor.progress.settings.mirrored
            )

    def refresh(self) -> None:
        tutor, card = self._tutor, self._tutor.cards[self._tutor.place]
        say(self.advice, _FROM_MEMORY if tutor.recalling else "\n\n".join(card.advice))
        learned = all(map(tutor.is_learned, tutor.lesson.keys))
        done = "You have made everything in this lesson. Now try reading it, in the quiz above."
        self._about.setText(done if learned and not tutor.recalling else tutor.lesson.about)
        shapes = card.handshapes if tutor.showing and not tutor.recalling else []
        settings = tutor.progress.settings
        self.still.setVisible(bool(shapes))
        for n, (picture, name) in enumerate(self.shapes):
            picture.setVisible(n < len(shapes))
            name.setVisible(n < len(shapes))
            if n < len(shapes):
                hand, shape = shapes[n]
                is_left = bool(hand) != settings.left_handed
                picture.setPixmap(_handshape(shape, is_left != settings.mirrored, self.devicePixelRatio()))
                then = ", then" * any(earlier == hand for earlier, _ in shapes[:n])
                name.setText(f"{'Left' if is_left else 'Right'} hand{then}")


@lru_cache(maxsize=64)
def _handshape(shape: Handshape, flipped: bool, ratio: float) -> QPixmap:
    from auslan_anim.editing.thumbnails import handshape_thumbnail

    picture = handshape_thumbnail(shape, round(_SHAPE_PX * ratio))
    made = QPixmap.fromImage(to_image(picture[:, :: -1 if flipped else 1]))
    made.setDevicePixelRatio(ratio)
    return made


class Verdicts(_Card):
    """A line for each part of the sign. A mark and a colour both say how it went."""

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.headline, self.remark = styled("headline", wrap=False), label(wrap=True)
        self.parts = {part: (styled("verdict", wrap=False), label(wrap=True)) for part in _PARTS}
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 10, 14, 10)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for line, (name, hint) in enumerate([(self.headline, self.remark), *self.parts.values()]):
            grid.addWidget(name, line, 0)
            grid.addWidget(hint, line, 1)

    def refresh(self) -> None:
        feedback = self._tutor.feedback
        headline, tone = _HEADLINES[feedback.passed] if feedback else ("Looking…", "")
        waiting = "The tutor is still learning the signs, which takes a minute the first time." * (
            not self._tutor.ready
        )
        self.headline.setText(headline)
        restyle(self.headline, tone=tone)
        self.remark.setText(_sentence(feedback.remark or self._when_next() if feedback else waiting))
        for part, (name, hint) in self.parts.items():
            each = feedback.parts.get(part) if feedback else None
            name.setText(f"{_MARKS[each.verdict] if each else '·'}  {part.title()}")
            restyle(name, tone=each.verdict if each else "")
            hint.setText(_sentence(each.hint or "Good") if each else "")

    def _when_next(self) -> str:
        progress, card = self._tutor.progress, self._tutor.cards[self._tutor.place]
        if not (days := progress.days_until_due("making", card.key)):
            return ""
        return f"It comes back for review {'tomorrow' if days == 1 else f'in {days} days'}"


def _sentence(text: str) -> str:
    return text and text[0].upper() + text[1:] + "." * text[-1].isalnum()


class QuizPanel(_Card):
    """Choices to press, or a word to type; then the right answer, and at the end the score."""

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.choices = [button("", partial(self.pick, n)) for n in range(CHOICES)]
        for each in self.choices:
            each.setObjectName("choice")
        self.typed = QLineEdit(placeholderText="Type the word", maxLength=40)
        self.typed.setObjectName("spelled")
        self.result, self.detail = styled("headline"), styled("large")
        self._asked: object = None
        self.setLayout(
            column(*self.choices, self.typed, self.result, self.detail, None, spacing=10, margin=18)
        )

    def pick(self, number: int) -> None:
        question = self._tutor.quiz.question if self._tutor.quiz else None
        if question and number < len(question.choices):
            self._tutor.answer(question.choices[number])

    def refresh(self) -> None:
        if not (quiz := self._tutor.quiz):
            return
        question, given = quiz.question, quiz.given
        choices = question.choices if question else ()
        for n, each in enumerate(self.choices):
            each.setVisible(n < len(choices))
            if question and n < len(choices):
                tone = _tone(question, choices[n], given)
                each.setText(f"{_MARKS.get(tone, n + 1)}    {choices[n]}".replace("&", "&&"))
                each.setEnabled(given is None)
                restyle(each, tone=tone)
        self.typed.setVisible(bool(question and not choices))
        self.typed.setReadOnly(given is not None)
        if self._asked != (quiz, quiz.number):
            self._asked = quiz, quiz.number
            self.typed.clear()
            (self.typed if question and not choices else self.window()).setFocus()
        self._show_result(quiz)

    def _show_result(self, quiz: Quiz) -> None:
        question, given = quiz.question, quiz.given
        if not question:
            missed = ", ".join(each.card.title for each in quiz.missed)
            result, tone = f"{quiz.score} of {quiz.total} at the first try.", "right" * (not missed)
            detail = f"To look at again: {missed}" if missed else "Every one right!"
        elif given is None:
            result = tone = detail = ""
        elif question.is_answered_by(given):
            result, tone, detail = "Right!", "right", ""
        else:
            result, tone = f"It was “{question.card.title}”.", "wrong"
            detail = "Watch it once more." + " It will come back at the end." * (quiz.number < quiz.total)
        say(self.result, result)
        say(self.detail, detail)
        restyle(self.result, tone=tone)


def _tone(question: Question, choice: str, given: str | None) -> str:
    if given is not None and question.is_answered_by(choice):
        return "right"
    return "wrong" * (choice == given)
