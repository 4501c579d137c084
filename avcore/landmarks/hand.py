"""21 points on a hand, from MediaPipe's hand landmark network.

The points are the wrist, then four for each digit from the thumb to the little finger, base to tip.
"""

import math
from dataclasses import dataclass

import numpy as np

from avcore.landmarks.network import network
from avcore.video.crop import Window

WRIST = 0
DIGITS = {
    "thumb": range(1, 5),
    "index": range(5, 9),
    "middle": range(9, 13),
    "ring": range(13, 17),
    "little": range(17, 21),
}

WINDOW_CELLS = 224
_SIZE = (WINDOW_CELLS, WINDOW_CELLS)
# The network expects the fingers up, and a window twice the size of the palm and first finger bones.
_STEADY_POINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_MARGIN, _TOWARD_FINGERS = 2.0, 0.1


@dataclass(frozen=True, eq=False)
class Hand:
    """`points_px` is (21, 3): x right, y down, and depth behind the wrist.

    The depth is the network's own, which is flat: MediaPipe divides it by 0.4. The shipped readers of
    handshape were trained on it as it is.

    `points_m` is the network's estimate of the hand's own shape, in the same axes about its middle.
    `presence` is its belief that there is a hand, and `rightness` that it is a right one, unmirrored.
    """

    points_px: np.ndarray
    points_m: np.ndarray
    presence: float = 1.0
    rightness: float = 0.5

    @property
    def window(self) -> Window:
        """Where to look for this hand in the next frame."""
        flat = self.points_px[:, :2]
        along = flat[[5, 9, 9, 13]].mean(axis=0) - flat[WRIST]
        angle_rad = math.atan2(along[0], -along[1])
        right_down = np.array(
            [[math.cos(angle_rad), math.sin(angle_rad)], [-math.sin(angle_rad), math.cos(angle_rad)]]
        )
        upright = flat[_STEADY_POINTS] @ right_down.T
        low, high = upright.min(axis=0), upright.max(axis=0)
        x, y = ((low + high) / 2 - (0, _TOWARD_FINGERS * (high - low)[1])) @ right_down
        return Window((float(x), float(y)), float((high - low).max()) * _MARGIN / _SIZE[0], angle_rad, _SIZE)


def hand_landmarks(rgb: np.ndarray, window: Window) -> Hand | None:
    """The points of the hand in a 224-cell square `window`, or None if the network sees no hand there."""
    points, presence, rightness, shape = network("hand_landmark/hand_landmark_full")(window.cut(rgb))
    if presence.item() < 0.5:
        return None
    points, shape = points.reshape(-1, 3).astype(float), shape.reshape(-1, 3).astype(float)
    # The network measures from the corner of the first pixel, and we from its centre.
    points[:, :2] = window.pixels(points[:, :2] - 0.5)
    points[:, 2] *= window.cell_px
    shape[:, :2] = shape[:, :2] @ window.to_image[:, :2].T / window.cell_px
    return Hand(points, shape, presence.item(), rightness.item())


def read_close_up(rgb: np.ndarray) -> Hand | None:
    """The hand that fills much of a picture, with its fingers roughly up."""
    height, width = rgb.shape[:2]
    whole = Window(((width - 1) / 2, (height - 1) / 2), max(height, width) / _SIZE[0], 0.0, _SIZE)
    rough = hand_landmarks(rgb, whole)
    return rough and hand_landmarks(rgb, rough.window)
