"""The avatar in a widget, through a camera that orbits, pans and zooms."""

import time
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QColor, QPaintEvent, QWheelEvent

from auslan_anim.avatar import Look
from auslan_anim.render import VIEWS, Camera, Renderer
from auslan_anim.render.camera import SIDES_PX, Size
from avcore.windows.frame import FrameView, to_image

# Low enough that a resting hand can be taken hold of.
FRONT = replace(VIEWS["front"], target_m=(0.0, 0.395, 0.15), span_m=0.8)
_SPANS_M = (0.16, 1.6)
_ORBIT_DEG_PER_PX = 0.4
# While things move, a machine that takes longer than this for a frame draws smaller ones, until they stop.
_SLOW_S, _DRAFT_SCALE, _SHARPEN_AFTER_MS = 0.02, 0.6, 180


class Viewport(FrameView):
    """Draws when it is painted, so that however many changes come between two paints cost one frame."""

    def __init__(self) -> None:
        super().__init__(background=QColor(*Look().background))
        self.camera: Camera = FRONT
        self._framing: Camera | None = FRONT
        self._avatar: tuple[np.ndarray, np.ndarray] | None = None
        self._renderers: dict[bool, Renderer] = {}
        self._stale, self._draft, self._sharp_s = True, False, 0.0
        self._sharpener = QTimer(self, interval=_SHARPEN_AFTER_MS, singleShot=True)
        self._sharpener.timeout.connect(self._sharpen)

    @property
    def size_px(self) -> Size:
        return self.width(), self.height()

    def show_avatar(self, rotations: np.ndarray, morphs: np.ndarray) -> None:
        if not (self._avatar and all(map(np.array_equal, self._avatar, (rotations, morphs)))):
            self._avatar = rotations, morphs
            self._redraw()
        self.update()

    def look_from(self, camera: Camera) -> None:
        self.camera, self._framing = camera, None
        self._redraw()

    def frame(self, camera: Camera) -> None:
        """Look from a camera whose span fills the height, however narrow the widget becomes."""
        self.look_from(replace(camera, span_m=camera.span_m * min(self.size_px) / self.height()))
        self._framing = camera

    def orbit(self, by_px: np.ndarray) -> None:
        across, down = _ORBIT_DEG_PER_PX * by_px
        elevation = min(max(self.camera.elevation_deg + down, -60), 85)
        self.look_from(
            replace(self.camera, azimuth_deg=self.camera.azimuth_deg - across, elevation_deg=elevation)
        )

    def pan(self, by_px: np.ndarray) -> None:
        target = np.array(self.camera.target_m)
        x, y, z = (target - self.offset_m(by_px, target)).clip(-0.8, 1.0)
        self.look_from(replace(self.camera, target_m=(x, y, z)))

    def zoom(self, factor: float, about_px: np.ndarray | None = None) -> None:
        span_m = float(np.clip(self.camera.span_m / factor, *_SPANS_M))
        factor = self.camera.span_m / span_m
        self.look_from(replace(self.camera, span_m=span_m))
        if about_px is not None:
            self.pan((about_px - np.array(self.size_px) / 2) * (1 - factor))

    def project(self, points_m: np.ndarray) -> np.ndarray:
        return self.camera.project(points_m, self.size_px)

    def offset_m(self, by_px: np.ndarray, at_m: np.ndarray) -> np.ndarray:
        """The move, square to the line of sight, that takes a point this many pixels right and down."""
        pose = self.camera.to_world
        depth_m = (pose[:3, 3] - at_m) @ pose[:3, 2]
        return pose[:3, :2] @ (by_px * (1, -1)) * depth_m / self.camera.focal_px(self.size_px)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0012 ** event.angleDelta().y(), point_px(event.position()))

    def resizeEvent(self, event: object) -> None:
        stale = self._stale
        if self._framing:
            self.frame(self._framing)
        self._stale = stale  # until the resizing stops, the old picture is stretched
        self._sharpener.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stale and self._avatar:
            renderer, began_s = self._renderer(self._draft), time.perf_counter()
            self.image = to_image(renderer.draw(*self._avatar, self.camera))
            self._sharp_s = self._sharp_s if self._draft else time.perf_counter() - began_s
            self._stale = False
        super().paintEvent(event)

    def _redraw(self) -> None:
        self._stale, self._draft = True, self._sharp_s > _SLOW_S
        if self._draft:
            self._sharpener.start()
        self.update()

    def _sharpen(self) -> None:
        self._renderer(draft=True)  # made now, so that the first frame of a drag does not wait for it
        self._stale, self._draft = True, False
        self.update()

    def _renderer(self, draft: bool) -> Renderer:
        scale = min(_DRAFT_SCALE if draft else self.devicePixelRatioF(), SIDES_PX[-1] / max(self.size_px))
        width, height = (max(SIDES_PX[0], int(side * scale)) for side in self.size_px)
        if draft not in self._renderers or self._renderers[draft].size != (width, height):
            self._renderers[draft] = Renderer(size=(width, height))
        return self._renderers[draft]


def point_px(point: QPointF) -> np.ndarray:
    return np.array([point.x(), point.y()])
