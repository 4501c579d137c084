"""Stretches of frames, as (n, 2) arrays of first and end frames."""

import numpy as np

from signread.markers.signals import RATE_HZ

# A marker passes through this many states in order: its onset, its hold and its release.
PHASES = 3

_LENGTHS = np.unique((np.geomspace(0.3, 8.0, 24) * RATE_HZ).round().astype(int))
_STEPS_A_LENGTH = 12


def candidates(frames: int) -> np.ndarray:
    """The spans that might be markers: of every length up to 8 s, and at every place, in steps."""
    spans = []
    for length in np.unique(np.minimum(_LENGTHS, frames)):
        firsts = np.arange(0, frames - length + 1, max(2, length // _STEPS_A_LENGTH))
        spans.append(np.column_stack([firsts, firsts + length]))
    return np.concatenate(spans)


def shared(spans: np.ndarray, span: np.ndarray | tuple[int, int]) -> np.ndarray:
    """How many frames each of `spans` has in common with one `span`."""
    return np.maximum(0, np.minimum(spans[:, 1], span[1]) - np.maximum(spans[:, 0], span[0]))


def agreement(spans: np.ndarray, span: np.ndarray | tuple[int, int]) -> np.ndarray:
    """Intersection over union, of each of `spans` with one `span`."""
    common = shared(spans, span)
    return common / (spans[:, 1] - spans[:, 0] + span[1] - span[0] - common)


def runs(marked: np.ndarray) -> np.ndarray:
    """The spans in which (frames,) `marked` is true."""
    return np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2)


def covered(frames: int, spans: np.ndarray) -> np.ndarray:
    """(frames,) whether each frame lies in any of `spans`."""
    marked = np.zeros(frames, bool)
    for first, end in spans:
        marked[first:end] = True
    return marked
