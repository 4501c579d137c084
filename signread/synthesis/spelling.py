"""From uncertain letters to an English word or a name."""

from functools import cache

import numpy as np
from scipy.special import logsumexp

from auslan_anim.translation.english.lexicon import is_known
from vocab.phonemes import POCKETSPHINX

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# In log odds: a letter that was not seen, the second of a pair that was not, and one never meant.
_MISSED, _MISSED_DOUBLE, _STRAY = -5.0, -1.5, -5.0
_MOST_MISSED = 2
# The chance of each everyday word, of each other word or name in the list, and of each letter of others.
_EVERYDAY, _LISTED, _ANY_LETTER = np.log([0.55 / 30_000, 0.3 / 90_000, 1 / 24])
_UNLISTED = np.log(0.15 / 6)
_SHORTLIST = 40


def spelled_words(chances: np.ndarray) -> list[tuple[str, float]]:
    """Words in capitals with their probabilities, likeliest first, given each letter's (letters, 26) chances.

    The letters as they were seen are always among them, so a clearly spelled name or code is left alone.
    """
    logs = np.log(chances + 1e-5)
    as_seen = "".join(ALPHABET[n] for n in logs.argmax(axis=1))
    unlisted = _UNLISTED + len(logs) * _ANY_LETTER
    scores = {as_seen: unlisted + float(logs.max(axis=1).sum())}
    everything = [unlisted]
    for length in range(max(2, len(logs) - _MOST_MISSED), len(logs) + _MOST_MISSED + 1):
        words = _words(length)
        fits = _fits(logs, words)
        for row in np.argsort(-fits)[:_SHORTLIST]:
            word = "".join(ALPHABET[n] for n in words[row])
            everything.append(fits[row] + (_EVERYDAY if is_known(word.lower()) else _LISTED))
            scores[word] = np.logaddexp(scores.get(word, -np.inf), everything[-1])
    whole = logsumexp(everything)
    return sorted(
        ((word, float(np.exp(score - whole))) for word, score in scores.items()), key=lambda p: -p[1]
    )


def _fits(logs: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The best alignment of the seen letters with each of (words, length), as in edit distance."""
    letters = words.T
    doubled = np.diff(letters, axis=0, prepend=-1) == 0
    missed = np.pad(np.where(doubled, _MISSED_DOUBLE, _MISSED).cumsum(axis=0), ((1, 0), (0, 0)))
    best = missed
    for seen in logs:
        reached = best + _STRAY
        reached[1:] = np.maximum(reached[1:], best[:-1] + seen[letters])
        best = np.maximum.accumulate(reached - missed) + missed
    return best[-1]


@cache
def _words(length: int) -> np.ndarray:
    """(words, length) places in the alphabet."""
    text = "".join(word for word in _word_list() if len(word) == length)
    return np.frombuffer(text.encode(), np.int8).reshape(-1, length) - ord("a")


@cache
def _word_list() -> list[str]:
    """The words of the CMU Pronouncing Dictionary, which has many names."""
    lines = (POCKETSPHINX.unpacked() / POCKETSPHINX.members[0]).read_text("utf-8").splitlines()
    return [word for line in lines if (word := line.partition(" ")[0]).isalpha() and word.isascii()]
