"""A row or grid of captioned pictures, of which one is chosen."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate

from auslan_anim.editor.pictures import Pictures
from avcore.windows.look import ACCENT, INK, PAPER


class Gallery(QListView):
    """Says `chosen`, with its number, when the user clicks a picture or moves to it with the keyboard."""

    chosen = Signal(int)

    def __init__(
        self, name: str, cell: QSize, picture_of: Callable[[int], QPixmap], pictures: Pictures, wrapping: bool
    ) -> None:
        super().__init__(uniformItemSizes=True, flow=QListView.Flow.LeftToRight)
        self._captions = QStringListModel(self)
        self.setModel(self._captions)
        self.setItemDelegate(_Cell(self, cell, picture_of, pictures))
        self.setAccessibleName(name)
        self.setWrapping(wrapping)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        pictures.drawn.connect(self.viewport().update)

    def show_items(self, captions: Sequence[str], current: int) -> None:
        if list(captions) != self._captions.stringList():
            self._captions.setStringList(captions)
        self.setCurrentIndex(self._captions.index(current))
        self.viewport().update()

    def cell_rect(self, caption: str) -> QRect:
        return self.visualRect(self._captions.index(self._captions.stringList().index(caption)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != before:
            self.chosen.emit(self.currentIndex().row())


class _Cell(QStyledItemDelegate):
    def __init__(
        self, view: Gallery, size: QSize, picture_of: Callable[[int], QPixmap], pictures: Pictures
    ) -> None:
        super().__init__(view)
        self._size, self._picture_of, self._pictures = size, picture_of, pictures
        self._last: dict[int, QPixmap] = {}

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return self._size

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        picture, side = self._picture_of(index.row()), self._size.width() - 4
        if self._pictures.is_blank(picture):  # the old picture stays until the new is drawn
            picture = self._last.get(index.row(), picture)
        self._last[index.row()] = picture
        box = QRect(option.rect.x() + 2, option.rect.y() + 2, side, side)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(box, picture)
        if selected:
            painter.setPen(QPen(QColor(INK if option.state & QStyle.StateFlag.State_HasFocus else ACCENT), 3))
            painter.drawRect(box)
        font = QFont(option.font)
        font.setPixelSize(10)
        painter.setFont(font)
        if self._size.height() > self._size.width():
            painter.setPen(QColor(ACCENT if selected else INK))
            caption = QRect(box.x() - 4, box.bottom() + 2, side + 8, 12)
        else:
            caption = QRect(box.x(), box.y(), 15, 14)
            painter.fillRect(caption, QColor(ACCENT if selected else INK))
            painter.setPen(QColor(PAPER))
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()
