"""Measure spotting on a corpus of timed sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from avcore.batch import Batch
from avcore.corpora import Problem
from avcore.errors import LipsignError
from avcore.evaluation.trial import Protocol, Trial
from avcore.subtitles import Timed
from signread.features.running import LONGEST_SENTENCE_S, Running
from signread.features.sample import NoSignError
from signread.features.timings import Signed
from signread.preparation import Prepared, prepare
from signread.recordings import KINDS
from signread.spotting.examples import example
from signread.spotting.spotter import SURE, Spotter
from signread.spotting.windows import candidates, overlaps, peaks

FEWEST_EXAMPLES, LEAST_OVERLAP, TOP = 5, 0.5, 8


@dataclass(frozen=True)
class Search:
    """One tested sentence: where its signs lie, the `hits`, best first, and each sign's count of examples.

    `guesses` are windows with random scores, for the trivial answer.
    """

    truth: Sequence[Timed]
    hits: Sequence[Timed]
    guesses: Sequence[Timed]
    examples: Counter[str]


def hits_in(running: Running, spotter: Spotter, by_face: bool = True) -> list[Timed]:
    """Every candidate. Signing that cannot be searched has none, so its signs count as missed."""
    try:
        return spotter.ranked(running, by_face)
    except NoSignError:
        return []


def judged(
    sign: str, searches: Sequence[Search], guessed: bool = False
) -> tuple[np.ndarray, np.ndarray, int]:
    """The scores of a sign's hits, best first; whether each is right; and how many there were to find.

    A hit is right if it overlaps, by half of what either covers, an occurrence that no better hit has taken.
    """
    rows, wanted = [], 0
    for search in searches:
        left = [(each.start_s, each.end_s) for each in search.truth if each.text == sign]
        wanted += len(left)
        for hit in (hit for hit in (search.guesses if guessed else search.hits) if hit.text == sign):
            shares = overlaps(np.array([(hit.start_s, hit.end_s)]), np.reshape(left, (-1, 2)))[0]
            # Times are rounded to milliseconds.
            if right := bool(left) and shares.max() >= LEAST_OVERLAP - 0.005:
                left.pop(shares.argmax())
            rows.append((hit.confidence, right))
    scores, rights = np.reshape(sorted(rows, key=lambda row: (-row[0], row[1])), (-1, 2)).T
    return scores, rights.astype(bool), wanted


def average_precision(rights: np.ndarray, wanted: int) -> float:
    """The mean, over the `wanted` occurrences, of the precision at each; 0 for one that is never found."""
    return float((rights.cumsum() / np.arange(1, len(rights) + 1))[rights].sum() / wanted)


@dataclass(frozen=True)
class SpottingEvaluation:
    """The `searches` of a test, its `settings`, and the takes that `failed`, whose signs count as missed."""

    searches: Sequence[Search]
    settings: dict[str, Any]
    failed: Sequence[Problem]

    def as_json(self) -> dict[str, Any]:
        """What ``spot --eval --json`` prints."""
        searches = self.searches
        truth = [(search, each.text) for search in searches for each in search.truth]
        rare = {sign for search, sign in truth if search.examples and search.examples[sign] < FEWEST_EXAMPLES}
        signs = sorted({sign for search, sign in truth if search.examples} - rare)
        if not signs:
            raise LipsignError(f"no tested sign has {FEWEST_EXAMPLES} examples or more to learn from")
        found = {sign: judged(sign, searches) for sign in signs}
        by_sign = {
            s: {"n": n, "average_precision": average_precision(r, n)} for s, (_, r, n) in found.items()
        }
        sure = np.concatenate([rights[scores >= SURE] for scores, rights, _ in found.values()])
        n = sum(wanted for _, _, wanted in found.values())
        return {
            "n": n,
            "sentences": len(searches),
            "map": np.mean([row["average_precision"] for row in by_sign.values()]),
            "map_by_chance": np.mean([average_precision(*judged(s, searches, True)[1:]) for s in signs]),
            "sure": {"n": len(sure), "correct": int(sure.sum())},
            "top": {
                "n": len(truth),
                "found": np.mean([sign in _top(hit.text for hit in s.hits) for s, sign in truth]),
                "by_chance": np.mean(
                    [min(TOP / len(s.examples), 1) if s.examples[sign] else 0 for s, sign in truth]
                ),
                "commonest": np.mean([sign in dict(s.examples.most_common(TOP)) for s, sign in truth]),
            },
            "by_sign": by_sign,
            "settings": self.settings,
            "failed": [problem.as_json() for problem in self.failed],
        }

    def summary(self) -> str:
        """The figures as text, with the headline last."""
        figures = self.as_json()
        top, sure, by_sign = figures["top"], figures["sure"], figures["by_sign"]
        width = max(map(len, ["sign", *by_sign]))
        return "\n".join(
            [
                f"{'sign':<{width}}     n  average precision",
                *(
                    f"{sign:<{width}}  {row['n']:4}  {row['average_precision']:.2f}"
                    for sign, row in by_sign.items()
                ),
                "",
                f"mean average precision  {figures['map']:.3f} (chance {figures['map_by_chance']:.3f}; "
                f"{len(by_sign)} signs, {figures['n']} times in {figures['sentences']} sentences)",
                f"sure hits  {sure['n']}, of which {sure['correct']} are right",
                f"among a sentence's top {TOP}  {top['found']:.1%} of {top['n']} signs "
                f"(chance {top['by_chance']:.1%}; the {TOP} commonest signs {top['commonest']:.1%})",
                f"failed  {len(self.failed)} (counted as missed)",
            ]
        )


def evaluate(
    corpus: Path | str, protocol: Protocol | None = None, batch: Batch | None = None, by_face: bool = True
) -> SpottingEvaluation:
    """Spot every sign of the training takes in every tested one."""
    batch = batch or Batch()
    trial = Trial.plan(corpus, protocol or Protocol(), KINDS)
    prepared = prepare(trial.takes, example, batch, LONGEST_SENTENCE_S)
    found = trial.results(partial(_test, prepared, by_face), prepared.contents, prepared.problems, batch)
    searches = [
        found.get(number)
        or Search([Timed(sign, 0, 0) for sign in trial.takes[number].text.split()], (), (), Counter())
        for part in trial.parts
        for number in part
    ]
    return SpottingEvaluation(searches, trial.settings | {"face": by_face}, list(prepared.problems.values()))


def _top(signs: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(signs))[:TOP]


def _test(prepared: Prepared[Signed], by_face: bool, training: list[int], tested: list[int]) -> list[Search]:
    taught = [prepared.values[number] for number in training]
    spotter, examples = Spotter.fit(taught), Counter(sign for take in taught for sign in take.signs)
    common, random = [sign for sign, n in examples.items() if n >= FEWEST_EXAMPLES], np.random.default_rng(0)

    def search(take: Signed) -> Search:
        running = take.running
        spans = candidates(len(running), *spotter.lengths)
        guesses = [
            running.timed(sign, spans[n, 0], spans[n, 1], scores[n])
            for sign, scores in zip(common, random.random((len(common), len(spans))), strict=True)
            for n in peaks(spans, scores, 0.0)
        ]
        return Search(take.timed, hits_in(running, spotter, by_face), guesses, examples)

    return [search(prepared.values[number]) for number in tested]
