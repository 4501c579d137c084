"""A button among the visitor's, and the panel that takes the avatar's place while they answer in sign."""

import time
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from auslan_anim.avatar import Look
from auslan_anim.desk.widgets import DeskWindow
from auslan_anim.desk.widgets.parts import FittedLabel, button, stacked
from avcore.windows.look import INK
from signread.desk.reply import Reply
from signread.english.glosses import MOST_GUESSES
from signread.tutor.showing import Playhead
from signread.tutor.widgets.screens import AvatarScreen, CameraScreen

_TICK_MS = 15
_AFTER_NO = 4  # the button's place among the visitor's


class ReplyPanel(QFrame):
    """Adds itself to the visitor's side of `window`. F10 starts an answer, as the button `start` does."""

    def __init__(self, window: DeskWindow, reply: Reply, look: Look | None = None) -> None:
        super().__init__(window.visitor)
        self.reply, self._stage, self._playhead = reply, window.visitor.stage, Playhead()
        self.start = button("Answer\nin Auslan", reply.start)
        self._answers = window.visitor.yes, window.visitor.no, self.start
        self.setObjectName("reply")
        self.setStyleSheet(f"QFrame#reply {{ background: {INK}; }}")
        self.camera, self.echo = CameraScreen(), AvatarScreen(look or Look())
        self.prompt, self.answer = FittedLabel(26), FittedLabel(44, bold=True)
        self.guesses = [button("", partial(reply.choose, n)) for n in range(MOST_GUESSES)]
        self.none = button("None of\nthese", lambda: reply.choose(None))
        self.send, self.again = button("✓ Send", reply.send), button("", reply.start)
        self.cancel = button("✕ Cancel", reply.cancel)
        self.send.setObjectName("yes")
        self._lay_out()
        for each in self._answers:
            each.setStyleSheet("QPushButton:disabled { background: #273140; color: #8391a5; }")
        window.visitor.controls.insertWidget(_AFTER_NO, self.start, 5)
        self._stage.installEventFilter(self)
        key = QShortcut(QKeySequence("F10"), window, autoRepeat=False)
        key.setContext(Qt.ShortcutContext.ApplicationShortcut)
        key.activated.connect(reply.start)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        reply.watch(self._show)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.setGeometry(self._stage.geometry())
        return False

    def _lay_out(self) -> None:
        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        for each in (self.start, *self.guesses, self.none, self.send, self.again, self.cancel):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            if each is not self.start:
                buttons.addWidget(each, 1)
        column = stacked(self)
        column.setContentsMargins(12, 12, 0, 4)
        for part, share in (self.prompt, 7), (self.camera, 70), (self.echo, 52), (self.answer, 18):
            column.addWidget(part, share)
        column.addLayout(buttons, 15)
        self._column = column

    def _show(self) -> None:
        reply, guesses = self.reply, self.reply.guesses
        self.setVisible(reply.active)
        self.raise_()
        for each in self._answers:  # or Yes could be pressed to confirm, and reach staff as the answer
            each.setEnabled(not reply.active)
        (self._timer.start if reply.active else self._timer.stop)()
        self.prompt.setText(self._prompt())
        self.answer.setText(reply.problem[:1].upper() + reply.problem[1:] or reply.text)
        for n, each in enumerate(self.guesses):
            each.setText("".join(guesses[n : n + 1]).replace("&", "&&").replace(" ", "\n", 1))
        shown = {each: n < len(guesses) for n, each in enumerate(self.guesses)} | {
            self.camera: bool(reply.filming),
            self.echo: reply.can_send,
            self.answer: not reply.filming,
            self.none: bool(guesses),
            self.send: reply.can_send,
            self.cancel: not guesses,
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        self._column.setStretchFactor(self.answer, 18 if reply.can_send else 70)
        self._playhead.time_s = 0.0
        self._draw()

    def _prompt(self) -> str:
        reply = self.reply
        if reply.filming:
            return "Sign a short answer. The video is not kept."
        if reply.guesses:
            return "I am not sure of a sign. Which did you mean?"
        if reply.can_send:
            return "If this is what you said, press Send."
        return "That was not understood." if reply.sentences or reply.problem else "Reading your signs…"

    def _tick(self) -> None:
        self.reply.update()
        self._draw()

    def _draw(self) -> None:
        filming, echo = self.reply.filming, self.reply.echo
        self.again.setText("↻ Again" if not filming else "Done" if filming.recording else "Start now")
        self.camera.show_filming(filming)
        self._playhead.advance(time.monotonic(), echo.animation.duration_s if echo else 0)
        self.echo.show_avatar(echo, self._playhead.time_s, "front", mirrored=False)
