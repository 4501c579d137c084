"""Is the sign made at the right place on the body, and do the hands meet where they should?"""

from collections.abc import Iterator

import numpy as np

from auslan_anim.motion.body.rig import load_rig
from auslan_anim.motion.body.sites import body_site, on_head
from signread.grading.attempt import Attempt, palms_m
from signread.grading.directions import direction_words
from signread.grading.verdicts import Finding
from signread.synthesis.poses import hand_sizes
from signread.synthesis.recogniser import kind_of
from vocab.form import Hand
from vocab.handshapes import DIGITS
from vocab.places import Place
from vocab.sign import DEFAULT_PLACE

# How far off a hand may be: touching the head, near it, touching the trunk, in the air, and spelling or counting.
_ON_HEAD_M, _AT_HEAD_M, _ON_TRUNK_M, _IN_AIR_M, _ANYWHERE_M = 0.07, 0.11, 0.13, 0.18, 0.24
# Landmarks are joints, so hands that touch are this near; and they may slip by this many sizes of the hand.
_TOUCHING_M, _SLIP = 0.035, 0.62
_LANDMARKS = ("forehead", "temple", "eye", "nose", "ear or side of head", "cheek", "mouth and lips", "chin")
_LANDMARKS += ("top of head", "neck", "shoulder", "chest", "stomach", "waist")
_PLAINLY = {
    "ear or side of head": "ear",
    "mouth and lips": "mouth",
    "whole of face": "face",
    "top of head": "crown",
}
_PLAINLY |= {"under chin": "chin", "top of shoulder": "shoulder", "below waist": "hip"}
_POINT_NAMES = ("wrist", *(name for d in DIGITS for name in ("palm", d, d, f"{d} tip")))


def findings(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.sides:
        return
    side, phases, moving = attempt.sides[0], attempt.sign.form, attempt.target.last > attempt.target.first
    opening = [*phases[0].hand_steps(side), *phases[0].hand_steps(1 - side)]
    first = next((hand for hand in opening if _place(hand)), Hand(place=DEFAULT_PLACE))
    yield _at_place(attempt, side, attempt.steps == attempt.steps.min(), first, "Start" if moving else "Sign")
    closing = list(phases[-1].hand_steps(side))[-1:]
    if moving and closing and closing[0].contact and _place(closing[0]):
        yield _at_place(attempt, side, attempt.steps == attempt.steps.max(), closing[0], "End")
    if len(attempt.sides) == 2:
        yield from _meeting(attempt)


def _place(hand: Hand) -> Place | None:
    return hand.contact.target if hand.contact and isinstance(hand.contact.target, Place) else hand.place


def _at_place(attempt: Attempt, side: int, during: np.ndarray, hand: Hand, verb: str) -> Finding:
    rig, place = load_rig(), _place(hand) or DEFAULT_PLACE
    made, meant, head = attempt.made[during], attempt.meant[during], on_head(place)
    if not (kept := made.present[:, side] & meant.present[:, side]).any():
        return Finding(None, "Your hand was lost from sight.")
    site_m, touches = body_site(rig, place, side).centre_m, place is not hand.place
    nearest = np.linalg.norm(meant.points_m[kept, side][0] - site_m, axis=1).argmin()
    # A wrong shape or turn moves either the palm or the part that touches, but seldom both.
    by_palm, by_part = (
        (palms_m(made) - palms_m(meant))[:, side],
        (made.points_m - meant.points_m)[:, side, nearest, :2],
    )
    shift_m = head * (made.to_head_m - meant.to_head_m)[:, side]
    error_m = min(
        (np.median((each + shift_m)[kept], axis=0) for each in (by_palm, by_part)), key=lambda e: np.hypot(*e)
    )
    tolerance_m = ((_IN_AIR_M, _ON_TRUNK_M), (_AT_HEAD_M, _ON_HEAD_M))[head][touches]
    if kind_of(attempt.sign) != "word" and not touches:
        tolerance_m = _ANYWHERE_M
    reached_m = meant.points_m[kept, side][0, nearest, :2] + error_m
    reached = min(
        _LANDMARKS, key=lambda name: np.hypot(*(body_site(rig, Place(name), side).centre_m[:2] - reached_m))
    )
    wanted, instead = (_PLAINLY.get(name, name) for name in (place.name, reached))
    hint = f"{verb} {'at' if touches or head else 'in front of'} your {wanted}" + f", not your {instead}" * (
        instead not in wanted
    )
    return Finding(
        float(np.hypot(*error_m)) / tolerance_m, f"{hint}: further {direction_words(-error_m, side)}."
    )


def _meeting(attempt: Attempt) -> Iterator[Finding]:
    made, meant = attempt.made.points_m, attempt.meant.points_m
    gaps_m = np.linalg.norm(meant[:, 0, :, None] - meant[:, 1, None], axis=-1).reshape(len(meant), -1)
    touching = np.flatnonzero((gaps_m.min(axis=1) < _TOUCHING_M) & attempt.made.present.all(axis=1))
    if len(touching):
        own, other = np.divmod(gaps_m[touching].argmin(axis=1), 21)
        seen, wanted = (
            (points[touching, 0, own, :2] - points[touching, 1, other, :2])
            / hand_sizes(points[touching]).mean(axis=1)[:, None]
            for points in (made, meant)
        )
        # Had the hands met at all, it would have been in the nearer of these moments.
        slip = np.percentile(np.linalg.norm(seen - wanted, axis=1), 30)
        names = (_POINT_NAMES[np.bincount(points).argmax()] for points in (own, other))
        yield Finding(
            float(slip) / _SLIP, "Bring the {} of your signing hand to the {} of the other.".format(*names)
        )
