"""The head's pose, from the face's 68 points or, failing those, from the body's few on the head."""

import numpy as np

from head3d import IBUG_68, HeadPose, average_shape, fit_pose
from signread.recordings.points import BODY_POINTS

_ON_FACE, _FACE_SHAPE = list(IBUG_68.values()), average_shape(IBUG_68)
_BETWEEN = {
    "nose": ("nose_tip",),
    "right_eye": ("right_eye_outer", "right_eye_inner"),
    "left_eye": ("left_eye_outer", "left_eye_inner"),
    "right_ear": ("right_ear_front",),
    "left_ear": ("left_ear_front",),
}
_ON_BODY = [BODY_POINTS.index(name) for name in _BETWEEN]
_BODY_SHAPE = np.array([average_shape(names).mean(axis=0) for names in _BETWEEN.values()])


def face_pose(face_px: np.ndarray, last: HeadPose | None) -> HeadPose | None:
    """The pose of one frame's (68, 2) points, or None if too few are there."""
    return _fitted(_FACE_SHAPE, face_px[_ON_FACE], last)


def head_track(face_px: np.ndarray, body_px: np.ndarray) -> np.ndarray:
    """(frames, 6) poses, NaN where there is none. One take never mixes the two kinds of points."""
    faceless = np.isnan(face_px).all()
    shape, seen = (_BODY_SHAPE, body_px[:, _ON_BODY]) if faceless else (_FACE_SHAPE, face_px[:, _ON_FACE])
    poses, pose = np.full((len(seen), len(HeadPose._fields)), np.nan), None
    for frame in np.flatnonzero(np.isfinite(seen).any(axis=(1, 2))):
        if pose := _fitted(shape, seen[frame], pose):
            poses[frame] = pose
    return poses


def _fitted(shape: np.ndarray, points_px: np.ndarray, last: HeadPose | None) -> HeadPose | None:
    seen = points_px[np.isfinite(points_px).all(axis=1)]
    if len(seen) < 3 or (seen == seen[0]).all():
        return None
    return fit_pose(shape, np.ascontiguousarray(points_px, float), last)
