"""The feature sets that a user can choose."""

import numpy as np

from avcore.resampling import at_rate
from lipread.features import cepstrum
from lipread.features.appearance import appearance, standardised
from lipread.features.geometry import geometry, width_and_height
from lipread.features.hlac import hlac
from lipread.settings import FeatureSet
from lipread.tracking.track import MouthTrack

# Twice the usual frame rate, so that the shortest words still have several frames a sound.
RATE_HZ = 50.0
# A take's mean holds the speaker and the light, but for so short a take it holds some of the word too.
MEAN_REMOVED = 0.7

FEATURE_COUNTS = {FeatureSet.DEFAULT: 88, FeatureSet.PAPER: 74}
# The columns of each part of a set.
GROUPS = {
    FeatureSet.DEFAULT: {"picture": slice(0, 50), "edge": slice(50, 80), "lip shape": slice(80, 88)},
    FeatureSet.PAPER: {
        "first cepstral image": slice(0, 35),
        "second cepstral image": slice(35, 70),
        "width and height": slice(70, 74),
    },
}


def features(
    track: MouthTrack, feature_set: FeatureSet = FeatureSet.DEFAULT, normalised: bool = True
) -> np.ndarray:
    """The (frames, features) of a take, as float32 at `RATE_HZ`. The paper's set is always `normalised`."""
    if feature_set == FeatureSet.PAPER:
        return _paper(track)
    frames = at_rate(np.hstack([appearance(track.images), geometry(track.contours)]), track.times_s, RATE_HZ)
    return frames - MEAN_REMOVED * normalised * frames.mean(axis=0)


def _paper(track: MouthTrack) -> np.ndarray:
    pictures = at_rate(standardised(track.images), track.times_s, RATE_HZ)
    sizes = at_rate(width_and_height(track.contours), track.times_s, RATE_HZ)
    return np.hstack(
        [
            *hlac(cepstrum.cepstra(pictures, cepstrum.PICTURE_NOISE)),
            *cepstrum.cepstra(sizes, cepstrum.SIZE_NOISE),
        ]
    )
