"""Accuracy of the fuzzy rules, adapted from takes and read off the dictionary.

python -m benchmarks.fuzzy_rules [adapted] [entries] [doubt]
"""

import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from avcore.batch import Batch
from avcore.corpora import read_corpus
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Score
from avcore.evaluation.trial import Protocol
from benchmarks.measuring import corpora
from signread.fuzzy import FuzzyModel, evaluate
from signread.fuzzy.description import observe
from signread.recordings import KINDS, read_recordings
from vocab.dictionary import Dictionary

ONE_CORE = Batch(jobs=1)
# The glove's entries were written from the days before these.
LATER_DAYS = ("day5", "day6", "day7")


def glove_takes():
    return read_corpus(corpora() / "auslan/glove", KINDS).takes


def is_of_the_22(take):
    return "alive" <= take.path.parent.name <= "girl"


def recordings(takes):
    return [item.value for item in read_recordings(takes, ONE_CORE)]


def adapted():
    with TemporaryDirectory() as folder:
        listing = Path(folder, "22.csv")
        with listing.open("w", newline="") as stream:
            rows = [(take.path, take.text, take.speaker) for take in filter(is_of_the_22, glove_takes())]
            csv.writer(stream).writerows([("path", "text", "speaker"), *rows])
        for name, corpus, split in (
            ("22 glove signs, by day", listing, Split.SPEAKERS),
            ("all glove signs, by day", corpora() / "auslan/glove", Split.SPEAKERS),
            ("sign_videos, 5-fold", corpora() / "sign_videos", Split.FOLDS),
        ):
            result = evaluate(corpus, Protocol(split), ONE_CORE)
            print(
                f"{name}: {result.score}; commonest {result.commonest:.1%}; not sure {result.not_sure.n}",
                flush=True,
            )


def entries():
    dictionary = Dictionary.open()
    gloves = [take for take in glove_takes() if take.speaker in LATER_DAYS]
    videos = read_corpus(corpora() / "auslan/videos", KINDS).takes
    for name, takes, source in (
        (
            "22 glove signs, later days",
            list(filter(is_of_the_22, gloves)),
            lambda t: f"]/{t.path.parent.name}",
        ),
        ("videos that entries were written from", videos, lambda t: f"{t.path.parent.name}/{t.path.name}"),
    ):
        cited = {t: s for t in takes for s in dictionary if s.evidence.source.endswith(source(t))}
        seen = recordings(list(cited))
        for signs in (list({sign.gloss: sign for sign in cited.values()}.values()), list(dictionary)):
            model = FuzzyModel.of_entries(signs)
            readings = [
                (model.recognise(each), sign.gloss) for each, sign in zip(seen, cited.values(), strict=True)
            ]
            best, five = (sum(gloss in dict(r.ranked[:n]) for r, gloss in readings) for n in (1, 5))
            named = [reading.text == gloss for reading, gloss in readings if reading.text]
            print(
                f"{name}, among {len(model.words)} signs: {Score(best, len(seen))}; in the best five {five};",
                f"named {len(named)}, rightly {sum(named)}",
                flush=True,
            )


def doubt():
    """Rules for the 22 signs from the earlier days, shown every sign of the later ones."""
    takes = [take for take in glove_takes() if is_of_the_22(take) or take.speaker in LATER_DAYS]
    seen = dict(zip(takes, map(observe, recordings(takes)), strict=True))
    taught = [take for take in takes if take.speaker not in LATER_DAYS]
    model = FuzzyModel.fit([seen[take].terms for take in taught], [take.text for take in taught])
    for known in (True, False):
        texts = [
            model.reading(seen[t]).text for t in takes if t.speaker in LATER_DAYS and is_of_the_22(t) == known
        ]
        print(f"{'known' if known else 'unknown'} signs: not sure of {texts.count(None)} of {len(texts)}")


if __name__ == "__main__":
    for part in (adapted, entries, doubt):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
