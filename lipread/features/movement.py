"""Whether and when the mouth moves."""

import numpy as np

from lipread.features.appearance import cosine_terms, standardised
from lipread.tracking.track import MouthTrack

# Coarse enough that noise averages out.
_COARSE_TERMS = (8, 3)
# The mouth is at rest until it has gone this share of the furthest that it goes from its first or last look.
_ONSET_SHARE = 0.25
REST_KEPT_S = 0.16


def movement(track: MouthTrack) -> float:
    """How much the mouth's picture varies over a take, as a share of its contrast."""
    return float(np.sqrt(coarse_looks(track).var(axis=0).sum() / track.images[0].size))


def without_rests(track: MouthTrack) -> MouthTrack:
    """Cut the stillness before and after a word down to `REST_KEPT_S`."""
    coarse = coarse_looks(track)
    from_first, from_last = (np.linalg.norm(coarse - coarse[end], axis=1) for end in (0, -1))
    onset_s = track.times_s[from_first >= _ONSET_SHARE * from_first.max()][0]
    offset_s = track.times_s[from_last >= _ONSET_SHARE * from_last.max()][-1]
    earliest_s, latest_s = min(onset_s, offset_s) - REST_KEPT_S, max(onset_s, offset_s) + REST_KEPT_S
    return track[slice(*np.searchsorted(track.times_s, [earliest_s - 1e-3, latest_s + 1e-3]))]


def coarse_looks(track: MouthTrack) -> np.ndarray:
    """A few numbers for each frame, whose distances say how unlike two looks of the mouth are."""
    pictures = standardised(track.images)
    return cosine_terms(pictures, _COARSE_TERMS)[:, 1:]  # the first term is brightness, which flickers
