"""Keep hold of the face while a hand passes over it."""

import math

import cv2
import numpy as np

from avcore.landmarks.face import LEFT_EYE_OUTER, RIGHT_EYE_OUTER, FaceMesh
from avcore.signer.flow import carried

FEATURES = [33, 263, 1, 61, 291, 105, 334]  # eyes, nose, mouth and brows
# In distances between the outer eye corners: how far from its joints a hand hides the face.
_HIDES = 0.3
# With less of the mesh than this in view, the network's reading is a guess.
_LEAST_IN_VIEW = 0.4
# How long a face that the network cannot see is held with no hand to blame. A blurred hand is often missed.
_GRACE_S = 0.6


def hidden(points_px: np.ndarray, face_px: np.ndarray, hands_px: np.ndarray) -> np.ndarray:
    """Which of (..., n, 2) points of the (..., 468, 2) face lie under the (..., m, 2) points of hands."""
    eyes_px = np.linalg.norm(face_px[..., LEFT_EYE_OUTER, :] - face_px[..., RIGHT_EYE_OUTER, :], axis=-1)
    apart_px = abs((points_px @ (1, 1j))[..., None] - (hands_px @ (1, 1j))[..., None, :])
    return (apart_px < _HIDES * eyes_px[..., None, None]).any(axis=-1)


class HeldFace:
    """The face, from frame to frame."""

    def __init__(self) -> None:
        self.mesh: FaceMesh | None = None
        self.looked_s = self._seen_s = -math.inf

    def take(self, reading: FaceMesh | None, hands_px: np.ndarray, time_s: float) -> None:
        """Believe the network's `reading` of what is in view. What (n, 2) `hands_px` hide keeps its shape."""
        self.looked_s = time_s
        if not self.mesh:
            self.mesh, self._seen_s = reading, time_s
            return
        held = self.mesh.points_px
        under = hidden(held[:, :2], held[:, :2], hands_px)
        if reading or under[FEATURES].any():
            self._seen_s = time_s
        if not reading:
            self.mesh = self.mesh if time_s - self._seen_s < _GRACE_S else None
        elif not under.any():
            self.mesh = reading
        elif 1 - under.mean() >= _LEAST_IN_VIEW:
            movement, _ = cv2.estimateAffinePartial2D(
                held[~under, :2], reading.points_px[~under, :2], method=cv2.LMEDS
            )
            self.mesh = FaceMesh(np.where(under[:, None], carried(held, movement), reading.points_px))
