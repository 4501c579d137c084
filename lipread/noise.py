"""Noise to test with, and to train with."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from avcore.corpora.tree import visible
from avcore.errors import LipsignError
from avcore.extraction import attempt
from avcore.sound import LONGEST_S, read_sound
from lipread.features.sound import SOUND_HZ, audible


@dataclass(frozen=True)
class Noise:
    """Recordings end to end, each as loud as the others; or, with no `samples`, white noise."""

    samples: np.ndarray | None = None

    @classmethod
    def load(cls, path: Path | str) -> "Noise":
        """The sound of one file, or of the files under a folder until there is half an hour of it."""
        path = Path(path)
        sounds: list[np.ndarray] = []
        waiting = [path] if path.exists() else []
        while waiting and sum(map(len, sounds)) < LONGEST_S * SOUND_HZ:
            if (file := waiting.pop(0)).is_dir():
                waiting += [each for each in visible(file) if not (each.is_symlink() and each.is_dir())]
            elif isinstance(
                sound := attempt(lambda f: read_sound(f, SOUND_HZ), file), np.ndarray
            ) and audible(sound):
                sounds.append(sound / sound.std())
        if not sounds:
            raise LipsignError(
                f"{path}: "
                + ("holds no sound to use as noise" if path.exists() else "no such folder or file")
            )
        return cls(np.concatenate(sounds))

    def mixed(self, speech: np.ndarray, snr_db: float, random: np.random.Generator) -> np.ndarray:
        """`speech` with a random stretch of this noise, whose power over the take is `snr_db` below it."""
        if self.samples is None:
            noise = random.standard_normal(len(speech), np.float32)
        else:
            noise = self.samples.take(
                random.integers(len(self.samples)) + np.arange(len(speech)), mode="wrap"
            )
        return speech + noise * np.float32(speech.std() / max(noise.std(), 1e-9) * 10 ** (-snr_db / 20))
