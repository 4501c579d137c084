"""How alike two poses are: a small network puts each on a sphere, where the same pose by anyone lies close.

It knows no sign by name, so a new sign needs no training.
"""

from functools import cache
from pathlib import Path

import numpy as np

from auslan_anim.capture.fitting import PALM_POINTS, TIPS
from avcore.archive import ArchiveFormat
from avcore.hmm.network import Network
from signread.synthesis.poses import Poses, as_right_hands, hand_sizes, own_points, palm_frames

WEIGHTS = Path(__file__).with_name("likeness.npz")
FORMAT = ArchiveFormat("pose likeness network", 1)
# The log odds that two poses are the same grow by this much from a cosine of 0 to one of 1.
SHARPNESS = 20.0

# The parts of each hand whose nearness to those of the other is measured: tips, middle joints, base, wrist.
_MEETING_POINTS = [*TIPS, 6, 10, 18, 2, 9, 17, 0]
_SPANS = np.array(
    [(4, 8), (4, 12), (4, 5), (4, 17), (8, 12), (12, 16), (16, 20), *((0, tip) for tip in TIPS)]
).T
_MIDDLE_M, _WAVES_PER_M = np.array([0, 0.45], np.float32), np.array([9, 22], np.float32)


def embedded(poses: Poses) -> np.ndarray:
    """(n, dimensions) unit vectors."""
    return on_sphere(_network().outputs(features(poses)))


def features(poses: Poses) -> np.ndarray:
    """(n, features): each hand's shape, orientation, place and movement, and how the two meet."""
    points, count = poses.points_m, len(poses)
    rights, sizes = as_right_hands(points), hand_sizes(points)[..., None, None]
    own, palms = own_points(rights), points[:, :, PALM_POINTS, :2].mean(axis=2)
    tips = points[:, :, [4, 8, 12], :2].mean(axis=2)
    places = np.concatenate([palms, palms + poses.to_head_m, tips + poses.to_head_m], axis=2) - np.tile(
        _MIDDLE_M, 3
    )
    waves = places[..., None] * _WAVES_PER_M
    velocities = poses.velocities[..., :2]
    speeds = np.linalg.norm(velocities, axis=-1, keepdims=True)
    # The picture is far surer than depth, so each hand is also given flat, turned to point one way.
    flat = (rights[..., 0] + 1j * rights[..., 1]) * sizes[..., 0] ** -1
    heading = flat[..., [5, 9, 13, 6, 10]].mean(axis=2, keepdims=True) - flat[..., :1]
    turn = heading.conj() * (abs(heading) + 0.1) ** -1
    upright = (flat[..., [*TIPS, 5, 6, 10, 17]] - flat[..., 9:10]) * turn
    # The dominant hand's tips, as they lie on the other hand.
    upon = (-flat[:, 0, TIPS].conj() - flat[:, 1, 9:10]) * turn[:, 1]
    each_hand = [
        2 * upright.real,
        2 * upright.imag,
        3 * np.minimum(abs(np.diff(flat[..., TIPS])), 0.8) - 1,
        np.ones((count, 2), np.float32),
        1.5 * (rights - rights.mean(axis=2, keepdims=True))[:, :, [0, *_MEETING_POINTS[:-1], 5, 14]] / sizes,
        1.5 * (own[:, :, [*TIPS, 3, 6, 7, 10, 11, 14, 18]] - np.array([0, 1, 0.3], np.float32)),
        2 * np.linalg.norm(own[:, :, _SPANS[0]] - own[:, :, _SPANS[1]], axis=-1) - 1.6,
        palm_frames(rights),
        5 * places,
        0.7 * np.sin(waves),
        0.7 * np.cos(waves),
        2 * velocities / (speeds + 0.35),
        2 * speeds / (speeds + 0.35),
    ]
    hands = np.concatenate([values.reshape(count, 2, -1) for values in each_hand], axis=2)
    hands = np.where(poses.present[..., None], hands, 0)
    ends = points[:, :, _MEETING_POINTS] / sizes.mean(axis=1, keepdims=True)
    across, up = (ends[:, 0, :, None, axis] - ends[:, 1, None, :, axis] for axis in (0, 1))
    apart = np.sqrt(across**2 + up**2)
    # Which part the index tip is nearest matters more than how near, which the tracker often misjudges.
    nearest = np.exp(-8 * (apart[:, 1] - apart[:, 1].min(axis=1, keepdims=True))) * np.exp(-apart[:, 1])
    between = [2 * np.exp(-2.5 * apart), 2 * nearest, np.tanh(across[:, [1, 9]]), np.tanh(up[:, [1, 9]])]
    between += [1.5 * np.tanh(upon.real), 1.5 * np.tanh(upon.imag)]
    return np.nan_to_num(np.hstack([values.reshape(count, -1) for values in (hands, *between)])).astype(
        np.float32
    )


def on_sphere(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@cache
def _network() -> Network:
    return Network.from_arrays(
        {name: layer.astype(np.float32) for name, layer in FORMAT.load(WEIGHTS)[1].items()}
    )
