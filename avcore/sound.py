"""Sound from a file or a microphone, as mono float32 samples from -1 to 1."""

from collections.abc import Generator
from pathlib import Path
from queue import Empty, SimpleQueue

import av
import numpy as np

from avcore.errors import LipsignError
from avcore.media import open_media

LONGEST_S = 30 * 60
BLOCK_S = 0.25


def read_sound(path: Path | str, rate_hz: int) -> np.ndarray:
    """The first sound track of any file that FFmpeg reads, at `rate_hz`."""
    path, blocks, count = Path(path), [np.zeros(0, np.float32)], 0
    with open_media(path, "sound or video") as container:
        if not container.streams.audio:
            raise LipsignError(f"{path}: has no sound track")
        resampler = av.AudioResampler("flt", "mono", rate_hz)
        try:
            for frame in container.decode(audio=0):
                blocks += [part.to_ndarray()[0] for part in resampler.resample(frame)]
                count += frame.samples
                if count > LONGEST_S * frame.sample_rate:
                    raise LipsignError(f"{path}: is past the limit of {LONGEST_S // 60} minutes of sound")
        except (av.FFmpegError, ValueError) as error:
            raise LipsignError(f"{path}: the sound is damaged or cut off") from error
        blocks += [part.to_ndarray()[0] for part in resampler.resample(None)]
    return np.nan_to_num(np.concatenate(blocks))


def microphone(rate_hz: int, block_s: float = BLOCK_S) -> Generator[np.ndarray, None, None]:
    """Yield blocks of `block_s` from the default microphone, at `rate_hz`, until the caller stops."""
    try:
        import sounddevice
    except OSError as error:
        raise LipsignError("the microphone needs PortAudio; on Debian, install libportaudio2") from error
    heard: SimpleQueue[np.ndarray] = SimpleQueue()
    try:
        # Not every device can record at any rate, so it keeps its own. The queue holds what arrives while
        # the caller is busy.
        own_hz = round(sounddevice.query_devices(kind="input")["default_samplerate"])
        resampler = av.AudioResampler("flt", "mono", rate_hz)
        with sounddevice.InputStream(
            own_hz, round(block_s * own_hz), channels=1, callback=lambda block, *_: heard.put(block.T.copy())
        ):
            while True:
                frame = av.AudioFrame.from_ndarray(heard.get(timeout=5), format="flt", layout="mono")
                frame.sample_rate = own_hz
                yield from (part.to_ndarray()[0] for part in resampler.resample(frame))
    except (sounddevice.PortAudioError, Empty) as error:
        raise LipsignError("no microphone is working; plug one in and make it the default input") from error
