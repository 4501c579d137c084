"""Weigh streams against each other, such as sound against lips."""

from collections.abc import Sequence

import numpy as np

from avcore.hmm.emissions import Stream

# A stream's weight falls by this power of its misfit, which is what noise raises.
POWER = 3.0


def parted(frames: np.ndarray, streams: Sequence[Stream]) -> list[np.ndarray]:
    """Each stream's own columns of (..., features) `frames`."""
    return np.split(frames, np.cumsum([stream.width for stream in streams[:-1]], dtype=int), axis=-1)


def present(frames: np.ndarray) -> bool:
    """Whether a take has the stream of these columns."""
    return not np.isnan(frames).any()


def fused(streams: Sequence[Stream], frames: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The (frames, states) scores and misfits of the streams that `frames` has, as weighted means."""
    scored = [
        stream.scores(own)
        for stream, own in zip(streams, parted(frames, streams), strict=True)
        if present(own)
    ]
    if not scored:
        raise ValueError("the frames are not numbers")
    if len(scored) == 1:
        return scored[0]
    weights = np.array([max(misfits.min(axis=1).mean(), 1) ** -POWER for _, misfits in scored])
    scores, misfits = np.tensordot(weights / weights.sum(), np.array(scored), 1)
    return scores, misfits
