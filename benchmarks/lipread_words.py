"""Word accuracy on real video, and how often a still mouth is left unread."""

import csv
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import lipread
from avcore.corpora.grid import timed_words
from avcore.evaluation.kinds import Split
from benchmarks.measuring import corpora
from lipread.extraction import extract
from lipread.model import Utterance

MARGIN_S = 0.08
LETTER = 3


def sentences():
    """The timed words of each GRID sentence."""
    grid = corpora() / "grid"
    return [timed_words(v, grid / "alignments/s1" / f"{v.stem}.align") for v in sorted(grid.glob("s1/*"))]


def report(name, corpus, **settings):
    result = lipread.evaluate(corpus, **settings)
    print(f"{name}: {result.score}; commonest word {result.commonest:.1%}")
    print(f"  not sure {result.not_sure.n}, calibration error {result.calibration_error:.1%}")


def report_letters():
    """The development set, on which settings are chosen: GRID's letters, cut as the digits are."""
    with TemporaryDirectory() as folder:
        listing = Path(folder, "letters.csv")
        with listing.open("w", newline="") as stream:
            letters = [words[LETTER] for words in sentences()]
            rows = [(t.path, t.text, t.start_s - MARGIN_S, t.end_s + MARGIN_S) for t in letters]
            csv.writer(stream).writerows([("path", "text", "start_s", "end_s"), *rows])
        report("GRID letters (development)", listing)


def report_stillness():
    model = lipread.train(corpora() / "digits").model
    silences = [replace(w[-1], start_s=2.6, end_s=3.0) for w in sentences()[1::4] if w[-1].end_s < 2.3]
    tracks = [item.value for item in extract(silences, model.region, lipread.Batch()) if item.value]
    unread = sum(model.recognise(Utterance.of(track, model.feature_set)).text is None for track in tracks)
    unchecked = replace(model, least_movement=0)
    by_confidence = sum(unchecked.recognise(Utterance.of(t, model.feature_set)).text is None for t in tracks)
    print(f"GRID silences: {unread} of {len(tracks)} not sure; by confidence alone {by_confidence}")


if __name__ == "__main__":
    report("digits/, default features", corpora() / "digits")
    report("digits/, paper features", corpora() / "digits", feature_set=lipread.FeatureSet.PAPER)
    report("avletters/, last take", corpora() / "avletters", split=Split.TAKES)
    report("avletters/, by person", corpora() / "avletters", split=Split.SPEAKERS)
    report_letters()
    report_stillness()
