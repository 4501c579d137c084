"""Signs as a learner might make them: right but a little off, or with one part wrong on purpose."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from auslan_anim.motion.body.sites import on_head
from vocab.form import Step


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
