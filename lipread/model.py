"""Step 4 of the method: a trained reader of words or sentences, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.hmm.adaptation import adapt
from avcore.hmm.confidence import Calibration
from avcore.hmm.emissions import Gaussians, Stream
from avcore.hmm.grammar import Grammar
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.recogniser import Recogniser
from avcore.hmm.words import WordHmms
from avcore.reading import LEAST_CONFIDENCE, Reading
from avcore.subtitles import Timed
from lipread.features import RATE_HZ
from lipread.settings import FeatureSet, Modality, Region
from lipread.tracking.track import MouthTrack
from lipread.units import with_words
from lipread.utterance import Frontend, Utterance

MODEL_FORMAT = ArchiveFormat("lipread word model", 2)

RECIPE = Recipe(epochs=20, word_penalty=20.0)
# A mouth is still if it moves less than this share of the training takes' median, or than noise alone does.
STILL_SHARE, NOISE_MOVEMENT = 1 / 3, 0.03

STILL, SILENT, TOO_SHORT = "the mouth is still", "there is no voice", "too short for a sentence"
UNKNOWN = "unlike anything that the model knows"


@dataclass(frozen=True)
class LipModel:
    """A recogniser, with the kind of picture and the features that it was trained on."""

    recogniser: Recogniser
    region: Region
    frontend: Frontend
    least_movement: float

    @classmethod
    def fit(cls, utterances: Sequence[Utterance], examples: Sequence[Example], region: Region) -> "LipModel":
        """Learn the words, the confidence and the threshold of stillness from these takes alone.

        Each of `examples` is `Utterance.example` of one of `utterances`.
        """
        from avcore.hmm.fitting import fit  # reading needs neither hmmlearn nor its start-up

        frontend = utterances[0].frontend
        recipe = replace(RECIPE, streams=frontend.widths[:-1], epochs=RECIPE.epochs * frontend.stages.network)
        if frontend.modality != Modality.VIDEO:
            if all(utterance.sound is None for utterance in utterances):
                raise LipsignError("none of the takes to train on has any sound")
            # However well the clean takes are read, it is the network that learns to bear with noise.
            recipe = replace(recipe, errors_worth_a_network=0)
        elif frontend.feature_set == FeatureSet.PAPER:
            recipe = replace(recipe, epochs=0)  # the paper has none, and one gains nothing on its features
        usual = np.median([utterance.movement for utterance in utterances if utterance.track] or 0)
        return cls(fit(examples, recipe), region, frontend, max(STILL_SHARE * float(usual), NOISE_MOVEMENT))

    @property
    def words(self) -> list[str]:
        """The words that it can read."""
        return sorted(set(self.recogniser.grammar.words.tolist()))

    @property
    def feature_set(self) -> FeatureSet:
        return self.frontend.feature_set

    @property
    def hears(self) -> bool:
        """Whether it uses sound, when there is some."""
        return self.frontend.modality != Modality.VIDEO

    @property
    def reads_sentences(self) -> bool:
        """Whether one word may follow another."""
        return bool(len(self.recogniser.grammar.sources))

    def with_grammar(self, grammar: Grammar) -> "LipModel":
        """A copy that reads the sentences of `grammar`. Words with no takes are built from phonemes."""
        hmms = with_words(self.recogniser.hmms, grammar.words.tolist())
        grammar = grammar.weighted(RECIPE.grammar_scale, RECIPE.word_penalty)
        return replace(self, recogniser=replace(self.recogniser, hmms=hmms, grammar=grammar))

    def adapted(self, examples: Sequence[Example]) -> "LipModel":
        """A copy that is moved toward the speaker of `examples`."""
        return replace(self, recogniser=adapt(self.recogniser, examples))

    def read(
        self, track: MouthTrack | None, sound: np.ndarray | None = None, start_s: float = 0.0
    ) -> Reading:
        """Read one utterance. `sound` is at `SOUND_HZ`, and starts with the `track` or else at `start_s`."""
        return self.recognise(Utterance.of(self.frontend, track, sound, start_s))

    def recognise(self, utterance: Utterance | None) -> Reading:
        """Rank what may have been said. The words' times are on the utterance's clock."""
        if not utterance:
            return Reading(doubt=SILENT if self.hears else "no face")
        still = utterance.movement < self.least_movement
        if not (found := self.recogniser.decode(utterance.frames)):
            return Reading(doubt=STILL if still else TOO_SHORT)
        if still:
            return Reading(found.ranked, STILL)
        start_s = utterance.start_s
        words = tuple(
            Timed(
                w.text,
                round(start_s + w.start / RATE_HZ, 3),
                round(start_s + w.end / RATE_HZ, 3),
                w.confidence,
            )
            for w in found.words
        )
        weakest, doubt = min(words, key=lambda word: word.confidence), ""
        if found.strange:
            doubt = UNKNOWN
        elif weakest.confidence <= LEAST_CONFIDENCE:
            doubt = "no word stands out" + f" where {weakest.text!r} was read" * (len(words) > 1)
        return Reading(found.ranked, doubt, found.ranked[0][1], words)

    def save(self, path: Path | str) -> None:
        """Write the model to one file."""
        settings = {
            "region": self.region,
            "features": self.feature_set,
            "modality": self.frontend.modality,
            "least_movement": self.least_movement,
        }
        MODEL_FORMAT.save(Path(path), settings, self.recogniser.arrays())

    @classmethod
    def load(cls, path: Path | str) -> "LipModel":
        """Read a model that `save` wrote."""
        settings, arrays = MODEL_FORMAT.load(Path(path))
        try:
            if "modality" not in settings:
                settings, arrays = settings | {"modality": Modality.VIDEO}, _from_version_1(settings, arrays)
            recogniser = Recogniser.from_arrays(arrays)
            frontend = Frontend(FeatureSet(settings["features"]), Modality(settings["modality"]))
            if tuple(stream.width for stream in recogniser.streams) != frontend.widths:
                raise ValueError("the HMMs are for other features")
            return cls(recogniser, Region(settings["region"]), frontend, float(settings["least_movement"]))
        except (KeyError, IndexError, TypeError, ValueError) as error:
            raise MODEL_FORMAT.damaged(Path(path)) from error


def _from_version_1(settings: dict[str, Any], arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The first format held words of the lips alone, with Gaussians."""
    words = arrays["words"].tolist()
    hmms = WordHmms.of(dict(zip(words, np.diff(arrays["bounds"]).tolist(), strict=True)))
    stream = Stream(Gaussians(**{name: arrays[name] for name in Gaussians.__dataclass_fields__}))
    return Recogniser(hmms, (stream,), Grammar.choice(words), Calibration(settings["sharpness"])).arrays()
