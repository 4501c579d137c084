"""How the avatar is watched: paused, slowed, mirrored, and from where."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from auslan_anim.editor.controls import Choice, button, row, tick
from signread.tutor.session import Tutor
from signread.tutor.showing import OWN_EYES, SPEEDS, VIEW_NAMES

_STEPS = 200


class Transport(QWidget):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self.pause = button("Pause", self.toggle, tip="P")
        self.pause.setFixedWidth(80)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_STEPS)
        self.slider.setAccessibleName("Moment of the sign")
        self.slider.actionTriggered.connect(self._scrub)
        self.speed = Choice("Speed", SPEEDS, tutor.set_speed)
        self.view = Choice("View", VIEW_NAMES, tutor.set_view)
        for each in self.speed, self.view:
            each.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.mirror = tick("Mirror", lambda mirrored: tutor.choose(mirrored=mirrored))
        self.mirror.setToolTip("Flip the picture, so that you can copy it as you would your reflection")
        self.setLayout(row(self.pause, self.slider, self.speed, self.view, self.mirror, spacing=8))
        tutor.watch(self._show)

    def toggle(self) -> None:
        self._tutor.playhead.paused = not self._tutor.playhead.paused

    def follow(self) -> None:
        """Keep up with the playhead."""
        playhead, duration_s = self._tutor.playhead, self._tutor.duration_s
        self.pause.setText("Play" if playhead.paused else "Pause")
        if not playhead.paused:
            self.slider.setValue(round(_STEPS * playhead.time_s / duration_s) if duration_s else 0)

    def _scrub(self) -> None:
        playhead = self._tutor.playhead
        playhead.paused, playhead.time_s = (
            True,
            self._tutor.duration_s * self.slider.sliderPosition() / _STEPS,
        )

    def _show(self) -> None:
        self.speed.show_value(self._tutor.playhead.speed)
        self.view.show_value(self._tutor.view)
        self.mirror.setEnabled(self._tutor.view != OWN_EYES)
        self.mirror.setChecked(self._tutor.progress.settings.mirrored)
