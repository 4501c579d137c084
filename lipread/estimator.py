"""The recogniser as a scikit-learn classifier, for its cross-validation, searches and metrics."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from avcore.batch import Batch
from avcore.corpora import Take
from avcore.corpora.corpus import are_sentences
from avcore.errors import LipsignError
from avcore.reading import Reading
from lipread.model import LipModel
from lipread.preparation import Prepared, prepare
from lipread.settings import FeatureSet, Modality, Region
from lipread.tracking.track import MouthTrack
from lipread.utterance import Frontend
from vocab.grammar import load_grammar

Samples = Sequence[Path | str | Take] | Sequence[MouthTrack]


class LipReader(ClassifierMixin, BaseEstimator):
    """Reads words or sentences. A sample is a path, a `Take` or a `MouthTrack`, and its label is its text.

    The parameters are the options of ``lipread train``. Tracks are cached, so folds and searches track once.

    Attributes
    ----------
    classes_ : the labels seen in `fit`, sorted
    model_ : the `LipModel`, which can be saved
    """

    def __init__(
        self,
        features: str = "default",
        region: str = "auto",
        modality: str = "video",
        grammar: Path | str | None = None,
    ) -> None:
        self.features, self.region, self.modality, self.grammar = features, region, modality, grammar

    def fit(self, X: Samples, y: Sequence[object]) -> "LipReader":
        """Learn from the samples that can be used; the rest are logged."""
        check_consistent_length(X, y)
        self.classes_ = np.unique(np.asarray(y))
        frontend = Frontend(FeatureSet(self.features), Modality(self.modality))
        prepared = _prepared(X, [str(label) for label in y], Region(self.region), frontend)
        if not prepared.utterances:
            raise LipsignError("none of the samples can be used")
        grammar = load_grammar(self.grammar) if self.grammar else None
        self.model_: LipModel = prepared.fit(
            list(prepared.utterances), are_sentences(prepared.takes, grammar is not None), grammar
        )
        return self

    def read(self, X: Samples) -> list[Reading]:
        """Each sample's reading, with its word times and any doubt."""
        check_is_fitted(self)
        prepared = _prepared(X, [""] * len(X), self.model_.region, self.model_.frontend)
        return [
            Reading(doubt=problem.cause)
            if (problem := prepared.problems.get(n))
            else self.model_.recognise(prepared.utterances[n])
            for n in range(len(X))
        ]

    def predict(self, X: Samples) -> np.ndarray:
        """The best guess for each sample, sure or not. A sentence need not be among `classes_`."""
        check_is_fitted(self)
        if not (self.model_.reads_sentences or self.grammar):
            return self.classes_[self.predict_proba(X).argmax(axis=1)]
        return np.array([reading.ranked[0][0] if reading.ranked else "" for reading in self.read(X)])

    def predict_proba(self, X: Samples) -> np.ndarray:
        """The (samples, classes) probabilities, given that one of `classes_` was said."""
        rankings = [dict(reading.ranked) for reading in self.read(X)]
        chances = np.array([[own.get(str(label), 0) for label in self.classes_] for own in rankings]) + 1e-300
        return chances / chances.sum(axis=1, keepdims=True)


def _prepared(samples: Samples, texts: list[str], region: Region, frontend: Frontend) -> Prepared:
    tracks, takes = {}, []
    for number, (sample, text) in enumerate(zip(samples, texts, strict=True)):
        if isinstance(sample, MouthTrack):
            tracks[number], sample = sample, Path()
        takes.append(replace(sample, text=text) if isinstance(sample, Take) else Take(Path(sample), text))
    if not tracks:
        return prepare(takes, region, frontend, Batch())
    if len(tracks) < len(takes) or frontend.modality != Modality.VIDEO:
        raise ValueError("tracks cannot be mixed with paths, and have no sound")
    return Prepared(takes, [], Region.FACE if region == Region.AUTO else region, frontend, tracks, {}, {})
