"""The desk's window: its panels put together, its keys, its screens and its clock."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QClipboard, QCloseEvent, QGuiApplication, QKeySequence, QScreen, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from auslan_anim.avatar import Look
from auslan_anim.desk.conversation import Desk, State
from auslan_anim.desk.sources import Source
from auslan_anim.desk.widgets.composer import Composer
from auslan_anim.desk.widgets.exchange import AnswerCard, MessageCard, RequestBanner
from auslan_anim.desk.widgets.parts import STYLE, FittedLabel, button, stacked
from auslan_anim.desk.widgets.phrases import PhrasePanel
from auslan_anim.desk.widgets.visitor import VisitorPanel
from avcore.errors import LipsignError
from avcore.windows.frame import FrameView
from avcore.windows.look import label
from vocab.phrasebook import Phrasebook

_NOTICE = (
    "No Deaf signer has reviewed these signs. They are no substitute for an interpreter. Nothing is recorded."
)
_KEYS = "F5 repeat · F6 slower · F7 yes · F8 no · F9 interpreter"
_BUSY_MS, _IDLE_MS = 4, 40
_WINDOWED_PX = 1280, 720


class DeskWindow(QWidget):
    """Staff's side, with the `visitor`'s beside it or, for a `second_screen`, in a window of its own.

    Each of `sources` gets a button. Closing either window closes the `desk`.
    """

    def __init__(
        self,
        desk: Desk,
        book: Phrasebook,
        sources: Sequence[Source] = (),
        look: Look | None = None,
        second_screen: bool = False,
    ) -> None:
        super().__init__(windowTitle="Auslan desk")
        self.desk, self._visit = desk, desk.state.visit
        self.setStyleSheet(STYLE)
        self.request = RequestBanner(desk)
        self.next_visitor = button("Next visitor  (Ctrl+N)", desk.next_visitor)
        self.quit = button("Quit", self.close)
        self.message, self.answer = MessageCard(desk), AnswerCard(desk)
        self.composer, self.phrases = Composer(desk, sources), PhrasePanel(desk, book)
        self.visitor = VisitorPanel(desk, look or Look())
        self.visitor_window = _VisitorWindow(self.visitor, self.close) if second_screen else None
        self._lay_out(book.title)
        self._bind_keys()
        self.phrases.done.connect(self.composer.box.setFocus)
        # These hide or disable themselves, and Qt would pass the focus to whatever comes next.
        for each in (*self.request.findChildren(QPushButton), *self.composer.findChildren(QPushButton)):
            each.clicked.connect(self._focus_on_words)
        self.message.withdraw.clicked.connect(self._focus_on_words)
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=_IDLE_MS)
        self._timer.timeout.connect(self._tick)
        desk.watch(self._show)

    def open(self, windowed: bool = False) -> None:
        """Show the windows, staff's on the primary screen, and start the clock."""
        staff = QGuiApplication.primaryScreen()
        if self.visitor_window:
            others = [screen for screen in QGuiApplication.screens() if screen is not staff]
            if not others and not windowed:
                raise LipsignError(
                    "there is no second screen: extend the desktop onto one, or leave out --second-screen"
                )
            _place(self.visitor_window, others[0] if others else staff, windowed)
            if others:
                others[0].destroyed.connect(self._lose_screen)
        _place(self, staff, windowed)
        self.activateWindow()
        self.composer.box.setFocus()
        self._timer.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self.desk.close()
            if self.visitor_window:
                self.visitor_window.close()

    def _lose_screen(self) -> None:
        """Qt moves the visitor's window onto staff's screen, all of which it would cover."""
        if self.visitor_window and self._timer.isActive():
            self.visitor_window.showNormal()
            self.visitor_window.resize(self.size() / 2)
            self.visitor_window.move(self.geometry().center())
            self.desk.complain("the visitor's screen is gone: plug it in, then start the desk again")

    def _lay_out(self, title: str) -> None:
        heading = FittedLabel(19, bold=True, centred=False)
        heading.setText(title)
        top = QHBoxLayout()
        top.addWidget(heading, 1)
        top.addWidget(self.next_visitor)
        staff = stacked(spacing_px=8)
        staff.setContentsMargins(14, 10, 14, 6)
        staff.addLayout(top)
        staff.addWidget(self.message)
        staff.addWidget(self.answer)
        staff.addWidget(self.composer, 8)
        sides = QHBoxLayout()
        sides.addLayout(staff, 3)
        if self.visitor_window:
            staff.insertWidget(1, self._mirror(), 6)
            self.phrases.setContentsMargins(0, 10, 14, 10)
            sides.addWidget(self.phrases, 2)
        else:
            staff.addWidget(self.phrases, 10)
            sides.addWidget(self.visitor, 5)
        small_print = label(f"{_NOTICE}\n{_KEYS}", "hint", wrap=True)
        small_print.setObjectName("small")
        foot = QHBoxLayout()
        foot.addWidget(small_print, 1)
        foot.addWidget(self.quit)
        staff.addLayout(foot)
        whole = stacked(self, spacing_px=0)
        whole.addWidget(self.request)
        whole.addLayout(sides, 1)

    def _mirror(self) -> FrameView:
        """A small copy of the avatar, for staff who cannot see the visitor's screen."""
        stage = self.visitor.stage
        mirror = FrameView(background=stage.background)

        def copy() -> None:
            mirror.image = stage.image
            mirror.update()

        stage.drawn.connect(copy)
        return mirror

    def _bind_keys(self) -> None:
        desk, visitor = self.desk, self.visitor
        keys: dict[str, Callable[[], object]] = {
            "F2": lambda: self._speak(0),
            "F3": lambda: self._speak(1),
            "F4": desk.promise_interpreter,
            "F5": visitor.repeat.click,
            "F6": visitor.slower.click,
            "F7": visitor.yes.click,
            "F8": visitor.no.click,
            "F9": visitor.interpreter.click,
            "F11": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "Esc": self._escape,
            "Ctrl+F": self._search,
            "Ctrl+N": desk.next_visitor,
            "Ctrl+Q": self.close,
        }
        for key, action in keys.items():
            shortcut = QShortcut(QKeySequence(key), self, autoRepeat=False)
            shortcut.setContext(Qt.ShortcutContext.ApplicationShortcut)
            shortcut.activated.connect(action)

    def _focus_on_words(self) -> None:
        (self.phrases.form.next_field() if self.phrases.form else self.composer.box).setFocus()

    def _speak(self, source: int) -> None:
        if self.desk.state.listening:
            self.desk.finish_listening()
        elif source < len(self.composer.sources):
            self.composer.sources[source].click()

    def _search(self) -> None:
        if self.desk.state.filling:
            self.desk.write("")
        self.phrases.search.setFocus()
        self.phrases.search.selectAll()

    def _escape(self) -> None:
        """Back out of one thing, the nearest first."""
        desk, search = self.desk, self.phrases.search
        if desk.state.listening:
            desk.cancel_listening()
        elif search.text() or search.hasFocus():
            search.setText("")
        elif desk.state.draft:
            desk.write("")
        elif desk.signing:
            desk.withdraw()
        self.composer.box.setFocus()

    def _show(self, state: State) -> None:
        if state.visit != self._visit:
            self._visit = state.visit
            _forget_copied_text()
            self.composer.box.setFocus()
        self._keep_pace()

    def _tick(self) -> None:
        self.desk.update()
        self.visitor.stage.refresh()
        self._keep_pace()

    def _keep_pace(self) -> None:
        self.message.refresh()
        if self._timer.interval() != (interval_ms := _BUSY_MS if self.desk.signing else _IDLE_MS):
            self._timer.setInterval(interval_ms)


class _VisitorWindow(QWidget):
    """A tap here does not take the keyboard away from staff."""

    def __init__(self, panel: VisitorPanel, closed: Callable[[], object]) -> None:
        super().__init__(windowTitle="Auslan desk: visitor")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self._closed = closed
        column = stacked(self)
        column.addWidget(panel)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closed()


def _place(window: QWidget, screen: QScreen, windowed: bool) -> None:
    window.setScreen(screen)
    if windowed:
        free = screen.availableGeometry()
        window.resize(min(_WINDOWED_PX[0], free.width()), min(_WINDOWED_PX[1], free.height()))
        window.move(free.center() - window.rect().center())
    else:
        window.setGeometry(screen.geometry())
        window.setWindowState(Qt.WindowState.WindowFullScreen)
    window.show()


def _forget_copied_text() -> None:
    """Empty the clipboard, and X11's selection, if what they hold came from this program."""
    clipboard = QGuiApplication.clipboard()
    if clipboard.ownsClipboard():
        clipboard.clear()
    if clipboard.ownsSelection():
        clipboard.clear(QClipboard.Mode.Selection)
