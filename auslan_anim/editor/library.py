"""The searchable list of signs."""

from typing import Any

from PySide6.QtCore import QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QWidget

from auslan_anim.editing.document import Document
from auslan_anim.editing.search import NO_EVIDENCE, Index, Query
from auslan_anim.editor.controls import Choice, Line, button, column, names, row, tick
from auslan_anim.editor.dialogs import tell
from auslan_anim.editor.pictures import Pictures
from auslan_anim.editor.session import Session
from avcore.windows import look
from vocab.handshapes import HANDSHAPES
from vocab.places import LIMB_REGIONS, PLACES
from vocab.sign import EVERYWHERE, EVIDENCE_KINDS, VERDICTS

STATUS_COLOURS = {
    "unreviewed": look.MUTED,
    "approved": look.GOOD,
    "needs-work": look.WARNING,
    "rejected": look.ERROR,
    "withdrawn": look.WARNING,
}
_ROW_PX = 62


class Library(QWidget):
    def __init__(self, session: Session, pictures: Pictures) -> None:
        super().__init__()
        self._session, self._index, self.model = session, Index(), _Found(self)
        self._following = False
        self.search = Line(placeholderText="Search English or gloss", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        locations = dict.fromkeys(filter(None, (*PLACES.values(), *LIMB_REGIONS.values(), "fingertips")))
        self.filters = {
            name: Choice(name, names(values, name.capitalize()), lambda _: self.refresh())
            for name, values in {
                "handshape": sorted(HANDSHAPES),
                "location": locations,
                "evidence": (*EVIDENCE_KINDS, NO_EVIDENCE),
                "status": ("unreviewed", *VERDICTS, "withdrawn"),
            }.items()
        }
        self.own = tick("Only mine", lambda _: self.refresh())
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Signs")
        self.list.setModel(self.model)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setItemDelegate(_Row(self.model, pictures))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = look.label(role="hint")
        errors = session.workspace.errors
        self.broken = button(
            f"{len(errors)} {'file' if len(errors) == 1 else 'files'} could not be read",
            lambda: tell(
                self, "Mend these in a text editor. They have not been changed.", list(map(str, errors))
            ),
            "danger",
        )
        first, second, third, fourth = self.filters.values()
        self.setLayout(
            column(
                self.search,
                row(first, second),
                row(third, fourth),
                row(self.own, None, self.count),
                self.list,
                self.broken,
                margin=8,
            )
        )
        self.broken.setVisible(bool(errors))

        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._enter_list)
        self.list.selectionModel().selectionChanged.connect(self._chosen)
        # Rows that have scrolled away are not worth drawing; those in sight ask again as they are painted.
        self.list.verticalScrollBar().valueChanged.connect(self._look_again)
        pictures.drawn.connect(self.list.viewport().update)
        session.listed.connect(self.refresh)
        session.changed.connect(self.list.viewport().update)
        self.refresh()

    def refresh(self) -> None:
        filters = {name: choice.value for name, choice in self.filters.items()}
        query, documents = (
            Query(self.search.text(), own=self.own.isChecked(), **filters),
            self._session.workspace.documents,
        )
        self._following = True
        self.model.show(self._index.search(documents, query))
        if self._session.document in self.model.documents:
            self.list.setCurrentIndex(self.model.index(self.model.documents.index(self._session.document)))
        self._following = False
        if query.text:
            self.list.scrollToTop()
        found = len(self.model.documents)
        self.count.setText(
            f"{found:,} signs" if found == len(documents) else f"{found:,} of {len(documents):,}"
        )

    def clear_search(self) -> None:
        for choice in self.filters.values():
            choice.show_value("")
        self.search.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self._enter_list()
        else:
            super().keyPressEvent(event)

    def _enter_list(self) -> None:
        if self.model.documents:
            self.list.setCurrentIndex(self.model.index(0))
            self.list.setFocus()

    def _look_again(self) -> None:
        self._session.painter.clear()
        self.window().update()

    def _chosen(self) -> None:
        if (selected := self.list.selectedIndexes()) and not self._following:
            self._session.show(self.model.documents[selected[0].row()])


class _Found(QStringListModel):
    """Qt's own model, since a list asks a Python one for its length once for every row."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.documents: list[Document] = []

    def show(self, documents: list[Document]) -> None:
        self.documents = documents
        self.setStringList([each.sign.gloss for each in documents])


class _Row(QStyledItemDelegate):
    def __init__(self, model: _Found, pictures: Pictures) -> None:
        super().__init__(model)
        self._model, self._pictures = model, pictures

    def sizeHint(self, option: Any, index: Any) -> QSize:
        return QSize(120, _ROW_PX)

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        document, box = self._model.documents[index.row()], option.rect
        sign = document.sign
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(look.ACCENT_TINT))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(QRect(box.x(), box.y(), 3, _ROW_PX), QColor(look.ACCENT))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(
            QRect(box.x() + 5, box.y() + 3, _ROW_PX - 6, _ROW_PX - 6), self._pictures.of_pose(sign)
        )
        kind = [sign.dialect] * (sign.dialect != EVERYWHERE) + [sign.language] * (not sign.is_auslan)
        state = "unsaved" if document.unsaved else "" if document.shipped else "mine"
        lines = (
            (sign.gloss, look.INK),
            (", ".join(sign.english or sign.pos), look.INK),
            (
                " · ".join(filter(None, (state, sign.status, *kind))),
                look.ACCENT if document.unsaved else STATUS_COLOURS[sign.status],
            ),
        )
        for number, (text, colour) in enumerate(lines):
            font = QFont(option.font)
            font.setBold(number == 0)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            line = QRect(box.x() + _ROW_PX + 6, box.y() + 5 + 17 * number, box.width() - _ROW_PX - 10, 18)
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)
        painter.restore()
