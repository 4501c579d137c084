"""Is the sign made at the right place on the body, and do the hands meet where they should?"""

from collections.abc import Iterator

import numpy as np

from auslan_anim.motion.body.rig import load_rig
from auslan_anim.motion.body.sites import body_site, on_head
from signread.grading.attempt import Attempt, palms_m
from signread.grading.directions import direction_words
from signread.grading.verdicts import Finding
from signread.synthesis.poses import Poses, hand_sizes
from signread.synthesis.recogniser import kind_of
from vocab.form import Hand
from vocab.handshapes import DIGITS
from vocab.places import Place
from vocab.sign import DEFAULT_PLACE

# How far off a hand may be: on the head, near it, on the trunk, in the air, and spelling or counting.
_ON_HEAD_M, _AT_HEAD_M, _ON_TRUNK_M, _IN_AIR_M, _ANYWHERE_M = 0.07, 0.11, 0.13, 0.18, 0.24
# How far hands that meet may slip, in sizes of the hand: at the parts that touch, or else at the palms.
_SLIPS = np.array([0.7, 0.55])
_PAUSED_M_PER_S = 0.15
_LANDMARKS = (
    *("forehead", "temple", "eye", "nose", "ear or side of head", "cheek", "mouth and lips", "chin"),
    *("top of head", "neck", "shoulder", "chest", "stomach", "waist"),
)
_PLAINLY = {
    "ear or side of head": "ear",
    "mouth and lips": "mouth",
    "whole of face": "face",
    "top of head": "crown",
}
_PLAINLY |= {"under chin": "chin", "top of shoulder": "shoulder", "below waist": "hip"}
_POINT_NAMES = (
    "wrist",
    *(name for d in DIGITS for name in ("palm", *[d + " finger" * (d != "thumb")] * 2, f"{d} tip")),
)
_MEET = "Bring the {} of your signing hand to the {} of the other."


def findings(attempt: Attempt) -> Iterator[Finding]:
    if not attempt.sides:
        return
    side, phases, moving = attempt.sides[0], attempt.sign.form, attempt.target.last > attempt.target.first
    opening = [*phases[0].hand_steps(side), *phases[0].hand_steps(1 - side)]
    first = next((hand for hand in opening if _place(hand)), Hand(place=DEFAULT_PLACE))
    yield _at_place(attempt, side, 0, first, "Start" if moving else "Sign")
    closing = list(phases[-1].hand_steps(side))[-1:]
    if moving and closing and closing[0].contact and _place(closing[0]):
        yield _at_place(attempt, side, -1, closing[0], "End")
    if len(attempt.sides) == 2:
        yield from _meeting(attempt)


def _place(hand: Hand) -> Place | None:
    return hand.contact.target if hand.contact and isinstance(hand.contact.target, Place) else hand.place


def _at_place(attempt: Attempt, side: int, end: int, hand: Hand, verb: str) -> Finding:
    """The hand's place at the sign's first (0) or last (-1) pose, which `hand` describes."""
    rig, place, view = load_rig(), _place(hand) or DEFAULT_PLACE, attempt.view
    head, touches = on_head(place), place is not hand.place
    steps = np.unique(attempt.steps[attempt.made.present[:, side] & attempt.meant.present[:, side]])
    if not len(steps):
        return Finding(None, "Your hand was lost from sight.")
    meant, seen = attempt.target.poses[[steps[end]]], view.poses.present[:, side]
    nearest = np.linalg.norm(meant.points_m[0, side] - body_site(rig, place, side).centre_m, axis=1).argmin()
    # A wrong path upsets the lining up, so any pause that was matched with the pose may stand for it, and so
    # may the stroke's own end.
    matched = attempt.moments[(attempt.steps == steps[end]) & seen[attempt.moments]]
    speeds = np.linalg.norm(view.poses.velocities[matched, side, 0, :2], axis=1)
    pauses = matched[speeds <= speeds.min() + _PAUSED_M_PER_S]
    made = view.poses[[*pauses, np.flatnonzero(attempt.stroke & seen)[end]]]
    # A wrong shape or turn moves either the palm or the part that touches, but seldom both.
    by_palm_m, by_part_m = (
        (palms_m(made) - palms_m(meant))[:, side],
        (made.points_m - meant.points_m)[:, side, nearest, :2],
    )
    shift_m = head * (made.to_head_m - meant.to_head_m)[:, side]
    error_m = min([*(by_palm_m + shift_m), *(by_part_m + shift_m)], key=lambda each: np.hypot(*each))
    tolerance_m = ((_IN_AIR_M, _ON_TRUNK_M), (_AT_HEAD_M, _ON_HEAD_M))[head][touches]
    if kind_of(attempt.sign) != "word" and not touches:
        tolerance_m = _ANYWHERE_M
    reached_m = meant.points_m[0, side, nearest, :2] + np.median(by_part_m + shift_m, axis=0)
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
    touching = np.flatnonzero(attempt.touching & attempt.made.present.all(axis=1))
    if not len(touching):
        return
    own, other = np.divmod(attempt.gaps_m[touching].reshape(len(touching), -1).argmin(axis=1), 21)

    def offsets(poses: Poses) -> np.ndarray:
        parts = poses.points_m[touching, 0, own, :2] - poses.points_m[touching, 1, other, :2]
        palms = palms_m(poses)[touching, 0] - palms_m(poses)[touching, 1]
        return np.stack([parts, palms]) / hand_sizes(poses.points_m[touching]).mean(axis=1)[:, None]

    slips = (np.linalg.norm(offsets(attempt.made) - offsets(attempt.meant), axis=-1).T / _SLIPS).min(axis=1)
    names = (_POINT_NAMES[np.bincount(points).argmax()] for points in (own, other))
    # Had the hands met at all, it would have been in the nearer of these moments.
    yield Finding(float(np.percentile(slips, 30)), _MEET.format(*names))
