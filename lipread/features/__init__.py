"""Step 3 of the method: from a `MouthTrack` to a (frames, features) array at `RATE_HZ`.

The default set is `appearance` and `geometry`; the paper's is `cepstrum` and `hlac`. `sound` has
those of the voice.
"""

from lipread.features.sets import FEATURE_COUNTS, GROUPS, RATE_HZ, features
from lipread.features.sound import SOUND_HZ

__all__ = ["FEATURE_COUNTS", "GROUPS", "RATE_HZ", "SOUND_HZ", "features"]
