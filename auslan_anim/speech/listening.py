"""Hear a file, or one utterance from the microphone."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import TypeVar

import numpy as np

from auslan_anim.speech.engines import RATE_HZ, Engine, Heard, NoSpeechError, load_engine
from auslan_anim.speech.voice import voiced_spans_s
from avcore.errors import LipsignError
from avcore.sound import BLOCK_S, microphone, read_sound

# How long the microphone waits for speech to begin, the silence that ends it, and the most that is taken.
WAIT_S, PAUSE_S, LONGEST_S = 10.0, 1.0, 60.0
_RECENT_S = 3

T = TypeVar("T")


class CancelledError(LipsignError):
    """Listening was called off, and what had been heard was thrown away."""


@dataclass(frozen=True)
class Controls:
    """Set from another thread: `finish` takes the speech so far, as a pause would, and `cancel` drops it."""

    finish: Event = field(default_factory=Event)
    cancel: Event = field(default_factory=Event)

    def over(self, blocks: Iterable[T]) -> Iterator[T]:
        """Pass `blocks` of sound, or frames, on until either is set."""
        for block in blocks:
            if self.cancel.is_set():
                raise CancelledError("listening was cancelled")
            yield block
            if self.finish.is_set():
                return


def hear_file(path: Path | str, engine: Engine | None = None) -> Heard:
    """The English spoken in a sound or video file."""
    samples, step = read_sound(path, RATE_HZ), round(BLOCK_S * RATE_HZ)
    blocks = (samples[start : start + step] for start in range(0, len(samples), step))
    try:
        return _hear(blocks, engine or load_engine(), lambda _: None)
    except NoSpeechError as error:
        raise NoSpeechError(f"{path}: {error}") from error


def hear_microphone(
    engine: Engine | None = None,
    so_far: Callable[[str], None] = lambda _: None,
    controls: Controls | None = None,
) -> Heard:
    """Listen until the speaker pauses. `so_far` is told early guesses, if the engine makes any."""
    engine = engine or load_engine()
    with closing(microphone(RATE_HZ)) as blocks:
        return _hear(until_pause((controls or Controls()).over(blocks)), engine, so_far)


def until_pause(blocks: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Pass `blocks` on until speech has been followed by `PAUSE_S` of none, or none has begun in `WAIT_S`."""
    recent, now_s, stop_s = np.zeros(0, np.float32), 0.0, WAIT_S
    for block in blocks:
        yield block
        recent, now_s = np.concatenate([recent, block])[-_RECENT_S * RATE_HZ :], now_s + len(block) / RATE_HZ
        if voiced := voiced_spans_s(recent):
            stop_s = now_s - len(recent) / RATE_HZ + voiced[-1][1] + PAUSE_S
        if now_s >= stop_s:
            return
        if now_s > LONGEST_S:
            raise LipsignError(f"there was no pause in {LONGEST_S:g} s; say a sentence or two at a time")


def _hear(blocks: Iterable[np.ndarray], engine: Engine, so_far: Callable[[str], None]) -> Heard:
    heard = Heard(tuple(engine.words(blocks, so_far)))
    if not any(map(str.isalnum, heard.text)):
        raise NoSpeechError("no speech heard")
    return heard
