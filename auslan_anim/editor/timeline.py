"""Key poses, the hands' speed curves, and the controls for playing them."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from auslan_anim.editing import poses
from auslan_anim.editor.controls import Choice, action, action_button, column, row
from auslan_anim.editor.gallery import Gallery
from auslan_anim.editor.overlay import HAND_COLOURS
from auslan_anim.editor.pictures import Pictures
from auslan_anim.editor.player import Player
from auslan_anim.editor.posing import Posing
from avcore.windows.look import INK, LINE, PAPER

_SNAP_PX = 7
_TICKS_S = (0.25, 0.5, 1, 2, 5, 10, 20)


class Timeline(QWidget):
    def __init__(self, posing: Posing, player: Player, pictures: Pictures) -> None:
        super().__init__()
        self._posing, self._player = posing, player
        self.play = action(self, "&Play", player.toggle, "F5", "Ctrl+Space")
        self.loop = action(self, "&Loop", lambda: setattr(player, "looping", self.loop.isChecked()), "Ctrl+L")
        self.loop.setCheckable(True)
        speeds = {"Full speed": 1.0, "Half speed": 0.5, "Quarter speed": 0.25}
        self.speed = Choice("Playing speed", speeds, lambda speed: setattr(player, "speed", speed))
        self.add = action(self, "&Add pose", self._add, "Ctrl+K")
        self.remove = action(self, "&Remove pose", self._remove, "Ctrl+Shift+K")
        self.strip = Gallery(
            "Key poses",
            QSize(56, 56),
            lambda pose: pictures.of_pose(posing.sign, pose),
            pictures,
            wrapping=False,
        )
        self.strip.setFixedHeight(60)
        self.strip.chosen.connect(lambda pose: posing.select(pose=pose))
        self.curves = Curves(posing, player)
        self.play_button = action_button(self.play)
        self.play_button.setMinimumWidth(62)
        adding, removing = action_button(self.add), action_button(self.remove)
        adding.setMinimumWidth(removing.sizeHint().width())
        transport = column(row(self.play_button, action_button(self.loop)), self.speed, spacing=3)
        self.setLayout(
            column(row(transport, self.strip, column(adding, removing, spacing=3), spacing=8), self.curves)
        )
        posing.changed.connect(self._refresh)
        player.moved.connect(lambda: self.play.setText("&Pause" if player.playing else "&Play"))
        self._refresh()

    def _refresh(self) -> None:
        count = len(poses.key_poses(self._posing.sign))
        self.strip.show_items([str(pose + 1) for pose in range(count)], self._posing.cursor.pose)
        self.remove.setEnabled(count > 1)

    def _add(self) -> None:
        pose = self._posing.cursor.pose
        self._posing.edit("Add a pose", lambda sign, _: poses.add_pose(sign, pose), pose=pose + 1)

    def _remove(self) -> None:
        self._posing.edit("Remove a pose", lambda sign, cursor: poses.remove_pose(sign, cursor.pose))


class Curves(pg.PlotWidget):
    """Each hand's speed over time, with the key poses marked. Drag in it, or use the arrow keys, to scrub."""

    def __init__(self, posing: Posing, player: Player) -> None:
        super().__init__(background=INK, enableMenu=False)
        self._posing, self._player = posing, player
        self.setAccessibleName("Timeline. The arrow keys step through the frames")
        self.setFixedHeight(88)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.plotItem.layout.setContentsMargins(2, 8, 10, 0)
        for name in "left", "bottom":
            self.getAxis(name).setTextPen(LINE)
            self.getAxis(name).setTicks([[]])
        self.getAxis("left").setWidth(52)
        # The other hand's is dashed, so that both show where they are alike.
        pens = pg.mkPen(HAND_COLOURS[0], width=2), pg.mkPen(HAND_COLOURS[1], width=2, dash=[3, 2])
        self.speeds = [self.plot(pen=pen, antialias=True) for pen in pens]
        self._marks: list[Any] = []
        self._head = pg.InfiniteLine(pen=pg.mkPen(PAPER, width=2))
        self.addItem(self._head)
        player.loaded.connect(self._load)
        player.moved.connect(self._follow)

    def x_px(self, time_s: float) -> int:
        return self.mapFromScene(self.plotItem.vb.mapViewToScene(pg.Point(time_s, 0))).x()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._scrub(event, snap=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._scrub(event, snap=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._scrub(event, snap=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = Qt.Key
        if event.key() in (keys.Key_Left, keys.Key_Right):
            self._player.step(1 if event.key() == keys.Key_Right else -1)
        elif event.key() == keys.Key_Space:
            self._player.toggle()
        else:
            event.ignore()

    def _scrub(self, event: QMouseEvent, snap: bool) -> None:
        at, preview = event.position().toPoint(), self._player.preview
        self._posing.make_way()
        self._player.seek(self.plotItem.vb.mapSceneToView(self.mapToScene(at)).x())
        keys_px = (
            [self.x_px(frame / preview.animation.fps) for frame in preview.key_frames] if preview else []
        )
        if snap and any(abs(x - at.x()) < _SNAP_PX for x in keys_px):
            self._player.settle()

    def _load(self) -> None:
        if not (preview := self._player.preview):
            return  # the old curves stay until the new are ready, so that nothing flickers
        for curve, speeds in zip(self.speeds, preview.speeds_m_s.T, strict=True):
            curve.setData(preview.animation.times_s, speeds)
        top = max(1.0, 1.1 * preview.speeds_m_s.max())
        self.getAxis("left").setTicks([[(0, "0"), (int(top), f"{int(top)} m/s")]])
        step_s = next((s for s in _TICKS_S if preview.duration_s < 8 * s), 60)
        times_s = [n * step_s for n in range(1, 8)]
        self.getAxis("bottom").setTicks([[(time_s, f"{time_s:g} s") for time_s in times_s]])
        self.setRange(xRange=(0, preview.duration_s), yRange=(0, top), padding=0.01)
        for mark in self._marks:
            self.removeItem(mark)
        marks = [(frame / preview.animation.fps, str(n + 1)) for n, frame in enumerate(preview.key_frames)]
        self._marks = []
        for time_s, text in marks + [(each.start_s, each.text) for each in preview.glosses]:
            words = pg.TextItem(text, PAPER, anchor=(0, 0.2))
            words.setPos(time_s, top)
            self._marks += [pg.InfiniteLine(time_s, pen=pg.mkPen(LINE, style=Qt.PenStyle.DotLine)), words]
        for mark in self._marks:
            self.addItem(mark)
        self._follow()

    def _follow(self) -> None:
        if self._player.preview:
            self._head.setValue(self._player.shown_s)
