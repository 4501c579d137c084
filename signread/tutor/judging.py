"""Feedback on a take: a sign is graded, and a sentence is cut into its signs, which are graded in turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from difflib import SequenceMatcher

import numpy as np

from auslan_anim.avatar import Animation
from auslan_anim.export import Staging
from auslan_anim.export.pose import pose_bytes
from auslan_anim.motion import perform
from auslan_anim.translation.sentence import NEGATION, WH_QUESTION, YES_NO_QUESTION
from avcore.errors import LipsignError
from avcore.signer import SignerTrack
from signread.english.seeing import lies_over
from signread.grading import Grade, Verdict, grade, replay, rivals_of
from signread.markers import find_movements
from signread.recordings import pose_recording, recording_of
from signread.synthesis import Recogniser, Seen, track_of
from signread.tutor.cards import FACE_ADVICE, Card, sign_card
from signread.tutor.filming import Take
from vocab.dictionary import Dictionary
from vocab.sign import Sign

_LEAD_S = 0.7
_MOVEMENTS = {WH_QUESTION: "brows-down", YES_NO_QUESTION: "brows-up", NEGATION: "head-shake"}


@dataclass(frozen=True, eq=False)
class Piece:
    """The part of a take that stands for one `sign`."""

    track: SignerTrack
    sign: Sign
    grade: Grade


@dataclass(frozen=True, eq=False)
class Feedback:
    """`passed` is None if the take could not be judged. The `remark` says why, or adds to the `parts`."""

    passed: bool | None
    remark: str
    parts: dict[str, Verdict]
    pieces: tuple[Piece, ...]

    @property
    def span_s(self) -> tuple[float, float]:
        """The stretch of the take that is replayed."""
        return self.pieces[0].grade.start_s - _LEAD_S, self.pieces[-1].grade.end_s + _LEAD_S

    def replayed(self) -> Animation:
        """The attempt on the avatar."""
        made = [replay(each.track, each.sign, each.grade) for each in self.pieces]
        rotations, morphs = ([getattr(each, name) for each in made] for name in ("rotations", "morphs"))
        return Animation(made[0].fps, np.concatenate(rotations), np.concatenate(morphs))


def recogniser_for(card: Card, dictionary: Dictionary) -> Recogniser:
    """Knows the signs that `card` could be taken for. For a letter those are few, and soon learned."""
    own = dict.fromkeys(sign.gloss for sign in card.signs)
    recogniser = Recogniser.of(dictionary, own if card.sentence else rivals_of(card.signs[0], dictionary))
    # The first grade costs ten times the rest, so the avatar sits it in the learner's place.
    grade(avatar_track(perform(card.signs[:1]).animation), card.signs[0], recogniser)
    return recogniser


def avatar_track(animation: Animation) -> SignerTrack:
    """The avatar, as a faultless tracker would see it."""
    return track_of(pose_recording(pose_bytes(animation, Staging())))


def judge(
    take: Take, card: Card, recogniser: Recogniser, dictionary: Dictionary, strictness: str
) -> Feedback:
    """How well `take` makes `card`. Whichever hand leads is accepted."""

    def graded(track: SignerTrack, sign: Sign) -> Piece:
        return Piece(track, sign, grade(track, sign, recogniser, strictness, light=take.light))

    if card.sentence:
        try:
            seen = recogniser.read_signs(take.track, spell=False)
        except LipsignError as error:  # nobody is in the picture
            return Feedback(None, take.light or str(error), {}, ())
        places = _aligned([sign.gloss for sign in card.signs], [each.gloss for each in seen])
        return _of_sentence(
            take, card, {n: graded(_around(take.track, seen, m), card.signs[n]) for n, m in places}
        )
    piece = graded(take.track, card.signs[0])
    result = piece.grade
    if result.passed is None:
        return Feedback(None, result.problem, {}, ())
    like = (
        result.looks_like and f"It looked more like “{sign_card(dictionary.find(result.looks_like)).title}”."
    )
    return Feedback(result.passed, like, result.parts, (piece,))


def _aligned(wanted: Sequence[str], seen: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs of places. A sign that was taken for another is still paired, so that it gets its hints."""
    for _, first, end, first_seen, end_seen in SequenceMatcher(None, wanted, seen, False).get_opcodes():
        yield from zip(range(first, end), range(first_seen, end_seen), strict=False)


def _around(track: SignerTrack, seen: Sequence[Seen], place: int) -> SignerTrack:
    """The frames of one sign, from halfway after the sign before it to halfway before the next."""
    start_s = (seen[place - 1].end_s + seen[place].start_s) / 2 if place else -np.inf
    end_s = (seen[place].end_s + seen[place + 1].start_s) / 2 if place + 1 < len(seen) else np.inf
    kept = (start_s <= track.times_s) & (track.times_s <= end_s)
    arrays = (field.name for field in fields(track) if field.name != "size_px")
    return replace(track, **{name: getattr(track, name)[kept] for name in arrays})


def _of_sentence(take: Take, card: Card, pieces: dict[int, Piece]) -> Feedback:
    if not pieces:
        return Feedback(
            None, take.light or "None of its signs was seen. Keep both hands in the picture.", {}, ()
        )
    judged = tuple(piece for piece in pieces.values() if piece.grade.passed is not None)
    grades = [piece.grade for piece in pieces.values()]
    parts = {part: _worst(list(pieces.values()), part) for part in grades[0].parts}
    if missed := _missed_grammar(take, card, pieces):
        parts["face"] = Verdict("wrong", missed)
    names = [f"“{sign_card(sign).title}”" for sign in card.signs]
    if unseen := [name for n, name in enumerate(names) if n not in pieces]:
        remark = f"Not seen: {', '.join(unseen)}. Sign a little slower, and finish each sign."
        return Feedback(None if take.light else False, take.light or remark, parts, judged)
    if unlike := [names[n] for n, piece in pieces.items() if piece.grade.passed is False]:
        return Feedback(False, f"Look again at {', '.join(unlike)}.", parts, judged)
    problem = next((each.problem for each in grades if each.passed is None), "")
    return Feedback(None if problem else not missed, problem, parts, judged)


def _worst(pieces: Sequence[Piece], part: str) -> Verdict:
    """The first fault in this part, under its sign's name."""
    for piece in pieces:
        if (each := piece.grade.parts[part]).verdict == "wrong":
            return Verdict("wrong", f"{sign_card(piece.sign).title}: {each.hint}")
    verdicts = [piece.grade.parts[part] for piece in pieces]
    return Verdict("right", "") if any(each.verdict == "right" for each in verdicts) else verdicts[0]


def _missed_grammar(take: Take, card: Card, pieces: dict[int, Piece]) -> str:
    """The advice for a question or a denial that the face did not show, or ""."""
    recording = recording_of(take.track)
    if not recording.has("face_px"):
        return ""
    movements = find_movements(recording)
    for mark, movement in _MOVEMENTS.items():
        over = [piece.grade for n, piece in pieces.items() if mark in card.marks_of(n)]
        if over and not any(lies_over(movements, movement, each.start_s, each.end_s) for each in over):
            return FACE_ADVICE[mark]
    return ""
