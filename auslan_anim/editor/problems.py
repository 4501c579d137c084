"""What `auslan dict check` finds in the sign, and what capture or import was unsure of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from auslan_anim.editor.player import Player
from auslan_anim.editor.session import Session
from avcore.windows import look

_TIME_S = Qt.ItemDataRole.UserRole


class Problems(QListWidget):
    """Choosing a problem shows the moment at which it happens."""

    def __init__(self, session: Session, player: Player) -> None:
        super().__init__()
        self._session, self._player = session, player
        self.setAccessibleName("Problems")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._go)
        self.itemActivated.connect(self._go)
        player.checked.connect(self.refresh)
        session.listed.connect(self.refresh)
        self.refresh()

    @property
    def lines(self) -> list[str]:
        return [self.item(at).text() for at in range(self.count())]

    def refresh(self) -> None:
        self.clear()
        findings = self._player.findings
        for finding in findings or ():
            word, colour = ("Problem", look.ERROR) if finding.problem else ("Warning", look.WARNING)
            self._add(f"{word} at {finding.time_s:.1f} s: {finding.detail}", colour, finding.time_s)
        for doubt in self._session.document.doubts:
            self._add(f"Unsure: {doubt}", look.WARNING)
        if findings is None:
            self._add("Checking…", look.MUTED)
        elif not findings:
            self._add("✓ The avatar can make this sign cleanly.", look.GOOD)

    def _add(self, text: str, colour: str, time_s: float | None = None) -> None:
        item = QListWidgetItem(text, self)
        item.setForeground(QColor(colour))
        item.setData(_TIME_S, time_s)

    def _go(self, item: QListWidgetItem) -> None:
        if item.data(_TIME_S) is not None:
            self._player.seek(item.data(_TIME_S))
