"""The open workspace and the sign on show, with signals for the widgets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from auslan_anim.editing.commands import Change, Command
from auslan_anim.editing.document import Document
from auslan_anim.editing.workspace import Workspace
from auslan_anim.editor.worker import Worker
from avcore.errors import LipsignError, in_words
from vocab.dictionary import key_of
from vocab.sign import Sign


class Session(QObject):
    """`changed` says that the current sign is another or has been edited; `listed`, that signs came or went.

    `said` carries news for the status bar, and `refused` the reason that something could not be done.
    """

    changed = Signal()
    listed = Signal()
    said = Signal(str)
    refused = Signal(str)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.document: Document = (workspace.recovered or workspace.documents)[0]
        self.solver, self.painter, self.chores = self.workers = [Worker(self) for _ in range(3)]
        for worker in self.workers:
            worker.failed.connect(self.refused)

    @property
    def sign(self) -> Sign:
        return self.document.sign

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Show what the user can mend, where it would otherwise be raised."""
        try:
            yield
        except (LipsignError, OSError) as error:
            self.refused.emit(in_words(error))

    def show(self, document: Document) -> None:
        if document is not self.document:
            self.said.emit("")
        self.document = document
        with self.trying():
            self.workspace.open(document)
        self.changed.emit()

    def edit(self, label: str, change: Callable[[Sign], Sign], run: str = "") -> None:
        """Make one undoable change to the current sign, or say why not."""
        self.said.emit("")
        with self.trying():
            self.workspace.change(self.document, change(self.sign), label, run)
        self.changed.emit()

    def add(self, documents: list[Document], label: str) -> None:
        with self.trying():
            self.relist(self.workspace.add(documents, label)[0])

    def undo(self) -> None:
        self._step("Undid", self.workspace.history.undo)

    def redo(self) -> None:
        self._step("Redid", self.workspace.history.redo)

    def relist(self, wanted: Document) -> None:
        """Show `wanted`; or, if it has gone, the sign that it overrode, or any."""
        documents = self.workspace.documents
        self.show(wanted if wanted in documents else self.workspace.find(wanted.sign) or documents[0])
        self.listed.emit()

    def _step(self, verb: str, step: Callable[[], Command]) -> None:
        with self.trying():
            command = step()
            in_place = isinstance(command, Change) and key_of(command.before) == key_of(command.after)
            if in_place and command.document is self.document:
                self.changed.emit()
            else:
                self.relist(command.document)
            self.said.emit(f"{verb}: {command.label}")
