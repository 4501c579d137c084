"""What is done to whole signs: new, rename, delete, review, save, import and export."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from auslan_anim.editing.document import Document, new_sign
from auslan_anim.editing.exchange import export_sign, read_notation
from auslan_anim.editing.saving import BIN, ChangedOnDiskError
from auslan_anim.editor.dialogs import ask, ask_review, ask_text, tell
from auslan_anim.editor.session import Session
from avcore.errors import LipsignError, in_words
from vocab.dictionary import file_name

_EXPORTS = {
    "Video (*.mp4)": ".mp4",
    "Web video (*.webm)": ".webm",
    "Looping GIF (*.gif)": ".gif",
    "Strip of pictures (*.png)": ".png",
    "Sign file, to share (*.yaml)": ".yaml",
    "3D animation (*.glb)": ".glb",
    "Motion capture (*.bvh)": ".bvh",
    "Keypoints (*.pose)": ".pose",
}
_MOST_NAMED = 6


class Files:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session, self._workspace = window, session, session.workspace
        self._reviewer = ""

    def _ask_word(self, title: str) -> str:
        hint = "Give more than one with commas between. The first becomes the sign's name."
        return ask_text(self._window, title, "&English word", hint=hint)

    def new(self) -> None:
        if words := self._ask_word("New sign"):
            self._session.add([Document(new_sign(words))], "New sign")

    def record(self) -> None:
        from auslan_anim.editor.recording import RecordDialog

        if words := self._ask_word("Record a sign"):
            dialog = RecordDialog(self._window, words, self._workspace.folder)
            if dialog.exec() and dialog.document:
                self._session.add([dialog.document], "Record")
            dialog.deleteLater()

    def duplicate(self) -> None:
        self._session.relist(self._workspace.duplicate(self._session.document))

    def rename(self) -> None:
        document = self._session.document
        hint = "The shipped sign keeps its old name; this makes your own copy." * document.shipped
        if gloss := ask_text(self._window, "Rename", "&Name", document.sign.gloss, hint):
            self._session.edit("Rename", lambda sign: replace(sign, gloss=gloss))
            self._session.listed.emit()

    def delete(self) -> None:
        document = self._session.document
        with self._session.trying():
            self._workspace.delete(document)
            self._session.relist(document)
            kept = f" A copy is in {self._workspace.folder / BIN}." * bool(document.path)
            self._session.said.emit(f"Deleted {document.sign.gloss}. Undo brings it back.{kept}")

    def review(self) -> None:
        reviewed = ask_review(self._window, self._session.sign, self._reviewer)
        if reviewed and (review := reviewed.review):
            self._reviewer = review.by
            self._session.edit("Review", lambda sign: replace(sign, review=review))

    def save(self, *documents: Document) -> bool:
        """Save these signs, or else the current one, and say whether all were saved."""
        documents = documents or (self._session.document,)
        try:
            saved = all(self._save(document) for document in documents)
        except (LipsignError, OSError) as error:
            tell(self._window, "The sign could not be saved. Your changes are still here.", [in_words(error)])
            saved = False
        self._session.relist(self._session.document)
        if saved:
            where = documents[0].path if len(documents) == 1 else self._workspace.folder
            self._session.said.emit("Nothing has changed." if documents[0].shipped else f"Saved in {where}")
        return saved

    def save_all(self) -> bool:
        return self.save(*self._workspace.unsaved)

    def may_close(self) -> bool:
        """Ask about unsaved signs, if there are any."""
        if not (glosses := [each.sign.gloss for each in self._workspace.unsaved]):
            return True
        more = len(glosses) - _MOST_NAMED
        listed = ", ".join(glosses[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
        answer = ask(self._window, f"Save your changes to {listed}?", "&Save", "&Discard")
        return answer == "&Discard" or (answer == "&Save" and self.save_all())

    def import_notation(self) -> None:
        kinds = "SiGML or HamNoSys tables (*.sigml *.xml *.csv);;All files (*)"
        paths = [
            Path(name) for name in QFileDialog.getOpenFileNames(self._window, "Import signs", "", kinds)[0]
        ]
        hint = "Used where a file does not say. Only signs marked Auslan are used in translation."
        if paths and (language := ask_text(self._window, "Import signs", "&Sign language", "unknown", hint)):
            self._session.said.emit("Importing…")
            self._session.chores.submit(object(), lambda: read_notation(paths, language), self._imported)

    def export(self) -> None:
        sign = self._session.sign
        dialog = QFileDialog(self._window, f"Export {sign.gloss}", "", ";;".join(_EXPORTS))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(Path(file_name(sign)).stem.replace(".", "-"))
        dialog.setDefaultSuffix(".mp4")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_EXPORTS[kind]))
        if dialog.exec():
            path, said = Path(dialog.selectedFiles()[0]), self._session.said
            said.emit(f"Exporting {path}…")
            self._session.chores.submit(
                path, lambda: export_sign(sign, path), lambda _: said.emit(f"Exported {path}")
            )
        dialog.deleteLater()

    def _save(self, document: Document) -> bool:
        try:
            self._workspace.save(document)
        except ChangedOnDiskError as error:
            kept = f"If you save yours, a copy of the other is kept in {self._workspace.folder / BIN}."
            if not ask(self._window, f"{error}.\n\n{kept}", "&Save mine"):
                return False
            self._workspace.save(document, overwrite=True)
        return True

    def _imported(self, result: tuple[list[Document], list[str]]) -> None:
        documents, failures = result
        if documents:
            self._session.add(documents, "Import")
        self._session.said.emit(f"Imported {len(documents)}. They are not saved until you choose Save all.")
        if failures:
            tell(self._window, f"{len(documents)} imported; {len(failures)} could not be:", failures)
