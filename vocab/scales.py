"""Graded terms for where a hand is, how it is turned and how it moves. `vocab.grades` has its shape.

Distances are an adult's, in centimetres, and are measured at the wrist.
"""

from collections.abc import Mapping

from vocab.form import Direction, dot, unit
from vocab.grades import Terms, between

# Each term, and the value at which it is wholly true. The values rise.
Scale = Mapping[str, float]

# Above the nose.
HEIGHT: Scale = {
    "low": -42,
    "at the stomach": -33,
    "at the chest": -25,
    "at the chin": -17,
    "at the face": -8,
}
# From the midline, toward the hand's own side.
SIDE: Scale = {"across the body": -10, "central": 0, "to its own side": 12, "far to its own side": 26}
TRAVELS: dict[str, Scale] = {
    "sideways": {"far left": -20, "left": -8, "none": 0, "right": 8, "far right": 20},
    "up or down": {"far down": -20, "down": -8, "none": 0, "up": 8, "far up": 20},
    "in or out": {"far in": -20, "in": -8, "none": 0, "out": 8, "far out": 20},
}
PATH: Scale = {"very short": 3, "short": 12, "of middling length": 25, "long": 45, "very long": 80}
# Changes of direction.
REVERSALS: Scale = {"made once": 0, "there and back": 1, "repeated": 3, "repeated often": 6}
# Degrees in all.
TURNING: Scale = {"steady": 20, "turning a little": 80, "turning": 180, "turning a lot": 360}

_DIRECTIONS: dict[str, Direction] = {
    "right": (1, 0, 0),
    "left": (-1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
    "out": (0, 0, 1),
    "in": (0, 0, -1),
}


def grade_on(scale: Scale, value: float) -> Terms:
    """Each term's grade, which falls to 0 at the neighbouring terms. The grades sum to 1.

    >>> grade_on({"short": 10, "long": 30}, 15)
    {'short': 0.75, 'long': 0.25}
    """
    peaks = list(scale.values())
    reached = [1.0, *(between(value, *peaks[n - 1 : n + 1]) for n in range(1, len(scale))), 0.0]
    return {term: reached[n] - reached[n + 1] for n, term in enumerate(scale)}


def grade_direction(direction: Direction) -> Terms:
    """How far `direction` is each of the six that a sign file names. The grades sum to 1."""
    return {name: max(0.0, dot(unit(direction), way)) ** 2 for name, way in _DIRECTIONS.items()}
