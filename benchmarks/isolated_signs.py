"""Accuracy on single signs, what each stream adds, and how often "not sure" is said when it should be.

python -m benchmarks.isolated_signs [accuracy] [pairs] [doubt]
"""

import csv
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from avcore.batch import Batch
from avcore.corpora import read_corpus
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Score
from avcore.evaluation.trial import Protocol
from benchmarks.measuring import corpora
from signread.features.sample import Sample
from signread.isolated import SignModel, evaluate
from signread.recordings import KINDS, read_recordings
from signread.streams import Stream

HANDS, HEAD, FACE, MOUTH = Stream
ONE_CORE = Batch(jobs=1)
RESTING_S = 0.3


def report(name, corpus, split, *choices):
    """Each choice is the streams that are left on. Settings were chosen on the first half of the people."""
    for streams in choices:
        result = evaluate(corpus, Protocol(split), ONE_CORE, set(Stream) - set(streams))
        print(f"{name}, {' '.join(streams)}: {result.score}; commonest {result.commonest:.1%}")
        people = sorted(result.by("speaker"))
        later = [o for o in result.outcomes if o.take.speaker in people[(len(people) + 1) // 2 :]]
        sure = Score.of([outcome for outcome in result.outcomes if outcome.sure])
        print(
            f"  not sure {result.not_sure.n}; right when sure {sure.accuracy:.1%};",
            f"calibration error {result.calibration_error:.1%}",
            f"; second half of the people {Score.of(later)}" if later else "",
            flush=True,
        )


def accuracy():
    data, by_person = corpora(), Split.SPEAKERS
    report("auslan/glove", data / "auslan/glove", by_person, [HANDS])
    report("libras", data / "libras", by_person, [HANDS, HEAD], [HANDS])
    choices = (Stream, [HANDS, HEAD, FACE], [HANDS], [HEAD, FACE], [MOUTH])
    report("sign_videos", data / "sign_videos", Split.FOLDS, *choices)
    faces = ([HEAD, FACE, MOUTH], [HEAD, FACE], [HEAD])
    report("buhmap", data / "buhmap", by_person, *faces)
    with TemporaryDirectory() as folder:
        listing = Path(folder, "three.csv")
        takes = [take for take in read_corpus(data / "lse", KINDS).takes if not take.text.startswith("other")]
        with listing.open("w", newline="") as stream:
            rows = [(t.path, t.text, t.speaker, t.start_s, t.end_s) for t in takes]
            csv.writer(stream).writerows([("path", "text", "speaker", "start_s", "end_s"), *rows])
        report("lse, three classes", listing, by_person, *faces)


def recordings(name):
    """Each take of a corpus, with its recording."""
    takes = read_corpus(corpora() / name, KINDS).takes
    return [(item.take, item.value) for item in read_recordings(takes, ONE_CORE)]


def pairs():
    """Signs that differ by face and head alone. Synthetic: Libras hands under BUHMAP faces."""
    hands, faces = defaultdict(list), defaultdict(list)
    for name, samples in (("libras", hands), ("buhmap", faces)):
        for take, recording in recordings(name):
            samples[take.speaker[-1], take.text].append(Sample.of(recording))
    signs, gestures = (sorted({text for _, text in samples}) for samples in (hands, faces))
    rows = []
    for (person, sign), takes in hands.items():
        # Eight signs have two gestures each, so that no take of either corpus is used twice for one label.
        for variant in range(2 * (sign in signs[:8])):
            gesture = gestures[(signs.index(sign) + 3 * variant) % len(gestures)]
            for hand, face in zip(takes[variant::2], faces[person, gesture][variant::2], strict=False):
                both = replace(hand, streams=face.streams | {HANDS: hand.streams[HANDS]})
                rows.append((both, f"{sign} {gesture}", person))
    for streams in ([HANDS], [HEAD, FACE, MOUTH], list(Stream)):
        right = 0
        for person in {row[2] for row in rows}:
            model = SignModel.fit(*zip(*(row for row in rows if row[2] != person), strict=True), streams)
            samples, labels, _ = zip(*(row for row in rows if row[2] == person), strict=True)
            right += sum(
                r.ranked[0][0] == text for r, text in zip(model.readings(samples), labels, strict=True)
            )
        print(
            f"16 synthetic signs in pairs, by person, {' '.join(streams)}: {Score(right, len(rows))}",
            flush=True,
        )


def doubt():
    """Every third sign is left out of training. The last two people or, with one, takes are tested."""
    for name in ("sign_videos", "auslan/glove", "libras"):
        found = recordings(name)
        unknown = sorted({take.text for take, _ in found})[1::3]
        people = sorted({take.speaker for take, _ in found})
        tested = [
            t.speaker in people[-2:] if len(people) > 1 else n % 10 >= 8 for n, (t, _) in enumerate(found)
        ]
        learned = [
            pair for pair, test in zip(found, tested, strict=True) if not test and pair[0].text not in unknown
        ]
        model = SignModel.fit(*zip(*((Sample.of(r), t.text, t.speaker) for t, r in learned), strict=True))
        named = defaultdict(list)
        for (take, recording), test in zip(found, tested, strict=True):
            if test:
                cases = {"unknown" if take.text in unknown else "known": recording}
                cases[f"last {RESTING_S} s"] = recording.between(recording.times_s[-1] - RESTING_S, np.inf)
                for case, part in cases.items():
                    named[case].append(model.recognise(part).text is not None)
        print(f"{name}, not sure:", ", ".join(f"{c} {len(n) - sum(n)} of {len(n)}" for c, n in named.items()))


if __name__ == "__main__":
    for part in (accuracy, pairs, doubt):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
