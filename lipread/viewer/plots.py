"""The viewer's three kinds of plot. Each only draws what it is given."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt

from avcore.windows.look import ACCENT, ERROR, GOOD, INK, PAPER, WARNING
from lipread.overlay import AXES, AXIS_COLOURS, PANEL_TITLES, contour_colour
from lipread.tracking.mouth import TrackedFrame
from lipread.tracking.starts import START_NAMES

pg.setConfigOptions(imageAxisOrder="row-major", background=PAPER, foreground=INK)

_HANDLE_COLOUR = "#00e5ff"
# Each plot's title, and its curves with their colours.
_PLOTS = {
    "Mouth {} in eye distances, dotted before correction for pose": {
        "width": ACCENT,
        "raw_width": ACCENT,
        "height": WARNING,
        "raw_height": WARNING,
    },
    "Head {} in degrees, against seconds": {"yaw_deg": GOOD, "pitch_deg": ERROR, "roll_deg": ACCENT},
}


class Picture(pg.GraphicsLayoutWidget):
    """A frame with its contour and the head's axes, and `handles` for start points. The wheel zooms."""

    def __init__(self) -> None:
        super().__init__()
        self.box = self.addViewBox(lockAspect=True, invertY=True, enableMenu=False)
        self.image = pg.ImageItem()
        self.image.setPos(-0.5, -0.5)  # points are measured from the centre of the first pixel
        self.contour = pg.PlotCurveItem(antialias=True)
        self.axes = [
            pg.PlotCurveItem(pen=pg.mkPen(colour, width=2), antialias=True) for colour in AXIS_COLOURS
        ]
        self.handles = [pg.TargetItem(size=14, pen=pg.mkPen(_HANDLE_COLOUR, width=1.5)) for _ in START_NAMES]
        self.box.addItem(self.image)
        for item in (self.contour, *self.axes, *self.handles):
            self.box.addItem(item, ignoreBounds=True)
        for handle, name in zip(self.handles, START_NAMES, strict=True):
            handle.setToolTip(name.replace("_", " "))
        self.show_handles(None)

    def show_frame(self, rgb: np.ndarray, frame: TrackedFrame) -> None:
        self.image.setImage(rgb, levels=(0, 255))
        for line in (self.contour, *self.axes):
            line.setVisible(bool(frame.mouth) and not self.handles[0].isVisible())
        if mouth := frame.mouth:
            closed = np.vstack([mouth.contour_px, mouth.contour_px[:1]])
            self.contour.setData(*closed.T, pen=pg.mkPen(contour_colour(frame.status), width=2))
            ends_px = mouth.pose.project(AXES)
            for axis, line in enumerate(self.axes, 1):
                line.setData(*ends_px[[0, axis]].T)

    def show_handles(self, points_px: np.ndarray | None) -> None:
        """Put the handles at (8, 2) points and zoom in on them, or hide them and show the whole picture."""
        for handle in self.handles:
            handle.setVisible(points_px is not None)
        if points_px is None:
            self.box.enableAutoRange()
            return
        for handle, point_px in zip(self.handles, points_px.tolist(), strict=True):
            handle.setPos(*point_px)
        (left, top), (right, bottom) = points_px.min(axis=0), points_px.max(axis=0)
        self.box.setRange(xRange=(left, right), yRange=(top, bottom), padding=0.5)

    @property
    def handles_px(self) -> np.ndarray:
        return np.array([tuple(handle.pos()) for handle in self.handles])


class Panels(pg.GraphicsLayoutWidget):
    """The frontal mouth and its cepstral `images`."""

    def __init__(self) -> None:
        super().__init__()
        self.images = [pg.ImageItem() for _ in PANEL_TITLES]
        for row, (title, image) in enumerate(zip(PANEL_TITLES, self.images, strict=True)):
            self.addLabel(title, 2 * row, 0)
            box = self.addViewBox(
                2 * row + 1, 0, lockAspect=True, invertY=True, enableMouse=False, enableMenu=False
            )
            box.addItem(image)

    def show_pictures(self, pictures: Sequence[np.ndarray]) -> None:
        for image in self.images:
            image.setVisible(bool(pictures))
        for image, picture in zip(self.images, pictures, strict=False):
            image.setImage(picture, levels=(0, 255))


class Curves(pg.GraphicsLayoutWidget):
    """The mouth's size and the head's angles over time, with `cursors` that can be dragged or clicked to."""

    def __init__(self, go_to: Callable[[float], None]) -> None:
        super().__init__()
        self.lines: dict[str, pg.PlotDataItem] = {}
        self.cursors: list[pg.InfiniteLine] = []
        self._plots = [self.addPlot(row, 0, enableMenu=False) for row in range(len(_PLOTS))]
        for plot, (title, colours) in zip(self._plots, _PLOTS.items(), strict=True):
            key = (
                f"<font color={colours[name]}>{name.removesuffix('_deg')}</font>"
                for name in colours
                if "raw" not in name
            )
            plot.setTitle(title.format(", ".join(key)), size="9pt")
            plot.setMouseEnabled(y=False)
            plot.getAxis("left").setWidth(40)
            for name, colour in colours.items():
                style = Qt.PenStyle.DotLine if "raw" in name else Qt.PenStyle.SolidLine
                self.lines[name] = plot.plot(pen=pg.mkPen(colour, style=style), connect="finite")
            self.cursors.append(plot.addLine(x=0, movable=True, pen=pg.mkPen(INK)))
            self.cursors[-1].sigDragged.connect(lambda cursor: go_to(cursor.value()))
        self._plots[0].hideAxis("bottom")
        self._plots[1].setXLink(self._plots[0])
        self._plots[0].enableAutoRange()
        self._marks = self._plots[0].plot(pen=None, symbol="t1", symbolBrush=_HANDLE_COLOUR)

        def clicked(event: MouseClickEvent) -> None:
            for box in (plot.getViewBox() for plot in self._plots):
                if box.sceneBoundingRect().contains(event.scenePos()):
                    go_to(box.mapSceneToView(event.scenePos()).x())

        self.scene().sigMouseClicked.connect(clicked)

    def show_curves(
        self, times_s: np.ndarray, curves: Mapping[str, np.ndarray], starts: Sequence[int]
    ) -> None:
        """Draw `curves`, and mark the frames that have `starts`."""
        for name, line in self.lines.items():
            line.setData(times_s, curves[name])
        marked_s = times_s[[index for index in starts if index < len(times_s)]]
        self._marks.setData(marked_s, np.zeros(len(marked_s)))

    def show_time(self, time_s: float) -> None:
        for cursor in self.cursors:
            cursor.setValue(time_s)
