"""A trained reader of signed sentences: how it learns, what it reads, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.recogniser import Recogniser
from avcore.reading import LEAST_CONFIDENCE, Reading
from avcore.video.read import DEFAULT_FPS
from signread.features.running import LONGEST_SENTENCE_S, RATE_HZ, Running
from signread.features.sample import NoSignError, Sample
from signread.features.scaling import Scaling
from signread.features.timings import Signed
from signread.recordings import Recording, read_recording
from signread.streams import Stream

MODEL_FORMAT = ArchiveFormat("signread sentence model", 1)


# Chosen on held-out training sentences. The filler is the movement from one sign to the next.
RECIPE = Recipe(
    frames_per_state=2.5,
    fewest_states=2,
    most_states=10,
    silence_states=4,
    filler_states=1,
    dimensions=24,
    ridge=0.5,
    prior_frames=1000,
    epochs=60,
    network_offsets=(-14, -9, -5, -2, 0, 2, 5, 9, 14),
    fewest_sightings=1,
    grammar_scale=16,
)


@dataclass(frozen=True, eq=False)
class SentenceModel:
    """The `scaling` that makes frames of a take's features, and the `recogniser` of those."""

    scaling: Scaling
    recogniser: Recogniser

    @classmethod
    def fit(cls, takes: Sequence[Signed], recipe: Recipe = RECIPE) -> "SentenceModel":
        """Learn each sign, the movement between signs, and which signs follow which."""
        from avcore.hmm.fitting import fit  # reading needs neither hmmlearn nor its start-up

        if len(signs := {sign for take in takes for sign in take.signs}) < 2:
            raise LipsignError(f"two signs or more are needed, but there are usable takes of {len(signs)}")
        samples = [_sample(take.running) for take in takes]
        scaling = Scaling.fit(samples, (Stream.HANDS, Stream.HEAD))
        if not any(take.running.streams[Stream.HANDS] for take in takes):
            scaling = Scaling.fit(samples, (Stream.HEAD, Stream.FACE))
        if not scaling.gain.any():
            raise LipsignError("nothing varies in the takes, so there is nothing to learn")
        examples = [Example(scaling.frames(s), t.signs, t.spans) for s, t in zip(samples, takes, strict=True)]
        # Aligning anew only blurs times that people gave.
        return cls(
            scaling, fit(examples, replace(recipe, alignments=0) if all(t.spans for t in takes) else recipe)
        )

    @property
    def words(self) -> list[str]:
        """The signs that it knows."""
        return self.recogniser.words

    def frames(self, running: Running) -> np.ndarray:
        """What the recogniser is given: (frames, features)."""
        return self.scaling.frames(_sample(running))

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """Read the sentences in a take of any kind. A file that cannot be read raises `LipsignError`."""
        return self.recognise(read_recording(path, fps))

    def recognise(self, recording: Recording) -> Reading:
        """Read a `recording`. If it is not sure, the text is None, and the words are still its best guess."""
        try:
            return self.reading(Running.of(recording))
        except NoSignError as error:
            return Reading(doubt=str(error))

    def reading(self, running: Running) -> Reading:
        """What `recognise` makes of running signing. A pause of a second parts one sentence from the next."""
        if not self.scaling.sees(sample := _sample(running)):
            return Reading(
                doubt=f"the take has none of what the model reads: {', '.join(self.scaling.widths)}"
            )
        frames, stretches = self.scaling.frames(sample), running.sentences()
        if any(stretch.stop - stretch.start > LONGEST_SENTENCE_S * RATE_HZ for stretch in stretches):
            return Reading(doubt=f"a sentence runs for over {LONGEST_SENTENCE_S:g} s; cut the take shorter")
        found = [(s.start, read) for s in stretches if (read := self.recogniser.decode(frames[s]))]
        if not found:
            return Reading(doubt="no movement")
        words = tuple(
            running.timed(word.text, first + word.start, first + word.end, word.confidence)
            for first, sentence in found
            for word in sentence.words
        )
        confidence = prod(word.confidence for word in words)
        ranked = found[0][1].ranked if len(found) == 1 else ((" ".join(w.text for w in words), confidence),)
        guess = ("best guess: " + " ".join(f"{word.text} ({word.confidence:.0%})" for word in words),)
        if any(sentence.strange for _, sentence in found):
            return Reading(ranked, "unlike any sentence that the model knows", confidence, words, guess)
        if confidence <= LEAST_CONFIDENCE:
            return Reading(ranked, "some sign is likely to be wrong", confidence, words, guess)
        return Reading(ranked, "", confidence, words)

    def save(self, path: Path | str) -> None:
        """Write the model to one file."""
        scaling = self.scaling
        arrays = self.recogniser.arrays() | {"mean": scaling.mean, "gain": scaling.gain}
        MODEL_FORMAT.save(Path(path), {"streams": scaling.streams, "widths": scaling.widths}, arrays)

    @classmethod
    def load(cls, path: Path | str) -> "SentenceModel":
        """Read a model that `save` wrote."""
        settings, arrays = MODEL_FORMAT.load(Path(path))
        try:
            streams = tuple(map(Stream, settings["streams"]))
            scaling = Scaling(streams, dict(settings["widths"]), arrays["mean"], arrays["gain"])
            model = cls(scaling, Recogniser.from_arrays(arrays))
            width = sum(stream.width for stream in model.recogniser.streams)
            if not scaling.mean.shape == scaling.gain.shape == (sum(scaling.widths.values()),) == (width,):
                raise ValueError("the scaling is for other features")
        except (KeyError, TypeError, ValueError) as error:
            raise MODEL_FORMAT.damaged(Path(path)) from error
        return model


def _sample(running: Running) -> Sample:
    hands = dict(running.streams[Stream.HANDS])
    if running.has_hands:
        hands["velocities"] = running.velocities.reshape(len(running), -1)
    return Sample(running.streams | {Stream.HANDS: hands}, slice(None), 0.0, 0.0)
