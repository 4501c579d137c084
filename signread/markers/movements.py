"""Head shakes, nods, and raised and lowered brows, found with no trained model."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from avcore.subtitles import Timed
from signread.markers.signals import RATE_HZ, FaceSignals, blurred, face_signals, opening
from signread.markers.spans import runs
from signread.recordings import Recording

# A swing of the head goes from one turning point to the next: at least this far, and within this long.
_LEAST_SWING_RAD, _LONGEST_SWING_S = 0.035, 0.45
# Four swings in a row are a shake or a nod. So are three, if two of them are this broad; and two such are a
# nod if they go down and up within this long.
_BROAD_SWING_RAD, _LONE_NOD_S = 0.1, 0.64
# How far from rest, in eye distances, raised and lowered brows are, and for how long at least.
_RAISED, _LOWERED, _LEAST_HELD_S = 0.03, 0.02, 0.24
# Brows that have moved far enough count as moved for as long as they stay beyond this share of that.
_RELEASE = 0.6
# A frown also draws the brows together, but a turn of the head disturbs that, so it counts for less.
_GAP_SHARE = 0.5
_REST_S = 0.12


def find_movements(recording: Recording | FaceSignals) -> tuple[Timed, ...]:
    """Each ``head-shake``, ``head-nod``, ``brows-up`` and ``brows-down``, in order; none with no face.

    A confidence is a grade, not a probability: 0.5 for the least movement that counts, and 1 for twice that.
    Brows are judged against the opening of the recording, which should show the face at rest.
    """
    if isinstance(recording, Recording) and np.isfinite(recording.head[:, 0]).sum() < 2:
        return ()
    signals = recording if isinstance(recording, FaceSignals) else face_signals(recording)
    yaw, pitch = (blurred(signals[name], 0.04) for name in ("yaw", "pitch"))
    height = blurred((signals["brow_inner"] + signals["brow_middle"]) / 2, 0.08)
    raised = _from_rest(height)
    frown = -raised - _GAP_SHARE * np.nan_to_num(_from_rest(blurred(signals["brow_gap"], 0.08)))
    spans = {
        "head-shake": _swinging(yaw, pitch, lone=False),
        "head-nod": _swinging(pitch, yaw, lone=True),
        "brows-up": _held(raised / _RAISED, signals.seen),
        "brows-down": _held(np.minimum(frown / _LOWERED, 2 - 2 * raised / _RAISED), signals.seen),
    }
    found = [
        Timed(text, signals.time_of(first), signals.time_of(end), round(min(1.0, float(strength) / 2), 3))
        for text, each in spans.items()
        for first, end, strength in each
    ]
    return tuple(sorted(found, key=lambda movement: movement.start_s))


def _from_rest(values: np.ndarray) -> np.ndarray:
    # A tracker's first frames may be wild, so rest must be a place where the face spends some time.
    return values - np.clip(opening(values, _REST_S), *np.quantile(values, (0.05, 0.95)))


def _held(strengths: np.ndarray, seen: np.ndarray) -> Iterator[tuple[int, int, float]]:
    for first, end in runs((strengths > _RELEASE) & seen):
        if (strengths[first:end] >= 1).sum() >= _LEAST_HELD_S * RATE_HZ:
            yield first, end, np.quantile(strengths[first:end], 0.9)


def _swinging(angle: np.ndarray, across: np.ndarray, lone: bool) -> Iterator[tuple[int, int, float]]:
    """The stretches in which `angle` swings to and fro, and further than the angle `across` it.

    With `lone`, one dip may be enough.
    """
    between_turns = [_moving(angle, *turns) for turns in pairwise(_turning_points(angle))]
    swings = np.array(between_turns, int).reshape(-1, 2)
    sizes = abs(np.diff(angle[swings])).ravel()
    longest = _LONGEST_SWING_S * RATE_HZ
    brisk = (np.diff(swings).ravel() <= longest) & (sizes > abs(np.diff(across[swings])).ravel())
    linked = brisk[:-1] & brisk[1:] & (swings[1:, 0] - swings[:-1, 1] <= longest / 2)
    for first, last in runs(linked):
        own = np.sort(sizes[first : last + 1])[::-1]
        (start, turn), end = swings[first], swings[last, 1] + 1
        dips = lone and angle[turn] > angle[start] and end - start <= _LONE_NOD_S * RATE_HZ
        if len(own) > 3:
            yield start, end, max(1, own[2] / _LEAST_SWING_RAD)
        elif own[1] >= _BROAD_SWING_RAD and (len(own) == 3 or dips):
            yield start, end, own[1] / _BROAD_SWING_RAD


def _turning_points(angle: np.ndarray) -> list[int]:
    """Peaks and troughs in turn, each at least a swing from the last."""
    turns, low, high, rising = [], 0, 0, None
    values = angle.tolist()
    for frame, value in enumerate(values):
        low, high = (frame if value < values[low] else low), (frame if value > values[high] else high)
        if rising is not True and value - values[low] >= _LEAST_SWING_RAD:
            turns.append(low)
            rising, high = True, frame
        elif rising is not False and values[high] - value >= _LEAST_SWING_RAD:
            turns.append(high)
            rising, low = False, frame
    return [*turns, high if rising else low]


def _moving(angle: np.ndarray, first: int, last: int) -> tuple[int, int]:
    """A swing without the stillness at its two ends."""
    progress = (angle[first : last + 1] - angle[first]) / (angle[last] - angle[first])
    arrival = int(np.argmax(progress >= 0.9))
    return first + int(np.flatnonzero(progress[:arrival] <= 0.1)[-1]), first + arrival
