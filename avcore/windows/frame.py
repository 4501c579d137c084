"""A plain widget that shows a picture drawn off screen. Qt's OpenGL widgets clash with our renderer."""

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from avcore.windows.look import INK


def to_image(picture: np.ndarray) -> QImage:
    """A copy of a uint8 RGB picture (height, width, 3), in the format that Qt paints fastest."""
    picture = np.ascontiguousarray(picture)
    height, width = picture.shape[:2]
    shared = QImage(picture.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    return shared.convertToFormat(QImage.Format.Format_RGB32)


class FrameView(QWidget):
    """Shows the last picture given, centred and as large as fits, on a `background` colour."""

    def __init__(self, parent: QWidget | None = None, background: QColor | str = INK) -> None:
        super().__init__(parent)
        self.background = QColor(background)
        self.image = QImage()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(64, 64)

    def show_frame(self, picture: np.ndarray | None) -> None:
        """Show a uint8 RGB picture (height, width, 3), or nothing."""
        self.image = QImage() if picture is None else to_image(picture)
        self.update()

    def picture_rect(self) -> QRectF:
        """Where in the widget the picture lies."""
        size = QSizeF(self.image.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF((self.width() - size.width()) / 2, (self.height() - size.height()) / 2, *size.toTuple())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.background)
            if not self.image.isNull():
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(self.picture_rect(), self.image)
