"""A sign as a row of key poses, and the edits to it that need no geometry. Each returns a new sign."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from auslan_anim.editing.document import STARTING
from auslan_anim.motion.phases import Hands, unfolded
from avcore.errors import LipsignError
from vocab.form import NOWHERE, Contact, Form, Hand, Phase, Repeat, Step, added
from vocab.handshapes import FINGERS, Handshape, handshape_of
from vocab.places import ARM_REGIONS, Part, Place
from vocab.sign import DEFAULT_PLACE, Sign

# Postures from open to shut, as a slider or a drag passes through them.
_FINGER_CURLS = ("straight", "relaxed", "curved", "hooked", "bent", "folded", "closed")
_THUMB_CURLS = (
    "out",
    "beside",
    "forward",
    "facing",
    "pinching",
    "holding",
    "propping",
    "pressing",
    "across",
    "tucked",
)
_CLOSED_DEG = 240
# A step must say something to be written down; this one says to stay.
_STAY = Hand(shift_cm=NOWHERE)


@dataclass(frozen=True)
class Cursor:
    """Which key `pose` is being edited, and which hand: dominant (0) or other (1), or both if `mirrored`."""

    pose: int = 0
    side: int = 0
    mirrored: bool = False


@lru_cache(maxsize=256)
def spelled_out(form: Form) -> Form:
    """The same form with a step for each key pose: a first step that also moves becomes two."""
    return tuple(replace(phase, steps=tuple(unfolded(phase))) for phase in form)


def key_poses(sign: Sign) -> list[tuple[int, int]]:
    """The phase and step of each key pose, in the form spelled out."""
    form = spelled_out(sign.form)
    return [
        (p, s) for p, phase in enumerate(form) for s, step in enumerate(phase.steps) if isinstance(step, Step)
    ]


def located(sign: Sign, pose: int) -> tuple[Phase, int]:
    """The phase that holds a key pose, and its step there."""
    number, at = key_poses(sign)[pose]
    return spelled_out(sign.form)[number], at


def step_at(sign: Sign, pose: int) -> Step:
    phase, at = located(sign, pose)
    step = phase.steps[at]
    assert isinstance(step, Step)
    return step


def so_far(sign: Sign, pose: int, side: int) -> Hand | None:
    """All that has been said of a hand up to a key pose, the latest word winning; None if it rests."""
    phase, at = located(sign, pose)
    said = None
    for hand in Phase(phase.steps[: at + 1]).hand_steps(side):
        said = said.updated(hand) if said else hand
    return said


def hand_at(sign: Sign, cursor: Cursor) -> Hand:
    """What this key pose says of the hand; or, if the hand rests, how it would join in."""
    own = step_at(sign, cursor.pose).hands[cursor.side]
    return own or (Hand() if so_far(sign, cursor.pose, cursor.side) else STARTING[cursor.side])


def shape_at(sign: Sign, cursor: Cursor) -> Handshape:
    shape = (so_far(sign, cursor.pose, cursor.side) or STARTING[cursor.side]).shape
    assert shape
    return shape


def is_mirrored(sign: Sign) -> bool:
    """Whether the other hand mirrors the dominant throughout."""
    steps = [step for phase in sign.form for step in phase.steps if isinstance(step, Step)]
    return all(step.other == _mirror(step.dominant) for step in steps)


def paired(sign: Sign, cursor: Cursor, hand: Hand) -> Hands:
    """Both hands of the key pose, with `hand` as the cursor's."""
    opposite = _mirror(hand) if cursor.mirrored else step_at(sign, cursor.pose).hands[1 - cursor.side]
    return (opposite, hand) if cursor.side else (hand, opposite)


def with_hands(sign: Sign, pose: int, hands: Hands) -> Sign:
    dominant, other = map(_tidied, hands)
    step = Step(dominant or (None if other else _STAY), other, step_at(sign, pose).face)
    return _with_steps(sign, pose, lambda steps, at: [*steps[:at], step, *steps[at + 1 :]])


def with_hand(sign: Sign, cursor: Cursor, **changes: Any) -> Sign:
    """Set fields of the hand's line in this key pose."""
    return with_hands(sign, cursor.pose, paired(sign, cursor, replace(hand_at(sign, cursor), **changes)))


def curls(digit: str) -> tuple[str, ...]:
    return _THUMB_CURLS if digit == "thumb" else _FINGER_CURLS


def curl_of(shape: Handshape, digit: str) -> int:
    """Where among its `curls` a digit is; roughly, if it is given in degrees."""
    posture = shape.digits.thumb if digit == "thumb" else shape.digits.fingers[FINGERS.index(digit)]
    if isinstance(posture, str):
        return curls(digit).index(posture)
    return round((len(curls(digit)) - 1) * min(max(sum(posture[:3]) / _CLOSED_DEG, 0), 1))


def with_digit(sign: Sign, cursor: Cursor, digit: str, posture: str) -> Sign:
    """Bend one digit, or with no digit space the fingers. The shape takes the name that is now nearest."""
    digits = shape_at(sign, cursor).digits
    changed = digits.changed((digit,) if digit else (), posture)
    return sign if changed == digits else with_hand(sign, cursor, shape=handshape_of(changed))


def with_target(sign: Sign, cursor: Cursor, target: Place | Part) -> Sign:
    """Make the hand touch a place on the body, or the opposite limb, which joins in if it must."""
    old = hand_at(sign, cursor).contact or Contact("touches", Part(), target)
    contact = Contact(old.kind if old.kind in ("near", "brushes") else "touches", old.part, target)
    own = replace(hand_at(sign, cursor), contact=contact, shift_cm=None)
    own = own if contact.kind == "brushes" else replace(own, move=None)
    if isinstance(target, Place):
        return with_hands(sign, cursor.pose, paired(sign, cursor, replace(own, place=None)))
    own = replace(own, place=own.place and Place(own.place.name) if cursor.mirrored else None)
    hands = list(paired(sign, cursor, own))
    if not cursor.mirrored and target.region not in ARM_REGIONS[2:]:
        base = hand_at(sign, replace(cursor, side=1 - cursor.side))
        hands[1 - cursor.side] = replace(base, contact=None, shift_cm=None) if _meets_hand(base) else base
    return with_hands(sign, cursor.pose, (hands[0], hands[1]))


def arrival(sign: Sign, pose: int) -> tuple[Sign, int]:
    """The key pose whose way in stands for this one's movement: itself, or the next after a first pose."""
    if located(sign, pose)[1]:
        return sign, pose
    follows = pose + 1 < len(key_poses(sign)) and located(sign, pose + 1)[1]
    return sign if follows else add_pose(sign, pose), pose + 1


def add_pose(sign: Sign, after: int) -> Sign:
    """Add a key pose that, until it is edited, is like the one before."""
    both = is_mirrored(sign)
    side = 0 if so_far(sign, after, 0) else 1
    step = Step(_STAY if side == 0 else None, _STAY if both or side else None)
    return _with_steps(sign, after, lambda steps, at: [*steps[: at + 1], step, *steps[at + 1 :]])


def add_part(sign: Sign) -> Sign:
    """Make the sign a compound, with a new last member."""
    return replace(sign, form=(*sign.form, Phase((Step(STARTING[0]),))))


def remove_pose(sign: Sign, pose: int) -> Sign:
    """Remove a key pose. The next keeps the shapes and orientations that it took from it."""
    poses = key_poses(sign)
    if len(poses) == 1:
        raise LipsignError("a sign needs at least one pose")
    number, at = poses[pose]
    if sum(p == number for p, _ in poses) == 1:
        return replace(sign, form=sign.form[:number] + sign.form[number + 1 :])
    if pose + 1 < len(poses) and poses[pose + 1][0] == number:
        gone, heir = step_at(sign, pose), step_at(sign, pose + 1)
        first = [not (at and so_far(sign, pose - 1, side)) for side in (0, 1)]
        dominant, other = map(_inheriting, gone.hands, heir.hands, first)
        sign = with_hands(sign, pose + 1, (dominant, other))
    return _with_steps(sign, pose, lambda steps, at: [*steps[:at], *steps[at + 1 :]])


def mirror(sign: Sign, side: int) -> Sign:
    """Make the opposite hand do, in every pose, the mirror image of what this one does."""

    def both(step: Step) -> Step:
        hand = step.hands[side]
        return Step(_mirror(hand), hand, step.face) if side else Step(hand, _mirror(hand), step.face)

    return _with_every_step(
        sign, side, both, "this hand is not in the sign yet, so there is nothing to mirror"
    )


def rest_hand(sign: Sign, side: int) -> Sign:
    """Take a hand out of the sign, and with it the opposite hand's contacts with it."""

    def alone(step: Step) -> Step:
        kept = step.hands[1 - side]
        if kept and _meets_hand(kept):
            place = kept.place or (step.hands[side] or Hand()).place
            kept = replace(kept, contact=None, place=place)
            kept = kept if kept.given() else _STAY
        return Step(kept, None, step.face) if side else Step(None, kept, step.face)

    return _with_every_step(sign, 1 - side, alone, "a sign needs at least one hand")


def with_face(sign: Sign, pose: int | None, marker: str, shown: bool) -> Sign:
    """Show or clear a marker in one key pose, or with None through the whole sign."""
    old = sign.face if pose is None else step_at(sign, pose).face
    face = (*(name for name in old if name != marker), *[marker] * shown)
    if pose is None:
        return replace(sign, face=face)
    step = replace(step_at(sign, pose), face=face)
    return _with_steps(sign, pose, lambda steps, at: [*steps[:at], step, *steps[at + 1 :]])


def repeat_at(sign: Sign, pose: int) -> Repeat:
    """The repeat that follows a key pose; once, if none does."""
    phase, at = located(sign, pose)
    return next((step for step in phase.steps[at:] if isinstance(step, Repeat)), Repeat(times=1))


def with_repeat(sign: Sign, pose: int, **changes: Any) -> Sign:
    repeat = replace(repeat_at(sign, pose), **changes)

    def edit(steps: list[Step | Repeat], at: int) -> list[Step | Repeat]:
        at = next((n for n in range(at, len(steps)) if isinstance(steps[n], Repeat)), len(steps))
        return [*steps[:at], *[repeat] * (repeat.times > 1), *steps[at + 1 :]]

    return _with_steps(sign, pose, edit)


def with_alternating(sign: Sign, pose: int, alternating: bool) -> Sign:
    number = key_poses(sign)[pose][0]
    phase = replace(sign.form[number], alternating=alternating)
    return replace(sign, form=(*sign.form[:number], phase, *sign.form[number + 1 :]))


def _with_steps(
    sign: Sign, pose: int, edit: Callable[[list[Step | Repeat], int], list[Step | Repeat]]
) -> Sign:
    number, at = key_poses(sign)[pose]
    old = spelled_out(sign.form)[number]
    new = _mended(old, edit(list(old.steps), at))
    # An edit that changes nothing must not reword the form, which would withdraw its review.
    return sign if new == old else replace(sign, form=(*sign.form[:number], new, *sign.form[number + 1 :]))


def _with_every_step(sign: Sign, needed: int, edit: Callable[[Step], Step], complaint: str) -> Sign:
    if not any(any(phase.hand_steps(needed)) for phase in sign.form):
        raise LipsignError(complaint)
    form = tuple(
        _mended(phase, [edit(step) if isinstance(step, Step) else step for step in phase.steps])
        if any(phase.hand_steps(needed))
        else phase
        for phase in sign.form
    )
    return replace(sign, form=form)


def _mended(phase: Phase, steps: list[Step | Repeat]) -> Phase:
    """`steps` without any that are empty, and with no repeat of more than there is."""
    kept: list[Step | Repeat] = []
    since = 0
    for step in steps:
        if isinstance(step, Repeat):
            kept += [replace(step, last=min(step.last, since))] if since else []
            since = 0
        elif step != Step():
            kept.append(step)
            since += 1
    mended = Phase(tuple(kept))
    return replace(mended, alternating=phase.alternating and all(any(mended.hand_steps(s)) for s in (0, 1)))


def _inheriting(gone: Hand | None, heir: Hand | None, first: bool) -> Hand | None:
    if gone is None:
        return heir
    heir = heir or Hand()
    merged = Hand(gone.shape, gone.fingers, gone.palm, elbow_deg=gone.elbow_deg).updated(heir)
    if bool(heir.fingers) != bool(heir.palm):  # the one left over from before may lie along the new one
        merged = replace(merged, fingers=heir.fingers, palm=heir.palm)
    if not first:
        return merged
    if heir.place or heir.contact:
        return merged.posture()
    travel = added(heir.move.travel_cm if heir.move else NOWHERE, heir.shift_cm or NOWHERE)
    if travel == NOWHERE:
        return replace(merged.posture(), place=gone.place, contact=gone.contact, shift_cm=gone.shift_cm)
    touched = (
        gone.contact.target if gone.contact and isinstance(gone.contact.target, Place) else DEFAULT_PLACE
    )
    return replace(
        merged.posture(), place=gone.place or touched, shift_cm=added(gone.shift_cm or NOWHERE, travel)
    )


def _tidied(hand: Hand | None) -> Hand | None:
    if hand is None or hand == _STAY:
        return hand
    hand = replace(hand, shift_cm=None) if hand.shift_cm == NOWHERE else hand
    return hand if hand.given() else None


def _mirror(hand: Hand | None) -> Hand | None:
    return _tidied(hand and hand.mirrored())


def _meets_hand(hand: Hand) -> bool:
    return hand.contact is not None and isinstance(hand.contact.target, Part)
