"""How alike two poses are: a small network puts each on a sphere, where the same pose by anyone lies close.

It knows no sign by name, so a new sign needs no training.
"""

from functools import cache
from pathlib import Path

import numpy as np

from auslan_anim.capture.fitting import PALM_POINTS, TIPS
from avcore.archive import ArchiveFormat
from signread.synthesis.poses import Poses, as_right_hands, hand_sizes, own_points, palm_frames

WEIGHTS = Path(__file__).with_name("likeness.npz")
FORMAT = ArchiveFormat("pose likeness network", 1)
# The log odds that two poses are the same grow by this much from a cosine of 0 to one of 1.
SHARPNESS = 20.0

Layers = list[np.ndarray]  # weights, biases, weights, biases...

# The parts of each hand whose nearness to those of the other is measured: tips, middle joints, base, wrist.
_MEETING_POINTS = [*TIPS, 6, 10, 18, 2, 9, 17, 0]
_SPANS = np.array(
    [(4, 8), (4, 12), (4, 5), (4, 17), (8, 12), (12, 16), (16, 20), *((0, tip) for tip in TIPS)]
).T
_MIDDLE_M, _WAVES_PER_M = np.float32([0, 0.45]), np.float32([9, 22])


def embedded(poses: Poses) -> np.ndarray:
    """(n, dimensions) unit vectors."""
    return on_sphere(activations(_layers(), features(poses))[-1])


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
    each_hand = [
        np.ones((count, 2), np.float32),
        1.5 * (rights - rights.mean(axis=2, keepdims=True))[:, :, [0, *_MEETING_POINTS[:-1], 5, 14]] / sizes,
        1.5 * (own[:, :, [*TIPS, 3, 6, 7, 10, 11, 14, 18]] - np.float32([0, 1, 0.3])),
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
    return np.nan_to_num(np.hstack([values.reshape(count, -1) for values in (hands, *between)])).astype(
        np.float32
    )


def activations(layers: Layers, values: np.ndarray) -> list[np.ndarray]:
    """The input, and each layer's output."""
    outputs = [values]
    for n in range(0, len(layers), 2):
        values = values @ layers[n] + layers[n + 1]
        outputs.append(values := np.maximum(values, 0) if n + 2 < len(layers) else values)
    return outputs


def on_sphere(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@cache
def _layers() -> Layers:
    return [array.astype(np.float32) for array in FORMAT.load(WEIGHTS)[1].values()]
