"""The desk's style, with controls large enough for a finger, and the small widgets that its panels share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from avcore.windows.look import ACCENT, ACCENT_TINT, ERROR, GOOD, INK, LINE, MUTED, PAPER, WARNING

# Asks an on-screen keyboard not to learn what is typed.
PRIVATE = Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhNoPredictiveText

STYLE = f"""
QWidget {{ font-size: 15px; }}
QPushButton {{ min-height: 34px; padding: 4px 14px; }}
QPushButton[role="primary"] {{ font-weight: 600; }}
QLineEdit {{ min-height: 36px; padding: 3px 8px; }}
QPlainTextEdit {{ font-size: 19px; border-width: 2px; }}
QPlainTextEdit[heard="true"] {{ border-color: {WARNING}; }}
QListWidget {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 5px; outline: 0; }}
QListWidget::item {{ padding: 11px 8px; }}
QListWidget::item:disabled {{ padding: 6px 8px 2px; color: {MUTED}; }}
QListWidget::item:hover:enabled {{ background: {ACCENT_TINT}; }}
QListWidget::item:selected:focus {{ background: {ACCENT}; color: {PAPER}; }}
QListWidget::item:selected {{ background: {ACCENT_TINT}; color: {INK}; }}
QComboBox {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 5px; min-height: 36px; padding: 3px 8px;
}}
QComboBox:focus {{ border-color: {ACCENT}; }}
QComboBox::drop-down {{ border: 0; width: 20px; }}
QComboBox QAbstractItemView::item {{ min-height: 40px; }}
QScrollBar:vertical {{ background: transparent; width: 12px; margin: 2px; }}
QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 4px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QProgressBar {{ background: {LINE}; border: 0; max-height: 4px; }}
QProgressBar::chunk {{ background: {ACCENT}; }}
QLabel#title {{ font-size: 19px; font-weight: 600; }}
QLabel#small {{ font-size: 12px; }}
QLabel#spelled {{ color: {WARNING}; font-weight: 600; }}
QLabel#listening {{ background: {ACCENT_TINT}; color: {ACCENT}; border-radius: 5px; padding: 6px; }}
QFrame#card {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 6px; }}
QFrame#answer {{ background: {LINE}; border-radius: 6px; }}
QFrame#answer QLabel {{ color: {INK}; }}
QFrame#answer[tone="yes"] {{ background: {GOOD}; }}
QFrame#answer[tone="no"] {{ background: {INK}; }}
QFrame#answer[tone="words"] {{ background: {ACCENT}; }}
QFrame#answer[fresh="true"] QLabel {{ color: {PAPER}; }}
QFrame#request {{ background: {ERROR}; }}
QFrame#request[dim="true"] {{ background: #7a1712; }}
QFrame#request QLabel {{ color: {PAPER}; font-size: 26px; font-weight: 700; }}
"""

_SMALLEST_PX = 9


class FittedLabel(QLabel):
    """Plain text in the largest letters, up to `largest_px`, at which all of it fits."""

    def __init__(self, largest_px: int, bold: bool = False, centred: bool = True) -> None:
        super().__init__()
        self.largest_px, self._bold = largest_px, bold
        across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        self.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, area, font = " ".join(self.text().split()), QRectF(self.contentsRect()), QFont(self.font())
        font.setBold(self._bold)
        for size_px in range(max(self.largest_px, _SMALLEST_PX), _SMALLEST_PX - 1, -1):
            font.setPixelSize(size_px)
            metrics, flags = QFontMetricsF(font), self.alignment().value | Qt.TextFlag.TextWordWrap.value
            too_wide = metrics.boundingRect(area, flags, text).width() > area.width()
            if too_wide and size_px <= max(self.largest_px / 2, _SMALLEST_PX):  # a word has to be broken
                too_wide, flags = False, self.alignment().value | Qt.TextFlag.TextWrapAnywhere.value
            if not too_wide and metrics.boundingRect(area, flags, text).height() <= area.height():
                break
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(area, flags, text)


def button(text: str, pressed: Callable[[], object], role: str = "") -> QPushButton:
    """A button that shows `text` as it is, and leaves the cursor where it was when it is tapped."""
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)  # so that Enter presses it, as Space does
    made.clicked.connect(lambda: pressed())
    return made


def stacked(parent: QWidget | None = None, spacing_px: int = 6) -> QVBoxLayout:
    """A column with no margins."""
    column = QVBoxLayout(parent) if parent else QVBoxLayout()
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(spacing_px)
    return column


def restyle(widget: QWidget, **properties: object) -> None:
    """Set `properties` that the style sheet selects on."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        for each in (widget, *widget.findChildren(QLabel)):
            each.style().unpolish(each)
            each.style().polish(each)
        widget.update()


def say(label: QLabel, text: str) -> None:
    """Show `text` in `label`, or hide the label if there is none."""
    label.setText(text)
    label.setVisible(bool(text))


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    swipe_to_scroll(area)
    return area


def swipe_to_scroll(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
