"""Altered copies of a take, as another camera, face or room might have given it."""

import cv2
import numpy as np

from lipread.noise import Noise
from lipread.tracking.track import MouthTrack

# Standard deviations: of the framing in cells, and of the logarithms of size and of gamma.
_SHIFT, _ZOOM, _GAMMA = 0.6, 0.035, 0.15
_SNRS_DB, _OTHER_VOICE_PACE = (-5, 20), (0.75, 1.5)


def jittered(track: MouthTrack, random: np.random.Generator) -> MouthTrack:
    """The mouth a little moved, stretched and differently lit."""
    zooms = np.exp(random.normal(0, _ZOOM, 2)).astype(np.float32)
    _, height, width = track.images.shape
    across, down = (
        _resampler(n, zoom, random.normal(0, _SHIFT)) for n, zoom in zip((width, height), zooms, strict=True)
    )
    shades = 255 * np.linspace(0, 1, 256, dtype=np.float32) ** np.float32(np.exp(random.normal(0, _GAMMA)))
    images = (down @ shades[track.images] @ across.T).round().clip(0, 255).astype(np.uint8)
    return MouthTrack(track.times_s, track.contours * zooms, images)


def noisier(sound: np.ndarray, white: bool, random: np.random.Generator) -> np.ndarray:
    """`sound` under white noise, or under itself at another pitch, which stands in for a second voice."""
    places = np.arange(0, len(sound), random.uniform(*_OTHER_VOICE_PACE))
    noise = Noise() if white else Noise(np.interp(places, np.arange(len(sound)), sound).astype(np.float32))
    return noise.mixed(sound, random.uniform(*_SNRS_DB), random)


def _resampler(length: int, zoom: float, shift: float) -> np.ndarray:
    """The (length, length) matrix that stretches and moves a column. One product then serves every frame."""
    move = np.array([[1, 0, 0], [0, zoom, (1 - zoom) * (length - 1) / 2 + shift]])
    cells = np.eye(length, dtype=np.float32)
    return cv2.warpAffine(
        cells, move, (length, length), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
