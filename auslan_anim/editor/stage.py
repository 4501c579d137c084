"""The avatar, posed with the mouse or the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from auslan_anim.editing import picking, poses
from auslan_anim.editing.dragging import Grip
from auslan_anim.editing.stills import Still, centre_m, key_before, palms_m
from auslan_anim.editor import overlay
from auslan_anim.editor.overlay import HAND_COLOURS
from auslan_anim.editor.player import Player
from auslan_anim.editor.posing import Posing
from auslan_anim.editor.viewport import FRONT, Viewport, point_px
from auslan_anim.motion.body.frames import ALONG, PALMWARD, about
from auslan_anim.render import VIEWS
from avcore.windows.look import ACCENT, PAPER
from vocab.handshapes import DIGITS
from vocab.places import Part, Place
from vocab.sign import Sign
from vocab.wording import target_words

TOOLS = {
    "Move": "Drag a hand. Hold Shift to push it away or pull it near. Drag the background to look around.",
    "Turn": "Drag inside the ring to tip the hand over, or along the ring to spin it.",
    "Bend": "Drag a fingertip down to curl it, or up to straighten it.",
    "Touch": "Click the place on the body, or on the other hand, that this hand touches.",
}
_RING_M, _HANDLE_PX, _LEAST_DRAG_PX, _HINT_PX = 0.125, 14, 3, 220
_TURN_RAD_PER_PX, _BEND_PX = np.radians(0.9), 14
_NUDGE_M, _NUDGE_RAD, _NUDGE_PX = 0.01, np.radians(15), 25
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
# Right, up and toward the viewer.
_ARROWS: dict[int, tuple[int, int, int]] = {
    _Key.Key_Left: (-1, 0, 0),
    _Key.Key_Right: (1, 0, 0),
    _Key.Key_Up: (0, 1, 0),
    _Key.Key_Down: (0, -1, 0),
    _Key.Key_PageUp: (0, 0, -1),
    _Key.Key_PageDown: (0, 0, 1),
}


@dataclass
class _Drag:
    """A drag in progress. It is one edit, made when the button is let go."""

    label: str
    grip: Grip
    follow: Callable[[np.ndarray, bool], Sign]  # from the mouse's last step, and whether Shift is down
    sign: Sign | None = None
    still: Still | None = None


class Stage(Viewport):
    def __init__(self, posing: Posing, player: Player) -> None:
        super().__init__()
        self._posing, self._player = posing, player
        self.tool, self.paths_shown = "Move", True
        self._drag: _Drag | None = None
        self._last_px: np.ndarray | None = None
        self._pointed: tuple[np.ndarray, str] | None = None
        self.setAccessibleName("Avatar. The arrow keys, Page Up and Page Down move or turn the hand")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 200)
        player.moved.connect(self._refresh)
        player.loaded.connect(self.update)
        self._refresh()

    @property
    def still(self) -> Still:
        return (self._drag and self._drag.still) or self._posing.still

    def hand_px(self, side: int) -> np.ndarray:
        return self.project(palms_m(self.still.pose)[side])

    def use(self, tool: str) -> None:
        self.tool, self._pointed = tool, None
        self._player.settle()

    def view(self, name: str) -> None:
        """Look from the "front", the "side" or the "signer", or closely at the "hand"."""
        x, y, z = palms_m(self.still.pose)[self._posing.cursor.side]
        close = replace(
            self.camera, target_m=(x, y, z), span_m=0.34, distance_m=min(self.camera.distance_m, 1)
        )
        self.frame({"front": FRONT, "hand": close}.get(name) or VIEWS[name])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last_px = at = point_px(event.position())
        if event.button() != Qt.MouseButton.LeftButton or self._drag:
            return
        if self._player.time_s is not None:
            if not self._hand_in_motion_at(at):
                return
            self._player.settle()
        if self.tool == "Touch":
            if target := self._target_at(at):
                self._pointed = self._last_px = None
                self._posing.edit("Touch", lambda sign, cursor: poses.with_target(sign, cursor, target))
        elif (side := self._hand_at(at)) is not None:
            if side != self._posing.cursor.side:
                self._posing.select(side=side)
            grip = Grip(self._posing.sign, self._posing.cursor)
            self._drag = {"Move": self._moving, "Turn": self._turning, "Bend": self._bending}[self.tool](
                grip, at
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, shift = point_px(event.position()), bool(event.modifiers() & _Modifier.ShiftModifier)
        if self._last_px is None:
            self._hover(at)
            return
        step, drag = at - self._last_px, self._drag
        if drag and not drag.sign and np.linalg.norm(step) < _LEAST_DRAG_PX:
            return  # a click selects the hand, and must not edit it
        self._last_px = at
        for worker in self._posing.session.solver, self._posing.session.painter:
            worker.hold(0.3)
        if drag:
            drag.sign = drag.follow(step, shift)
            drag.still = drag.grip.still(drag.sign)
            self._refresh()
        elif shift or event.buttons() & Qt.MouseButton.MiddleButton:
            self.pan(step)
        else:
            self.orbit(step)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, self._last_px, self._pointed = self._drag, None, None, None
        if drag and (sign := drag.sign) and drag.grip.sign == self._posing.sign:
            self._posing.edit(drag.label, lambda *_: sign)
        self._refresh()

    def leaveEvent(self, event: object) -> None:
        self._pointed = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == _Key.Key_Escape:
            self._drag = self._last_px = None
            self._player.settle()
        elif key == _Key.Key_Space:
            self._player.toggle()
        elif key not in _ARROWS or self._drag:
            super().keyPressEvent(event)
        elif event.modifiers() & _Modifier.ControlModifier:
            self.orbit(_NUDGE_PX * np.array(_ARROWS[key][:2]) * (1, -1))
        else:
            self._nudge(np.array(_ARROWS[key]) * (3 if event.modifiers() & _Modifier.ShiftModifier else 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        preview, time_s = self._player.preview, self._player.time_s
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_paths(painter)
            if time_s is None:
                self._paint_handles(painter)
                room_px = min(self.width() / 2 - 75, _HINT_PX)
                overlay.tag(painter, TOOLS[self.tool], (self.width(), 10), room_px)
            in_sentence = preview and preview.glosses and time_s is not None
            title = preview.gloss_at(time_s or 0) if preview and in_sentence else self._posing.sign.gloss[:40]
            if title:
                overlay.tag(painter, title, (10, 10), self.width() / 2, scale=1.4)
            if self._pointed:
                overlay.tag(painter, self._pointed[1], tuple(self._pointed[0] + 14), _HINT_PX)
            if self.hasFocus():
                painter.setPen(ACCENT)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))

    def _refresh(self) -> None:
        preview, time_s = self._player.preview, self._player.time_s
        moving = preview and time_s is not None
        self.show_avatar(
            *(preview.at(time_s or 0) if preview and moving else (self.still.rotations, self.still.morphs))
        )

    def _moving(self, grip: Grip, at: np.ndarray) -> _Drag:
        by_m = np.zeros(3)

        def follow(step: np.ndarray, in_depth: bool) -> Sign:
            offset = self.offset_m(step, grip.centre_m)
            _, up, back = self.camera.to_world[:3, :3].T
            by_m[:] += -back * (offset @ up) if in_depth else offset
            return grip.moved(by_m)

        return _Drag("Move the hand", grip, follow)

    def _turning(self, grip: Grip, at: np.ndarray) -> _Drag:
        turned, arm = np.eye(3), at - self.hand_px(grip.cursor.side)
        on_ring = np.linalg.norm(arm) > self._ring_px() - _HANDLE_PX

        def follow(step: np.ndarray, _: bool) -> Sign:
            if on_ring:
                spin = np.array([0, 0, np.arctan2(arm[1], arm[0]) - np.arctan2(*(arm + step)[::-1])])
            else:
                spin = _TURN_RAD_PER_PX * np.array([step[1], step[0], 0])
            arm[:] += step
            turned[:] = self._rotation(spin) @ turned
            return grip.turned(turned)

        return _Drag("Turn the hand", grip, follow)

    def _bending(self, grip: Grip, at: np.ndarray) -> _Drag:
        tips = self.project(self.still.fingertips_m(grip.cursor.side))
        digit, pulled = DIGITS[np.linalg.norm(tips - at, axis=1).argmin()], np.zeros(2)
        postures, start = poses.curls(digit), poses.curl_of(poses.shape_at(grip.sign, grip.cursor), digit)

        def follow(step: np.ndarray, _: bool) -> Sign:
            pulled[:] += step
            posture = postures[min(max(start + round(pulled[1] / _BEND_PX), 0), len(postures) - 1)]
            self._pointed = at + pulled, f"{digit} {posture}"
            return poses.with_digit(grip.sign, grip.cursor, digit, posture)

        return _Drag("Bend a finger", grip, follow)

    def _nudge(self, way: np.ndarray) -> None:
        if self.tool == "Turn":
            turn = self._rotation(_NUDGE_RAD * np.array([-way[1], way[0], -way[2]]))
            self._posing.edit("Turn the hand", lambda sign, cursor: Grip(sign, cursor).turned(turn), "turn")
        else:
            by_m = _NUDGE_M * np.round(self.camera.to_world[:3, :3] @ way)
            self._posing.edit("Move the hand", lambda sign, cursor: Grip(sign, cursor).nudged(by_m), "move")

    def _rotation(self, spin_rad: np.ndarray) -> np.ndarray:
        """The rotation for a rotation vector in the camera's axes."""
        return about(self.camera.to_world[:3, :3] @ spin_rad, float(np.linalg.norm(spin_rad)))

    def _ring_px(self) -> float:
        centre = palms_m(self.still.pose)[self._posing.cursor.side]
        return _RING_M / float(np.linalg.norm(self.offset_m(np.array([1.0, 0.0]), centre)))

    def _hand_at(self, at: np.ndarray) -> int | None:
        own = self._posing.cursor.side
        from_own_px = np.linalg.norm(at - self.hand_px(own))
        if from_own_px < _HANDLE_PX + (self._ring_px() if self.tool == "Turn" else 0):
            return own
        if np.linalg.norm(at - self.hand_px(1 - own)) < _HANDLE_PX:
            return 1 - own
        return picking.hand_under(self.still, self.camera, self.size_px, at)

    def _hand_in_motion_at(self, at: np.ndarray) -> bool:
        preview = self._player.preview
        moving = preview and Still(self.still.key, *preview.at(self._player.shown_s))
        return bool(moving and picking.hand_under(moving, self.camera, self.size_px, at) is not None)

    def _target_at(self, at: np.ndarray) -> Place | Part | None:
        return picking.target_under(self.still, self.camera, self.size_px, at, self._posing.cursor.side)

    def _hover(self, at: np.ndarray) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self._player.time_s is None and self.tool == "Touch":
            target = self._target_at(at)
            self._pointed = (at, target_words(target)) if target else None
            shape = Qt.CursorShape.CrossCursor if target else shape
            self.update()
        elif self._player.time_s is None and self._hand_at(at) is not None:
            shape = Qt.CursorShape.OpenHandCursor
        self.setCursor(shape)

    def _paint_paths(self, painter: QPainter) -> None:
        preview, cursor = self._player.preview, self._posing.cursor
        if self._drag and self._drag.still:
            before = key_before(self._posing.sign, cursor.pose)
            if not before.aims[cursor.side].resting:
                ends = np.array([centre_m(key, cursor.side) for key in (before, self.still.key)])
                overlay.path(painter, self.project(ends), HAND_COLOURS[cursor.side], dashed=True)
        elif self.paths_shown and preview and preview.performance:
            paths_m = preview.upright_paths_m if self._player.time_s is None else preview.paths_m
            for side, colour in enumerate(HAND_COLOURS):
                if np.ptp(path_m := paths_m[preview.stroke, side], axis=0).max() > 0.025:
                    overlay.path(painter, self.project(path_m), colour)

    def _paint_handles(self, painter: QPainter) -> None:
        still, side = self.still, self._posing.cursor.side
        colour, centre = HAND_COLOURS[side], palms_m(still.pose)[side]
        overlay.ring(painter, self.hand_px(1 - side), 6, HAND_COLOURS[1 - side], 1.5)
        if self.tool == "Bend":
            for tip in self.project(still.fingertips_m(side)):
                overlay.dot(painter, tip, 4.5, colour)
            return
        if self.tool == "Turn":
            overlay.ring(painter, self.hand_px(side), self._ring_px(), colour, 3)
            for axis, shade in (ALONG, colour), (PALMWARD, PAPER):
                end = centre + 0.8 * _RING_M * still.key.frames[side, :, axis]
                overlay.path(painter, self.project(np.array([centre, end])), shade)
        overlay.dot(painter, self.hand_px(side), 6, colour)
