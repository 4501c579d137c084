"""Train a reader of sentences on a corpus, and measure how well one does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median_low
from typing import Any

import jiwer

from avcore.batch import Batch, run_all
from avcore.corpora import read_corpus
from avcore.evaluation.report import summary
from avcore.evaluation.scores import Evaluation
from avcore.evaluation.trial import Protocol, Training, Trial
from avcore.reading import Reading
from signread.features.running import LONGEST_SENTENCE_S
from signread.features.timings import Signed
from signread.preparation import Prepared, prepare
from signread.recordings import KINDS
from signread.sentences.bounded import guess_unseen, read_bounded
from signread.sentences.model import SentenceModel


@dataclass(frozen=True)
class Answers:
    """What one tested take was read as, in each way, and whether its sentence is `new` to the model.

    Attributes
    ----------
    bounded : with the signs' boundaries given; None if the corpus has none
    blind, blind_bounded : by the language model alone, at the usual length and at the true one
    """

    reading: Reading
    bounded: str | None = None
    blind: str = ""
    blind_bounded: str = ""
    new: bool = False


@dataclass(frozen=True, kw_only=True)
class SentenceEvaluation(Evaluation):
    """An `Evaluation` with the `answers` behind each of its outcomes."""

    answers: tuple[Answers, ...]

    @property
    def word_errors(self) -> dict[str, dict[str, float]]:
        """For `all` sentences and for those `new` to the model: counts, and each way's word error."""
        tested = list(zip(self.outcomes, self.answers, strict=True))
        table = {}
        for name, chosen in (("all", tested), ("new", [pair for pair in tested if pair[1].new])):
            said = [outcome.take.text for outcome, _ in chosen]
            ways: dict[str, list[str | None]] = {
                "wer": [o.guess for o, _ in chosen],
                "language_model_wer": [a.blind for _, a in chosen],
            }
            if any(answers.bounded is not None for answers in self.answers):
                ways["bounded_wer"] = [answers.bounded for _, answers in chosen]
                ways["bounded_language_model_wer"] = [answers.blind_bounded for _, answers in chosen]
            if said:
                table[name] = {"sentences": len(said), "signs": sum(len(text.split()) for text in said)} | {
                    way: jiwer.wer(said, [guess or "" for guess in guesses]) for way, guesses in ways.items()
                }
        return table

    def as_json(self) -> dict[str, Any]:
        """What ``eval --json`` prints."""
        return super().as_json() | {"word_errors": self.word_errors}

    def summary(self) -> str:
        """The usual summary, and then `word_errors`."""
        lines = [summary(self), ""]
        for name, row in self.word_errors.items():
            lines.append(f"{name} sentences ({row['sentences']}, with {row['signs']} signs), word error:")
            for way, key in (("boundaries found", ""), ("boundaries given", "bounded_")):
                if f"{key}wer" in row:
                    alone = row[f"{key}language_model_wer"]
                    lines.append(f"  {way}  {row[f'{key}wer']:6.1%} (the language model alone {alone:.1%})")
        return "\n".join(lines)


def train(corpus: Path | str, batch: Batch | None = None) -> Training[SentenceModel]:
    """Learn from every sentence of `corpus`, with or without the times of its signs."""
    found = read_corpus(corpus, KINDS)
    prepared = prepare(found.training_takes, Signed.of, batch or Batch(), LONGEST_SENTENCE_S)
    (model,) = run_all(SentenceModel.fit, [list(prepared.values.values())], "Training")
    return Training(model, model.words, len(prepared.values), tuple(prepared.problems.values()), found.strays)


def evaluate(
    corpus: Path | str, protocol: Protocol | None = None, batch: Batch | None = None
) -> SentenceEvaluation:
    """Train and test as `protocol` says. All that is fitted is fitted anew in each round."""
    batch = batch or Batch()
    trial = Trial.plan(corpus, protocol or Protocol(), KINDS)
    prepared = prepare(trial.takes, Signed.of, batch, LONGEST_SENTENCE_S)
    results = trial.results(partial(_test, prepared), prepared.contents, prepared.problems, batch)
    readings = {number: answers.reading for number, answers in results.items()}
    scored = trial.score(readings, prepared.problems, {"method": "sentences"})
    tested = sorted(number for part in trial.parts for number in part)
    return SentenceEvaluation(
        **vars(scored), answers=tuple(results.get(n, Answers(Reading())) for n in tested)
    )


def _test(prepared: Prepared[Signed], training: list[int], tested: list[int]) -> Sequence[Answers]:
    taught = [prepared.values[number] for number in training]
    model, known = SentenceModel.fit(taught), {take.signs for take in taught}
    blind = guess_unseen(model.recogniser, median_low(len(take.signs) for take in taught))

    def answers(take: Signed) -> Answers:
        bounded = (
            read_bounded(model.recogniser, model.frames(take.running), take.spans) if take.spans else None
        )
        at_length = guess_unseen(model.recogniser, len(take.signs))
        return Answers(model.reading(take.running), bounded, blind, at_length, take.signs not in known)

    return [answers(prepared.values[number]) for number in tested]
