"""Step 4 of the method: a trained lip reader, what it reads, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.hmm.recogniser import Recogniser
from avcore.reading import Reading
from lipread.features import FEATURE_COUNTS, features
from lipread.features.movement import movement, without_rests
from lipread.settings import FeatureSet, Region
from lipread.tracking.track import MouthTrack

MODEL_FORMAT = ArchiveFormat("lipread word model", 1)

# A word is named only when it is likelier than all the others together.
LEAST_CONFIDENCE = 0.5
# A mouth is still if it moves less than this share of the training takes' median, or than noise alone does.
STILL_SHARE, NOISE_MOVEMENT = 1 / 3, 0.03


@dataclass(frozen=True)
class Utterance:
    """What is kept of a take for recognition: (frames, features), and how much the mouth moved."""

    frames: np.ndarray
    movement: float

    @classmethod
    def of(cls, track: MouthTrack, feature_set: FeatureSet) -> "Utterance":
        """The features of the part of `track` in which the mouth moves."""
        spoken = without_rests(track)
        return cls(features(spoken, feature_set), movement(spoken))


@dataclass(frozen=True)
class LipModel:
    """Word HMMs, with the kind of picture and the features that they were trained on."""

    recogniser: Recogniser
    region: Region
    feature_set: FeatureSet
    least_movement: float

    @classmethod
    def fit(
        cls, utterances: Sequence[Utterance], labels: Sequence[str], region: Region, feature_set: FeatureSet
    ) -> "LipModel":
        """Learn the words, the confidence and the threshold of stillness from these takes alone."""
        usual = float(np.median([utterance.movement for utterance in utterances]))
        recogniser = Recogniser.train([utterance.frames for utterance in utterances], labels)
        return cls(recogniser, region, feature_set, max(STILL_SHARE * usual, NOISE_MOVEMENT))

    @property
    def words(self) -> list[str]:
        """The words that it knows."""
        return self.recogniser.words

    def recognise(self, utterance: Utterance) -> Reading:
        """Rank the words for one take."""
        ranked = tuple(self.recogniser.ranked(utterance.frames))
        if utterance.movement < self.least_movement:
            return Reading(ranked, "the mouth is still")
        confidence = ranked[0][1]
        return Reading(ranked, "" if confidence > LEAST_CONFIDENCE else "no word stands out", confidence)

    def save(self, path: Path | str) -> None:
        """Write the model to one file."""
        settings = {
            "region": self.region,
            "features": self.feature_set,
            "least_movement": self.least_movement,
        }
        MODEL_FORMAT.save(Path(path), settings, self.recogniser.arrays())

    @classmethod
    def load(cls, path: Path | str) -> "LipModel":
        """Read a model that `save` wrote."""
        settings, arrays = MODEL_FORMAT.load(Path(path))
        try:
            recogniser, feature_set = Recogniser.from_arrays(arrays), FeatureSet(settings["features"])
            if recogniser.streams[0].width != FEATURE_COUNTS[feature_set]:
                raise ValueError("the HMMs are for other features")
            return cls(recogniser, Region(settings["region"]), feature_set, float(settings["least_movement"]))
        except (KeyError, TypeError, ValueError) as error:
            raise MODEL_FORMAT.damaged(Path(path)) from error
