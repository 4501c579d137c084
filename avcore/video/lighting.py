"""Whether a person at a camera is lit and framed well enough, and if not, what they should do.

Each check gives one line of advice, or "" when all is well. Light is judged by the contrast within the face
and not by its brightness, so that dark skin in good light passes.
"""

import numpy as np

# Grey levels between the darkest and the brightest twentieth of a face; with fewer, noise rivals the lips.
LEAST_CONTRAST = 30
# Video's white is 235, and a camera's 255.
_WHITE = 232
_MOST_WHITE_SHARE = 0.25
# One half of the face may be this many times as bright as the other.
_MOST_LOPSIDED = 2.5
# The whole picture is this many times as bright as a face that has a window behind it.
_BACKLIT = 2.0
# Room to move, as a share of the width or height of what must be seen.
_MARGIN = 0.05
_SAMPLES_ACROSS = 48


def light_advice(grey: np.ndarray, face_px: np.ndarray) -> str:
    """What to do about the light on a face, given any (n, 2) points that span it in the `grey` picture."""
    (left, top), (right, bottom) = np.maximum(_bounds(face_px), 0).astype(int)
    face = _thinned(grey[top : bottom + 1, left : right + 1])
    if min(face.shape) < 2:
        return ""  # out of the picture, which is a matter of framing
    if np.mean(face >= _WHITE) > _MOST_WHITE_SHARE:
        return "Your face is washed out: turn the light down, or move away from it."
    darkest, middle, brightest = np.percentile(face, (5, 50, 95))
    if brightest - darkest < LEAST_CONTRAST:
        if np.median(_thinned(grey)) > _BACKLIT * middle:
            return "The light is behind you: turn to face it."
        return "There is too little light on your face: switch on a lamp, or face a window."
    dimmer, brighter = sorted(np.median(half) for half in np.array_split(face, 2, axis=1))
    if brighter > _MOST_LOPSIDED * dimmer:
        return "One side of your face is in shadow: turn toward the light."
    return ""


def framing_advice(grey: np.ndarray, points_px: np.ndarray, least_width_px: float) -> str:
    """How to move so that all (n, 2) `points_px` are in the picture and span `least_width_px` or more.

    The advice names no side, so it holds whether or not the person sees the picture mirrored.
    """
    low, high = _bounds(points_px)
    span, size = high - low, np.array(grey.shape[::-1])
    low, high = low - _MARGIN * span, high + _MARGIN * span
    if (high - low > size).any():
        return "Move back from the camera."
    if low[0] < 0 or high[0] > size[0]:
        return "Move to the middle of the picture."
    if low[1] < 0 or high[1] > size[1]:
        return f"Tilt the camera {'up' if low[1] < 0 else 'down'}."
    return "Move closer to the camera." if span[0] < least_width_px else ""


def _bounds(points_px: np.ndarray) -> np.ndarray:
    return np.array([np.nanmin(points_px[:, :2], axis=0), np.nanmax(points_px[:, :2], axis=0)])


def _thinned(grey: np.ndarray) -> np.ndarray:
    step = max(1, min(grey.shape) // _SAMPLES_ACROSS)
    return grey[::step, ::step]
