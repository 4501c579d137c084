"""Weigh streams against each other, such as sound against lips."""

from collections.abc import Sequence

import numpy as np

from avcore.hmm.emissions import Stream


def parted(frames: np.ndarray, streams: Sequence[Stream]) -> list[np.ndarray]:
    """Each stream's own columns of (..., features) `frames`."""
    return np.split(frames, np.cumsum([stream.width for stream in streams[:-1]], dtype=int), axis=-1)


def present(frames: np.ndarray) -> bool:
    """Whether a take has the stream of these columns."""
    return not np.isnan(frames).any()


def fused(streams: Sequence[Stream], frames: np.ndarray) -> np.ndarray:
    """The (frames, states) mean scores of the streams that `frames` has, each weighted by its sureness.

    A network that has heard noise in training is less sure the more of it there is, so that is the estimate
    of noise. Unlike a ratio of energies, it also falls for a second voice or a strange face.
    """
    pairs = zip(streams, parted(frames, streams), strict=True)
    scored = [stream.scored(own) for stream, own in pairs if present(own)]
    if not scored:
        raise ValueError("the frames are not numbers")
    scores, weights = zip(*scored, strict=True)
    return scores[0] if len(scores) == 1 else np.average(scores, axis=0, weights=np.float32(weights))
