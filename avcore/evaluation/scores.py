"""Count what a recogniser got right."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

import jiwer

from avcore.corpora import Problem, Take
from avcore.corpora.corpus import are_sentences

_Z_95 = 1.959964
_CONFIDENCE_BINS = 10


@dataclass(frozen=True)
class Outcome:
    """One tested take: the best `guess`, or the `failure` that left it with none."""

    take: Take
    guess: str | None = None
    confidence: float = 0.0
    sure: bool = False
    failure: str = ""

    @property
    def right(self) -> bool:
        """Whether the best guess was right, sure or not."""
        return self.guess == self.take.text


@dataclass(frozen=True)
class Score:
    """`correct` out of `n`."""

    correct: int
    n: int

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Score":
        """The count of right guesses."""
        return cls(sum(outcome.right for outcome in outcomes), len(outcomes))

    @property
    def accuracy(self) -> float:
        """The fraction that is right."""
        return self.correct / self.n

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the accuracy."""
        middle = self.correct + _Z_95**2 / 2
        half = _Z_95 * math.sqrt(self.correct * (1 - self.accuracy) + _Z_95**2 / 4)
        total = self.n + _Z_95**2
        return max(0.0, (middle - half) / total), min(1.0, (middle + half) / total)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.accuracy:.1%} ({self.correct} of {self.n}; 95% interval {low:.1%} to {high:.1%})"

    def as_json(self) -> dict[str, Any]:
        """The counts, the accuracy and its interval."""
        return {"n": self.n, "correct": self.correct, "accuracy": self.accuracy, "interval": self.interval}


@dataclass(frozen=True)
class Evaluation:
    """A test's `outcomes` and `settings`, and the files that were `skipped`: neither tested nor learned."""

    outcomes: tuple[Outcome, ...]
    settings: dict[str, Any]
    skipped: tuple[Problem, ...] = ()

    @property
    def score(self) -> Score:
        """Over all takes. A take that failed counts as wrong."""
        return Score.of(self.outcomes)

    @property
    def commonest(self) -> float:
        """The accuracy of always answering the commonest label."""
        return max(Counter(outcome.take.text for outcome in self.outcomes).values()) / len(self.outcomes)

    @property
    def wer(self) -> float:
        """Words wrong, missing or added, over the words said."""
        return jiwer.wer([o.take.text for o in self.outcomes], [o.guess or "" for o in self.outcomes])

    @property
    def of_sentences(self) -> bool:
        """Whether the texts are sentences, and so are tabled word by word."""
        return are_sentences([outcome.take for outcome in self.outcomes])

    @property
    def commonest_wer(self) -> float:
        """The word error of always answering the commonest text."""
        texts = [outcome.take.text for outcome in self.outcomes]
        return jiwer.wer(texts, [Counter(texts).most_common(1)[0][0]] * len(texts))

    @property
    def failed(self) -> list[Problem]:
        """The takes that got no guess."""
        return [Problem(outcome.take.path, outcome.failure) for outcome in self.outcomes if outcome.failure]

    @property
    def not_sure(self) -> Score:
        """The takes that a user would be told "not sure" of, and how many of those guesses were right."""
        return Score.of([outcome for outcome in self.outcomes if outcome.guess and not outcome.sure])

    @property
    def calibration_error(self) -> float:
        """The mean gap between confidence and accuracy, within bands of confidence."""
        guessed = [outcome for outcome in self.outcomes if outcome.guess]
        gaps: dict[int, float] = defaultdict(float)
        for outcome in guessed:
            gaps[math.ceil(outcome.confidence * _CONFIDENCE_BINS)] += outcome.confidence - outcome.right
        return sum(map(abs, gaps.values())) / max(len(guessed), 1)

    @cached_property
    def confusions(self) -> Counter[tuple[str, str | None]]:
        """How often each (said, guessed) pair of labels, or of aligned words of sentences, occurred."""
        if not self.of_sentences:
            return Counter((outcome.take.text, outcome.guess) for outcome in self.outcomes)
        found = jiwer.process_words(
            [o.take.text for o in self.outcomes], [o.guess or "" for o in self.outcomes]
        )
        return Counter(
            pair
            for said, guessed, chunks in zip(
                found.references, found.hypotheses, found.alignments, strict=True
            )
            for chunk in chunks
            if chunk.type != "insert"
            for pair in zip_longest(
                said[chunk.ref_start_idx : chunk.ref_end_idx],
                guessed[chunk.hyp_start_idx : chunk.hyp_end_idx],
            )
        )

    @property
    def by_word(self) -> dict[str, Score]:
        """The score for each label, or for each word of the sentences."""
        totals: Counter[str] = Counter()
        for (said, _), count in self.confusions.items():
            totals[said] += count
        return {word: Score(self.confusions[word, word], n) for word, n in totals.items()}

    def by(self, field: str) -> dict[str, Score]:
        """The score for each ``text`` or each ``speaker``."""
        groups = defaultdict(list)
        for outcome in self.outcomes:
            groups[getattr(outcome.take, field)].append(outcome)
        return {name: Score.of(group) for name, group in groups.items()}

    def as_json(self) -> dict[str, Any]:
        """What ``eval --json`` prints."""
        return {
            **self.score.as_json(),
            "wer": self.wer,
            "commonest": self.commonest,
            "commonest_wer": self.commonest_wer,
            "not_sure": self.not_sure.n,
            "calibration_error": self.calibration_error,
            "settings": self.settings,
            "by_word": {word: score.as_json() for word, score in self.by_word.items()},
            "by_speaker": {speaker: score.as_json() for speaker, score in self.by("speaker").items()},
            "failed": [problem.as_json() for problem in self.failed],
            "skipped": [problem.as_json() for problem in self.skipped],
            "takes": [
                {
                    "path": str(o.take.path),
                    "text": o.take.text,
                    "guess": o.guess,
                    "confidence": o.confidence,
                    "sure": o.sure,
                }
                for o in self.outcomes
            ],
        }
