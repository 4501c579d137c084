"""Making a sign by showing it: to the camera, or in a video file."""

import math
import threading
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar, QWidget

from auslan_anim.editing.document import Document
from auslan_anim.editing.recording import MOST_TAKE_S, RECORDINGS, captured
from auslan_anim.editor.controls import Choice, button, column, row
from auslan_anim.editor.dialogs import VIDEO_FILES
from auslan_anim.editor.worker import Worker
from avcore.filming import Film
from avcore.video.camera import Camera
from avcore.windows.frame import FrameView
from avcore.windows.look import label

COUNTDOWN_S = 3
_SHOW_MS = 33
_HANDS = {"Work it out": "auto", "Right": "right", "Left": "left"}


class RecordDialog(QDialog):
    """When it is accepted, `document` is the captured sign."""

    def __init__(self, parent: QWidget, words: str, folder: Path) -> None:
        super().__init__(parent)
        self._words, self._folder = words, folder
        self.document: Document | None = None
        self._closing = threading.Event()
        self._picture: np.ndarray | None = None
        self.take: Film | None = None
        self._starts_s = 0.0
        self.setWindowTitle(f"Record “{words}”")
        self.view = FrameView()
        self.view.setMinimumSize(640, 360)
        self.prompt = label("Looking for a camera…", "heading", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setStyleSheet("font-size: 13pt")
        self.fault = label(role="error", wrap=True)
        self.busy = QProgressBar(maximum=0, textVisible=False)
        self.hand = Choice("Dominant hand", _HANDS, lambda _: None)
        self.hand.setMinimumContentsLength(10)
        self.start = button("&Start", self._toggle, "primary")
        self.start.setEnabled(False)
        self.choose = button("Use a &video file…", self._choose)
        hint = f"Keep your face and both hands in view. The recording is kept in {folder / RECORDINGS}."
        self._hint = label(hint, "hint", wrap=True)
        buttons = row(
            label("Dominant hand"), self.hand, None, self.choose, self.start, button("Cancel", self.reject)
        )
        self.setLayout(
            column(
                self.view,
                self.prompt,
                self.busy,
                self.fault,
                self._hint,
                buttons,
                spacing=8,
                margin=12,
            )
        )
        for each in self.fault, self.busy:
            each.hide()
        self._watcher, self._reader = Worker(self), Worker(self)
        self._watcher.submit("camera", self._watch, lambda _: None, self._no_camera)
        self._shower = QTimer(self, interval=_SHOW_MS)
        self._shower.timeout.connect(self._show)
        self._shower.start()

    def capture(self, video: Path | Film) -> None:
        self._working(True)
        self.prompt.setText("Reading the sign…")
        dominant = self.hand.value
        self._reader.submit(
            "capture",
            lambda: captured(video, self._words, self._folder, dominant, self._closing),
            self._got,
            self._failed,
        )

    def done(self, result: int) -> None:
        self._closing.set()
        self._shower.stop()
        super().done(result)
        self._watcher.stop()
        self._reader.stop()

    def _watch(self) -> None:
        while not self._closing.is_set():  # a video that stands in for the camera plays over and over
            with Camera() as camera:
                for frame in camera:
                    if self._closing.is_set():
                        break
                    self._picture = picture = frame.rgb()
                    if (take := self.take) and (now_s := time.monotonic()) >= self._starts_s:
                        take.add(now_s, picture)

    def _show(self) -> None:
        if self._picture is None:
            return
        self.view.show_frame(self._picture[:, ::-1])  # people expect to see themselves as in a mirror
        if self.busy.isVisible():
            return
        if not self.start.isEnabled():
            self.start.setEnabled(True)
            self.start.setFocus()
        waiting_s = self._starts_s - time.monotonic()
        if not self.take:
            self.prompt.setText("Press Start. After the countdown, sign once and lower your hands.")
        elif waiting_s > 0:
            self.prompt.setText(f"Get ready: {math.ceil(waiting_s)}")
        elif self.take.duration_s < MOST_TAKE_S:
            self.prompt.setText(
                f"● Recording. Sign now. {math.ceil(MOST_TAKE_S - self.take.duration_s)} s left"
            )
        else:
            self._toggle()

    def _toggle(self) -> None:
        self.fault.hide()
        take, self._starts_s = self.take, time.monotonic() + COUNTDOWN_S
        self.take = None if take else Film()
        self.start.setText("&Stop" if self.take else "&Start")
        self.choose.setEnabled(not self.take)
        if take and take.duration_s:
            self.capture(take)

    def _choose(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Choose a video of one sign", "", VIDEO_FILES)[0]:
            self.capture(Path(name))

    def _working(self, busy: bool) -> None:
        self.busy.setVisible(busy)
        self.fault.hide()
        self.start.setEnabled(False)
        self.choose.setEnabled(not busy)

    def _got(self, document: Document) -> None:
        self.document = document
        self.accept()

    def _failed(self, cause: str) -> None:
        self._working(False)
        self.prompt.setText("Try again, or use a video file.")
        self.fault.setText(cause[:1].upper() + cause[1:])
        self.fault.show()

    def _no_camera(self, cause: str) -> None:
        self._picture = self.take = None
        for each in self.view, self.start, self._hint:
            each.hide()
        if not self.busy.isVisible():
            self._failed(cause)
            self.prompt.setText("Use a video of the sign.")
            self.choose.setFocus()
        self.adjustSize()
