"""Words for directions. None says left or right, so each holds for either hand and in a mirror."""

import numpy as np

# The second most telling direction is named too, if it is at least this share of the first.
_ALSO = 0.6


def direction_words(way: np.ndarray, side: int = 0) -> str:
    """`way`, (2,) or (3,) in the avatar's axes, as it is for the dominant (0) or the other (1) hand."""
    outward, inward = "out to the side", "across your body"
    names = [(outward, inward)[:: 1 - 2 * side], ("down", "up"), ("toward you", "away from you")]
    order = np.argsort(-abs(way))[:2]
    return " and ".join(
        names[axis][int(way[axis] > 0)] for axis in order if abs(way[axis]) >= _ALSO * abs(way).max()
    )
