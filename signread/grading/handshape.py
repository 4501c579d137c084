"""Are the right hands used, and do their digits have the right shape?"""

from collections.abc import Iterator

import numpy as np
from scipy.special import softmax

from auslan_anim.capture.repertoire import PRIOR, SHAPES
from signread.grading.attempt import Attempt, palms_m
from signread.grading.verdicts import HANDS, Finding
from signread.synthesis.enactment import shape_points
from signread.synthesis.poses import hand_sizes
from vocab.handshapes import DIGITS, Digits

# A shape is measured by spans between landmarks, which a wrong guess at the hand's tilt leaves alone: from
# the thumb's tip to the palm, from each fingertip to the wrist, and from the index tip to those beside it.
_SPANS = np.array([(4, 13), (8, 0), (12, 0), (16, 0), (20, 0), (4, 8), (8, 12)]).T
_SPAN_NAMES = (*DIGITS, "pinch", "spacing")
# In sizes of the hand, how far each may be off. A closed finger is about 1.0 shorter than a straight one.
_TOLERANCES = np.array([0.6, 0.58, 0.58, 0.58, 0.54, 0.8, 0.8])
# The other hand is held less carefully, hands that meet hide each other, and a shape that changes is blurred.
_OTHER_HAND, _HIDDEN, _FLEETING = 1.25, 1.25, 1.25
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
        # A hand may change shape early or late, so only the sign's first and last shapes are judged.
        for shape in dict.fromkeys(shapes[shapes >= 0][[0, -1]].tolist()):
            yield _finding(attempt, side, shape, shapes == shape)


def _finding(attempt: Attempt, side: int, shape: int, during: np.ndarray) -> Finding:
    def typical(values: np.ndarray) -> np.ndarray:
        return attempt.typical(values * during[:, None], side) / attempt.typical(during, side)

    made, meant = (typical(_spans(poses.points_m[:, side])) for poses in (attempt.made, attempt.meant))
    chances = softmax(typical(np.log(attempt.view.shapes[attempt.moments, side] + 1e-4)) + np.log(PRIOR))
    # The landmarks and the reader that names them err in different ways, so both have a say.
    strays = abs((made + chances @ _spans(shape_points())) / 2 - meant) / _TOLERANCES
    worst = [name for name, stray in zip(_SPAN_NAMES, strays, strict=True) if stray > 0.7 * strays.max()]
    severity = float(strays.max()) / _OTHER_HAND**side / _HIDDEN ** bool(attempt.touching.any())
    severity /= _FLEETING ** (not during.all())
    return Finding(severity, f"On {HANDS[side]}, {_cure(SHAPES[shape].digits, worst)}.")


def _spans(points: np.ndarray) -> np.ndarray:
    return np.linalg.norm(points[:, _SPANS[0]] - points[:, _SPANS[1]], axis=-1) / hand_sizes(points)[:, None]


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
    if "thumb" in wrong or ("pinch" in wrong and not cures):
        cures.append(_THUMBS.get(str(digits.thumb), f"touch the thumb to the {digits.selected[0]} finger"))
    return ", and ".join(cures) or f"hold the fingers {digits.spacing}"
