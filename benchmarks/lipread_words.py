"""Word accuracy on real video, adaptation to a new speaker, and how often the unknown is left unread."""

from dataclasses import replace
from functools import partial

import numpy as np

import lipread
from avcore.batch import Batch
from avcore.corpora import read_corpus
from avcore.evaluation.kinds import Split
from avcore.evaluation.trial import Protocol, Trial
from benchmarks.measuring import corpora
from lipread.preparation import prepare
from lipread.utterance import Frontend


def report(name, result):
    print(f"{name}: {result.score}; commonest word {result.commonest:.1%}")
    unsure = result.not_sure
    print(
        f"  not sure {unsure.n} ({unsure.correct} right), calibration error {result.calibration_error:.1%}",
        flush=True,
    )


def one_stranger(prepared, training, tested):
    """Each take as read by the others' model, and by that model adapted on the speaker's first takes."""
    model = prepared.fit(training, sentences=False)
    adapted = model.adapted(
        [prepared.example(n, sentence=False) for n in tested if prepared.takes[n].path.stem == "1"]
    )
    return [[each.recognise(prepared.utterances[number]) for each in (model, adapted)] for number in tested]


def report_strangers():
    """The rounds of ``--split speakers``, trained once for both figures."""
    trial = Trial.plan(corpora() / "avletters", Protocol(Split.SPEAKERS))
    prepared = prepare(trial.takes, lipread.Region.MOUTH, Frontend(), Batch())
    results = trial.results(partial(one_stranger, prepared), prepared.contents, prepared.problems, Batch())
    for place, name in enumerate(("by person", "adapted on take 1")):
        result = trial.score({n: own[place] for n, own in results.items()}, prepared.problems, {})
        if not place:
            report(f"avletters/, {name}", result)
        last = tuple(outcome for outcome in result.outcomes if outcome.take.path.stem == "3")
        report(f"avletters/, {name}, take 3", replace(result, outcomes=last))


def report_rejection():
    """Each digit is left out of training in turn, and a fifth of the others' takes is held out."""
    prepared = prepare(read_corpus(corpora() / "digits").takes, lipread.Region.FACE, Frontend(), Batch())
    texts = {number: prepared.takes[number].text for number in prepared.utterances}
    refused, lost = {}, []
    for turn, unknown in enumerate(sorted(set(texts.values()))):
        training = [n for n, text in texts.items() if text != unknown and n % 5 != turn % 5]
        model = prepared.fit(training, sentences=False)
        readings = {n: model.recognise(prepared.utterances[n]) for n in texts.keys() - training}
        refused[unknown] = [not reading.text for n, reading in readings.items() if texts[n] == unknown]
        lost += [not reading.text for n, reading in readings.items() if reading.ranked[0][0] == texts[n]]
    every = np.concatenate(list(refused.values()))
    print(
        f"unknown digits: {every.mean():.1%} of {len(every)} not sure,",
        f"and {np.mean(lost):.1%} of {len(lost)} right answers",
    )
    print("  " + ", ".join(f"{word} {np.mean(own):.0%}" for word, own in refused.items()))
    ended = [take for take in read_corpus(corpora() / "grid").takes[1::4] if take.words[-1].end_s < 2.3]
    silences = prepare([replace(t, start_s=2.6, end_s=3.0) for t in ended], model.region, Frontend(), Batch())
    unread = [not model.recognise(utterance).text for utterance in silences.utterances.values()]
    print(f"GRID's silences: {sum(unread)} of {len(unread)} not sure", flush=True)


if __name__ == "__main__":
    report("digits/, default features", lipread.evaluate(corpora() / "digits"))
    report_rejection()
    report("avletters/, last take", lipread.evaluate(corpora() / "avletters", split=Split.TAKES))
    report_strangers()
    report(
        "digits/, paper features",
        lipread.evaluate(corpora() / "digits", feature_set=lipread.FeatureSet.PAPER),
    )
