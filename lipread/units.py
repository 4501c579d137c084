"""Build a word that has no takes out of the sounds of words that have."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from avcore.errors import LipsignError
from avcore.hmm.words import WordHmms
from vocab.phonemes import VOWELS, phonemes
from vocab.visemes import visemes

# A unit has a state for its first half, and one for its second.
_HALVES = 2


def with_words(hmms: WordHmms, words: Iterable[str]) -> WordHmms:
    """`hmms` with each of `words` that it lacks.

    A learned word's states are shared out among its phonemes. Each half of a new word's phoneme is then the
    pool of the states that had that phoneme; failing that its viseme; failing that any vowel or consonant.
    """
    if not (new := sorted(set(words) - set(hmms.chains))):
        return hmms
    pools = defaultdict(list)
    for word, chain in hmms.learned.items():
        if units := _units(word):
            for state, place in zip(chain, np.linspace(0, len(units), 2 * len(chain) + 1)[1::2], strict=True):
                for unit in units[int(place)]:
                    pools[unit].append(state)
    for word in new:
        found = [next((pools[unit] for unit in choices if unit in pools), []) for choices in _units(word)]
        if not (found and all(found)):
            raise LipsignError(
                f"{word!r} has no takes, and cannot be made from the English sounds of those that have"
            )
        hmms = hmms.with_word(word, found)
    return hmms


def _units(word: str) -> list[tuple[tuple[object, ...], ...]]:
    """For each step through `word`, its names from the narrowest to the broadest. A diphthong has four."""
    return [
        ((phoneme, shape, half), (shape, half), (phoneme in VOWELS,))
        for phoneme in phonemes(word)
        for shape in visemes([phoneme])
        for half in range(_HALVES)
    ]
