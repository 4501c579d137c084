"""Find a phrase, and fill its slots."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QScroller,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from auslan_anim.desk.conversation import Desk, State
from auslan_anim.desk.filling import Filling, slot_title
from auslan_anim.desk.widgets.parts import PRIVATE, button, scrolling, stacked, swipe_to_scroll
from avcore.windows.look import label
from vocab.phrasebook import Phrase, Phrasebook, Slot

_CHOICES_ACROSS = 4
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PhraseList(QListWidget):
    """Phrases under their topics. One tap, or Enter, emits `picked`."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setAccessibleName("Phrases")
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._phrases: dict[int, Phrase] = {}
        swipe_to_scroll(self)
        self.itemClicked.connect(self._tapped)

    def offer(self, phrases: list[Phrase]) -> None:
        self.clear()
        self._phrases = {}
        for topic, under in groupby(phrases, lambda phrase: phrase.topic):
            self._add_heading(topic.upper())
            for phrase in under:
                self._phrases[self.count()] = phrase
                self.addItem(Filling(phrase).draft)
        if not phrases:
            self._add_heading("No phrase has those words. Type your own message instead.")
        self.setCurrentRow(min(self._phrases, default=-1))
        self.scrollToTop()

    def pick_current(self) -> None:
        if phrase := self._phrases.get(self.currentRow()):
            self.picked.emit(phrase)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            self.pick_current()
        else:
            super().keyPressEvent(event)

    def _tapped(self, item: QListWidgetItem) -> None:
        swiped = QScroller.scroller(self.viewport()).state() in (
            QScroller.State.Dragging,
            QScroller.State.Scrolling,
        )
        if not swiped and (phrase := self._phrases.get(self.row(item))):
            self.picked.emit(phrase)

    def _add_heading(self, text: str) -> None:
        heading, font = QListWidgetItem(text, self), self.font()
        font.setPixelSize(12)
        font.setBold(True)
        heading.setFont(font)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)


class Search(QLineEdit):
    """The up and down keys move through `results` while the cursor stays here."""

    def __init__(self, results: PhraseList) -> None:
        super().__init__(placeholderText="Search phrases  (Ctrl+F)", clearButtonEnabled=True)
        self.setAccessibleName("Search phrases")
        self.setInputMethodHints(PRIVATE)
        self._results = results
        self.returnPressed.connect(results.pick_current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._results.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class SlotForm(QWidget):
    """A field for each slot of one phrase. A slot's example is only a hint, and is never filled in."""

    def __init__(self, desk: Desk, phrase: Phrase) -> None:
        super().__init__()
        self._desk = desk
        self.fields: dict[str, QLineEdit] = {}
        self.back = button("‹ Phrases", lambda: desk.write(""))
        top = QHBoxLayout()
        top.addWidget(label("Fill in the gaps", "heading"), 1)
        top.addWidget(self.back)
        column = stacked(self)
        column.addLayout(top)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for slot in phrase.slots:
            self._add(slot, grid)
        column.addLayout(grid)
        column.addStretch()

    def _add(self, slot: Slot, grid: QGridLayout) -> None:
        field = self.fields[slot.name] = QLineEdit(placeholderText=f"such as {slot.example}")
        field.setAccessibleName(slot_title(slot))
        field.setInputMethodHints(PRIVATE)
        field.textChanged.connect(partial(self._desk.fill, slot.name))
        field.returnPressed.connect(partial(self._entered, field))
        row = grid.rowCount()
        grid.addWidget(label(slot_title(slot).capitalize()), row, 0)
        grid.addWidget(field, row, 1)
        choices = QGridLayout()
        for number, choice in enumerate(slot.choices):
            chip = button(choice, partial(field.setText, choice))
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # with a keyboard it is quicker to type
            chip.setStyleSheet("padding: 4px 0")
            choices.addWidget(chip, *divmod(number, _CHOICES_ACROSS))
        grid.addLayout(choices, row + 1, 0, 1, 2)

    def next_field(self) -> QLineEdit:
        """The first that is empty, or else the last."""
        fields = list(self.fields.values())
        return next((each for each in fields if not each.text().strip()), fields[-1])

    def _entered(self, field: QLineEdit) -> None:
        if field.text().strip() and not self.next_field().text().strip():
            self.next_field().setFocus()
        else:
            self._desk.sign()


class PhrasePanel(QWidget):
    """The search and its results; or, while a phrase is being filled, its `form`.

    `done` is emitted when the draft is all that is left to work on.
    """

    done = Signal()

    def __init__(self, desk: Desk, book: Phrasebook) -> None:
        super().__init__()
        self._desk, self._book, self._visit = desk, book, desk.state.visit
        self._phrase: Phrase | None = None
        self.form: SlotForm | None = None
        self.results = PhraseList()
        self.search = Search(self.results)
        self.topics = QComboBox(maxVisibleItems=16)
        self.topics.setAccessibleName("Topic")
        self.topics.addItems(["All topics", *book.topics])
        self.topics.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.topics.setItemDelegate(QStyledItemDelegate())  # the one that heeds the style sheet
        # A flat style sheet loses the box's own arrow.
        QHBoxLayout(self.topics).addWidget(label("▾"), alignment=Qt.AlignmentFlag.AlignRight)
        self._form_area = scrolling(QWidget())
        self._form_area.hide()
        column = stacked(self)
        finding = QHBoxLayout()
        finding.addWidget(self.search, 3)
        finding.addWidget(self.topics, 2)
        column.addLayout(finding)
        column.addWidget(self.results)
        column.addWidget(self._form_area)
        self.topics.currentIndexChanged.connect(self._find)
        self.search.textChanged.connect(self._find)
        self.results.picked.connect(self._pick)
        self._find()
        desk.watch(self._show)

    def _find(self) -> None:
        """Words are sought in every topic."""
        words = self.search.text().strip()
        anywhere = bool(words) or not self.topics.currentIndex()
        found = self._book.search(words)
        self.results.offer([each for each in found if anywhere or each.topic == self.topics.currentText()])

    def _pick(self, phrase: Phrase) -> None:
        self.search.setText("")
        self._desk.pick(phrase)
        if not phrase.slots:
            self.done.emit()

    def _show(self, state: State) -> None:
        if state.visit != self._visit:
            self._visit = state.visit
            self.search.setText("")  # unlike clear(), this empties Undo
            self.topics.setCurrentIndex(0)
            self._find()
        phrase = state.filling.phrase if state.filling else None
        if phrase == self._phrase:
            return
        if self.form:
            self.done.emit()
            self._form_area.takeWidget()
            self.form.setParent(self)  # Qt must be the one to delete it: it may be handling a key press
            self.form.hide()
            self.form.deleteLater()
        self._phrase, self.form = phrase, SlotForm(self._desk, phrase) if phrase else None
        self._form_area.setVisible(bool(phrase))
        if self.form:
            self._form_area.setWidget(self.form)
            self.form.show()
            self.form.next_field().setFocus()
        for each in (self.search, self.topics, self.results):
            each.setVisible(not phrase)
