"""One stretch of speech, from its lips and sound to the frames that the recogniser takes."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from avcore.hmm.recipe import Example
from avcore.subtitles import Timed
from lipread.augmentation import jittered, noisier
from lipread.features import FEATURE_COUNTS, GROUPS, RATE_HZ, features
from lipread.features.movement import REST_KEPT_S, movement, without_rests
from lipread.features.sound import SOUND_FEATURES, SOUND_HZ, audible, sound_features
from lipread.settings import ALL_STAGES, FeatureSet, Modality, Stages
from lipread.speech import find_voice
from lipread.tracking.track import MouthTrack

_VARIANTS = 3


@dataclass(frozen=True)
class Frontend:
    """Which features are made. With both modalities, the lips' columns come first."""

    feature_set: FeatureSet = FeatureSet.DEFAULT
    modality: Modality = Modality.VIDEO
    stages: Stages = ALL_STAGES

    @property
    def widths(self) -> tuple[int, ...]:
        """The features of each stream."""
        lips = (FEATURE_COUNTS[self.feature_set],) * (self.modality != Modality.AUDIO)
        return lips + (SOUND_FEATURES,) * (self.modality != Modality.VIDEO)

    def frames(self, track: MouthTrack | None, sound: np.ndarray | None) -> np.ndarray:
        """The (frames, features) of lips and sound that start together. A missing stream is NaN."""
        lips = heard = None
        if track:
            lips = features(track, self.feature_set, self.stages.normalised)
            if self.stages.without:
                lips[:, GROUPS[self.feature_set][self.stages.without]] = 0
        if sound is not None:
            heard = sound_features(sound)
        streams = {Modality.VIDEO: [lips], Modality.AUDIO: [heard], Modality.BOTH: [lips, heard]}[
            self.modality
        ]
        count = next(len(stream) for stream in streams if stream is not None)
        return np.hstack(
            [
                np.full((count, width), np.nan)
                if own is None
                else own.take(range(count), axis=0, mode="clip")
                for own, width in zip(streams, self.widths, strict=True)
            ],
            dtype=np.float32,
        )


@dataclass(frozen=True)
class Utterance:
    """The lips and the sound from `start_s` on, with the rests before and after cut short."""

    frontend: Frontend
    track: MouthTrack | None
    sound: np.ndarray | None
    start_s: float

    @classmethod
    def of(
        cls,
        frontend: Frontend,
        track: MouthTrack | None,
        sound: np.ndarray | None = None,
        start_s: float = 0.0,
    ) -> "Utterance | None":
        """None if there is nothing that `frontend` can use.

        `sound` is at `SOUND_HZ`. It starts with the `track`, or else at `start_s`.
        """
        start_s = float(track.times_s[0]) if track else start_s
        if sound is None or frontend.modality == Modality.VIDEO:
            sound = np.zeros(0, np.float32)
        if track and frontend.modality != Modality.AUDIO:
            track = without_rests(track)
            first_s, last_s = (track.times_s[[0, -1]] - start_s).tolist()
        elif audible(sound):
            voiced = find_voice(sound) or [(0, len(sound) / SOUND_HZ)]
            track, first_s, last_s = None, max(voiced[0][0] - REST_KEPT_S, 0), voiced[-1][1] + REST_KEPT_S
        else:
            return None
        sound = sound[round(first_s * SOUND_HZ) : round(last_s * SOUND_HZ)]
        return cls(frontend, track, sound if audible(sound) or not track else None, start_s + first_s)

    @cached_property
    def frames(self) -> np.ndarray:
        """The (frames, features), at `RATE_HZ`."""
        return self.frontend.frames(self.track, self.sound)

    @cached_property
    def movement(self) -> float:
        """How much the mouth moved; infinite if it was only heard."""
        return movement(self.track) if self.track else np.inf

    def example(self, words: tuple[str, ...], times: tuple[Timed, ...] = ()) -> Example:
        """This as a take of `words` to learn from, with their `times` if the corpus gives them."""
        edges = np.array([(word.start_s, word.end_s) for word in times if len(times) == len(words) > 1])
        spans = np.rint((edges - self.start_s) * RATE_HZ).clip(0, len(self.frames)).astype(int).tolist()
        return Example(self.frames, words, tuple(map(tuple, spans)), lambda: self._variants)

    @cached_property
    def _variants(self) -> list[np.ndarray]:
        # Seeded by the take itself, so that neither its place in a corpus nor the other takes matter.
        random = np.random.default_rng(zlib.crc32(self.frames.tobytes()))
        return [
            self.frontend.frames(
                self.track and jittered(self.track, random),
                None if self.sound is None else noisier(self.sound, variant == 0, random),
            )
            for variant in range(_VARIANTS)
        ]
