"""Small pictures of key poses and handshapes."""

from functools import cache

import numpy as np

from auslan_anim.editing.stills import palms_m, still_at
from auslan_anim.render import Camera, Renderer
from vocab.form import Hand, Phase, Step
from vocab.handshapes import Handshape
from vocab.places import Place
from vocab.sign import Sign

SIDE_PX = 112
_HEAD_AND_CHEST_M, _HAND_M = [[-0.2, 0.3], [0.2, 0.79]], 0.13


def pose_thumbnail(sign: Sign, pose: int = 0) -> np.ndarray:
    """One key pose, framed on the head and the hands that sign."""
    still = still_at(sign, pose)
    hands_m = palms_m(still.pose)[[not aim.resting for aim in still.key.aims], :2]
    corners_m = np.vstack([_HEAD_AND_CHEST_M, hands_m - _HAND_M, hands_m + _HAND_M])
    x, y = (corners_m.min(axis=0) + corners_m.max(axis=0)) / 2
    camera = Camera((x, y, 0.15), np.ptp(corners_m, axis=0).max())
    return _renderer(SIDE_PX).draw(still.rotations, still.morphs, camera)


def handshape_thumbnail(shape: Handshape | str, side_px: int = SIDE_PX) -> np.ndarray:
    """A right hand of this shape, from the palm and a little from the thumb's side."""
    shape = Handshape(shape) if isinstance(shape, str) else shape
    hand = Hand(shape, (0, 1, 0), (-0.45, 0, 1), Place("shoulder", "beside right"), shift_cm=(12, 8, 6))
    still = still_at(Sign("HAND", (Phase((Step(hand),)),)), 0)
    x, y, z = palms_m(still.pose)[0]
    return _renderer(side_px).draw(
        still.rotations, still.morphs, Camera((x + 0.012, y + 0.018, z), 0.19, -6, 0, 0.8)
    )


@cache
def _renderer(side_px: int) -> Renderer:
    return Renderer(size=(side_px, side_px))
