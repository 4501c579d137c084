"""Track one speaker: the landmark network finds the face, and the snake and head tracker follow it."""

import math

import cv2
import numpy as np

from avcore.landmarks.face import INNER_LIP, OUTER_LIP, FaceMesh, bystanders, face_mesh, find_face
from avcore.video.crop import Window
from avcore.video.frame import Frame
from head3d import LIP_DEPTHS, HeadPose, HeadTracker, frontal_image, frontal_points
from lipread.tracking.mouth import IMAGE_CELL, IMAGE_SIZE, Mouth, Status, TrackedFrame
from lipread.tracking.snake import Snake
from lipread.tracking.starts import StartPoints, drawn_face

# The longest that the trackers run without the network.
ANCHOR_INTERVAL_S = 0.48
# The network is called sooner once the snake's mismatch, summed over the frames since, passes this.
MISMATCH_BUDGET = 0.9
# After a start by hand the network is not called until one frame's mismatch passes this.
LOST_MISMATCH = 0.75

# Templates are matched in an upright patch of the face at one scale, whatever the video's size.
PATCH_CELLS_PER_EYE = 48
PATCH_SIZE = (80, 96)

# Change down a mouth picture over change across it: real mouths give 0.95 or more, smears 0.5 or less.
LEAST_EDGE_RATIO = 0.7


_OUTER_LIP, _INNER_LIP = list(OUTER_LIP), list(INNER_LIP)


class MouthTracker:
    """Give `step` each frame of a video in turn. It keeps one earlier frame at most.

    `anchor_interval_s` is the longest time between runs of the landmark network; 0 runs it on every frame.
    Unless `posed`, the mouth is measured as if the head were neither turned nor nodding.
    """

    # Made afresh each time that the face is found.
    _head: HeadTracker
    _snake: Snake

    def __init__(self, anchor_interval_s: float = ANCHOR_INTERVAL_S, posed: bool = True) -> None:
        self._anchor_interval_s, self._posed = anchor_interval_s, posed
        self._by_hand = False
        self._last_found: Frame | None = None
        self._known_faces: list[Window] = []

    def step(self, frame: Frame, start: StartPoints | None = None) -> TrackedFrame:
        """Find the mouth in `frame`. From a `start`, the templates go on alone until they lose the face."""
        status, mouth = (Status.PLACED, self._restart(frame, start)) if start else self._look(frame)
        if mouth:
            self._last_found = frame
        elif self._last_found:
            self._lose_face(self._last_found)
        return TrackedFrame(frame.index, frame.time_s, status, mouth)

    def _look(self, frame: Frame) -> tuple[Status, Mouth | None]:
        if frame.damaged:
            return Status.DAMAGED, None
        if self._last_found and (mouth := (self._follow_alone if self._by_hand else self._follow)(frame)):
            return Status.FOLLOWED, mouth
        if frame.blank:
            return Status.BLANK, None
        mesh = self._find(frame.rgb())
        if mesh is None:
            return Status.FACELESS, None
        self._by_hand = False
        mouth = self._anchor(frame, mesh)
        return (Status.ANCHOR, mouth) if _shows_lips(mouth.image) else (Status.DAMAGED, None)

    def _restart(self, frame: Frame, start: StartPoints) -> Mouth:
        self._head, self._snake, self._by_hand = HeadTracker(), Snake(), True
        return self._anchor(frame, start.face())

    def _find(self, rgb: np.ndarray) -> FaceMesh | None:
        if self._last_found:
            if mesh := face_mesh(rgb, window := self._expected_face()):
                # After a jump the face is badly framed, and the network's points lag behind it.
                jumped = math.dist(window.centre_px, mesh.window.centre_px) > 0.15 * self._head.pose.scale_px
                return face_mesh(rgb, mesh.window) if jumped else mesh
            self._lose_face(self._last_found)
        if mesh := find_face(rgb, self._known_faces):
            self._head, self._snake = HeadTracker(), Snake()
        return mesh

    def _expected_face(self) -> Window:
        """The last anchor's framing, moved as the head has moved since."""
        then, now, face = self._anchor_pose, self._head.pose, self._face
        centre_px = (face.centre_px[0] + now.x_px - then.x_px, face.centre_px[1] + now.y_px - then.y_px)
        return Window(centre_px, face.cell_px, face.angle_rad + now.roll_rad - then.roll_rad, face.size)

    def _lose_face(self, last_found: Frame) -> None:
        face = self._expected_face()
        self._known_faces = [face, *bystanders(last_found.rgb(), face)]
        self._last_found = None

    def _anchor(self, frame: Frame, mesh: FaceMesh) -> Mouth:
        self._head.anchor(mesh)
        self._face, self._anchor_pose = mesh.window, self._head.pose
        self._anchor_due_s, self._mismatch = frame.time_s + self._anchor_interval_s - 1e-3, 0.0
        self._window = _patch_window(self._head.pose)
        patch = self._window.cut(frame.grey)
        self._head.collect(patch, self._window)
        outer, inner = (self._window.cells(mesh.points_px[lip, :2]) for lip in (_OUTER_LIP, _INNER_LIP))
        self._snake.anchor(patch, outer, inner)
        return self._measure(frame)

    def _follow(self, frame: Frame) -> Mouth | None:
        if frame.time_s >= self._anchor_due_s:
            return None
        patch = self._window.cut(frame.grey)
        if not self._head.follow(patch):
            return None
        self._mismatch += self._snake.follow(patch)
        return self._measure(frame) if self._mismatch < MISMATCH_BUDGET else None

    def _follow_alone(self, frame: Frame) -> Mouth | None:
        """Where the head has moved far, new templates are taken from the trackers' own result."""
        patch, before = self._window.cut(frame.grey), self._head.pose
        fresh = self._head.follow(patch)
        if (not fresh and self._head.pose == before) or self._snake.follow(patch) > LOST_MISMATCH:
            return None
        mouth = self._measure(frame)
        return mouth if fresh else self._anchor(frame, drawn_face(mouth.pose, mouth.contour_px))

    def _measure(self, frame: Frame) -> Mouth:
        pose, contour_px = self._head.pose, self._window.pixels(self._snake.contour)
        undone = pose if self._posed else pose._replace(yaw_rad=0.0, pitch_rad=0.0)
        lips = frontal_points(undone, contour_px, LIP_DEPTHS)
        centre = lips.sum(axis=0) / len(lips)
        image = frontal_image(frame.grey, undone, centre, IMAGE_CELL, IMAGE_SIZE)
        return Mouth(pose, contour_px, lips[:, :2], image)


def _patch_window(pose: HeadPose) -> Window:
    """A window that holds eyes, nose and open lips, with room for them to move."""
    ((x_px, y_px),) = pose.project(np.array([[0.0, 0.5, -0.15]])).tolist()
    return Window((x_px, y_px), pose.scale_px / PATCH_CELLS_PER_EYE, pose.roll_rad, PATCH_SIZE)


def _shows_lips(image: np.ndarray) -> bool:
    """Whether level edges prevail, as on any mouth. The network will draw lips on a decoder's smear too."""
    down, across = (
        cv2.norm(image[1:], image[:-1], cv2.NORM_L1),
        cv2.norm(image[:, 1:], image[:, :-1], cv2.NORM_L1),
    )
    return bool(down > LEAST_EDGE_RATIO * across)
