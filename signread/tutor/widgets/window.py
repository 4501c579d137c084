"""The tutor's window: its panels put together, its keys and its clock."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QSizePolicy,
    QSlider,
    QStackedWidget,
    QWidget,
)

from auslan_anim.avatar import Look
from auslan_anim.desk.widgets.parts import say
from auslan_anim.editor.controls import button, chip, column, row
from auslan_anim.editor.dialogs import VIDEO_FILES
from avcore.windows.look import label
from signread.tutor.quiz import CHOICES
from signread.tutor.session import Mode, Tutor
from signread.tutor.showing import FPS
from signread.tutor.widgets.panels import QuizPanel, Verdicts, WatchPanel
from signread.tutor.widgets.screens import AvatarScreen, CameraScreen, Screen
from signread.tutor.widgets.sidebar import Sidebar
from signread.tutor.widgets.style import STYLE, styled
from signread.tutor.widgets.transport import Transport

NOTICE = (
    "No Deaf signer has reviewed these signs, and the marking can be wrong: learn from Deaf teachers too. "
    "Video is kept only if you save it."
)
_MODES = {
    Mode.LEARN: "Learn",
    Mode.READ_SIGNS: "Quiz: read signs",
    Mode.READ_SPELLING: "Quiz: read fingerspelling",
}
_SIZE_PX = 1240, 800
_TICK_MS = 10
_KEY = Qt.Key


class TutorWindow(QWidget):
    """Space or Enter always presses the blue button. Closing the window closes the `tutor`."""

    def __init__(self, tutor: Tutor, look: Look | None = None) -> None:
        super().__init__(windowTitle="Auslan tutor")
        self.tutor, look = tutor, look or Look()
        self.setStyleSheet(STYLE)
        self.sidebar, self.transport = Sidebar(tutor), Transport(tutor)
        self.modes = {mode: button(name, partial(tutor.set_mode, mode)) for mode, name in _MODES.items()}
        self.title, self.meaning = styled("title"), label(role="hint", wrap=True)
        self.problem, self.notice = label(role="error", wrap=True), label(role="warning", wrap=True)
        self.target, self.replay = AvatarScreen(look), AvatarScreen(look)
        self.camera, self.video = CameraScreen(), Screen()
        self.watch, self.quiz, self.verdicts = WatchPanel(tutor, look), QuizPanel(tutor), Verdicts(tutor)
        self.beside = QStackedWidget()
        self.previous = button("‹ Previous", lambda: tutor.go_to(tutor.place - 1), tip="Left arrow")
        self.next = button("Next ›", lambda: tutor.go_to(tutor.place + 1), tip="Right arrow")
        self.back = button("", tutor.watch_again, tip="Esc")
        self.again = button("Try again", tutor.try_it, tip="T")
        self.from_file = button("Use a video file…", self._choose_video)
        self.own_video = chip("My video", lambda _: self._show(), "See yourself in place of the avatar")
        self.keep = button("Save video", tutor.keep_video)
        self.main = button("", lambda: self._main_action()[1](), "primary", "Space")
        for each in self.modes.values():
            each.setCheckable(True)
        self._lay_out()
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        tutor.watch(self._show)

    def open(self) -> None:
        """Show the window, and start the clock."""
        free = self.screen().availableGeometry()
        self.resize(min(_SIZE_PX[0], free.width()), min(_SIZE_PX[1], free.height() - 40))
        self.show()
        self.activateWindow()
        self.setFocus()
        self._timer.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._timer.stop()
        self.tutor.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only the keys that the control in focus has no use for come here."""
        buttons = {_KEY.Key_Left: self.previous, _KEY.Key_Right: self.next, _KEY.Key_Escape: self.back}
        buttons |= {_KEY.Key_T: self.again, _KEY.Key_P: self.transport.pause}
        buttons |= dict.fromkeys((_KEY.Key_Space, _KEY.Key_Return, _KEY.Key_Enter), self.main)
        buttons |= {_KEY(_KEY.Key_1 + n): self.quiz.choices[n] for n in range(CHOICES)}
        pressed = buttons.get(_KEY(event.key()))
        elsewhere = self.sidebar.isAncestorOf(self.focusWidget())
        if pressed and pressed.isVisible() and not event.isAutoRepeat() and not elsewhere:
            pressed.click()

    def _lay_out(self) -> None:
        for each in self.watch, self.camera, self.replay, self.video, self.quiz:
            self.beside.addWidget(each)
        stage = row(self.target, self.beside, spacing=10)
        for n, half in enumerate((self.target, self.beside)):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            stage.setStretch(n, 1)
        top = row(
            column(self.title, self.meaning, spacing=0), column(row(*self.modes.values()), None), spacing=12
        )
        top.setStretch(0, 1)
        extras = self.from_file, self.own_video, self.keep, self.back, self.again
        actions = row(self.previous, self.next, None, *extras, self.main, spacing=6)
        parts = top, stage, self.transport, self.verdicts, self.problem, self.notice, actions
        page = column(*parts, styled("small", NOTICE), spacing=8, margin=14)
        page.setStretch(1, 1)
        self.setLayout(row(self.sidebar, page, spacing=0))
        # A click leaves the keys with the window, so that Space does the same thing wherever one clicked.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for kind in QAbstractButton, QComboBox, QSlider:
            for control in self.findChildren(kind):
                control.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _main_action(self) -> tuple[str, Callable[[], object]]:
        """The next thing to do, and its name."""
        tutor, quiz, feedback = self.tutor, self.tutor.quiz, self.tutor.feedback
        if quiz and not quiz.question:
            return "Another round", lambda: tutor.set_mode(tutor.mode)
        if quiz and quiz.given is not None:
            return "Next", tutor.next_question
        if quiz:
            typed = self.quiz.typed.text()
            return "Check" if typed.strip() else "Show me the answer", lambda: tutor.answer(typed)
        if tutor.filming:
            return "Done" if tutor.filming.recording else "Start now", tutor.try_it
        if not (feedback and feedback.passed):
            return "Try again" if tutor.take else "Try it", tutor.try_it
        if (place := tutor.next_unlearned()) is None:
            return "On to the quiz", lambda: tutor.set_mode(Mode.READ_SIGNS)
        return "Next sign", lambda: tutor.go_to(place)

    def _show(self) -> None:
        tutor, quiz = self.tutor, self.tutor.quiz
        for mode, each in self.modes.items():
            each.setChecked(mode == tutor.mode)
        if quiz:
            asking = "What is signed?" if tutor.mode == Mode.READ_SIGNS else "What is spelled?"
            self.title.setText(asking if quiz.question else "The round is over")
            place = f"{quiz.number + 1} of {quiz.total}" if quiz.number < quiz.total else "Once more"
            self.meaning.setText(place if quiz.question else " ")
        else:
            card = tutor.cards[tutor.place]
            self.title.setText(card.title)
            self.meaning.setText(" " if tutor.recalling and card.sentence else card.meaning or " ")
        say(self.problem, tutor.problem[:1].upper() + tutor.problem[1:])
        say(self.notice, tutor.notice or tutor.progress.problem)
        for panel in (self.quiz,) if quiz else (self.watch, self.verdicts):
            panel.refresh()
        self._show_controls()

    def _show_controls(self) -> None:
        tutor = self.tutor
        learning, filming, tried = not tutor.quiz, bool(tutor.filming), bool(tutor.take)
        unjudged = bool(tutor.feedback and not tutor.feedback.pieces)
        own = self.video if self.own_video.isChecked() or unjudged else self.replay
        self.beside.setCurrentWidget(
            self.quiz if tutor.quiz else self.camera if filming else own if tried else self.watch
        )
        self.back.setText("Cancel" if filming else "Show me" if tutor.recalling else "Watch again")
        shown = {
            self.previous: learning,
            self.next: learning,
            self.verdicts: tried,
            self.own_video: tried and not unjudged,
            self.keep: tried,
            self.back: filming or tried or tutor.recalling,
            self.again: bool(tutor.feedback and tutor.feedback.passed),
            self.from_file: learning and not (filming or tried),
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        self.main.setEnabled(not tried or bool(tutor.feedback))

    def _tick(self) -> None:
        tutor = self.tutor
        tutor.update()
        self.transport.follow()
        self.main.setText(self._main_action()[0])
        self._draw_target()
        if self.watch.isVisible():
            self.watch.draw()
        self.camera.show_filming(tutor.filming)
        time_s, mirrored = tutor.playhead.time_s, tutor.progress.settings.mirrored
        on_show = self.beside.currentWidget()
        self.replay.show_avatar(
            tutor.attempt if on_show is self.replay else None, time_s, tutor.view, mirrored
        )
        self.replay.write(name="You", message="Copying you…" * bool(tutor.feedback and not tutor.attempt))
        film = tutor.film if on_show is self.video else None
        if self.video.is_new(id(tutor.take), film and round(time_s * FPS), mirrored):
            self.video.show_picture(film.at(film.times_s[0] + time_s) if film else None, mirrored)
            self.video.write(name="You")

    def _draw_target(self) -> None:
        tutor = self.tutor
        showing = None if tutor.recalling else tutor.showing
        time_s = tutor.playhead.time_s
        busy = (tutor.filming and tutor.filming.recording) or (tutor.take and not tutor.feedback)
        if showing and busy:  # tracking and judging need the processor
            time_s = showing.key_s
        self.target.show_avatar(showing, time_s, tutor.view, tutor.progress.settings.mirrored)
        hidden = tutor.quiz and tutor.quiz.given is None
        self.target.write(
            name="Target" * bool(tutor.take),
            caption=showing.caption_at(time_s) if showing and not hidden else "",
            message="From memory" if tutor.recalling else "Getting ready…" * bool(tutor.card and not showing),
        )

    def _choose_video(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "A video of your attempt", "", VIDEO_FILES)
        if name:
            self.tutor.try_it(Path(name))
