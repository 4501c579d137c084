"""From scores to probabilities, words and doubts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit, softmax

from avcore.reading import Reading
from avcore.subtitles import Timed
from signread.synthesis.spelling import ALPHABET, spelled_words

SURE = 0.6
# Neighbouring moments say much the same, so a nat is this share of the best score, or this at least.
_SHARE_A_NAT, _LEAST_A_NAT = 0.075, 13.0
# A sign that fits its moments this well, on average, is as likely as one that the dictionary lacks.
_EVEN_FIT, _FIT_SPREAD = 8.5, 1.1
# Signs that are each this likely to be some letter, and this close together, spell a word.
_MAYBE_A_LETTER, _WORD_GAP_S = 0.2, 0.7
_ALTERNATIVES = 4


@dataclass(frozen=True)
class Seen:
    """One sign among several. If `spelled`, it is a run of letters, and `gloss` is their word in capitals."""

    gloss: str
    start_s: float
    end_s: float
    confidence: float
    sure: bool
    alternatives: tuple[str, ...]
    spelled: bool = False


@dataclass(frozen=True)
class Guess:
    """The chance that one stretch is a `known` sign at all, and if so, each gloss's, likeliest first."""

    chances: dict[str, float]
    known: float
    start_s: float
    end_s: float
    spelled: bool = False

    @classmethod
    def of(cls, scores: dict[str, float], fit: float, start_s: float, end_s: float) -> Self:
        """From each gloss's score, and the best one's `Chains.fit`."""
        order = sorted(scores, key=lambda gloss: -scores[gloss])
        nat = max(_LEAST_A_NAT, _SHARE_A_NAT * scores[order[0]])
        chances = softmax(np.array([scores[gloss] for gloss in order]) / nat).tolist()
        known = float(expit((fit - _EVEN_FIT) / _FIT_SPREAD))
        return cls(dict(zip(order, chances, strict=True)), known, start_s, end_s)

    @property
    def ranked(self) -> list[tuple[str, float]]:
        return [(gloss, self.known * chance) for gloss, chance in self.chances.items()]

    @property
    def seen(self) -> Seen:
        (gloss, chance), *others = self.ranked[: _ALTERNATIVES + 1]
        alternatives = tuple(other for other, _ in others)
        return Seen(gloss, self.start_s, self.end_s, chance, chance >= SURE, alternatives, self.spelled)

    @property
    def letters(self) -> np.ndarray:
        """(26,): the chance of each letter."""
        return np.array([self.chances.get(letter, 0.0) for letter in ALPHABET])


def with_words(guesses: Sequence[Guess]) -> list[Guess]:
    """`guesses` with each run of letters made into one word."""
    runs: list[list[Guess]] = []
    for guess in guesses:
        before = runs[-1][-1] if runs else None
        spelling = before and min(before.letters.sum(), guess.letters.sum()) > _MAYBE_A_LETTER
        if not (before and spelling and guess.start_s - before.end_s < _WORD_GAP_S):
            runs.append([])
        runs[-1].append(guess)
    return [_word(run) if len(run) > 1 else run[0] for run in runs]


def reading_of(guesses: Sequence[Guess], single: Sequence[Guess]) -> Reading:
    """What `guesses` say in a row. The `single` guess, at the whole as one sign, adds to the alternatives."""
    if not guesses:
        return Reading(doubt="no hand was seen to sign")
    words = tuple(Timed(s.gloss, s.start_s, s.end_s, s.confidence) for s in (guess.seen for guess in guesses))
    text, chance = " ".join(word.text for word in words), min(word.confidence for word in words)
    ranked = guesses[0].ranked if len(guesses) == 1 else [(text, chance)]
    if len(guesses) > 1:
        ranked += [(gloss, each * min(chance, 1 - chance)) for gloss, each in single[0].ranked]
    if chance >= SURE:
        doubt = ""
    elif len(guesses) > 1:
        doubt = "perhaps " + " ".join(word.text + "?" * (word.confidence < SURE) for word in words)
    elif guesses[0].known < SURE or len(ranked) < 2:
        doubt = f"no sign fits well; the nearest is {text}"
    else:
        doubt = f"it may be {text} or {ranked[1][0]}"
    return Reading(tuple(ranked), doubt, chance, words)


def _word(run: Sequence[Guess]) -> Guess:
    chances = dict(spelled_words(np.array([guess.letters / guess.letters.sum() for guess in run])))
    return Guess(chances, float(np.mean([guess.known for guess in run])), run[0].start_s, run[-1].end_s, True)
