"""Where staff's words wait, typed, heard or picked, with what their signing would lose."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QSizePolicy, QWidget

from auslan_anim.desk.conversation import Desk, State
from auslan_anim.desk.sources import Source
from auslan_anim.desk.widgets.parts import PRIVATE, button, restyle, say, scrolling, stacked
from avcore.windows.look import label

_CHECK = "Check what was heard and correct it, then press Sign."
_ADVICE = "Type, speak, or pick a phrase. Short, plain sentences sign best."
_FILL = "Fill in the gaps, then press Sign."


class Box(QPlainTextEdit):
    """Enter sends, in place of starting a line."""

    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.entered.emit()


class Report(QWidget):
    """The gravest comes first: problems, then what is lost, what is spelled, and the signs."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.problem, self.check = label(role="error", wrap=True), label(role="warning", wrap=True)
        self.listening, self.spelled = label(wrap=True), label(wrap=True)
        self.notes = label(role="error", wrap=True)
        self.gloss, self.omitted = label(role="hint", wrap=True), label(role="hint", wrap=True)
        self.listening.setObjectName("listening")
        self.spelled.setObjectName("spelled")
        column = stacked(self, spacing_px=3)
        for line in (
            self.problem,
            self.listening,
            self.check,
            self.notes,
            self.spelled,
            self.omitted,
            self.gloss,
        ):
            column.addWidget(line)
        column.addStretch()
        desk.watch(self._show)

    def _show(self, state: State) -> None:
        preview, lead = (state.preview, "Signs: ") if state.draft else (state.signed, "Signed as: ")
        say(self.problem, state.problem)
        say(self.listening, state.listening)
        say(self.check, _CHECK * (state.heard and not state.listening))
        say(self.notes, "\n".join(preview.notes))
        say(self.spelled, _listed("Spelled letter by letter: ", preview.spelled))
        say(self.omitted, _listed("Left out of the signing: ", preview.omitted))
        advice = _FILL if state.filling else _ADVICE * (not (state.draft or state.problem or state.listening))
        say(self.gloss, lead + preview.gloss if preview.gloss else advice)


def _listed(lead: str, words: Sequence[str]) -> str:
    return lead + ", ".join(words) if words else ""


class Composer(QWidget):
    """The draft, its buttons, and the `report` on it."""

    def __init__(self, desk: Desk, sources: Sequence[Source]) -> None:
        super().__init__()
        self._visit = desk.state.visit
        self.box = Box(placeholderText="Type what you want to say", tabChangesFocus=True)
        self.box.setAccessibleName("What you want to say")
        self.box.setInputMethodHints(PRIVATE)
        self.box.setFixedHeight(68)
        self.sources = [
            button(
                f"{source.name}  (F{2 + number})" if number < 2 else source.name, partial(desk.listen, source)
            )
            for number, source in enumerate(sources)
        ]
        self.finish = button("Done  (F2)", desk.finish_listening, "primary")
        self.cancel = button("Cancel  (Esc)", desk.cancel_listening)
        self.clear = button("Clear", lambda: desk.write(""))
        self.sign = button("Sign  (Enter)", desk.sign, "primary")
        self.report = Report(desk)
        buttons = QHBoxLayout()
        for each in (*self.sources, self.clear, self.sign, self.finish, self.cancel):
            buttons.addWidget(each, 1 if each is self.clear else 2)
        report = scrolling(self.report)
        report.setMinimumHeight(96)
        report.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        column = stacked(self)
        column.addWidget(self.box)
        column.addLayout(buttons)
        column.addWidget(report, 1)
        self.box.entered.connect(desk.sign)
        self.box.textChanged.connect(lambda: desk.write(self.box.toPlainText()))
        desk.watch(self._show)

    def _show(self, state: State) -> None:
        with QSignalBlocker(self.box):
            if state.visit != self._visit:
                self._visit = state.visit
                self.box.clear()  # and with it all that Undo could bring back
            if state.draft != self.box.toPlainText():
                cursor = self.box.textCursor()
                cursor.select(QTextCursor.SelectionType.Document)
                cursor.insertText(state.draft)  # as an edit, so that Undo restores what it replaces
                self.box.setTextCursor(cursor)
        self.box.setReadOnly(bool(state.filling))
        restyle(self.box, heard=state.heard)
        for each in (*self.sources, self.clear, self.sign):
            each.setVisible(not state.listening)
        for each in (self.finish, self.cancel):
            each.setVisible(bool(state.listening))
        self.clear.setEnabled(bool(state.draft))
        self.sign.setEnabled(bool(state.draft.strip()))
