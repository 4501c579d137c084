"""What is drawn over the avatar: paths, handles and labels."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from avcore.windows.look import INK, PAPER

# Yellow and blue stay apart in every common kind of colour blindness.
HAND_COLOURS = ("#ffd640", "#60e0ff")


def path(painter: QPainter, points_px: np.ndarray, colour: str, dashed: bool = False) -> None:
    """A line with an arrowhead at its end, unless it goes nowhere."""
    far = np.flatnonzero(np.linalg.norm(points_px - points_px[-1], axis=1) > 8)
    if not len(far):
        return
    way = points_px[-1] - points_px[far[-1]]
    way = 9 * way / np.linalg.norm(way)
    barbs = points_px[-1] + np.array([-way + way[::-1] * (0.6, -0.6), (0, 0), -way - way[::-1] * (0.6, -0.6)])
    for shade, width in (QColor(0, 0, 0, 70), 4.5), (QColor(colour), 2.5):
        pen = QPen(shade, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(_polygon(barbs))
        if dashed:
            pen.setDashPattern([3 / width, 7 / width])
            painter.setPen(pen)
        painter.drawPolyline(_polygon(points_px))


def ring(painter: QPainter, centre_px: np.ndarray, radius_px: float, colour: str, width: float = 2) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(*centre_px), radius_px, radius_px)


def dot(painter: QPainter, centre_px: np.ndarray, radius_px: float, colour: str) -> None:
    painter.setPen(QPen(QColor(INK), 1))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(*centre_px), radius_px, radius_px)


def tag(painter: QPainter, text: str, at_px: tuple[float, float], room_px: float, scale: float = 1) -> None:
    """Light text on a dark plate, with its top left corner at a point or as near as fits."""
    painter.save()
    font = QFont(painter.font())
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(scale > 1)
    painter.setFont(font)
    flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
    size = painter.boundingRect(QRectF(0, 0, room_px, 0), flags, text).adjusted(-8, -4, 8, 4).size()
    plate = QRectF(QPointF(*at_px), size)
    plate.moveRight(min(plate.right(), painter.device().width() - 10))
    plate.moveBottom(min(plate.bottom(), painter.device().height() - 8))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(28, 36, 48, 185))
    painter.drawRoundedRect(plate, 5, 5)
    painter.setPen(QColor(PAPER))
    painter.drawText(plate.adjusted(8, 0, -7, 0), flags, text)
    painter.restore()


def _polygon(points_px: np.ndarray) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points_px.clip(-9000, 9000).tolist()])
