"""Mel cepstra of the sound, a frame for each of the lips'."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from lipread.features.sets import RATE_HZ

SOUND_HZ = 16_000
_WINDOW, _BANDS, _TERMS = 400, 40, 16
# Each frame holds two windows, 10 ms apart: a plosive's burst is shorter than a frame.
_WINDOWS_A_FRAME = 2
SOUND_FEATURES = _WINDOWS_A_FRAME * _TERMS
# Energy under this share of the loudest band's counts as silence, so the quiet of every room looks alike.
_FLOOR = 1e-5
# A sound track that stays under this, 66 dB below full scale, was recorded with the microphone off.
_LEAST_PEAK = 5e-4


def audible(samples: np.ndarray) -> bool:
    """Whether there is anything to hear."""
    return bool(len(samples) and np.ptp(samples) > 2 * _LEAST_PEAK)


def sound_features(samples: np.ndarray) -> np.ndarray:
    """The (frames, 32) float32 cepstra of (samples,) at `SOUND_HZ`, at `RATE_HZ` from the first sample on.

    Their mean over the louder half of the frames, which holds the microphone and the gain, is taken out.
    """
    step = round(SOUND_HZ / RATE_HZ)
    hop, count = step // _WINDOWS_A_FRAME, len(samples) // step + 1
    emphasised = np.diff(samples, prepend=samples[:1]).astype(np.float32)
    padded = np.pad(emphasised, ((_WINDOW + hop) // 2, _WINDOW + step))
    windows = sliding_window_view(padded, _WINDOW)[::hop][: count * _WINDOWS_A_FRAME]
    bands = np.abs(fft.rfft(windows * np.hamming(_WINDOW).astype(np.float32))) ** 2 @ _mel_filters()
    cepstra = fft.dct(np.log(bands + _FLOOR * bands.max() + 1e-12), norm="ortho")[:, :_TERMS]
    cepstra -= cepstra[cepstra[:, 0] >= np.median(cepstra[:, 0])].mean(axis=0)
    return cepstra.reshape(count, SOUND_FEATURES)


@cache
def _mel_filters() -> np.ndarray:
    """(frequencies, bands) triangles, evenly spaced on the mel scale."""
    mels = np.log1p(fft.rfftfreq(_WINDOW, 1 / SOUND_HZ) / 700)
    places = mels / mels[-1] * (_BANDS + 1)
    return np.maximum(1 - np.abs(places[:, None] - np.arange(1, _BANDS + 1)), 0).astype(np.float32)
