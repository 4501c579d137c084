"""A microphone that hears announcement.wav, and then silence."""

from contextlib import nullcontext

import numpy as np

from avcore.sound import read_sound

RATE_HZ = 16_000
PortAudioError = OSError


def query_devices(kind):
    return {"default_samplerate": RATE_HZ}


def InputStream(samplerate, blocksize, channels, callback):
    sound = np.pad(read_sound("announcement.wav", RATE_HZ), (0, 30 * RATE_HZ))
    for start in range(0, len(sound), blocksize):
        callback(sound[start : start + blocksize, None], blocksize, None, None)
    return nullcontext()
