"""Find when someone speaks, from the lips or from the sound."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from avcore.resampling import at_rate
from lipread.features.movement import coarse_looks
from lipread.features.sound import SOUND_HZ, audible
from lipread.tracking.track import MouthTrack

# A rest this long ends an utterance, and anything briefer than a syllable is a twitch or a click.
PAUSE_S, _SHORTEST_S = 0.5, 0.1
_RATE_HZ = 50
# The mouth moves while its look changes, over this many steps, by this share of its contrast and by this
# share of its briskest change.
_LAG, _LEAST_CHANGE, _BRISK_SHARE = 4, 0.08, 0.35
# A voice is louder than this share of the way from the background to the peak, in decibels; the background
# counts as no more than this far below the peak.
_LOUD_SHARE, _MOST_RANGE_DB = 0.3, 50


def find_speech(track: MouthTrack, pause_s: float = PAUSE_S) -> list[tuple[float, float]]:
    """The start and end of each stretch in which the mouth moves, on the track's clock."""
    looks = at_rate(coarse_looks(track), track.times_s, _RATE_HZ) / np.sqrt(track.images[0].size)
    padded = np.pad(looks, ((_LAG // 2, _LAG // 2), (0, 0)), "edge")
    change = uniform_filter1d(np.linalg.norm(padded[_LAG:] - padded[:-_LAG], axis=1), 5, mode="nearest")
    moving = change > max(_LEAST_CHANGE, _BRISK_SHARE * np.percentile(change, 95))
    first_s = float(track.times_s[0])
    return [(first_s + start_s, first_s + end_s) for start_s, end_s in _stretches(moving, pause_s)]


def find_voice(sound: np.ndarray, pause_s: float = PAUSE_S) -> list[tuple[float, float]]:
    """The start and end of each loud stretch of (samples,) at `SOUND_HZ`."""
    step = SOUND_HZ // _RATE_HZ
    if not audible(sound) or len(sound) < step:
        return []
    levels_db = 10 * np.log10(sound[: len(sound) // step * step].reshape(-1, step).var(axis=1) + 1e-12)
    quiet_db = max(np.percentile(levels_db, 10), levels_db.max() - _MOST_RANGE_DB)
    return _stretches(levels_db >= quiet_db + _LOUD_SHARE * (levels_db.max() - quiet_db), pause_s)


def _stretches(active: np.ndarray, pause_s: float) -> list[tuple[float, float]]:
    times_s = np.flatnonzero(active) / _RATE_HZ
    runs = np.split(times_s, np.flatnonzero(np.diff(times_s) > pause_s) + 1)
    return [(run.item(0), run.item(-1)) for run in runs if len(run) >= _SHORTEST_S * _RATE_HZ]
