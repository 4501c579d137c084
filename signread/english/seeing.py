"""From a signer's tracked hands and face to glosses, with the face's grammar laid over them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from auslan_anim.translation.sentence import CONDITION, NEGATION, TOPIC
from avcore.signer import SignerTrack
from avcore.subtitles import Timed
from signread.english.glosses import MOST_GUESSES, QUESTION, Gloss
from signread.markers import find_movements
from signread.recordings import recording_of
from signread.synthesis import Recogniser, Seen
from vocab.dictionary import Dictionary
from vocab.sign import Sign

# The time between two signs that ends a phrase, and a sentence.
_PAUSE_S, _STOP_S = 0.9, 2.0


def see_glosses(
    track: SignerTrack, recogniser: Recogniser, dictionary: Dictionary
) -> list[tuple[Gloss, ...]]:
    """The sentences that `track` shows; none if no hand was raised."""
    return glosses_of(recogniser.read_signs(track), find_movements(recording_of(track)), dictionary)


def glosses_of(
    seen: Sequence[Seen], movements: Sequence[Timed], dictionary: Dictionary
) -> list[tuple[Gloss, ...]]:
    """Part the signs `seen` into sentences, and read the head's and brows' `movements` as grammar."""
    stops = [n for n in range(1, len(seen)) if seen[n].start_s - seen[n - 1].end_s > _STOP_S]
    bounds = pairwise([0, *stops, len(seen)])
    return [_sentence(seen[first:end], movements, dictionary) for first, end in bounds if first < end]


def lies_over(movements: Sequence[Timed], name: str, start_s: float, end_s: float) -> bool:
    """Whether the movement of this `name` fills half of the time from `start_s` to `end_s`."""
    overlaps_s = (
        min(end_s, each.end_s) - max(start_s, each.start_s) for each in movements if each.text == name
    )
    return sum(max(0.0, each) for each in overlaps_s) * 2 > end_s - start_s


def _sentence(seen: Sequence[Seen], movements: Sequence[Timed], dictionary: Dictionary) -> tuple[Gloss, ...]:
    signs = [dictionary.find(each.gloss) if each.sure and not each.spelled else None for each in seen]

    def shows(name: str) -> list[bool]:
        """Over which signs the movement is grammar, and not simply a part of the sign."""
        return [
            lies_over(movements, name, each.start_s, each.end_s) and not (sign and name in sign.face)
            for each, sign in zip(seen, signs, strict=True)
        ]

    marks: list[set[str]] = [set() for _ in seen]
    for n, (sign, shaken, frowned) in enumerate(
        zip(signs, shows("head-shake"), shows("brows-down"), strict=True)
    ):
        # A shake that only runs on into a pronoun denies nothing, and a frown alone may be pain.
        marks[n] |= {NEGATION} if shaken and not _is(sign, "pronoun") else set()
        marks[n] |= {QUESTION} if frowned and _is(sign, "question") else set()
    for raised, run in groupby(range(len(seen)), shows("brows-up").__getitem__):
        over = list(run)
        is_clause = len(over) > 1 and any(
            sign and sign.pos[:1] == ("verb",) for sign in signs[over[0] : over[-1] + 1]
        )
        for n in over * raised:
            marks[n].add(QUESTION if over[-1] == len(seen) - 1 else CONDITION if is_clause else TOPIC)
    pauses = [after.start_s - each.end_s > _PAUSE_S for each, after in pairwise(seen)]
    ends = [bool({TOPIC, CONDITION} & own - following) for own, following in pairwise(marks)]
    return tuple(
        replace(_gloss(each), marks=frozenset(own), pause=paused or ended)
        for each, own, paused, ended in zip(seen, marks, [*pauses, False], [*ends, False], strict=True)
    )


def _is(sign: Sign | None, part_of_speech: str) -> bool:
    return sign is not None and part_of_speech in sign.pos


def _gloss(seen: Seen) -> Gloss:
    if seen.sure:
        return Gloss(seen.gloss.upper(), seen.spelled)
    guesses = dict.fromkeys(("fs:" * seen.spelled + each) for each in (seen.gloss, *seen.alternatives))
    return Gloss("", guesses=tuple(guesses)[:MOST_GUESSES])
