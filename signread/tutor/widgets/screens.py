"""Pictures with a few words on them: the avatar, and the camera."""

import math
from functools import lru_cache

import cv2
import numpy as np
from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from auslan_anim.avatar import Look
from auslan_anim.desk.playback import Sharpness
from auslan_anim.render import Renderer
from auslan_anim.render.camera import Size
from avcore.windows.frame import FrameView
from avcore.windows.look import ERROR, INK, PAPER, WARNING
from signread.tutor.filming import Filming
from signread.tutor.showing import FPS, OWN_EYES, Showing

_MOST_SIDE_PX = 640
_MOST_KEPT_BYTES = 100 << 20
_AT = Qt.AlignmentFlag


class Screen(FrameView):
    """Shows a picture, with a `name` in its corner, a `caption` at its foot and a `message` in its middle."""

    def __init__(self, background: QColor | str = INK) -> None:
        super().__init__(background=background)
        self.name = self.caption = self.message = ""
        self._name_colour = self._caption_colour = INK
        self._shown: object = None

    def write(self, name: str = "", caption: str = "", message: str = "") -> None:
        if (name, caption, message) != (self.name, self.caption, self.message):
            self.name, self.caption, self.message = name, caption, message
            self.update()

    def is_new(self, *shown: object) -> bool:
        """Whether this is not what was last shown. From now on it is."""
        before, self._shown = self._shown, shown
        return before != shown

    def show_picture(self, picture: np.ndarray | None, mirrored: bool) -> None:
        self.show_frame(cv2.flip(picture, 1) if mirrored and picture is not None else picture)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._tag(painter, self.name, 14, _AT.AlignTop | _AT.AlignLeft, self._name_colour)
            self._tag(painter, self.caption, 18, _AT.AlignBottom | _AT.AlignHCenter, self._caption_colour)
            if self.message.isdecimal():  # a countdown, kept clear of the signer
                self._tag(painter, self.message, 72, _AT.AlignTop | _AT.AlignRight, INK)
            else:
                self._tag(painter, self.message, 18, _AT.AlignCenter, INK)

    def _tag(self, painter: QPainter, text: str, size_px: int, place: Qt.AlignmentFlag, colour: str) -> None:
        if not text:
            return
        font, ground = self.font(), QColor(colour)
        font.setPixelSize(size_px)
        ground.setAlpha(215)
        painter.setFont(font)
        flags = place.value | Qt.TextFlag.TextWordWrap.value
        box = painter.boundingRect(QRectF(self.rect()) - QMarginsF(20, 14, 20, 14), flags, text)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(box + QMarginsF(max(10, size_px / 3), 4, max(10, size_px / 3), 4), 6, 6)
        painter.setPen(QColor(PAPER))
        painter.drawText(box, flags, text)


class CameraScreen(Screen):
    """The signer as in a mirror, with the countdown and any advice."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Camera")
        self._name_colour, self._caption_colour = ERROR, WARNING

    def show_filming(self, filming: Filming | None) -> None:
        frame = filming.frame if filming else None
        if self.is_new(id(frame), frame and frame.time_s):
            self.show_picture(frame.rgb() if frame else None, mirrored=True)
        if filming and filming.recording:
            self.write(name="● Sign now, then lower your hands")
        elif filming:
            count = str(max(1, math.ceil(filming.left_s)))
            self.write(caption=filming.advice, message=count if frame else "Opening the camera…")


class AvatarScreen(Screen):
    """Keeps the frames that it has drawn, so that a sign costs little after its first showing."""

    def __init__(self, look: Look) -> None:
        super().__init__(QColor(*look.background))
        self.setAccessibleName("Signing avatar")
        self._look = look
        self._kept: dict[int, np.ndarray] = {}
        self._kept_for: object = None

    def show_avatar(self, showing: Showing | None, time_s: float, view: str, mirrored: bool) -> None:
        if not showing:
            if self.is_new(None):
                self._kept_for, self._kept = None, {}
                self.show_frame(None)
            return
        ratio = self.devicePixelRatio()
        size = Sharpness(FPS, _MOST_SIDE_PX).size_for(
            (round(self.width() * ratio), round(self.height() * ratio))
        )
        frame, mirrored = showing.frame_at(time_s), mirrored and view != OWN_EYES
        if not self.is_new(showing, view, size, frame, mirrored):
            return
        if self._kept_for != (showing, view, size):
            self._kept_for, self._kept = (showing, view, size), {}
        picture = self._kept.get(frame)
        if picture is None:
            made = showing.animation
            picture = _renderer(size, self._look).draw(
                made.rotations[frame], made.morphs[frame], showing.camera(view, size)
            )
            if picture.nbytes * len(self._kept) < _MOST_KEPT_BYTES:
                self._kept[frame] = picture
        self.show_picture(picture, mirrored)


@lru_cache(maxsize=3)
def _renderer(size: Size, look: Look) -> Renderer:
    return Renderer(size=size, look=look)
