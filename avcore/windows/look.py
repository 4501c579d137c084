"""The colours and style of every window.

A widget opts into a variant with a property: ``button.setProperty("role", "primary")``. Buttons have the
roles ``primary`` and ``danger``; labels have ``heading``, ``hint``, ``warning`` and ``error``.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel

# Each colour of text has a contrast of at least 4.5 to 1 on PAPER and on PANEL.
INK, MUTED, PAPER, PANEL, LINE = "#1c2430", "#566173", "#ffffff", "#f2f4f7", "#cfd5de"
ACCENT, ACCENT_TINT = "#1660c4", "#dfebfb"
GOOD, WARNING, WARNING_TINT, ERROR, ERROR_TINT = "#17713c", "#8a5200", "#fff3d6", "#b3261e", "#fde7e5"
_DISABLED = "#98a1af"

_STYLE = f"""
QPushButton, QToolButton {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 5px; padding: 4px 10px;
}}
QToolButton {{ padding: 3px 6px; }}
QToolBar QToolButton {{ background: transparent; border-color: transparent; padding: 4px 8px; }}
QPushButton:hover, QToolButton:hover {{ background: {ACCENT_TINT}; }}
QPushButton:checked, QToolButton:checked, QPushButton:pressed, QToolButton:pressed {{
    background: {ACCENT_TINT}; border-color: {ACCENT}; color: {ACCENT};
}}
QPushButton:focus, QToolButton:focus {{ border-color: {INK}; }}
QPushButton[role="primary"] {{ background: {ACCENT}; border-color: {ACCENT}; color: {PAPER}; }}
QPushButton[role="danger"] {{ background: {ERROR}; border-color: {ERROR}; color: {PAPER}; }}
QPushButton[role="primary"]:focus, QPushButton[role="danger"]:focus {{ border: 2px solid {INK}; }}
QPushButton:disabled {{ background: {PANEL}; border-color: {LINE}; color: {_DISABLED}; }}
QToolButton:disabled {{ color: {_DISABLED}; }}
QLineEdit, QPlainTextEdit {{
    background: {PAPER}; border: 1px solid {LINE}; border-radius: 5px; padding: 3px;
}}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {ACCENT}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QToolBar {{ border: 0; border-bottom: 1px solid {LINE}; spacing: 2px; padding: 3px; }}
QLabel[role="heading"] {{ font-weight: 600; }}
QLabel[role="hint"] {{ color: {MUTED}; }}
QLabel[role="warning"] {{ background: {WARNING_TINT}; color: {WARNING}; border-radius: 5px; padding: 6px; }}
QLabel[role="error"] {{ background: {ERROR_TINT}; color: {ERROR}; border-radius: 5px; padding: 6px; }}
"""


def apply_look(application: QApplication) -> None:
    """Give `application` the same light look on every system."""
    application.setStyle("Fusion")
    palette, role = QPalette(QColor(PANEL), QColor(PANEL)), QPalette.ColorRole
    colours = {
        INK: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        PAPER: (role.Base, role.Button, role.HighlightedText, role.ToolTipBase),
        PANEL: (role.AlternateBase,),
        ACCENT: (role.Highlight, role.Link, role.Accent),
        MUTED: (role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in colours[INK]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(_DISABLED))
    application.setPalette(palette)
    application.setStyleSheet(_STYLE)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that shows its text as typed; Qt's own would take it for HTML."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made
