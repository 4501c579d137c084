"""Handshapes to pick from pictures, and a slider for each digit."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from auslan_anim.editing import poses
from auslan_anim.editor.controls import Choice, column, names
from auslan_anim.editor.gallery import Gallery
from auslan_anim.editor.pictures import Pictures
from auslan_anim.editor.posing import Posing
from avcore.windows.look import label
from vocab.handshapes import DIGITS, HANDSHAPES, SPACINGS, Handshape

# The commonest shapes come first, and the rest in the dictionary's order, which keeps like with like.
_FIRST = ("flat", "point", "spread", "fist", "good", "spoon", "two", "ball", "cup", "round", "soon", "okay")
NAMES = list(dict.fromkeys((*_FIRST, *HANDSHAPES)))


class ShapePanel(QWidget):
    def __init__(self, posing: Posing, pictures: Pictures) -> None:
        super().__init__()
        self._posing = posing
        self.shapes = Gallery(
            "Handshapes", QSize(54, 64), lambda n: pictures.of_handshape(NAMES[n]), pictures, True
        )
        self.shapes.chosen.connect(lambda n: posing.set("Change the handshape", shape=Handshape(NAMES[n])))
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        self.sliders: dict[str, QSlider] = {}
        self._words = {}
        for at, digit in enumerate(DIGITS):
            slider = self.sliders[digit] = QSlider(Qt.Orientation.Horizontal)
            slider.setPageStep(1)
            slider.setMaximum(len(poses.curls(digit)) - 1)
            slider.setAccessibleName(f"Bend the {digit}")
            slider.valueChanged.connect(partial(self._slid, digit))
            self._words[digit] = label(role="hint")
            for place, widget in enumerate((label(digit.capitalize()), slider, self._words[digit])):
                grid.addWidget(widget, at, place)
        grid.setColumnMinimumWidth(2, 64)
        self.spacing = Choice("Spacing", names(SPACINGS), partial(self._bend, ""))
        grid.addWidget(label("Spacing"), len(DIGITS), 0)
        grid.addWidget(self.spacing, len(DIGITS), 1)
        self.setLayout(column(self.shapes, grid, margin=6))

    def refresh(self) -> None:
        shape = poses.shape_at(self._posing.sign, self._posing.cursor)
        resting = self._posing.still.key.aims[self._posing.cursor.side].resting
        self.shapes.show_items(NAMES, -1 if resting else NAMES.index(shape.name))
        digits = shape.digits
        for (digit, slider), posture in zip(
            self.sliders.items(), (digits.thumb, *digits.fingers), strict=True
        ):
            slider.blockSignals(True)
            slider.setValue(poses.curl_of(shape, digit))
            slider.blockSignals(False)
            self._words[digit].setText(posture if isinstance(posture, str) else "by angle")
        self.spacing.show_value(digits.spacing)

    def _slid(self, digit: str, value: int) -> None:
        self._bend(digit, poses.curls(digit)[value])

    def _bend(self, digit: str, posture: str) -> None:
        self._posing.edit(
            "Bend a finger", lambda sign, cursor: poses.with_digit(sign, cursor, digit, posture), digit
        )
