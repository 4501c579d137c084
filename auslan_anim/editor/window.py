"""The editor's main window."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter, QToolBar, QWidget

from auslan_anim.editing.document import new_sign
from auslan_anim.editing.workspace import Workspace
from auslan_anim.editor.controls import action, button, column
from auslan_anim.editor.files import Files
from auslan_anim.editor.library import Library
from auslan_anim.editor.notices import Notices
from auslan_anim.editor.pictures import Pictures
from auslan_anim.editor.session import Session
from avcore.windows.look import label
from vocab.sign import Sign

if TYPE_CHECKING:
    from auslan_anim.editor.bench import Bench

_Keys = QKeySequence.StandardKey
_FIRST_SIZE = QSize(1440, 860)
# Python's own 5 ms would make the window wait that long for a worker after every call into NumPy.
_THREAD_TURN_S = 0.0005


class EditorWindow(QMainWindow):
    """Signs can be searched at once. It says `ready` when the avatar has loaded and `bench` is there."""

    ready = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.session = session = Session(workspace, self)
        self.files, self._pictures = Files(self, session), Pictures(session.painter)
        self.library, self.notices = Library(session, self._pictures), Notices(session)
        self.bench: Bench | None = None
        self._waiting = label(
            "Preparing the avatar…\nThe first time, this takes a minute or two.", "hint", wrap=True
        )
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._right = QWidget()
        self._right_column = column(self.notices, spacing=0)
        self._right_column.addWidget(self._waiting, 1)
        self._right.setLayout(self._right_column)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.library)
        splitter.addWidget(self._right)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([264, 1100])
        self.setCentralWidget(splitter)
        self._make_menus()
        where = self.fontMetrics().elidedText(str(workspace.folder), Qt.TextElideMode.ElideMiddle, 320)
        self.statusBar().addPermanentWidget(label(f"Your signs: {where}", "hint"))
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(4, 0, 8, 2)
        self.resize(self.screen().availableSize().boundedTo(_FIRST_SIZE))

        session.changed.connect(self._refresh)
        session.said.connect(self.statusBar().showMessage)
        session.show(session.document)
        self.library.search.setFocus()
        sign = session.sign
        QTimer.singleShot(
            0,
            self,
            lambda: session.solver.submit(
                "warm", lambda: _warm(sign), self._add_bench, self._waiting.setText
            ),
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_close():
            event.ignore()
            return
        self.hide()
        self.notices.stop()
        if self.bench:
            self.bench.player.seek(None)
        self.session.workspace.close(discard=True)
        for worker in self.session.workers:
            worker.stop()

    def _make_menus(self) -> None:
        files, session = self.files, self.session
        new = action(self, "&New sign…", self._new, _Keys.New)
        self.record = action(self, "Re&cord…", self._record, "Ctrl+R")
        self.save = action(self, "&Save", files.save, _Keys.Save)
        self.undo = action(self, "&Undo", session.undo, _Keys.Undo)
        self.redo = action(self, "&Redo", session.redo, _Keys.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.review = action(self, "Re&view…", files.review, "Ctrl+Shift+R")
        duplicate = action(self, "&Duplicate", files.duplicate, "Ctrl+D")
        rename = action(self, "Re&name…", files.rename, "F2")
        delete = action(self, "De&lete", files.delete, "Ctrl+Shift+Del")
        importing = action(self, "&Import SiGML…", files.import_notation, "Ctrl+I")
        export = action(self, "&Export…", files.export, "Ctrl+E")
        save_all = action(self, "Save &all", files.save_all, "Ctrl+Shift+S")
        leave = action(self, "&Quit", self.close, _Keys.Quit, "Ctrl+Q")
        find = action(self, "&Find a sign", self._find, _Keys.Find)
        self.library.list.addAction(action(self.library.list, "Delete", files.delete, "Del"))
        self.library.list.actions()[0].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        bar = self.addToolBar("Signs")
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)
        bar.addWidget(button("New sign", self._new, "primary", new.toolTip()))
        contents: dict[QMenu | QToolBar, list[list[QAction]]] = {
            self.menuBar().addMenu("&File"): [
                [new, self.record],
                [self.save, save_all],
                [importing, export],
                [leave],
            ],
            self.menuBar().addMenu("&Edit"): [
                [self.undo, self.redo],
                [duplicate, rename, delete, self.review],
                [find],
            ],
            bar: [
                [self.record, self.save],
                [self.undo, self.redo],
                [duplicate, rename, delete],
                [self.review, importing, export],
            ],
        }
        for holder, groups in contents.items():
            for number, group in enumerate(groups):
                if number:
                    holder.addSeparator()
                holder.addActions(group)
        for each in self.undo, self.redo:
            each.setIconText(each.iconText())  # the button keeps one word while the menu says more
        self._later_menus = self.menuBar().addMenu("&Pose"), self.menuBar().addMenu("&View")

    def _add_bench(self, _: object) -> None:
        from auslan_anim.editor.bench import Bench

        self.bench = Bench(self.session, self._pictures, self.review)
        self.bench.fill_menus(*self._later_menus)
        self._waiting.hide()
        self._right_column.addWidget(self.bench, 1)
        self._pictures.start()
        self.ready.emit()

    def _refresh(self) -> None:
        workspace, history = self.session.workspace, self.session.workspace.history
        self.setWindowTitle(f"{self.session.sign.gloss.replace('[*]', '')}[*] – Sign editor")
        self.setWindowModified(bool(workspace.unsaved))
        for each, verb, commands in (self.undo, "&Undo", history.done), (self.redo, "&Redo", history.undone):
            each.setEnabled(bool(commands))
            each.setText(f"{verb}: {commands[-1].label.replace('&', '&&')}" if commands else verb)

    def _new(self) -> None:
        before = self.session.document
        self.files.new()
        self._begin(before)

    def _record(self) -> None:
        before = self.session.document
        self.files.record()
        self._begin(before)

    def _begin(self, before: object) -> None:
        if self.session.document is not before:
            self.library.clear_search()
            self.library.refresh()
            if self.bench:
                self.bench.tabs.setCurrentIndex(0)
                self.bench.tools["Move"].trigger()

    def _find(self) -> None:
        self.library.search.setFocus()
        self.library.search.selectAll()


def open_editor(folder: Path) -> EditorWindow:
    """The editor of `folder`, with Python tuned for a process that does nothing else."""
    sys.setswitchinterval(_THREAD_TURN_S)
    # Signs and modules live as long as the window. Searching them for garbage would slow the opening by a
    # third, and then stall a drag now and again.
    gc.disable()
    try:
        window = EditorWindow(Workspace(folder))
    finally:
        gc.freeze()
        gc.enable()
    window.ready.connect(gc.freeze)
    return window


def _warm(sign: Sign) -> None:
    """Fetch, bake and compile all that the avatar needs."""
    import numpy as np

    from auslan_anim.editing import dragging, picking, poses, preview, thumbnails

    thumbnails.pose_thumbnail(sign)
    preview.preview_sign(sign)
    picking.prepare()
    for side in (0, 1):
        dragging.Grip(new_sign("any"), poses.Cursor(side=side)).moved(np.zeros(3))
