"""Weigh streams against each other, such as sound against lips."""

from collections.abc import Sequence

import numpy as np

from avcore.hmm.emissions import Scored, Stream


def parted(frames: np.ndarray, streams: Sequence[Stream]) -> list[np.ndarray]:
    """Each stream's own columns of (..., features) `frames`."""
    return np.split(frames, np.cumsum([stream.width for stream in streams[:-1]], dtype=int), axis=-1)


def present(frames: np.ndarray) -> bool:
    """Whether a take has the stream of these columns."""
    return not np.isnan(frames).any()


def fused(streams: Sequence[Stream], frames: np.ndarray) -> Scored:
    """The mean scores of the streams that `frames` has, each weighted by its sureness.

    A network that has heard noise in training is less sure the more of it there is, so that is the estimate
    of noise. Unlike a ratio of energies, it also falls for a second voice or a strange face.
    """
    pairs = zip(streams, parted(frames, streams), strict=True)
    scored = [stream.scored(own) for stream, own in pairs if present(own)]
    if not scored:
        raise ValueError("the frames are not numbers")
    weights = np.array([each.sureness for each in scored], np.float32)
    scores, misfits = np.tensordot(
        weights / weights.sum(), [(each.scores, each.misfits) for each in scored], 1
    )
    return Scored(scores, misfits, float(weights.max()))
