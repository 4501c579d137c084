"""Markers on real tables, movements with no model, and what texture adds on the avatar."""

import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from auslan_anim.avatar import load_avatar
from auslan_anim.motion import Marking, perform
from avcore.batch import Batch
from avcore.corpora import Take, read_corpus
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Score
from avcore.evaluation.trial import Protocol
from avcore.subtitles import Timed
from benchmarks.measuring import corpora
from signread.markers import FaceSignals, evaluate, face_signals, find_movements
from signread.markers.corpus import GRAMMAR, Marked, read_marked
from signread.markers.rounds import by_split
from signread.markers.scores import Timing, scored
from signread.markers.signals import RATE_HZ, SIGNALS
from signread.markers.training import Course
from signread.recordings import KINDS, track_recording
from signread.synthesis.filming import Studio
from vocab.dictionary import Dictionary

BATCH = Batch(jobs=1)
THREE = GRAMMAR[:3]
MOVEMENTS = ("head-shake", "head-nod", "brows-up", "brows-down")


def recordings(name):
    return read_marked(read_corpus(corpora() / name, KINDS).takes, BATCH)


def worded(timings):
    return ", ".join(f"{name} {value:.3g}" for name, value in sum(timings, Timing()).as_json().items())


def report(name, results):
    print(f"{name}: spans given {Score.of([outcome for each in results for outcome in each.outcomes])}")
    print(f"  not given: {worded(t for each in results for t in each.timings.values())}", flush=True)


def joined(sentences):
    """One person's recordings end to end, as a stand-in for running signing."""
    starts_s = np.cumsum([0, *(len(each.signals) for each in sentences)])[:-1] / RATE_HZ
    words = tuple(
        Timed(marker.text, marker.start_s + start_s, marker.end_s + start_s)
        for each, start_s in zip(sentences, starts_s, strict=True)
        for marker in each.take.words
    )
    parts = zip(*((e.signals.values, e.signals.texture, e.signals.seen) for e in sentences), strict=True)
    signals = FaceSignals(0.0, *map(np.concatenate, parts), running=True)
    return Marked(replace(sentences[0].take, words=words), "", signals)


def guessed(sentence):
    """The trivial answer: the commonest marker, from 45% to 80% of the way through."""
    length_s = len(sentence.signals) / RATE_HZ
    for label in THREE:
        found = [Timed(label, 0.45 * length_s, 0.8 * length_s)] * (label == "wh-question")
        yield Timing.of(sentence.signals, [m for m in sentence.take.words if m.text == label], found)


def lse():
    sentences = recordings("lse")
    course, results, running = Course.of(sentences, sentences, THREE), {}, []
    for round_ in by_split(sentences, Split.SPEAKERS, 0, 0):
        model = course.fit(round_.training)
        results |= {each: scored(model, each, THREE) for each in round_.tested}
        running.append(scored(model, joined(round_.tested), THREE))
    report("lse/, by person", list(results.values()))
    for label in THREE:
        own = [t for each in results.values() for (_, text), t in each.timings.items() if text == label]
        print(f"  {label}: {worded(own)}")
    print(f"  trivial: {worded(timing for each in sentences for timing in guessed(each))}")
    report("lse/, the half on which nothing was chosen", [results[each] for each in sentences[1::2]])
    report("lse/, each person's recordings end to end", running)


def gfe():
    for name, split in (("in time", None), ("across signers", Split.SPEAKERS)):
        result = evaluate(corpora() / "gfe", Protocol(split), BATCH, GRAMMAR)
        for label in dict.fromkeys(label for _, label in result.timings):
            scores = result.timing(label=label).as_json()
            each = {
                s: round(t.as_json()["frame_f1"], 2) for (s, n), t in result.timings.items() if n == label
            }
            print(
                f"gfe/, {name}, {label}: frame F1 {scores['frame_f1']:.3f} {each}, "
                f"always {scores['always_f1']:.2f}, {scores['n']} markers",
                flush=True,
            )


def movements():
    """On the people and recordings on which no threshold was chosen."""
    rows = defaultdict(list)
    for each in [e for e in recordings("buhmap") if e.take.speaker > "person4"] + recordings("lse")[1::2]:
        found = find_movements(each.signals)
        for marker in each.take.words:
            during = {
                f.text for f in found if min(f.end_s, marker.end_s) - max(f.start_s, marker.start_s) > 0.15
            }
            rows[marker.text].append([name in during for name in MOVEMENTS])
    print("with no model, the share that show", *MOVEMENTS)
    for text, row in rows.items():
        print(f"  {text:16} {len(row):4}", np.mean(row, axis=0).round(2), flush=True)


def filmed(marker, number, dictionary):
    """Two signs, of which the second may be at the face, and carries a faint `marker`."""
    random = np.random.default_rng(number)
    signs = [dictionary.find(random.choice(each)) for each in (["BOOK", "HELP"], ["FACE", "THINK", "WORK"])]
    performance = perform(signs, [Marking(marker, 1, 1, random.uniform(0.2, 0.6))], seed=number)
    recording = track_recording(Studio.random(random, 6).frames(load_avatar(), performance.animation))
    words = (Timed(marker, performance.spans[1].start_s, performance.spans[1].end_s),)
    return Marked(Take(Path(), words=words), str(number), face_signals(recording))


def texture():
    dictionary = Dictionary.open()
    clips = [filmed(marker, number, dictionary) for number, marker in enumerate(MOVEMENTS[2:] * 10)]
    for name, needs in (("with", (*SIGNALS, "texture")), ("without", SIGNALS)):
        shown = [replace(each, signals=each.signals.only(needs)) for each in clips]
        course = Course.of(shown, shown, ())
        results = [result for round_ in by_split(shown, Split.FOLDS, 5, 0) for result in course.test(round_)]
        report(f"the avatar's faint brows (synthetic), {name} texture", results)


if __name__ == "__main__":
    for section in (lse, gfe, movements, texture):
        if section.__name__ in sys.argv or not sys.argv[1:]:
            section()
