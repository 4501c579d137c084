"""Smooth tracks, and carry them through gaps."""

import numpy as np
from scipy.linalg import solveh_banded

# A hand that is unseen for longer than this has left the picture.
LONGEST_GAP_S = 0.5
# Movement at this frequency is halved. Signing has little above it, and a tracker's jitter has much.
_CUTOFF_HZ = 6.0


def filled(values: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    """(frames, ...) `values` with straight lines across gaps and the ends held. An empty track stays NaN."""
    tracks = np.array(values, float).reshape(len(values), -1)
    seen = np.isfinite(tracks)
    for n in np.flatnonzero(seen.any(axis=0) & ~seen.all(axis=0)):
        tracks[:, n] = np.interp(times_s, times_s[seen[:, n]], tracks[seen[:, n], n])
    return tracks.reshape(values.shape)


def smoothed(values: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    """The likeliest tracks under (frames, ...) `values`, if velocity changes only at random.

    This is what a constant-velocity Kalman filter, run forward and then back, would estimate; it is solved
    here as one banded system. A track coasts through a gap of up to `LONGEST_GAP_S`. Longer gaps, and those
    at either end, stay NaN.
    """
    tracks = filled(values, times_s).reshape(len(values), -1)
    if len(tracks) < 3:
        return values
    seen = np.isfinite(values).reshape(tracks.shape)
    alike: dict[bytes, list[int]] = {}
    for n in np.flatnonzero(seen.any(axis=0)).tolist():
        alike.setdefault(seen[:, n].tobytes(), []).append(n)
    stiffness = _stiffness(times_s)
    for columns in alike.values():
        measured = seen[:, columns[0]]
        lost = ~measured & (_gaps_s(measured, times_s) > LONGEST_GAP_S)
        system, weights = stiffness.copy(), measured | lost
        system[0] += weights
        tracks[:, columns] = solveh_banded(system, tracks[:, columns] * weights[:, None], lower=True)
        tracks[np.ix_(lost, columns)] = np.nan
    return tracks.reshape(values.shape)


def _gaps_s(seen: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    """For each frame, the time from the last sight to the next."""
    last_s = np.maximum.accumulate(np.where(seen, times_s, -np.inf))
    next_s = np.minimum.accumulate(np.where(seen, times_s, np.inf)[::-1])[::-1]
    return next_s - last_s


def _stiffness(times_s: np.ndarray) -> np.ndarray:
    """The three lower bands of the penalty on squared acceleration."""
    before, after = np.diff(times_s)[:-1], np.diff(times_s)[1:]
    taps = np.array([1 / before, -1 / before - 1 / after, 1 / after]) * 2 / (before + after)
    taps /= (2 * np.pi * _CUTOFF_HZ) ** 2
    bands = np.zeros((3, len(times_s)))
    for first in range(3):
        for second in range(first, 3):
            bands[second - first, first : first + len(before)] += taps[first] * taps[second]
    return bands
