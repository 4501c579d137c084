"""Read a rule off a dictionary entry. It asks only what the entry says outright."""

from functools import reduce

from signread.fuzzy.description import AT_REST, END, HANDS, IN_USE, START, Description, part_name
from signread.fuzzy.rules import scaled
from vocab import scales
from vocab.form import NOWHERE, Hand, Repeat, added
from vocab.grades import Terms, wanted_terms
from vocab.places import Place
from vocab.scales import grade_direction, grade_on
from vocab.sign import Sign

# The height of the wrist above the nose, for a hand that signs at a place. Other places are on the face.
_WRIST_CM = {
    **dict.fromkeys(("below waist", "waist"), -40),
    "stomach": -31,
    "chest": -25,
    **dict.fromkeys(("upper chest", "neck", "under chin"), -20),
    **dict.fromkeys(("chin", "mouth and lips", "shoulder", "top of shoulder"), -17),
}
_FACE_CM = -11
# The same sign is made a little higher or lower, larger or smaller.
_SLACK_CM = 5
_ONCE: Terms = {"made once": 1.0, "there and back": 0.7}
_REPEATED: Terms = {"there and back": 1.0, "repeated": 1.0, "repeated often": 1.0}


def entry_rule(sign: Sign) -> Description:
    """The rule of an entry: each hand's first and last posture, its travel, and whether it repeats."""
    repeats = any(isinstance(step, Repeat) for phase in sign.form for step in phase.steps)
    rule: dict[str, Terms] = {}
    for side, name in enumerate(HANDS):
        steps = [hand for phase in sign.form for hand in phase.hand_steps(side)]
        rule[f"{name} hand"] = {IN_USE if steps else AT_REST: 1.0}
        if not steps:
            # A clause for the hand alone would be outvoted by all that the dominant hand does.
            rule |= {part_name(name, "height", moment): {AT_REST: 1.0} for moment in (START, END)}
            continue
        for moment, upto in ((START, steps[:1]), (END, steps)):
            rule |= {part_name(name, thing, moment): terms for thing, terms in _posture(upto).items()}
        rule |= {part_name(name, thing): terms for thing, terms in _movement(steps, repeats).items()}
    return {part: scaled(terms, max) for part, terms in rule.items()}


def _posture(steps: list[Hand]) -> Description:
    hand = reduce(Hand.updated, steps)
    terms = wanted_terms(hand.shape.digits) if hand.shape else {}
    for thing, direction in (("pointing", hand.fingers), ("palm", hand.palm)):
        if direction:
            terms[thing] = grade_direction(direction)
    if places := [place for step in steps if (place := _place(step))]:
        terms["height"] = _about(scales.HEIGHT, _WRIST_CM.get(places[-1].name, _FACE_CM))
    return terms


def _movement(steps: list[Hand], repeats: bool) -> Description:
    if any(step.circle or step.wave or step.waggles for step in steps):
        return {}
    if repeats:
        return {"movement": _REPEATED}
    if any(step.place or step.contact for step in steps[1:]):
        return {"movement": _ONCE}
    travel_cm = reduce(added, (step.move.travel_cm for step in steps if step.move), NOWHERE)
    travels = zip(scales.TRAVELS.items(), travel_cm, strict=True)
    return {"movement": _ONCE} | {f"travel {axis}": _about(scale, cm) for (axis, scale), cm in travels}


def _place(step: Hand) -> Place | None:
    return step.contact.target if step.contact and isinstance(step.contact.target, Place) else step.place


def _about(scale: scales.Scale, value_cm: float) -> Terms:
    graded = [grade_on(scale, value_cm + slack) for slack in (-_SLACK_CM, 0, _SLACK_CM)]
    return {term: max(terms[term] for terms in graded) for term in scale}
