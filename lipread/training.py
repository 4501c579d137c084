"""Train a lip reader on a corpus."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from avcore.batch import Batch, run_all
from avcore.corpora import Problem, Take, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.trial import Training
from avcore.extraction import Extracted
from lipread.extraction import extract
from lipread.model import LipModel, Utterance
from lipread.settings import FeatureSet, Region
from lipread.tracking.stream import corpus_region
from lipread.tracking.track import MouthTrack

log = logging.getLogger(__name__)

# One take to learn a word from, and one to check it on.
FEWEST_TAKES = 2


@dataclass(frozen=True)
class Prepared:
    """Takes made ready for recognition. Each take's number is in either `utterances` or `problems`."""

    extracted: list[Extracted[MouthTrack]]
    region: Region
    feature_set: FeatureSet
    utterances: dict[int, Utterance]
    problems: dict[int, Problem]

    def fit(self, numbers: Sequence[int]) -> LipModel:
        """A model of the takes with these `numbers`."""
        labels = [self.extracted[number].take.text for number in numbers]
        return LipModel.fit(
            [self.utterances[number] for number in numbers], labels, self.region, self.feature_set
        )


def train(
    corpus: Path | str,
    *,
    feature_set: FeatureSet = FeatureSet.DEFAULT,
    region: Region = Region.AUTO,
    batch: Batch | None = None,
) -> Training[LipModel]:
    """Learn every word of `corpus` that has enough usable takes."""
    found = read_corpus(corpus)
    prepared = prepare(found.takes, region, feature_set, batch or Batch())
    (model,) = run_all(prepared.fit, [list(prepared.utterances)], "Training")
    return Training(
        model, model.words, len(prepared.utterances), tuple(prepared.problems.values()), found.strays
    )


def prepare(takes: Sequence[Take], region: Region, feature_set: FeatureSet, batch: Batch) -> Prepared:
    """Track `takes` and make their features. Each take that cannot be used is logged with its cause."""
    # Saying so now spares the wait for tracking a corpus of sentences.
    _need_two_words(Counter(take.text for take in takes))
    if region == Region.AUTO and (region := corpus_region(takes)) == Region.MOUTH:
        log.info("No faces in a sample of the takes: reading them as ready-cut mouths")
    extracted = extract(takes, region, batch)
    counts = Counter(item.take.text for item in extracted if item.value)
    problems, tracks = {}, {}
    for number, item in enumerate(extracted):
        if item.value and counts[item.take.text] >= FEWEST_TAKES:
            tracks[number] = item.value
        else:
            too_few = f"too few takes of {item.take.text!r}: a word needs {FEWEST_TAKES} that can be used"
            problems[number] = item.problem or Problem(item.take.path, too_few)
            if item.value:
                log.warning("failed %s", problems[number])
    _need_two_words(counts)
    made = run_all(lambda track: Utterance.of(track, feature_set), list(tracks.values()), "Features", jobs=1)
    return Prepared(extracted, region, feature_set, dict(zip(tracks, made, strict=True)), problems)


def _need_two_words(counts: Counter[str]) -> None:
    if sum(count >= FEWEST_TAKES for count in counts.values()) < 2:
        have = ", ".join(f"{word!r} has {count}" for word, count in counts.most_common(3)) or "there are none"
        raise LipsignError(
            f"too few takes: two words or more need {FEWEST_TAKES} usable takes each, but {have}"
        )
