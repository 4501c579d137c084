"""The tutor's style, on top of the look that every window shares."""

from PySide6.QtWidgets import QLabel

from avcore.windows.look import (
    ACCENT,
    ACCENT_TINT,
    ERROR,
    ERROR_TINT,
    GOOD,
    INK,
    LINE,
    MUTED,
    PAPER,
    WARNING,
    WARNING_TINT,
    label,
)

GOOD_TINT = "#e0f3e6"

STYLE = f"""
QWidget {{ font-size: 14px; }}
QPushButton {{ min-height: 26px; padding: 4px 14px; }}
QPushButton[role="primary"] {{ font-weight: 600; min-width: 150px; }}
QLineEdit, QComboBox {{ min-height: 26px; }}
QListWidget {{ background: {PAPER}; border: 0; outline: 0; }}
QListWidget::item {{ padding: 6px 8px; border-radius: 5px; }}
QListWidget::item:hover {{ background: {ACCENT_TINT}; }}
QListWidget::item:selected {{ background: {ACCENT}; color: {PAPER}; }}
QFrame#sidebar {{ background: {PAPER}; border-right: 1px solid {LINE}; }}
QFrame#card {{ background: {PAPER}; border: 1px solid {LINE}; border-radius: 8px; }}
QLabel#title {{ font-size: 28px; font-weight: 600; }}
QLabel#large {{ font-size: 18px; }}
QLabel#headline {{ font-size: 18px; font-weight: 600; }}
QLabel#small {{ font-size: 12px; color: {MUTED}; }}
QLabel#verdict {{ font-weight: 600; border-radius: 4px; padding: 2px 8px; color: {MUTED}; }}
QLabel[tone="right"] {{ color: {GOOD}; }}
QLabel[tone="wrong"] {{ color: {ERROR}; }}
QLabel[tone="unseen"] {{ color: {WARNING}; }}
QLabel#verdict[tone="right"] {{ color: {GOOD}; background: {GOOD_TINT}; }}
QLabel#verdict[tone="wrong"] {{ color: {ERROR}; background: {ERROR_TINT}; }}
QLabel#verdict[tone="unseen"] {{ color: {WARNING}; background: {WARNING_TINT}; }}
QLineEdit#spelled {{ font-size: 26px; padding: 8px; }}
QPushButton#choice {{ font-size: 18px; min-height: 44px; text-align: left; }}
QPushButton#choice:disabled {{ color: {INK}; background: {PAPER}; }}
QPushButton#choice:hover:enabled {{ background: {ACCENT_TINT}; }}
QPushButton#choice[tone="right"] {{ background: {GOOD_TINT}; color: {GOOD}; border-color: {GOOD}; }}
QPushButton#choice[tone="wrong"] {{ background: {ERROR_TINT}; color: {ERROR}; border-color: {ERROR}; }}
"""


def styled(name: str, text: str = "", wrap: bool = True) -> QLabel:
    """A label of plain text in one of the styles above."""
    made = label(text, wrap=wrap)
    made.setObjectName(name)
    return made
