"""The viewer's window: its plots put together, its commands and its clocks."""

import math
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QGridLayout, QMainWindow, QMessageBox, QSlider, QWidget

from avcore.errors import LipsignError, in_words
from avcore.windows.look import label
from lipread.tracking.starts import StartPoints
from lipread.viewer.inspection import Inspection
from lipread.viewer.plots import Curves, Panels, Picture

_FRAMES_A_TURN = 16  # few enough that the window still answers the mouse
_REDRAW_S = 0.5
_PLACING = (
    "Drag the eight marks to the outer eye corners, the nostrils, the corners of the mouth, and the middle "
    "of each lip's outer edge. Then press Enter."
)


class ViewerWindow(QMainWindow):
    """Shows frame `index` of an `inspection`, which it tracks meanwhile."""

    def __init__(self, inspection: Inspection) -> None:
        super().__init__()
        self.inspection, self.index, self._drawn_s = inspection, 0, 0.0
        self.setWindowTitle(f"{inspection.video.name} - lipread view")
        self.picture, self.panels = Picture(), Panels()
        self.curves = Curves(lambda time_s: self.go_to(inspection.index_at(time_s)))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.slider.valueChanged.connect(self.go_to)
        self.advice, self.problem = label(_PLACING, "warning", wrap=True), label(role="error", wrap=True)
        self.caption = label()
        self._lay_out()
        self._add_commands()
        self._player = QTimer(
            self, interval=round(1000 / inspection.fps), timerType=Qt.TimerType.PreciseTimer
        )
        self._player.timeout.connect(lambda: self.go_to((self.index + 1) % len(inspection.tracked)))
        self._tracker = QTimer(self, interval=0)
        self._tracker.timeout.connect(self._track)
        self._track()

    def go_to(self, index: int) -> None:
        """Show a frame, or the nearest that has been tracked. Points that were being placed are dropped."""
        index = min(max(index, 0), len(self.inspection.tracked) - 1)
        if index != self.index:
            self.index = index
            self.placing.setChecked(False)
            self._show_frame()

    def closeEvent(self, event: QCloseEvent) -> None:
        buttons = QMessageBox.StandardButton
        if self.inspection.unsaved:
            choices = buttons.Save | buttons.Discard | buttons.Cancel
            answer = QMessageBox.question(self, "Unsaved start points", "Save the start points?", choices)
            if answer == buttons.Save:
                self.saving.trigger()
            if answer != buttons.Discard and self.inspection.unsaved:
                return event.ignore()
        self._player.stop()
        self._tracker.stop()

    def _lay_out(self) -> None:
        self.setCentralWidget(QWidget())
        grid = QGridLayout(self.centralWidget())
        grid.addWidget(self.picture, 2, 0)
        grid.addWidget(self.panels, 2, 1)
        for row, across in (0, self.advice), (1, self.problem), (3, self.slider), (4, self.curves):
            grid.addWidget(across, row, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(2, 1)
        self.panels.setFixedWidth(210)
        self.curves.setFixedHeight(260)
        self.advice.hide()
        self.problem.hide()
        self.statusBar().addWidget(self.caption, 1)
        self.resize(1100, 800)

    def _add_commands(self) -> None:
        bar = self.addToolBar("Commands")
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)

        def command(text: str, key: str, run: Callable[[], object]) -> QAction:
            action = bar.addAction(text, QKeySequence(key), lambda: self._attempt(run))
            action.setToolTip(f"{text} ({key})")
            return action

        command("Back", "Left", lambda: self.go_to(self.index - 1))
        self.playing = command("Play", "Space", self._play)
        command("Next", "Right", lambda: self.go_to(self.index + 1))
        bar.addSeparator()
        self.placing = command("Place points", "P", self._pause)
        self.restarting = command("Track from these", "Return", self._restart)
        self.removing = command("Remove start", "Del", self._remove)
        bar.addSeparator()
        self.saving = command("Save points", "Ctrl+S", self._save)
        command("Export track…", "Ctrl+E", self._export)
        for action in self.playing, self.placing:
            action.setCheckable(True)
        self.placing.toggled.connect(self._show_handles)
        self.restarting.setEnabled(False)

    def _attempt(self, run: Callable[[], object]) -> None:
        self._complain("")
        try:
            run()
        except (LipsignError, OSError) as error:
            self._complain(in_words(error))

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem or self.inspection.problem)
        self.problem.setVisible(bool(self.problem.text()))

    def _play(self) -> None:
        self._player.start() if self.playing.isChecked() else self._player.stop()

    def _pause(self) -> None:
        self.playing.setChecked(False)
        self._player.stop()

    def _restart(self) -> None:
        self.inspection.place(self.index, StartPoints(self.picture.handles_px))
        self._track()
        self.placing.setChecked(False)

    def _remove(self) -> None:
        self.inspection.remove_start(self.index)
        self.inspection.advance(self.index - len(self.inspection.tracked))
        self._track()

    def _save(self) -> None:
        if path := self.inspection.starts_path or self._ask_for("starts"):
            self.inspection.save_starts(path)
            self.statusBar().showMessage(f"Wrote {path}", 4000)

    def _export(self) -> None:
        if path := self._ask_for("track"):
            self.inspection.export(path)
            self.statusBar().showMessage(f"Wrote {path}", 4000)

    def _ask_for(self, what: str) -> Path | None:
        usual = f"{self.inspection.video.stem}.{what}.csv"
        name = QFileDialog.getSaveFileName(self, f"Save the {what}", usual, "Tables (*.csv)")[0]
        return Path(name) if name else None

    def _track(self) -> None:
        """Track a few frames more, and come back while there are any."""
        inspection, restarted = self.inspection, len(self.inspection.tracked) <= self.index
        inspection.advance(_FRAMES_A_TURN)
        self._tracker.stop() if inspection.done else self._tracker.start()
        self.slider.setMaximum(len(inspection.tracked) - 1)
        if restarted or inspection.done or time.monotonic() > self._drawn_s + _REDRAW_S:
            self._drawn_s = time.monotonic()
            self.curves.show_curves(*inspection.curves(), list(inspection.starts))
            self._show_frame()
        if inspection.problem:
            self._complain("")

    def _show_handles(self, placing: bool) -> None:
        self.picture.show_handles(self.inspection.first_guess(self.index) if placing else None)
        self.advice.setVisible(placing)
        self.restarting.setEnabled(placing)
        self._show_frame()

    def _show_frame(self) -> None:
        inspection = self.inspection
        frame = inspection.tracked[self.index]
        self.picture.show_frame(inspection.picture(self.index), frame)
        self.panels.show_pictures(inspection.mouth_pictures(self.index))
        self.curves.show_time(frame.time_s)
        self.slider.setValue(self.index)
        self.removing.setEnabled(self.index in inspection.starts)
        parts = [f"frame {self.index}", f"{frame.time_s:.2f} s", frame.status]
        if frame.mouth:
            angles_deg = map(math.degrees, frame.mouth.pose[:3])
            parts += ["bridged"] * (not frame.found)
            parts += ["yaw {:+z.0f}°, pitch {:+z.0f}°, roll {:+z.0f}°".format(*angles_deg)]
            parts += ["width {:.3f}, height {:.3f}".format(*frame.mouth.size)]
        self.caption.setText("  ·  ".join(parts + ["tracking…"] * (not inspection.done)))
