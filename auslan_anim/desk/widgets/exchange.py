"""What staff see of the visitor: the message before them, their answer, and a request for an interpreter."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QProgressBar

from auslan_anim.desk.conversation import NO, YES, Answer, Desk, State
from auslan_anim.desk.widgets.parts import FittedLabel, button, restyle, stacked
from avcore.windows.look import label

# Once a second: far below the three flashes a second that can bring on a seizure.
_PULSE_MS = 500
_BLINK_MS = 120
_TONES = {YES: ("yes", "✓ YES"), NO: ("no", "✕ NO")}


class MessageCard(QFrame):
    """The message on the visitor's screen, and how far its signing has got."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk = desk
        self.status, self.message = label(role="hint"), FittedLabel(17, bold=True, centred=False)
        self.status.setObjectName("small")
        self.progress = QProgressBar(textVisible=False)
        self.withdraw = button("Take back", desk.withdraw)
        words = stacked(spacing_px=2)
        words.addWidget(self.status)
        words.addWidget(self.message, 1)
        words.addWidget(self.progress)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 10, 8)
        row.addLayout(words, 1)
        row.addWidget(self.withdraw)
        self.setFixedHeight(76)

    def refresh(self) -> None:
        state, playback = self._desk.state, self._desk.playback
        doing = "Signing" if self._desk.signing else "The visitor sees"
        how = ["slowly"] * state.slow + [f"showing {state.showings}"] * (state.showings > 1)
        self.status.setText(" · ".join([doing, *how]) if state.message else "Nothing is being signed")
        self.message.setText(state.message)
        self.withdraw.setEnabled(bool(state.message))
        self.progress.setValue(round(100 * playback.progress) if playback else 0)


class AnswerCard(QFrame):
    """The last answer, beside the words it was given to. It turns grey when another message is signed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.answer, self.context = FittedLabel(36, bold=True), FittedLabel(15, centred=False)
        self._answer: Answer | None = None
        self._blink = QTimer(self, singleShot=True, interval=_BLINK_MS)
        self._blink.timeout.connect(self._colour)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 4, 12, 4)
        self._row.addWidget(self.answer)
        self._row.addWidget(self.context, 2)
        self.setFixedHeight(64)
        desk.watch(self._show)

    def _show(self, state: State) -> None:
        before, answer = self._answer, state.answer
        self._answer = answer
        self.answer.setVisible(bool(answer))
        self.answer.setText(_TONES.get(answer.text, ("", answer.text))[1] if answer else "")
        if not answer:
            self.context.setText("The visitor's answer will appear here.")
        else:
            lead = "Earlier answer" if answer.earlier else "Answer"
            self.context.setText(f"{lead} to “{answer.to}”" if answer.to else f"{lead} from the visitor")
            self._row.setStretch(0, 1 if answer.text in _TONES else 3)
            if before and before.number != answer.number and not before.earlier:
                self._blink.start()  # or the same answer again would change nothing
        self._colour()

    def _colour(self) -> None:
        answer = self._answer
        if answer and not answer.earlier and not self._blink.isActive():
            restyle(self, tone=_TONES.get(answer.text, ("words",))[0], fresh=True)
        else:
            restyle(self, tone="", fresh=False)


class RequestBanner(QFrame):
    """Pulses across the top of the window until staff deal with the request for an interpreter."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("request")
        self.promise = button("Say “I will find one”  (F4)", desk.promise_interpreter)
        self.dismiss = button("Dismiss", desk.dismiss_request)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 10, 16, 10)
        row.addWidget(label("The visitor needs an interpreter", wrap=True), 1)
        row.addWidget(self.promise)
        row.addWidget(self.dismiss)
        self._pulse = QTimer(self, interval=_PULSE_MS)
        self._pulse.timeout.connect(lambda: restyle(self, dim=not self.property("dim")))
        desk.watch(self._show)

    def _show(self, state: State) -> None:
        self.setVisible(state.wants_interpreter)
        if not state.wants_interpreter:
            self._pulse.stop()
        elif not self._pulse.isActive():
            self._pulse.start()
            QApplication.alert(self.window())  # for when another program is in front
