"""Small pieces that panels are built from. Each calls back only when the user, not the code, changes it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from avcore.windows.look import label

Item = QWidget | QLayout | None  # None is a stretch


class Choice(QComboBox):
    """A list of named values. One that is not on the list is shown in the words given for it."""

    def __init__(self, name: str, values: Mapping[str, Any], chosen: Callable[[Any], object]) -> None:
        super().__init__()
        self._values = list(values.values())
        self.addItems(list(values))
        self.setAccessibleName(name)
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.activated.connect(lambda at: chosen(self._values[at]))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def show_value(self, value: Any, otherwise: str = "as written") -> None:
        self.setPlaceholderText(otherwise)
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def wheelEvent(self, event: Any) -> None:
        event.ignore()  # scrolling a panel must not edit the sign


class Line(QLineEdit):
    """A line of text that leaves the editor its shortcuts, some of which Linux takes for moving in text."""

    LEFT_TO_THE_EDITOR: tuple[str, ...] = ("Ctrl+D", "Ctrl+E", "Ctrl+K")

    def event(self, event: QEvent) -> bool:
        left = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and QKeySequence(event.keyCombination()).toString() in self.LEFT_TO_THE_EDITOR
        )
        return not left and super().event(event)


class Field(Line):
    """A line of the sign's text. Undo here is the editor's own, which also covers typing."""

    LEFT_TO_THE_EDITOR = (*Line.LEFT_TO_THE_EDITOR, "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z")

    def __init__(self, name: str, typed: Callable[[str], object], example: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(example)
        self._typing = False
        self._typed = typed
        self.textEdited.connect(self._edited)

    def show_value(self, text: str) -> None:
        if not self._typing and text != self.text():
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def _edited(self, text: str) -> None:
        self._typing = True
        try:
            self._typed(text)
        finally:
            self._typing = False


def names(values: Iterable[str], blank: str | None = None) -> dict[str, str]:
    """Values that are their own names, after a name for the empty one."""
    return ({} if blank is None else {blank: ""}) | {value: value for value in values}


def button(text: str, clicked: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setToolTip(tip)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def chip(text: str, toggled: Callable[[bool], object], tip: str = "") -> QPushButton:
    made = button(text, lambda: toggled(made.isChecked()), tip=tip)
    made.setCheckable(True)
    return made


def tick(text: str, toggled: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(text)
    made.clicked.connect(lambda: toggled(made.isChecked()))
    return made


def action(
    owner: QWidget, text: str, run: Callable[[], object], *keys: str | QKeySequence.StandardKey
) -> QAction:
    made = QAction(text, owner)
    bound = [[QKeySequence(k)] if isinstance(k, str) else QKeySequence.keyBindings(k) for k in keys]
    # Two equal shortcuts on one action would cancel each other.
    made.setShortcuts(list({key.toString(): key for each in bound for key in each}.values()))
    if keys:
        made.setToolTip(
            f"{made.iconText()} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    made.triggered.connect(lambda: run())
    owner.addAction(made)
    return made


def action_button(shown: QAction) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(shown)
    return made


def heading(text: str) -> QWidget:
    made = label(text, "heading")
    made.setContentsMargins(0, 4, 0, 0)
    return made


def row(*items: Item, spacing: int = 4) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, 0)


def column(*items: Item, spacing: int = 5, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def form(rows: Mapping[str, QWidget | QLayout]) -> QFormLayout:
    made = QFormLayout()
    made.setVerticalSpacing(4)
    for name, item in rows.items():
        made.addRow(name, item)
    return made


def _filled(layout: Any, items: Iterable[Item], spacing: int, margin: int) -> Any:
    assert isinstance(layout, QBoxLayout)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
