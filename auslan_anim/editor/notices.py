"""Banners above the avatar: what was refused, what was recovered, and a file that changed on disk."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from auslan_anim.editor.controls import button, column, row
from auslan_anim.editor.session import Session
from avcore.windows.look import label

_WATCH_MS = 1000


class Banner(QWidget):
    def __init__(self, role: str, *buttons: QWidget) -> None:
        super().__init__()
        self.label = label(role=role, wrap=True)
        layout = row(self.label, *buttons)
        layout.setStretch(0, 1)
        layout.setContentsMargins(0, 8, 8, 0)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        """Show `text`; or hide, if there is none."""
        self.label.setText(text[:1].upper() + text[1:])
        self.setVisible(bool(text))


class Notices(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.refusal: Banner = Banner("error", button("Dismiss", lambda: self.refusal.say("")))
        self.recovery: Banner = Banner("warning", button("Dismiss", lambda: self.recovery.say("")))
        self.load = button("Load the file's version", self._load)
        self.disk = Banner("warning", self.load)
        self.journal = Banner("error")
        self.setLayout(column(self.refusal, self.recovery, self.disk, self.journal, spacing=0))
        if recovered := session.workspace.recovered:
            glosses = ", ".join(each.sign.gloss for each in recovered[:6]) + "…" * (len(recovered) > 6)
            self.recovery.say(
                f"The editor stopped before {glosses} could be saved. Your changes have been recovered."
            )
        self._watcher = QTimer(self, interval=_WATCH_MS)
        self._watcher.timeout.connect(self.watch)
        self._watcher.start()
        session.refused.connect(self._refuse)
        session.said.connect(lambda _: self.refusal.say(""))
        session.changed.connect(self._refresh)

    def stop(self) -> None:
        self._watcher.stop()

    def watch(self) -> None:
        """Warn if the current sign's file is no longer what was read."""
        document = self._session.document
        try:
            changed = document.changed_on_disk
        except OSError:
            changed = True
        there = bool(document.path and document.path.exists())
        what = "was changed by something else" if there else "has been removed; Save writes it again"
        self.disk.say(f"The file {document.path} {what}." if changed else "")
        self.load.setVisible(there)

    def _refresh(self) -> None:
        workspace = self._session.workspace
        cause = workspace.journal_error
        self.journal.say(cause and f"Save often: edits cannot be recorded for recovery ({cause}).")
        if not any(each.unsaved for each in workspace.recovered):
            self.recovery.say("")
        self.watch()

    def _refuse(self, cause: str) -> None:
        self._session.said.emit("")
        self.refusal.say(cause)

    def _load(self) -> None:
        with self._session.trying():
            self._session.workspace.reload(self._session.document)
            self._session.relist(self._session.document)
            self._session.said.emit("Loaded the file's version. Undo brings yours back.")
