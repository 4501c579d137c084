"""Draw the contour, the head's axes and the cepstral images over a video."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from avcore.resampling import at_rate
from avcore.video.frame import Frame
from lipread.features import RATE_HZ, cepstrum
from lipread.features.appearance import standardised
from lipread.tracking.mouth import IMAGE_SIZE, Mouth, Status, TrackedFrame

HEIGHT_PX = 576
_WIDEST_PX = 1024
_PANEL_SIZE = (IMAGE_SIZE[0] * 5, IMAGE_SIZE[1] * 5)
PANEL_TITLES = ("frontal mouth", "first cepstrum", "second cepstrum")
# The cepstral images show change from the mean of this much of the past.
_HISTORY_S = 0.6

_CONTOUR_COLOURS = {
    Status.ANCHOR: (255, 225, 0),
    Status.PLACED: (0, 229, 255),
    Status.FOLLOWED: (0, 255, 120),
}
_BRIDGED_COLOUR = (255, 90, 90)
# From the root of the nose: to the person's left in red, up in green, forward in blue.
AXES = np.array([[0, 0, -0.2], [0.5, 0, -0.2], [0, -0.5, -0.2], [0, 0, -0.9]])
AXIS_COLOURS = ((255, 60, 60), (60, 220, 60), (70, 130, 255))
_SUBPIXEL_BITS = 4


def draw_overlay(
    frames: Iterable[Frame], tracked: Iterable[TrackedFrame], fps: float
) -> Iterator[np.ndarray]:
    """Yield an RGB picture for each frame, of one size whatever the video's."""
    history: deque[np.ndarray] = deque(maxlen=history_frames(fps))
    width_px = 0
    for result, frame in zip(tracked, frames, strict=True):
        height, width = frame.grey.shape
        width_px = width_px or min(round(HEIGHT_PX * width / height), _WIDEST_PX)
        canvas = np.zeros((HEIGHT_PX, width_px + _PANEL_SIZE[0], 3), np.uint8)
        zoom = min(HEIGHT_PX / height, width_px / width)
        picture = cv2.resize(frame.rgb(), (max(1, int(width * zoom)), max(1, int(height * zoom))))
        canvas[: picture.shape[0], : picture.shape[1]] = picture
        caption = f"{result.index} {result.status}"
        if mouth := result.mouth:
            _draw_face(canvas[:, :width_px], mouth, zoom, contour_colour(result.status))
            history.append(mouth.image)
            _draw_panels(canvas, width_px, np.array(history), fps)
            yaw, pitch, roll = (round(math.degrees(angle)) for angle in mouth.pose[:3])
            caption = f"yaw {yaw:+d}  pitch {pitch:+d}  roll {roll:+d}   {caption}"
        else:
            history.clear()
        canvas[-28:, :width_px] //= 3
        _write(canvas, caption, 8, HEIGHT_PX - 9)
        yield canvas


def contour_colour(status: Status) -> tuple[int, int, int]:
    return _CONTOUR_COLOURS.get(status, _BRIDGED_COLOUR)


def history_frames(fps: float) -> int:
    """How many frames `cepstral_images` should be given."""
    return max(2, round(_HISTORY_S * fps))


def cepstral_images(images: np.ndarray, fps: float) -> np.ndarray:
    """The (2, height, width) uint8 cepstral images at the last of a run of frontal mouth `images`."""
    pictures = at_rate(standardised(images), np.arange(len(images)) / fps, RATE_HZ)
    latest = (pictures - pictures.mean(axis=0)).take(
        np.arange(-cepstrum.BLOCK_FRAMES, 0) + len(pictures), 0, mode="clip"
    )
    cepstra = cepstrum.lpc_cepstrum(np.moveaxis(latest, 0, -1), cepstrum.PICTURE_NOISE)
    return np.clip(128 + cepstra * np.array([127, 400])[:, None, None], 0, 255).astype(np.uint8)


def _draw_face(canvas: np.ndarray, mouth: Mouth, zoom: float, colour: tuple[int, int, int]) -> None:
    def line(points_px: np.ndarray, colour: tuple[int, int, int], thickness: int) -> None:
        fixed = np.rint(((points_px + 0.5) * zoom - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
        cv2.polylines(canvas, [fixed], True, colour, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)

    line(mouth.contour_px, colour, 1)
    ends_px = mouth.pose.project(AXES)
    for axis, axis_colour in enumerate(AXIS_COLOURS, 1):
        line(ends_px[[0, axis]], axis_colour, 2)


def _draw_panels(canvas: np.ndarray, left_px: int, images: np.ndarray, fps: float) -> None:
    panels = [images[-1], *cepstral_images(images, fps)]
    for row, (panel, title) in enumerate(zip(panels, PANEL_TITLES, strict=True)):
        top_px = (row + 1) * HEIGHT_PX // 3 - _PANEL_SIZE[1]
        canvas[top_px : top_px + _PANEL_SIZE[1], left_px:] = cv2.resize(panel, _PANEL_SIZE)[..., None]
        _write(canvas, title, left_px + 8, top_px - 9)


def _write(canvas: np.ndarray, text: str, x_px: int, y_px: int) -> None:
    cv2.putText(canvas, text, (x_px, y_px), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (255, 255, 255), 1, cv2.LINE_AA)
