"""The head's movement, the face's expression, and the lips."""

import numpy as np

from lipread.features.geometry import geometry

_EYE_CORNERS = [36, 39, 42, 45]
# Heights of the first points above the second. Left and right are averaged, so a mirror changes nothing.
_HEIGHTS = (
    *((_EYE_CORNERS, [17 + n, 26 - n]) for n in (0, 2, 4)),  # brows
    ([40, 41, 46, 47], [37, 38, 43, 44]),  # eyelids
    *(([n], [33]) for n in (8, 51, 57)),  # chin and lips below the nose
    ([66], [62]),  # the lips' parting
    ([51, 57], [48, 54]),  # the corners of the mouth
    ([48, 54], _EYE_CORNERS),
    ([31, 35], _EYE_CORNERS),
)
_WIDTHS = ((22, 21), (35, 31), (54, 48))
# Where the 20 points of lipread's outer lip lie along iBUG's 12.
_LIP_PLACES = np.concatenate([np.linspace(0, 6, 10, endpoint=False), np.linspace(6, 12, 10, endpoint=False)])
_LIP = np.array([np.interp(_LIP_PLACES, range(12), weights, period=12) for weights in np.eye(12)]).T


def head_movement(head: np.ndarray) -> np.ndarray:
    """(frames, 6) turn, shift and approach of (frames, 6) poses, from the first."""
    moved = head - head[0]
    return np.column_stack([moved[:, :3], moved[:, 3:] / np.median(head[:, 5])])


def upright(face_px: np.ndarray, head: np.ndarray) -> np.ndarray:
    """(frames, 68, 2) points in eye distances, with the head's roll and foreshortening taken out."""
    yaw, pitch, roll, x_px, y_px, scale_px = head.T[..., None]
    flat = (face_px @ (1, 1j) - x_px - 1j * y_px) * np.exp(-1j * roll) / scale_px
    # Past 60° the points are guesses, and are not stretched further.
    return np.stack([flat.real / np.cos(yaw).clip(0.5), flat.imag / np.cos(pitch).clip(0.5)], axis=-1)


def expression(face: np.ndarray) -> np.ndarray:
    """(frames, 14) heights and widths of brows, eyes, nose and mouth on an `upright` face."""
    heights = [face[:, low, 1].mean(axis=1) - face[:, high, 1].mean(axis=1) for low, high in _HEIGHTS]
    return np.column_stack([*heights, *(face[:, left, 0] - face[:, right, 0] for left, right in _WIDTHS)])


def lip_shape(face: np.ndarray) -> np.ndarray:
    """The lip reader's (frames, features) geometry of an `upright` face."""
    return geometry(_LIP @ face[:, 48:60])
