"""Are the right hands used, and do their digits have the right shape?"""

from collections.abc import Iterator

import numpy as np
from scipy.special import softmax

from auslan_anim.capture.fitting import TIPS
from auslan_anim.capture.repertoire import PRIOR, SHAPES
from signread.grading.attempt import Attempt, palms_m
from signread.grading.verdicts import HANDS, Finding
from signread.synthesis.enactment import shape_points
from signread.synthesis.poses import as_right_hands, own_points
from vocab.handshapes import DIGITS, Digits

# In sizes of the hand: how far a fingertip may stray, on each hand. A closed finger is 1.0 from a straight one.
_TOLERANCES = (0.62, 0.8)
# The thumb varies more from signer to signer than the fingers do.
_DIGIT_WEIGHTS = np.array([0.8, 1, 1, 1, 1])
# A hand that takes no part should keep this far below the one that signs, or else below this height.
_BELOW_M, _IDLE_M = 0.1, 0.3
_BENDS = {
    "straight": "straighten {}",
    "relaxed": "let {} relax",
    "curved": "curve {}",
    "bent": "bend {} at the base only",
    "hooked": "hook {}",
    "folded": "fold {}",
    "closed": "close {} into the palm",
}
_THUMBS = {
    "out": "stick the thumb out",
    "beside": "lay the thumb beside the hand",
    "across": "fold the thumb across",
    "tucked": "tuck the thumb in",
    "forward": "point the thumb forward",
    "facing": "hold the thumb opposite the fingers",
}


def findings(attempt: Attempt) -> Iterator[Finding]:
    two_handed = attempt.meant.present[:, 1].any()
    if two_handed and len(attempt.sides) < 2:
        yield Finding(3.0, "This sign is made with both hands.")
    if not two_handed:
        own_m, idle_m = np.nan_to_num(palms_m(attempt.made)[..., 1]).T
        joining = np.mean(idle_m > np.maximum(_IDLE_M, own_m - _BELOW_M))
        yield Finding(float(joining) / 0.7, "This sign is made with one hand: let the other rest.")
    for side in attempt.sides:
        shapes = attempt.target.shapes[attempt.steps, side]
        # A hand may change shape early or late, so the sign's first and last shapes are each judged where best.
        for shape in dict.fromkeys(shapes[shapes >= 0][[0, -1]].tolist()):
            yield _finding(attempt, side, shape, shapes == shape)


def _finding(attempt: Attempt, side: int, shape: int, during: np.ndarray) -> Finding:
    share = attempt.typical(during, side)
    meant = attempt.typical(
        own_points(as_right_hands(attempt.meant.points_m))[:, side] * during[:, None, None], side
    )
    made = attempt.typical(
        own_points(as_right_hands(attempt.made.points_m))[:, side] * during[:, None, None], side
    )
    logs = np.log(attempt.view.shapes[attempt.moments, side] + 1e-4)
    chances = softmax(attempt.typical(logs * during[:, None], side) / share + np.log(PRIOR))
    # The landmarks and the reader that names them err in different ways, so both have a say.
    by_points = np.linalg.norm((made - meant)[TIPS], axis=-1) / share
    by_name = chances @ np.linalg.norm((shape_points() - meant / share)[:, TIPS], axis=-1)
    strays = (by_points + by_name) / 2 * _DIGIT_WEIGHTS
    worst = [digit for digit, stray in zip(DIGITS, strays, strict=True) if stray > 0.7 * strays.max()]
    hint = f"On {HANDS[side]}, {_cure(SHAPES[shape].digits, worst)}: the handshape is '{SHAPES[shape].name}'."
    return Finding(float(strays.max()) / _TOLERANCES[side], hint)


def _cure(digits: Digits, wrong: list[str]) -> str:
    cures = []
    for bend, words in _BENDS.items():
        fingers = [f for f, its in zip(DIGITS[1:], digits.fingers, strict=True) if its == bend and f in wrong]
        if fingers:
            listed = " and ".join(filter(None, [", ".join(fingers[:-1]), fingers[-1]]))
            cures.append(
                words.format(
                    "all four fingers"
                    if len(fingers) == 4
                    else f"the {listed} finger" + "s" * (len(fingers) > 1)
                )
            )
    if "thumb" in wrong:
        cures.append(_THUMBS.get(str(digits.thumb), f"touch the thumb to the {digits.selected[0]} finger"))
    return ", and ".join(cures)
