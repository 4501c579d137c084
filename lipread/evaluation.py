"""Measure how well a corpus's words can be read."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from avcore.batch import Batch
from avcore.corpora import Problem, Take
from avcore.evaluation.kinds import Split
from avcore.evaluation.report import write_report
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Trial
from avcore.reading import Reading
from lipread.features.movement import without_rests
from lipread.settings import FeatureSet, Region
from lipread.tracking.track import MouthTrack
from lipread.training import Prepared, prepare

_FRAMES_PICTURED = 13


@dataclass(frozen=True, kw_only=True)
class LipEvaluation(Evaluation):
    """An `Evaluation` with the mouths that it read."""

    tracks: dict[Take, MouthTrack]

    def write_report(self, path: Path | str) -> None:
        """Write an HTML page of the scores, the confusion matrix and the mouths that were read wrongly."""
        write_report(path, self, self._picture)

    def _picture(self, take: Take) -> np.ndarray:
        images = without_rests(self.tracks[take]).images
        shown = np.linspace(0, len(images) - 1, min(len(images), _FRAMES_PICTURED)).round().astype(int)
        return cv2.resize(np.hstack(list(images[shown])), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)


def evaluate(
    corpus: Path | str,
    *,
    split: Split | None = None,
    test: Path | str | None = None,
    folds: int = 5,
    seed: int = 0,
    feature_set: FeatureSet = FeatureSet.DEFAULT,
    region: Region = Region.AUTO,
    batch: Batch | None = None,
) -> LipEvaluation:
    """Train and test within `corpus` by `split`; or train on all of it, and `test` on another corpus.

    Whatever is fitted is fitted anew in each round, without the tested takes or any copy of them.
    """
    batch = batch or Batch()
    trial = Trial.plan(corpus, Protocol(split, test, folds, seed))
    prepared = prepare(trial.takes, region, feature_set, batch)
    contents = [item.content for item in prepared.extracted]
    settings = {"features": feature_set, "region": prepared.region}
    evaluation = trial.run(partial(_test, prepared), contents, prepared.problems, batch, settings)
    tracks = {item.take: item.value for item in prepared.extracted if item.value}
    return LipEvaluation(**vars(evaluation), tracks=tracks)


def _test(prepared: Prepared, training: list[int], tested: list[int]) -> list[Reading | Problem]:
    model = prepared.fit(training)
    known = set(model.words)

    def result(number: int) -> Reading | Problem:
        take = prepared.extracted[number].take
        if take.text not in known:
            return Problem(take.path, f"too few takes of {take.text!r}: none is left to train on")
        return model.recognise(prepared.utterances[number])

    return [result(number) for number in tested]
