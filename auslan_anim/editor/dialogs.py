"""The questions that the editor asks."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit, QDialog, QDialogButtonBox, QLineEdit, QMessageBox, QWidget

from auslan_anim.editor.controls import Choice, column, form, names
from avcore.windows.look import label
from vocab.sign import VERDICTS, Sign

VIDEO_FILES = "Videos (*.mp4 *.mov *.m4v *.webm *.mkv *.avi *.mpg *.gif);;All files (*)"
_MOST_LINES_SHOWN = 8
_Button = QDialogButtonBox.StandardButton


def tell(parent: QWidget, text: str, lines: Sequence[str] = ()) -> None:
    more = len(lines) - _MOST_LINES_SHOWN
    box = _box(parent, "\n\n".join([text, *lines[:_MOST_LINES_SHOWN], *[f"and {more} more"] * (more > 0)]))
    box.setDetailedText("\n".join(lines) if more > 0 else "")
    box.addButton(QMessageBox.StandardButton.Close)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, text: str, *answers: str) -> str:
    """One of `answers`, of which the first is the default; or "" for Cancel."""
    box = _box(parent, text)
    buttons = {box.addButton(answer, QMessageBox.ButtonRole.AcceptRole): answer for answer in answers}
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(first := next(iter(buttons)))
    first.setProperty("role", "primary")
    first.style().polish(first)
    box.exec()
    box.deleteLater()
    return next((answer for each, answer in buttons.items() if each is box.clickedButton()), "")


def ask_text(parent: QWidget, title: str, question: str, text: str = "", hint: str = "") -> str:
    """A line of text, or "" for Cancel."""
    field = QLineEdit(text)
    field.selectAll()
    return field.text().strip() if _fill_in(parent, title, {question: field}, field, hint) else ""


def ask_review(parent: QWidget, sign: Sign, reviewer: str) -> Sign | None:
    """`sign` with the review that the user gives."""
    by, note = QLineEdit(reviewer), QLineEdit()
    verdict = Choice("Verdict", names(VERDICTS), lambda _: None)
    when = QDateEdit(QDate.currentDate())
    when.setCalendarPopup(True)
    when.setDisplayFormat("d MMM yyyy")
    rows = {"&Your name": by, "&Verdict": verdict, "&Date": when, "&Note": note}
    hint = "The review covers the sign as it is made now. A later change to its form or face withdraws it."
    if not _fill_in(parent, f"Review {sign.gloss}", rows, by, hint):
        return None
    return sign.reviewed(
        by.text().strip(), when.date().toString(Qt.DateFormat.ISODate), verdict.value, note.text()
    )


def _fill_in(parent: QWidget, title: str, rows: Mapping[str, QWidget], needed: QLineEdit, hint: str) -> bool:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(420)
    buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    accept = buttons.button(_Button.Ok)
    accept.setProperty("role", "primary")
    accept.setEnabled(bool(needed.text().strip()))
    needed.textChanged.connect(lambda text: accept.setEnabled(bool(text.strip())))
    dialog.setLayout(column(form(rows), label(hint, "hint", wrap=True), buttons, spacing=10, margin=14))
    needed.setFocus()
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def _box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Sign editor")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
