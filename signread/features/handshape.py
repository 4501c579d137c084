"""The shape and the turn of a hand, whatever its size."""

import numpy as np

from avcore.landmarks.hand import DIGITS, WRIST

_TIPS, _BASES = ([digit[n] for digit in DIGITS.values()] for n in (-1, 0))
_PALM = [WRIST, *_BASES[1:]]
# Each tip from the wrist and from its own base, the thumb from each finger, and each finger from the next.
_FROM = [*_TIPS, *_TIPS, *_TIPS[1:], *_TIPS[1:-1]]
_TO = [*[WRIST] * 5, *_BASES, *[_TIPS[0]] * 4, *_TIPS[2:]]


def handshape(hands: np.ndarray) -> np.ndarray:
    """(..., 23) distances within (..., 21, 3) hands, and where each points and faces. Depth may be NaN."""
    hands = np.concatenate([hands[..., :2], np.nan_to_num(hands[..., 2:])], axis=-1)
    palm = hands[..., _PALM, :]
    size = np.linalg.norm(palm - palm.mean(axis=-2, keepdims=True), axis=-1).mean(axis=-1, keepdims=True)
    size = np.where(size > 0, size, np.nan)
    spans = np.linalg.norm(hands[..., _FROM, :] - hands[..., _TO, :], axis=-1) / size
    along = (palm[..., 1:, :].mean(axis=-2) - palm[..., 0, :]) / size
    across = (palm[..., 1, :] - palm[..., -1, :]) / size
    return np.concatenate([spans, along, np.cross(along, across)], axis=-1)
