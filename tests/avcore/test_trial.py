from pathlib import Path

import numpy as np
import pytest

from avcore.batch import Batch
from avcore.cache import Cache
from avcore.corpora import Kinds, Take, read_corpus
from avcore.evaluation.report import summary, write_report
from avcore.evaluation.scores import Evaluation, Outcome
from avcore.evaluation.trial import Protocol, Trial
from avcore.extraction import extract, problems_of
from avcore.reading import Reading


@pytest.fixture
def corpus(tmp_path):
    """Each table holds one number. The first two of `low` are copies, and the last of `high` is no number."""
    for label, numbers in {"low": [1, 1, 2, 3], "high": [7, 8, 9, "?"]}.items():
        (tmp_path / "corpus" / label).mkdir(parents=True)
        for take, number in enumerate(numbers):
            (tmp_path / "corpus" / label / f"{take}.csv").write_text(str(number))
    (tmp_path / "corpus/low/1.png").touch()
    return tmp_path / "corpus"


def test_only_the_wanted_kinds_are_takes(corpus):
    tables = read_corpus(corpus, Kinds.VIDEO | Kinds.TABLE)
    assert len(tables.takes) == 8
    assert [stray.cause for stray in tables.strays] == ["not a video or table"]
    assert [take.path.name for take in read_corpus(corpus, Kinds.STILL).takes] == ["1.png"]


def test_no_round_trains_on_a_tested_take_or_its_copy_and_a_bad_take_counts_as_wrong(corpus, tmp_path):
    trial, batch = Trial.plan(corpus, Protocol(folds=4), Kinds.TABLE), Batch(jobs=1)
    found = extract(
        trial.takes,
        lambda take: {"number": np.array(int(take.path.read_text()))},
        lambda arrays: int(arrays["number"]),
        Cache(tmp_path / "cache"),
        batch,
    )

    def test(training, tested):
        assert not {found[n].value for n in training} & {found[n].value for n in tested}
        return [Reading((("high" if found[n].value > 5 else "low", 1.0),)) for n in tested]

    evaluation = trial.run(test, [item.content for item in found], problems_of(found), batch, {})
    assert (evaluation.score.correct, evaluation.score.n) == (7, 8)
    assert [problem.path for problem in evaluation.failed] == [corpus / "high/3.csv"]


def test_sentences_are_scored_word_by_word(tmp_path):
    pairs = [("set red now", "set green now"), ("lay red soon", "lay soon"), ("set blue", "set blue now")]
    evaluation = Evaluation(
        tuple(Outcome(Take(Path("a"), said), guess) for said, guess in pairs), {"corpus": "c"}
    )
    assert evaluation.confusions["red", "green"] == evaluation.confusions["red", None] == 1
    assert {word: (s.correct, s.n) for word, s in evaluation.by_word.items() if word in ("set", "red")} == {
        "set": (2, 2),
        "red": (0, 2),
    }
    assert "word error  37.5%" in summary(evaluation)
    write_report(tmp_path / "report.html", evaluation)
    assert "Word error <strong>37.5%" in (tmp_path / "report.html").read_text()
