"""Train and test any recogniser on a corpus, round by round, keeping what is tested out of training."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from avcore.batch import Batch
from avcore.command import print_json
from avcore.corpora import Kinds, Problem, Take, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.kinds import Split
from avcore.evaluation.scores import Evaluation, Outcome
from avcore.evaluation.splits import held_out_parts
from avcore.reading import Reading

log = logging.getLogger(__name__)

Model = TypeVar("Model")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Protocol:
    """Test by `split`, or on another corpus `test`. With neither: the corpus's own split, or else folds."""

    split: Split | None = None
    test: Path | str | None = None
    folds: int = 5
    seed: int = 0


@dataclass(frozen=True)
class Training(Generic[Model]):
    """A `model`, its `words`, how many takes it learned from, those that `failed`, and `skipped` strays."""

    model: Model
    words: Sequence[str]
    n: int
    failed: tuple[Problem, ...]
    skipped: tuple[Problem, ...]

    def announce(self, output: Path, as_json: bool) -> None:
        """Say, as a ``train`` command does, that the model was written to `output`."""
        log.info(
            "Wrote %s: %d words from %d takes (%d failed)", output, len(self.words), self.n, len(self.failed)
        )
        if as_json:
            problems = {name: [p.as_json() for p in getattr(self, name)] for name in ("failed", "skipped")}
            print_json({"model": str(output), "words": list(self.words), "n": self.n, **problems})


@dataclass(frozen=True)
class Trial:
    """All the `takes` of a test. Each of its `parts` numbers those that one round tests."""

    takes: tuple[Take, ...]
    parts: list[list[int]]
    skipped: tuple[Problem, ...]
    settings: dict[str, Any]

    @classmethod
    def plan(cls, corpus: Path | str, protocol: Protocol, kinds: Kinds = Kinds.VIDEO) -> "Trial":
        """Read the corpus, and part it as `protocol` says."""
        found = read_corpus(corpus, kinds)
        settings: dict[str, Any] = {"corpus": str(corpus)}
        if protocol.test is not None:
            other = read_corpus(protocol.test, kinds)
            takes = found.takes + other.takes
            tested = list(range(len(found.takes), len(takes)))
            return cls(takes, [tested], found.strays + other.strays, settings | {"test": str(protocol.test)})
        if found.tested and protocol.split is None:
            return cls(found.takes, [list(found.tested)], found.strays, settings | {"split": "published"})
        settings["split"] = split = protocol.split or Split.FOLDS
        parts = held_out_parts(found.takes, split, protocol.folds, protocol.seed)
        if split == Split.FOLDS:
            settings |= {"folds": len(parts), "seed": protocol.seed}
        return cls(found.takes, parts, found.strays, settings)

    def run(
        self,
        test: Callable[[list[int], list[int]], Sequence[Reading | Problem]],
        contents: Sequence[str],
        problems: Mapping[int, Problem],
        batch: Batch,
        settings: Mapping[str, Any],
    ) -> Evaluation:
        """Score the `results` of a `test` that gives a reading, or a problem, for each tested take."""
        return self.score(self.results(test, contents, problems, batch), problems, settings)

    def results(
        self,
        test: Callable[[list[int], list[int]], Sequence[Result]],
        contents: Sequence[str],
        problems: Mapping[int, Problem],
        batch: Batch,
    ) -> dict[int, Result]:
        """What ``test(training, tested)`` gives for each tested take, by its number, over all rounds.

        Takes with `problems` are in neither list. Takes with equal `contents` are copies, and no copy of a
        tested take is trained on.
        """
        rounds = []
        for part in self.parts:
            held_out = {contents[number] for number in part}
            training = [
                n for n, content in enumerate(contents) if n not in problems and content not in held_out
            ]
            if len({self.takes[number].text for number in training}) < 2:
                raise LipsignError(
                    "fewer than two words are left to train on, once tested takes and copies are set aside"
                )
            if tested := [number for number in part if number not in problems]:
                rounds.append((training, tested))
        done = batch.map(partial(_one_round, test), rounds, "Testing", threads=True)
        return {number: result for round_ in done for number, result in round_.items()}

    def score(
        self,
        results: Mapping[int, Reading | Problem],
        problems: Mapping[int, Problem],
        settings: Mapping[str, Any],
    ) -> Evaluation:
        """Count `results`. A tested take that has one of the `problems` is wrong; any other was skipped."""
        for result in results.values():
            if isinstance(result, Problem):
                log.warning("failed %s", result)
        tested = {number for part in self.parts for number in part}
        return Evaluation(
            tuple(_outcome(self.takes[n], problems.get(n) or results[n]) for n in sorted(tested)),
            self.settings | dict(settings),
            self.skipped + tuple(problem for number, problem in problems.items() if number not in tested),
        )


def _one_round(
    test: Callable[[list[int], list[int]], Sequence[Result]], round_: tuple[list[int], list[int]]
) -> dict[int, Result]:
    training, tested = round_
    return dict(zip(tested, test(training, tested), strict=True))


def _outcome(take: Take, result: Reading | Problem) -> Outcome:
    if isinstance(result, Problem):
        return Outcome(take, failure=result.cause)
    if not result.ranked:
        return Outcome(take, failure=result.doubt)
    return Outcome(take, result.ranked[0][0], result.confidence, sure=not result.doubt)
