"""Handshapes and expressions from pictures, beside the paper's baseline; and the unknown left unread."""

from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from avcore.batch import Batch
from avcore.corpora import Kinds, read_corpus
from avcore.evaluation.trial import Protocol
from benchmarks.measuring import corpora
from benchmarks.portraits import portrait
from signread.stills import Features, StillModel, Subject, evaluate
from signread.stills.description import describe_takes

BATCH = Batch(jobs=1)


def report(name, corpus, protocol, subject, batch=BATCH):
    for features in Features:
        result = evaluate(corpus, protocol, batch, features, subject)
        score, unsure = result.score, result.not_sure
        print(
            f"{name}, {features}: {score}; commonest {result.commonest:.1%}; not sure {unsure.n}, "
            f"and {score.correct - unsure.correct} of the other {score.n - unsure.n} right",
            flush=True,
        )


def described_digits(features):
    takes = read_corpus(corpora() / "hand_digits", Kinds.STILL).takes
    items = [item for item in describe_takes(takes, Subject.HANDS, features, BATCH) if item.value.found]
    return np.array([item.value for item in items]), np.array([item.take.text for item in items])


def report_nearest_neighbour():
    described, texts = described_digits(Features.CENTROIDS)
    scores = cross_val_score(KNeighborsClassifier(1), [each.views[0] for each in described], texts)
    print(f"hand_digits/, centroids with the paper's nearest neighbour: {scores.mean():.1%}")


def report_unknown():
    described, texts = described_digits(Features.DEFAULT)
    refused = []
    for unknown in np.unique(texts):
        known = texts != unknown
        model = StillModel.fit(described[known], texts[known], Subject.HANDS, Features.DEFAULT)
        refused += [not reading.text for reading in model.recognise(described[~known])]
    print(f"each digit left out of training: {np.mean(refused):.1%} of {len(refused)} not sure", flush=True)


def report_alphabet():
    random = np.random.default_rng(0)
    with TemporaryDirectory() as folder:
        for letter in ascii_uppercase:
            Path(folder, letter).mkdir()
            for take in range(5):
                Image.fromarray(portrait(letter, [], random)).save(Path(folder, letter, f"{take}.png"))
        report(
            "the avatar's alphabet (synthetic)", folder, Protocol(), Subject.HANDS, Batch(jobs=1, cache=False)
        )


if __name__ == "__main__":
    report("hand_digits/", corpora() / "hand_digits", Protocol(), Subject.HANDS)
    report_nearest_neighbour()
    report_unknown()
    report_alphabet()
    faces = corpora() / "expressions"
    report("expressions/", faces / "train", Protocol(test=faces / "test"), Subject.FACE)
