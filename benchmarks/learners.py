"""Signs as a learner might make them: right but a little off, or with one part wrong on purpose."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from auslan_anim.motion import perform
from auslan_anim.motion.body.frames import angle_between
from auslan_anim.motion.body.sites import on_head
from vocab.form import Hand, Step, Stroke
from vocab.handshapes import HANDSHAPES, Handshape
from vocab.places import Place


def with_hands(sign, change):
    """`sign` with each hand's every step replaced by ``change(hand, side)``."""

    def changed(step):
        if not isinstance(step, Step):
            return step
        dominant, other = (hand and change(hand, side) for side, hand in enumerate(step.hands))
        return replace(step, dominant=dominant, other=other)

    return replace(sign, form=tuple(replace(p, steps=tuple(map(changed, p.steps))) for p in sign.form))


def turned(hand, rotation):
    fingers, palm = (way and tuple(rotation.apply(way).tolist()) for way in (hand.fingers, hand.palm))
    return replace(hand, fingers=fingers, palm=palm)


def sloppy(sign, random, turn_deg=13.0, shift_cm=4.0):
    """Each hand turned, the sign moved if it is made in the air, and its strokes longer or shorter."""
    turns = Rotation.from_rotvec(random.normal(0, turn_deg, (2, 3)), degrees=True)
    shift, gain = random.normal(0, shift_cm, 3) * (1, 1.3, 0.5), random.uniform(0.7, 1.3)

    def change(hand, side):
        hand = turned(hand, turns[side])
        if hand.place and not hand.contact and not on_head(hand.place):
            hand = replace(hand, shift_cm=tuple((shift + (hand.shift_cm or 0)).tolist()))
        if hand.move:
            length_cm = gain * float(np.linalg.norm(hand.move.travel_cm))
            hand = replace(hand, move=replace(hand.move, size=length_cm))
        return hand

    return with_hands(sign, change)


def spoiled(sign, part, random):
    """`sign` with `part` plainly wrong and the rest as written; None if this sign cannot be spoiled so."""
    if len(sign.form) > 1:
        return None
    return {
        "handshape": _reshaped,
        "location": _relocated,
        "movement": _redirected,
        "orientation": _reoriented,
        "face": _with_another_face,
    }[part](sign, random)


def _reshaped(sign, random):
    """The dominant hand takes a common shape in which some straight finger is closed, or the reverse."""
    own = next(hand.shape for hand in sign.form[0].hand_steps(0) if hand.shape).digits.fingers
    names = [
        name
        for name in ("flat", "fist", "point", "two", "spread", "bad", "three")
        if any({a, b} == {"straight", "closed"} for a, b in zip(own, HANDSHAPES[name].fingers, strict=True))
    ]
    shape = names and Handshape(str(random.choice(names)))
    return shape and with_hands(
        sign, lambda hand, side: replace(hand, shape=shape) if hand.shape and not side else hand
    )


def _relocated(sign, random):
    """From the trunk to the forehead; from the head to the chest, or between its top and the chin."""
    upper = sign.location in ("top of head", "forehead", "temple")
    choices = ["chin", "chest"] if upper else ["chest"] if on_head(Place(sign.location)) else ["forehead"]
    place = Place(str(random.choice(choices + ["forehead"] * (sign.location == "chin"))))

    def change(hand, _):
        if hand.contact and isinstance(hand.contact.target, Place):
            return replace(hand, contact=replace(hand.contact, target=place), shift_cm=None)
        return (
            replace(hand, place=replace(place, side=hand.place.side), shift_cm=None) if hand.place else hand
        )

    moved = with_hands(sign, change)
    return moved if moved != sign and len(sign.locations) == 1 else None


def _redirected(sign, random):
    """A move across the picture is reversed, turned square or left out. A sign with none is given one."""
    (phase,) = sign.form
    hands = list(phase.hand_steps(0))
    if any(hand.contact or hand.place for hand in hands[1:]) or any(hand.circle for hand in hands):
        return None
    if not any(hand.move and np.hypot(*hand.move.travel_cm[:2]) >= 6 for hand in hands):
        way = Stroke(((1.0, 0.0, 0.0), (0.0, 1.0, 0.0))[random.integers(2)], 22.0)
        still = with_hands(sign, lambda hand, _: replace(hand, move=None)).form[0]
        steps = (*(step for step in still.steps if isinstance(step, Step)), Step(Hand(move=way)))
        return replace(sign, form=(replace(phase, steps=steps),))
    changes = (
        lambda hand, _: hand.travelling(lambda way: (-way[0], -way[1], way[2])),
        lambda hand, _: hand.travelling(lambda way: (way[1], -way[0], way[2])),
        lambda hand, _: replace(hand, move=None, arc=None, wave=None),
    )
    return with_hands(sign, changes[random.integers(3)])


def _reoriented(sign, random):
    """The dominant hand is turned by 90° or 180°, if the arm can manage 80° of that."""
    turn = Rotation.from_rotvec(np.eye(3)[random.integers(3)] * random.choice([-90, 90, 180]), degrees=True)
    changed = with_hands(sign, lambda hand, side: hand if side else turned(hand, turn))
    before, after = (perform([each]).keys for each in (sign, changed))
    angles = [angle_between(a.key.frames[0], b.key.frames[0]) for a, b in zip(before, after, strict=False)]
    return changed if min(angles) > np.radians(80) else None


def _with_another_face(sign, random):
    """A sign loses its raised or lowered brows, shake or nod; now and then another is given a head shake."""
    if {"brows-up", "brows-down", "head-shake", "head-nod"} & set(sign.face):
        return replace(sign, face=())
    return replace(sign, face=("head-shake",)) if random.random() < 0.015 else None
