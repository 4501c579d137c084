"""Draw a tracked signer over the video."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import cv2
import numpy as np

from avcore.landmarks.body import ELBOWS, SHOULDERS, WRISTS
from avcore.posefile import HAND_LIMBS
from avcore.signer import SignerTrack
from avcore.video.frame import Frame
from signread.recordings.points import MESH_68

_ARMS = list(pairwise([WRISTS[0], ELBOWS[0], *SHOULDERS, ELBOWS[1], WRISTS[1]]))
_OPEN_LINES = (range(17), range(17, 22), range(22, 27), range(27, 31), range(31, 36))
_LOOPS = (range(36, 42), range(42, 48), range(48, 60), range(60, 68))
_FACE = [limb for line in (*_OPEN_LINES, *([*loop, loop[0]] for loop in _LOOPS)) for limb in pairwise(line)]

_WHITE, _GREEN, _RED = (255, 255, 255), (0, 255, 120), (255, 90, 90)
_HAND_COLOURS = ((255, 225, 0), (0, 229, 255))
_SUBPIXEL_BITS = 4


def draw_overlay(frames: Iterable[Frame], track: SignerTrack) -> Iterator[np.ndarray]:
    """Yield each frame with the right hand in yellow, the left in cyan, and the face red while it is held."""
    size_px, covered = None, track.face_covered
    for n, frame in enumerate(frames):
        picture = frame.rgb().copy()
        width_px = max(1, round(min(frame.grey.shape) / 300))
        _draw(picture, track.body_px[n], _ARMS, _WHITE, width_px)
        _draw(
            picture, track.face_px[n, MESH_68], _FACE, _RED if covered[n] else _GREEN, max(1, width_px // 2)
        )
        for hand_px, colour in zip(track.hands_px[n], _HAND_COLOURS, strict=True):
            _draw(picture, hand_px, HAND_LIMBS, colour, width_px)
        size_px = size_px or frame.grey.shape[::-1]
        yield cv2.resize(picture, size_px)  # a folder's pictures may differ in size


def _draw(
    picture: np.ndarray,
    points_px: np.ndarray,
    limbs: Sequence[tuple[int, int]],
    colour: tuple[int, int, int],
    width_px: int,
) -> None:
    if np.isfinite(points_px).all():
        lines = np.rint(points_px[np.array(limbs), :2] * 2**_SUBPIXEL_BITS).astype(np.int32)
        cv2.polylines(picture, list(lines), False, colour, width_px, cv2.LINE_AA, _SUBPIXEL_BITS)
