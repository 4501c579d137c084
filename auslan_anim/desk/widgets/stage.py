"""The avatar, drawn at whatever size the machine can keep up with."""

import time
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor

from auslan_anim.avatar import Look
from auslan_anim.desk.conversation import Desk
from auslan_anim.desk.playback import Sharpness
from auslan_anim.motion import perform
from auslan_anim.render import Camera, Renderer
from auslan_anim.render.camera import Size
from avcore.windows.frame import FrameView


class Stage(FrameView):
    """Shows the frame that is due, or the avatar at rest. `drawn` is emitted for each new picture."""

    drawn = Signal()

    def __init__(self, desk: Desk, look: Look) -> None:
        super().__init__(background=QColor(*look.background))
        self.setAccessibleName("Signing avatar")
        self._desk, self._rest = desk, perform([]).animation
        self._sharpness = Sharpness(desk.signer.fps)
        self._renderer = Renderer(look=look)
        self._shown: object = None

    def refresh(self) -> None:
        playback, ratio = self._desk.playback, self.devicePixelRatio()
        animation, frame = (playback.signing.animation, playback.frame) if playback else (self._rest, 0)
        area = round(self.width() * ratio), round(self.height() * ratio)
        if (animation, frame, area) == self._shown:
            return
        self._shown, size = (animation, frame, area), self._sharpness.size_for(area)
        if size != self._renderer.size:
            self._renderer = Renderer(size=size, look=self._renderer.look)
        start_s = time.perf_counter()
        self.show_frame(
            self._renderer.draw(animation.rotations[frame], animation.morphs[frame], _camera(size))
        )
        self.repaint()
        self.drawn.emit()
        if playback:
            self._sharpness.record(size, time.perf_counter() - start_s)


def _camera(size: Size) -> Camera:
    """The front view. A tall picture gains its room above the head, because the body ends at the hips."""
    front = Camera()
    x, y, z = front.target_m
    return replace(front, target_m=(x, y + front.span_m * max(size[1] / size[0] - 1, 0) / 2, z))
