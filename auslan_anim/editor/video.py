"""The reference video beside the avatar."""

from pathlib import Path

from PySide6.QtWidgets import QDoubleSpinBox, QFileDialog, QWidget

from auslan_anim.editing.document import Document
from auslan_anim.editing.recording import video_of
from auslan_anim.editing.reference import Reference, in_step, load_reference
from auslan_anim.editor.controls import button, column, row, tick
from auslan_anim.editor.dialogs import VIDEO_FILES
from auslan_anim.editor.player import Player
from auslan_anim.editor.session import Session
from avcore.windows.frame import FrameView
from avcore.windows.look import label

# Until it is told, it takes a dictionary video to spend this share at each end on coming from rest.
_LEAD_SHARE = 0.25


class VideoPane(QWidget):
    """Each sign keeps its own video. One that the sign's evidence names opens by itself."""

    def __init__(self, session: Session, player: Player) -> None:
        super().__init__()
        self._session, self._player = session, player
        self.reference: Reference | None = None
        self._chosen: dict[Document, tuple[Path, tuple[float, float] | None] | None] = {}
        self._document: Document | None = None
        self.view = FrameView()
        self.start, self.end = self._ends = [QDoubleSpinBox(suffix=" s", singleStep=0.04) for _ in range(2)]
        for end, verb in zip(self._ends, ("starts", "ends"), strict=True):
            end.setAccessibleName(f"The sign {verb} in the video at")
            end.valueChanged.connect(self._trimmed)
        self.mirrored = tick("Mirror", lambda _: self._follow())
        closing = button("Close", self._dismiss)
        self.setLayout(
            column(
                self.view,
                row(label("Sign from"), self.start, label("to"), self.end, None),
                row(self.mirrored, None, closing),
                spacing=3,
            )
        )
        self.hide()
        player.moved.connect(self._follow)
        player.loaded.connect(self._follow)
        session.changed.connect(self._switch)
        self._switch()

    def choose(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Choose a reference video", "", VIDEO_FILES)[0]:
            self.open(Path(name))

    def open(self, path: Path, stroke_s: tuple[float, float] | None = None) -> None:
        """Show a video of the current sign, which is made in it during `stroke_s`."""
        document = self._session.document
        self._chosen[document] = path, stroke_s

        def loaded(reference: Reference) -> None:
            if (
                document is self._session.document
                and (chosen := self._chosen[document])
                and chosen[0] == path
            ):
                lead_s, self.reference = _LEAD_SHARE * reference.duration_s, reference
                for end, time_s in zip(
                    self._ends, chosen[1] or (lead_s, reference.duration_s - lead_s), strict=True
                ):
                    end.blockSignals(True)
                    end.setMaximum(reference.duration_s)
                    end.setValue(time_s)
                    end.blockSignals(False)
                self.show()
                self._follow()

        self._session.chores.submit("reference", lambda: load_reference(path), loaded)

    def _switch(self) -> None:
        document = self._session.document
        if document is self._document:
            return
        self._document, self.reference = document, None
        self.hide()
        chosen = self._chosen.get(document, video_of(document, self._session.workspace.folder))
        if chosen:
            self.open(*chosen)

    def _dismiss(self) -> None:
        self._chosen[self._session.document] = self.reference = None
        self.hide()

    def _trimmed(self, time_s: float) -> None:
        if self.reference:
            self._chosen[self._session.document] = self.reference.path, (self.start.value(), self.end.value())
            self._show(time_s)

    def _follow(self) -> None:
        if (preview := self._player.preview) and preview.performance:
            fps, stroke = preview.animation.fps, preview.stroke
            last_s = (
                (stroke.stop - 1) / fps
                if stroke.stop - 1 > stroke.start
                else preview.performance.spans[0].end_s
            )
            self._show(
                in_step(
                    self._player.shown_s, (stroke.start / fps, last_s), (self.start.value(), self.end.value())
                )
            )

    def _show(self, time_s: float) -> None:
        if self.reference:
            self.view.show_frame(
                self.reference.frame_at(time_s)[:, :: -1 if self.mirrored.isChecked() else 1]
            )
