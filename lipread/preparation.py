"""From a corpus's takes to utterances and their words. Each take that cannot be used is logged."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from avcore.batch import Batch
from avcore.corpora import Kinds, Problem, Take
from avcore.errors import LipsignError
from avcore.extraction import problems_of, values_of
from avcore.hmm.grammar import Grammar
from avcore.hmm.recipe import Example
from lipread.extraction import extract, extract_sounds, is_sound, sound_of
from lipread.features.sound import SOUND_HZ
from lipread.model import SILENT, LipModel
from lipread.settings import Modality, Region
from lipread.tracking.stream import corpus_region
from lipread.tracking.track import MouthTrack
from lipread.utterance import Frontend, Utterance
from vocab.grammar import words_of

log = logging.getLogger(__name__)

# One take to learn a word from, and one to check it on.
FEWEST_TAKES = 2
_TAKES_SAMPLED = 9


@dataclass(frozen=True)
class Prepared:
    """Takes as they were recorded. Each take's number is in either `utterances` or `problems`.

    Attributes
    ----------
    contents : a key for each take, which its copies share
    sounds : each starts with its track, if it has one
    """

    takes: Sequence[Take]
    contents: list[str]
    region: Region
    frontend: Frontend
    tracks: Mapping[int, MouthTrack]
    sounds: Mapping[int, np.ndarray]
    problems: Mapping[int, Problem]

    @cached_property
    def utterances(self) -> dict[int, Utterance]:
        """Those of the takes that can be used."""
        numbers = (number for number in range(len(self.takes)) if number not in self.problems)
        return {n: utterance for n in numbers if (utterance := self.utterance(n, self.sounds.get(n)))}

    def utterance(self, number: int, sound: np.ndarray | None) -> Utterance | None:
        """A take with this `sound`, which need not be its own."""
        return Utterance.of(self.frontend, self.tracks.get(number), sound, self.takes[number].start_s)

    def example(self, number: int, sentence: bool) -> Example:
        """A take to learn from: as a `sentence` of words, or with its whole text as one."""
        take = self.takes[number]
        return self.utterances[number].example(words_of(take.text) if sentence else (take.text,), take.words)

    def fit(self, numbers: Sequence[int], sentences: bool, grammar: Grammar | None = None) -> LipModel:
        """A model of the takes with these `numbers`."""
        utterances = [self.utterances[number] for number in numbers]
        model = LipModel.fit(utterances, [self.example(number, sentences) for number in numbers], self.region)
        return model.with_grammar(grammar) if grammar else model

    def without(self, causes: Mapping[int, str]) -> "Prepared":
        """A copy in which these takes have failed too."""
        new = {n: Problem(self.takes[n].path, cause) for n, cause in causes.items() if n not in self.problems}
        for problem in new.values():
            log.warning("failed %s", problem)
        return replace(self, problems={**self.problems, **new}) if new else self


def prepare(takes: Sequence[Take], region: Region, frontend: Frontend, batch: Batch) -> Prepared:
    """Track and hear `takes`, as far as `frontend` needs."""
    if frontend.modality == Modality.AUDIO:
        heard = extract_sounds(takes, batch)
        contents, region = [item.content for item in heard], Region.FACE if region == Region.AUTO else region
        prepared = Prepared(takes, contents, region, frontend, {}, values_of(heard), problems_of(heard))
        return prepared.without({n: SILENT for n in prepared.sounds if n not in prepared.utterances})
    if region == Region.AUTO and (region := corpus_region(takes)) == Region.MOUTH:
        log.info("No faces in a sample of the takes: reading them as ready-cut mouths")
    seen = extract(takes, region, batch, frontend.stages)
    tracks, sounds = values_of(seen), {}
    for number, track in tracks.items() if frontend.modality == Modality.BOTH else ():
        if (sound := sound_of(takes[number])) is not None:
            sounds[number] = sound[max(0, round((track.times_s[0] - takes[number].start_s) * SOUND_HZ)) :]
    return Prepared(
        takes, [item.content for item in seen], region, frontend, tracks, sounds, problems_of(seen)
    )


def prepare_to_learn(
    takes: Sequence[Take], sentences: bool, region: Region, frontend: Frontend, batch: Batch
) -> Prepared:
    """`prepare`, and set aside what cannot be learned. Too small a corpus is refused before tracking."""
    _need_two_words(takes, sentences)
    prepared = prepare(takes, region, frontend, batch)
    usable = [take for number, take in enumerate(takes) if number not in prepared.problems]
    counts = Counter(take.text for take in usable)
    if sentences:
        causes = {n: "its text has no words" for n, take in enumerate(takes) if not words_of(take.text)}
    else:
        rare = {n: take.text for n, take in enumerate(takes) if counts[take.text] < FEWEST_TAKES}
        causes = {
            n: f"too few takes of {text!r}: a word needs {FEWEST_TAKES} that can be used"
            for n, text in rare.items()
        }
    prepared = prepared.without(causes)
    _need_two_words(usable, sentences)
    return prepared


def kinds_for(modality: Modality | None) -> Kinds:
    """The takes that a corpus may hold."""
    return Kinds.VIDEO | Kinds.SOUND if modality in (None, Modality.AUDIO) else Kinds.VIDEO


def recorded_modality(takes: Sequence[Take]) -> Modality:
    """What most of a sample of `takes` have."""
    sample = takes[:: max(1, len(takes) // _TAKES_SAMPLED)]
    if 2 * sum(is_sound(take.path) for take in sample) > len(sample):
        return Modality.AUDIO
    return (
        Modality.BOTH
        if 2 * sum(sound_of(take) is not None for take in sample) > len(sample)
        else Modality.VIDEO
    )


def _need_two_words(takes: Sequence[Take], sentences: bool) -> None:
    counts = Counter(
        word for take in takes for word in (set(words_of(take.text)) if sentences else [take.text])
    )
    if sum(count >= FEWEST_TAKES for count in counts.values()) < 2:
        have = ", ".join(f"{word!r} has {count}" for word, count in counts.most_common(3)) or "there are none"
        raise LipsignError(
            f"too few takes: two words or more need {FEWEST_TAKES} usable takes each, but {have}"
        )
