"""What tracking gives: the mouth in one frame, and what became of each frame."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from head3d import HeadPose
from lipread.tracking.snake import BOTTOM, LEFT_CORNER, RIGHT_CORNER, TOP

# The frontal mouth picture: its width and height in cells, and a cell's side in eye distances.
IMAGE_SIZE = (40, 32)
IMAGE_CELL = 1 / 48


class Status(StrEnum):
    """How the mouth was found in a frame, or why it was not."""

    ANCHOR = "anchor"
    PLACED = "placed"
    FOLLOWED = "followed"
    BLANK = "blank"
    DAMAGED = "damaged"
    FACELESS = "faceless"

    @property
    def found(self) -> bool:
        """Whether the mouth was seen."""
        return self in (Status.ANCHOR, Status.PLACED, Status.FOLLOWED)


@dataclass(frozen=True, slots=True)
class Mouth:
    """The lips in one frame.

    Attributes
    ----------
    pose : the head's
    contour_px : (20, 2) the outer lip in the picture, from the right corner along the upper lip and back
    contour : (20, 2) the same seen from the front, in eye distances from between the eyes
    image : (height, width) uint8, the mouth seen from the front
    """

    pose: HeadPose
    contour_px: np.ndarray
    contour: np.ndarray
    image: np.ndarray

    @property
    def size(self) -> tuple[float, float]:
        """Width and height in eye distances, corrected for the head's turn and nod."""
        return _width_and_height(self.contour)

    @property
    def raw_size(self) -> tuple[float, float]:
        """Width and height in eye distances, as they appear in the picture."""
        return _width_and_height(self.contour_px / self.pose.scale_px)

    @property
    def centre_px(self) -> np.ndarray:
        """The point midway between the corners."""
        return (self.contour_px[LEFT_CORNER] + self.contour_px[RIGHT_CORNER]) / 2


@dataclass(frozen=True, slots=True)
class TrackedFrame:
    """One frame's result. A frame that is not `found` has a `mouth` only if it lies in a bridged gap."""

    index: int
    time_s: float
    status: Status
    mouth: Mouth | None = None

    @property
    def found(self) -> bool:
        """Whether the mouth was seen in this very frame."""
        return self.status.found


def _width_and_height(contour: np.ndarray) -> tuple[float, float]:
    return math.dist(contour[LEFT_CORNER], contour[RIGHT_CORNER]), math.dist(contour[TOP], contour[BOTTOM])
