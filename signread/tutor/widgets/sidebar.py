"""The lessons, the cards of the one that is open, and the lasting settings."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QLineEdit, QListView, QListWidget, QListWidgetItem

from auslan_anim.editor.controls import Choice, button, column, form, heading
from avcore.windows.look import GOOD, WARNING
from signread.tutor.lesson import MOST_SENTENCE_CHARACTERS
from signread.tutor.session import Mode, Tutor

_WIDTH_PX, _MOST_LESSON_ROWS = 270, 6
_LETTER_CELL = QSize(55, 32)
_HANDS = {"Right": False, "Left": True}
_STRICTNESS = {"Lenient": "lenient", "Normal": "normal", "Strict": "strict"}


class Sidebar(QFrame):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self.setObjectName("sidebar")
        self.setFixedWidth(_WIDTH_PX)
        self.lessons, self.cards = _list("Lessons"), _list("Signs of the lesson")
        self.lessons.clicked.connect(lambda index: tutor.open_lesson(tutor.lessons[index.row()]))
        self.cards.clicked.connect(lambda index: tutor.go_to(index.row()))
        self.cards.setResizeMode(QListView.ResizeMode.Adjust)
        self.review = button(
            "", tutor.review, tip="Signs come back after a day, then at longer and longer gaps"
        )
        self.typed = QLineEdit(placeholderText="Type signs or a sentence", clearButtonEnabled=True)
        self.typed.setAccessibleName("Signs, a name or a sentence to practise")
        self.typed.setMaxLength(10 * MOST_SENTENCE_CHARACTERS)
        self.typed.returnPressed.connect(self._open_typed)
        self.hand = Choice("Writing hand", _HANDS, lambda left: tutor.choose(left_handed=left))
        self.strictness = Choice("Marking", _STRICTNESS, lambda name: tutor.choose(strictness=name))
        settings = form({"Writing hand": self.hand, "Marking": self.strictness})
        parts = (
            heading("Lessons"),
            self.lessons,
            self.review,
            self.typed,
            heading("In this lesson"),
            self.cards,
            settings,
        )
        self.setLayout(column(*parts, spacing=8, margin=12))
        tutor.watch(self.refresh)

    def refresh(self) -> None:
        tutor = self._tutor
        counts = [(sum(map(tutor.is_learned, each.keys)), len(each.keys)) for each in tutor.lessons]
        rows = [
            f"{each.title}  ·  {done} of {all_}"
            for each, (done, all_) in zip(tutor.lessons, counts, strict=True)
        ]
        _fill(self.lessons, rows, tutor.lessons.index(tutor.lesson) if tutor.lesson in tutor.lessons else -1)
        self.lessons.setFixedHeight(self.lessons.sizeHintForRow(0) * min(len(rows), _MOST_LESSON_ROWS) + 2)
        due = len(tutor.due("making").keys) + len(tutor.due("reading").keys)
        self.review.setText(f"Review: {due} due" if due else "Nothing is due for review")
        self.review.setEnabled(bool(due))
        self.hand.show_value(tutor.progress.settings.left_handed)
        self.strictness.show_value(tutor.progress.settings.strictness)
        self._show_cards()

    def _show_cards(self) -> None:
        tutor = self._tutor
        are_letters = all(len(card.title) == 1 for card in tutor.cards)
        self.cards.setFlow(QListView.Flow.LeftToRight if are_letters else QListView.Flow.TopToBottom)
        self.cards.setWrapping(are_letters)
        tried = [tutor.progress.memory("making", card.key) for card in tutor.cards]
        marks = ["" if not memory else " ✓" if memory.box else " ↻" for memory in tried]
        rows = [card.title + mark for card, mark in zip(tutor.cards, marks, strict=True)]
        _fill(self.cards, rows, tutor.place if tutor.mode == Mode.LEARN else -1)
        for n, memory in enumerate(tried):
            item = self.cards.item(n)
            item.setData(Qt.ItemDataRole.ForegroundRole, memory and QColor(GOOD if memory.box else WARNING))
            item.setData(Qt.ItemDataRole.SizeHintRole, _LETTER_CELL if are_letters else None)

    def _open_typed(self) -> None:
        if self.typed.text().strip():
            self._tutor.open_typed(self.typed.text())
            if not self._tutor.problem:
                self.typed.clear()
                QTimer.singleShot(0, self.window().setFocus)  # once the window has passed over this Enter


def _list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    made.activated.connect(made.clicked)
    return made


def _fill(view: QListWidget, rows: list[str], current: int) -> None:
    """Rewrite the rows in place, so that the list stays where it was scrolled to."""
    while view.count() > len(rows):
        view.takeItem(view.count() - 1)
    while view.count() < len(rows):
        view.addItem(QListWidgetItem())
    for n, text in enumerate(rows):
        view.item(n).setText(text)
    view.setCurrentRow(current)
