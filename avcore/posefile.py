"""Write named points in the ``.pose`` format of the pose-format library, as MediaPipe Holistic names them."""

from collections.abc import Mapping
from io import BytesIO
from itertools import pairwise

import numpy as np
from pose_format import Pose
from pose_format.numpy import NumPyPoseBody
from pose_format.pose_header import VERSION, PoseHeader, PoseHeaderComponent, PoseHeaderDimensions

BODY, FACE = "POSE_LANDMARKS", "FACE_LANDMARKS"
HANDS = ("RIGHT_HAND_LANDMARKS", "LEFT_HAND_LANDMARKS")

HAND_LIMBS = [(0 if point % 4 == 1 else point - 1, point) for point in range(1, 21)]
_LINES = {
    BODY: (
        "LEFT_WRIST LEFT_ELBOW LEFT_SHOULDER RIGHT_SHOULDER RIGHT_ELBOW RIGHT_WRIST",
        "LEFT_SHOULDER LEFT_HIP RIGHT_HIP RIGHT_SHOULDER",
    ),
    FACE: ("61 0 291 17 61 13 291 14 61", "33 133", "263 362", "107 105 70", "336 334 300", "168 4"),
}
_COLOURS = {BODY: (90, 90, 90), FACE: (170, 60, 60), HANDS[1]: (40, 140, 70), HANDS[0]: (40, 90, 200)}


def pose_file(groups: Mapping[str, Mapping[str, np.ndarray]], size_px: tuple[int, int], fps: float) -> bytes:
    """The file for each named point's (frames, 3) path in pixels, grouped as `BODY`, `FACE` and `HANDS`.

    Depth is on the scale of x and y. A point that is NaN is written as missing.
    """
    components = []
    for name, points in groups.items():
        names = list(points)
        limbs = [
            (names.index(a), names.index(b))
            for line in _LINES.get(name, ())
            for a, b in pairwise(line.split())
        ]
        components.append(PoseHeaderComponent(name, names, limbs or HAND_LIMBS, [_COLOURS[name]], "XYZC"))
    paths = [path for points in groups.values() for path in points.values()]
    data = np.stack(paths, axis=1, dtype=np.float32)[:, None]
    header = PoseHeader(VERSION, PoseHeaderDimensions(*size_px, min(size_px)), components)
    confidence = np.isfinite(data).all(axis=-1).astype(np.float32)
    stream = BytesIO()
    Pose(header, NumPyPoseBody(fps, np.nan_to_num(data), confidence)).write(stream)
    return stream.getvalue()
