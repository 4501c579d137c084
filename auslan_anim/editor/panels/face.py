"""The face, head, body and mouthing."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from auslan_anim.editing import poses
from auslan_anim.editor.controls import Choice, Field, chip, column, form, row, tick
from auslan_anim.editor.player import Player
from auslan_anim.editor.posing import Posing
from avcore.windows.look import label
from vocab import markers

_GROUPS = {
    "Brows": markers.BROWS,
    "Eyes": markers.EYES + markers.GAZE,
    "Mouth": markers.MOUTH_GESTURES,
    "Head": markers.HEAD,
    "Body": markers.BODY,
}
_COLUMNS = 3
_SILENT = "none"


class FacePanel(QWidget):
    def __init__(self, posing: Posing, player: Player) -> None:
        super().__init__()
        self._posing, self._player = posing, player
        self.scope = Choice(
            "When", {"the whole sign": False, "only this pose": True}, lambda _: self.refresh()
        )
        self.mouth = Field("Words to mouth", self._mouthe)
        self.silent = tick("None", lambda silent: self._mouthe(_SILENT * silent))
        self.chips: dict[str, QPushButton] = {}
        grid = QGridLayout()
        grid.setSpacing(2)
        for title, group in _GROUPS.items():
            top = grid.rowCount()
            grid.setRowMinimumHeight(top, 3)
            grid.addWidget(label(title), top + 1, 0)
            for at, marker in enumerate(group):
                words = (
                    marker.removeprefix(f"{title.lower()}-")
                    .replace("-", " ")
                    .replace("nose wrinkled", "wrinkle nose")
                )
                each = self.chips[marker] = chip(words, partial(self._mark, marker))
                each.setAccessibleName(marker)
                each.setStyleSheet("padding: 2px 0")
                grid.addWidget(each, top + 1 + at // _COLUMNS, 1 + at % _COLUMNS)
        for at in range(_COLUMNS):
            grid.setColumnStretch(1 + at, 1)
        self.setLayout(
            column(
                form({"Mouthing": row(self.mouth, self.silent), "Show in": self.scope}), grid, None, margin=8
            )
        )

    def refresh(self) -> None:
        sign = self._posing.sign
        shown = poses.step_at(sign, self._posing.cursor.pose).face if self.scope.value else sign.face
        for marker, each in self.chips.items():
            each.setChecked(marker in shown)
        silent = sign.mouth.casefold() == _SILENT
        self.silent.setChecked(silent)
        self.mouth.show_value("" if silent else sign.mouth)
        self.mouth.setPlaceholderText("" if silent else "".join(sign.english[:1]))

    def _mark(self, marker: str, shown: bool) -> None:
        pose = self._posing.cursor.pose if self.scope.value else None
        self._posing.edit("Change the face", lambda sign, _: poses.with_face(sign, pose, marker, shown))
        if shown and marker in ("head-shake", "head-nod"):
            self._player.play()

    def _mouthe(self, words: str) -> None:
        self._posing.edit("Change the mouthing", lambda sign, _: replace(sign, mouth=words), "mouth")
