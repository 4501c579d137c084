"""Measure how well a corpus's words or sentences can be read, in quiet and in noise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from avcore.batch import Batch
from avcore.corpora import Problem, Take
from avcore.corpora.corpus import are_sentences
from avcore.errors import LipsignError
from avcore.evaluation.kinds import Split
from avcore.evaluation.report import write_report
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Trial
from avcore.hmm.grammar import Grammar
from avcore.reading import Reading
from lipread.features.movement import without_rests
from lipread.noise import Noise
from lipread.preparation import Prepared, kinds_for, prepare_to_learn
from lipread.settings import ALL_STAGES, FeatureSet, Modality, Region, Stages
from lipread.tracking.track import MouthTrack
from lipread.training import chosen_modality
from lipread.utterance import Frontend
from vocab.grammar import load_grammar, words_of

_FRAMES_PICTURED = 13
MOST_SNR_DB = 100

# What is read from, and the ratio of speech to noise in decibels; None is no added noise.
Condition = tuple[Modality, float | None]


@dataclass(frozen=True, kw_only=True)
class LipEvaluation(Evaluation):
    """An `Evaluation` with the mouths that it read, and the same models' results in other `conditions`."""

    tracks: dict[Take, MouthTrack]
    conditions: Mapping[Condition, Evaluation]

    def as_json(self) -> dict[str, Any]:
        """What ``eval --json`` prints."""
        rows = [
            {"modality": modality, "snr_db": snr_db, **result.score.as_json(), "wer": result.wer}
            for (modality, snr_db), result in self.conditions.items()
        ]
        return super().as_json() | ({"noise": rows} if len(rows) > 1 else {})

    def write_report(self, path: Path | str) -> None:
        """Write an HTML page of the scores, the confusion matrix and the mouths that were read wrongly."""
        write_report(path, self, self._picture if self.tracks else None)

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
    modality: Modality | None = None,
    grammar: Path | str | None = None,
    snrs_db: Sequence[float] = (),
    noise: Path | str | None = None,
    stages: Stages = ALL_STAGES,
    batch: Batch | None = None,
) -> LipEvaluation:
    """Train and test within `corpus` by `split`; or train on all of it, and `test` on another corpus.

    Whatever is fitted is fitted anew in each round, without the tested takes or any copy of them. With no
    `modality`, videos are read from the lips alone unless noise is asked for. The tested sound is also read
    at each of `snrs_db`, under the recordings at `noise` or else under white noise.
    """
    if not all(abs(snr_db) <= MOST_SNR_DB for snr_db in snrs_db):
        raise LipsignError(f"a ratio of speech to noise must be from {-MOST_SNR_DB} to {MOST_SNR_DB} dB")
    batch = batch or Batch()
    allowed, sounds = load_grammar(grammar) if grammar else None, Noise.load(noise) if noise else Noise()
    trial = Trial.plan(corpus, Protocol(split, test, folds, seed), kinds_for(modality))
    if sentences := are_sentences(trial.takes, allowed is not None):
        trial = replace(
            trial, takes=tuple(replace(t, text=" ".join(words_of(t.text)) or t.text) for t in trial.takes)
        )
    modality = chosen_modality(trial.takes, modality, Modality.BOTH if snrs_db else Modality.VIDEO)
    prepared = prepare_to_learn(
        trial.takes, sentences, region, Frontend(feature_set, modality, stages), batch
    )
    streams = [modality, *[Modality.AUDIO, Modality.VIDEO] * (modality == Modality.BOTH)]
    conditions = [(stream, snr_db) for snr_db in dict.fromkeys([None, *snrs_db]) for stream in streams]
    test_round = partial(_test, prepared, sentences, allowed, conditions, sounds, seed)
    results = trial.results(test_round, prepared.contents, prepared.problems, batch)
    settings: dict[str, str] = {"features": feature_set, "region": prepared.region, "modality": modality}
    settings |= {"grammar": str(grammar or "inferred")} if sentences or grammar else {}
    settings |= {"noise": str(noise or "white")} if snrs_db else {}
    scored = {
        condition: trial.score({n: own[place] for n, own in results.items()}, prepared.problems, settings)
        for place, condition in enumerate(conditions)
    }
    tracks = {trial.takes[number]: track for number, track in prepared.tracks.items()}
    return LipEvaluation(**vars(scored[conditions[0]]), tracks=tracks, conditions=scored)


def _test(
    prepared: Prepared,
    sentences: bool,
    grammar: Grammar | None,
    conditions: list[Condition],
    noise: Noise,
    seed: int,
    training: list[int],
    tested: list[int],
) -> list[list[Reading | Problem]]:
    """The result of each tested take in each of the `conditions`."""
    model = prepared.fit(training, sentences, grammar)

    def results(number: int) -> list[Reading | Problem]:
        take, sound, clean = prepared.takes[number], prepared.sounds.get(number), prepared.utterances[number]
        if not (sentences or grammar or take.text in model.words):
            return [Problem(take.path, f"too few takes of {take.text!r}: none is left to train on")] * len(
                conditions
            )
        lips_alone = clean.track and model.recognise(clean if sound is None else replace(clean, sound=None))

        def reading(modality: Modality, snr_db: float | None) -> Reading | Problem:
            if modality == Modality.VIDEO and lips_alone:
                return lips_alone
            heard = sound
            if sound is not None and snr_db is not None:
                heard = noise.mixed(sound, snr_db, np.random.default_rng([seed, number]))
            return model.read(prepared.tracks.get(number) if modality == Modality.BOTH else None, heard)

        return [reading(*condition) for condition in conditions]

    return [results(number) for number in tested]
