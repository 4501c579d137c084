"""The visitor's side: the avatar, captions below it, and five buttons."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from auslan_anim.avatar import Look
from auslan_anim.desk.conversation import NO, YES, Desk, State
from auslan_anim.desk.widgets.parts import FittedLabel, button, restyle, stacked
from auslan_anim.desk.widgets.stage import Stage
from avcore.windows.look import GOOD, INK, PAPER

NOTICE = "Computer signing, not checked by a Deaf signer. No substitute for an interpreter."
_WELCOME = "Welcome"
_INTERPRETER = "I need an\ninterpreter"
_GOLD, _SLATE, _MIST = "#ffd166", "#39465a", "#c5cedb"
_STYLE = f"""
QFrame#visitor {{ background: {INK}; }}
QLabel {{ color: {PAPER}; }}
QLabel#gloss {{ color: {_GOLD}; }}
QLabel#aside {{ color: {_MIST}; }}
QPushButton {{
    background: {_SLATE}; color: {PAPER}; border: 5px solid transparent; border-radius: 12px;
    font-weight: 600; padding: 2px;
}}
QPushButton#yes {{ background: {GOOD}; }}
QPushButton#no {{ background: {PAPER}; color: {INK}; }}
QPushButton#interpreter {{ background: {_GOLD}; color: {INK}; }}
QPushButton:disabled {{ color: #8391a5; }}
QPushButton[chosen="true"] {{ border-color: {_GOLD}; }}
QPushButton:focus, QPushButton:pressed {{ border-color: #5aa9ff; }}
"""


class VisitorPanel(QFrame):
    """No text is drawn on the `stage`. More ways to answer can be added to the layout `controls`."""

    def __init__(self, desk: Desk, look: Look) -> None:
        super().__init__()
        self.setObjectName("visitor")
        self._desk, self._said = desk, ""
        self.stage = Stage(desk, look)
        self.gloss, self.caption = FittedLabel(0, bold=True), FittedLabel(0, bold=True)
        self.notice = FittedLabel(0)
        self.repeat = button("↻ Repeat", desk.repeat)
        self.slower = button("Slower", lambda: desk.set_slow(not desk.state.slow))
        self.yes = button("✓ Yes", lambda: desk.answer(YES))
        self.no = button("✕ No", lambda: desk.answer(NO))
        self.interpreter = button(_INTERPRETER, desk.ask_for_interpreter)
        for name in ("gloss", "yes", "no", "interpreter"):
            getattr(self, name).setObjectName(name)
        self.notice.setObjectName("aside")
        self.notice.setText(NOTICE)
        self._lay_out()
        self.setStyleSheet(_STYLE)
        self.stage.drawn.connect(self._show_gloss)
        desk.watch(self._show)

    def _lay_out(self) -> None:
        self.controls = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self.controls.setContentsMargins(12, 12, 12, 12)
        self.controls.setSpacing(10)
        for each, share in zip(
            (self.repeat, self.slower, self.yes, self.no, self.interpreter), (4, 4, 5, 5, 5), strict=True
        ):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.controls.addWidget(each, share)
        shown = stacked(spacing_px=0)
        shown.addWidget(self.stage, 76)
        for part, share in (self.gloss, 6), (self.caption, 14), (self.notice, 4):
            part.setContentsMargins(14, 0, 14, 0)
            shown.addWidget(part, share)
        self._whole = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.setSpacing(0)
        self._whole.addLayout(shown, 15)
        self._whole.addLayout(self.controls)

    def resizeEvent(self, event: QResizeEvent) -> None:
        upright, way = self.height() > 1.2 * self.width(), QBoxLayout.Direction
        self._whole.setDirection(way.TopToBottom if upright else way.LeftToRight)
        self.controls.setDirection(way.LeftToRight if upright else way.TopToBottom)
        self._whole.setStretch(1, 2 if upright else 4)
        unit_px = min(self.width(), self.height()) / 100
        for label, units in (self.caption, 5), (self.gloss, 3), (self.notice, 2):
            label.largest_px = round(units * unit_px)
        button_px = max(round(min(4 * unit_px, self.width() / 44)), 9)
        self.setStyleSheet(f"{_STYLE} QPushButton {{ font-size: {button_px}px; }}")

    def _show(self, state: State) -> None:
        self.caption.setText(state.message or _WELCOME * (not state.answer))
        self.repeat.setEnabled(bool(state.message))
        self.slower.setText("Normal\nspeed" if state.slow else "Slower")
        self.interpreter.setText("Interpreter\nrequested" if state.wants_interpreter else _INTERPRETER)
        self._said = state.answer.text if state.answer and not state.answer.earlier else ""
        restyle(self.yes, chosen=self._said == YES)
        restyle(self.no, chosen=self._said == NO)
        self._show_gloss()

    def _show_gloss(self) -> None:
        receipt = f"You said: {self._said}" if self._said else ""
        self.gloss.setText(self._desk.playback.gloss if self._desk.playback else receipt)
