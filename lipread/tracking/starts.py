"""Start points placed by hand, as in the proposal, and the face that the trackers are given from them."""

from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError
from avcore.landmarks.face import INNER_LIP, OUTER_LIP, FaceMesh
from head3d import AVERAGE_FACE, HeadPose, average_shape, fit_pose
from lipread.tracking.mouth import Mouth
from lipread.tracking.snake import BOTTOM, LEFT_CORNER, RIGHT_CORNER, TOP

_HEAD = ("right_eye_outer", "left_eye_outer", "right_nostril", "left_nostril")
_LIPS = {"right_mouth": RIGHT_CORNER, "upper_lip": TOP, "left_mouth": LEFT_CORNER, "lower_lip": BOTTOM}
START_NAMES = (*_HEAD, *_LIPS)

# Usual lips, point by point from the right corner. Along: from -1 to 1 between the corners. Out: the
# distance from the line of the corners, as a share of that of the lip's middle.
_ALONG = np.array([-1, -0.91, -0.76, -0.56, -0.29, 0, 0.29, 0.56, 0.76, 0.91])
_UPPER_OUT = np.array([0, 0.3, 0.56, 0.87, 1.11, 1, 1.11, 0.87, 0.56, 0.3])
_LOWER_OUT = np.array([0, 0.25, 0.5, 0.77, 0.95, 1, 0.95, 0.77, 0.5, 0.25])
# Both lips' thickness together, in eye distances, and the inner lip's share of the mouth's width.
_THICKNESS, _INNER_WIDTH = 0.16, 0.87
_CHIN = np.array([[0.0, 1.35, -0.1]])
_MESH_POINTS = 468
_LEAST_SPAN_PX = 4.0


@dataclass(frozen=True, eq=False)
class StartPoints:
    """`points_px` is (8, 2), in the order of `START_NAMES`. Left and right are the speaker's own."""

    points_px: np.ndarray

    def __post_init__(self) -> None:
        right_eye, left_eye, right_nostril, left_nostril, right, top, left, bottom = self.points_px @ (1, 1j)
        if not abs(left_eye - right_eye) >= _LEAST_SPAN_PX:
            raise LipsignError("the eye corners lie too close together")
        # Turned and scaled so that the eye line runs from 0 to 1, with the imaginary axis down the face.
        steps = [left_nostril - right_nostril, left - right, bottom - top, top - right_eye]
        nose, width, height, drop = np.array(steps) / (left_eye - right_eye)
        if not min(nose.real, width.real, height.imag, drop.imag) > 0:
            raise LipsignError(
                "these points make no face: the speaker's right is on the picture's left, "
                "and the upper lip lies between the eyes and the lower lip"
            )

    @classmethod
    def of(cls, mouth: Mouth) -> "StartPoints":
        """The points as they were tracked."""
        head_px = mouth.pose.project(average_shape(_HEAD))
        return cls(np.vstack([head_px, mouth.contour_px[list(_LIPS.values())]]))

    def face(self) -> FaceMesh:
        """The average face, posed by the eyes and nostrils, with usual lips drawn through the other four."""
        right, top, left, bottom = self.points_px[len(_HEAD) :]
        middle, across = (right + left) / 2, np.outer(_ALONG, (left - right) / 2)
        upper = middle + across + np.outer(_UPPER_OUT, top - middle)
        lower = middle - across + np.outer(_LOWER_OUT, bottom - middle)
        pose = fit_pose(average_shape(_HEAD), self.points_px[: len(_HEAD)])
        return drawn_face(pose, np.vstack([upper, lower]))


def drawn_face(pose: HeadPose, contour_px: np.ndarray) -> FaceMesh:
    """A mesh with the points that the trackers use: the average face at `pose`, and the given outer lip."""
    points_px = np.zeros((_MESH_POINTS, 3))
    points_px[:, :2] = pose.project(_CHIN)  # of the others, only their extent is used
    fixed = [point.mesh_index for point in AVERAGE_FACE.values()]
    points_px[fixed, :2] = pose.project(average_shape(AVERAGE_FACE))
    points_px[list(OUTER_LIP), :2] = contour_px

    lips = contour_px @ (1, 1j)
    middle, half = (lips[LEFT_CORNER] + lips[RIGHT_CORNER]) / 2, (lips[LEFT_CORNER] - lips[RIGHT_CORNER]) / 2
    level = (lips - middle) / half
    opened = max(0.0, 1 - _THICKNESS * pose.scale_px / max(abs(lips[BOTTOM] - lips[TOP]), 1.0))
    inner = middle + half * (_INNER_WIDTH * level.real + 1j * opened * level.imag)
    points_px[list(INNER_LIP), :2] = np.column_stack([inner.real, inner.imag])
    return FaceMesh(points_px)
