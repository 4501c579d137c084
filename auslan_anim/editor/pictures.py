"""Thumbnails, drawn in the background when they are first looked at."""

from collections.abc import Callable, Hashable
from types import ModuleType
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QPixmap

from auslan_anim.editor.worker import Worker
from avcore.windows.look import LINE
from vocab.sign import Sign

_MOST_KEPT = 2000


class Pictures(QObject):
    """Gives a blank until a picture is drawn, and then says `drawn`. Nothing is drawn before `start`."""

    drawn = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._worker = worker
        self._kept: dict[Hashable, QPixmap] = {}
        self._thumbnails: ModuleType | None = None
        self._blank = QPixmap(112, 112)
        self._blank.fill(QColor(LINE))

    def start(self) -> None:
        from auslan_anim.editing import thumbnails

        self._thumbnails = thumbnails
        self.drawn.emit()

    def of_pose(self, sign: Sign, pose: int = 0) -> QPixmap:
        return self._picture((sign.form, sign.face, pose), lambda source: source.pose_thumbnail(sign, pose))

    def of_handshape(self, name: str) -> QPixmap:
        return self._picture(name, lambda source: source.handshape_thumbnail(name))

    def is_blank(self, picture: QPixmap) -> bool:
        return picture is self._blank

    def _picture(self, key: Hashable, draw: Callable[[ModuleType], Any]) -> QPixmap:
        if key not in self._kept and (source := self._thumbnails):
            from avcore.windows.frame import to_image  # the list shows before NumPy is loaded

            # A sign that cannot be drawn keeps its blank; its fault shows when it is opened.
            self._worker.submit(
                key,
                lambda: None if key in self._kept else draw(source),
                lambda picture: self._keep(
                    key, None if picture is None else QPixmap.fromImage(to_image(picture))
                ),
                lambda _: self._keep(key, self._blank),
            )
        return self._kept.get(key, self._blank)

    def _keep(self, key: Hashable, picture: QPixmap | None) -> None:
        if picture is None:  # it was asked for again while it was being drawn
            return
        if len(self._kept) >= _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        self._kept[key] = picture
        self.drawn.emit()
