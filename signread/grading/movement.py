"""Does the hand travel as it should? One camera sees only what it does across the picture."""

from collections.abc import Iterator

import numpy as np

from auslan_anim.capture.fitting import PALM_POINTS
from signread.grading.attempt import Attempt, palms_m
from signread.grading.directions import direction_words
from signread.grading.verdicts import HANDS, Finding

# A path shorter than this cannot be told from the sway of a hand that is held still.
_VISIBLE_M = 0.055
# A hand that should keep its place may stray this far.
_STRAY_M = 0.13
# A path may be this share too short along the sign's own, and may run this many degrees off it.
_SHORTFALL, _OFF_DEG = 0.72, 65.0
# A path that goes to and fro is harder to line up.
_TO_AND_FRO = 1.15


def findings(attempt: Attempt) -> Iterator[Finding]:
    paths_m = attempt.target.poses.points_m[attempt.target.core][:, :, PALM_POINTS].mean(axis=2)
    spans_m = np.nan_to_num(paths_m[:, None] - paths_m)
    across_m, in_all_m = (
        np.linalg.norm(each, axis=-1).max(axis=(0, 1)) for each in (spans_m[..., :2], spans_m)
    )
    if not attempt.sides:
        return
    side = max(attempt.sides, key=lambda each: across_m[each] / (1 + each))
    if across_m[side] >= _VISIBLE_M:
        yield _along_path(attempt, side, paths_m[:, side])
        return
    if in_all_m[side] >= _VISIBLE_M:
        yield Finding(None, "Movement toward the camera, or away, cannot be seen.")
    for side in attempt.sides:
        hint = (
            _course(paths_m[:, side], side)
            if in_all_m[side] >= _VISIBLE_M
            else f"Keep {HANDS[side]} in one place"
        )
        yield Finding(_stray_m(attempt, side) / (_STRAY_M + float(across_m[side])), f"{hint}.")


def _along_path(attempt: Attempt, side: int, path_m: np.ndarray) -> Finding:
    kept = attempt.made.present[:, side] & attempt.meant.present[:, side]
    steps = np.unique(attempt.steps[kept])
    if len(steps) < 2:
        return Finding(None, "Your hand was lost from sight.")
    seen, wanted = (
        np.array([np.median(palms_m(poses)[kept & (attempt.steps == step), side], axis=0) for step in steps])
        for poses in (attempt.made, attempt.meant)
    )
    seen, wanted = ((path - path.mean(axis=0)).ravel() for path in (seen, wanted))
    shortfall = 1 - seen @ wanted / (wanted @ wanted + 1e-9)
    off_deg = np.degrees(
        np.arccos(np.clip(seen @ wanted / (np.sqrt((seen @ seen) * (wanted @ wanted)) + 1e-9), -1, 1))
    )
    whole_m = _stroke_m(attempt, side)
    furthest_m = whole_m[np.linalg.norm(whole_m - whole_m[0], axis=1).argmax()] - whole_m[0]
    course, instead = _course(path_m, side), direction_words(furthest_m, side)
    if np.hypot(*furthest_m) < _VISIBLE_M / 2:
        hint = f"{course}; it hardly moved."
    else:
        hint = (
            f"{course}, and make the movement larger." if instead in course else f"{course}, not {instead}."
        )
    returns = np.linalg.norm(np.diff(path_m, axis=0), axis=1).sum() > 1.8 * np.ptp(path_m, axis=0).max()
    return Finding(float(max(shortfall / _SHORTFALL, off_deg / _OFF_DEG)) / _TO_AND_FRO**returns, hint)


def _stray_m(attempt: Attempt, side: int) -> float:
    """How far the hand travels within the stroke.

    Hands that are to meet may come together as they like, and a pause on the way up or down does not count.
    """
    whole_m = _stroke_m(attempt, side, attempt.moments[0] if attempt.touching.any() else 0)
    whole_m = whole_m[whole_m[:, 1] >= np.percentile(whole_m[:, 1], 20, method="lower") - _VISIBLE_M / 2]
    return float(np.linalg.norm(whole_m[:, None] - whole_m, axis=-1).max())


def _stroke_m(attempt: Attempt, side: int, since: int = 0) -> np.ndarray:
    kept = attempt.stroke & attempt.view.poses.present[:, side] & (np.arange(len(attempt.stroke)) >= since)
    return palms_m(attempt.view.poses)[kept, side] if kept.any() else np.zeros((1, 2))


def _course(path_m: np.ndarray, side: int) -> str:
    """An instruction to follow the (n, 3) path."""
    path_m = path_m[np.isfinite(path_m[:, 0])]
    apart_m = np.linalg.norm(path_m - path_m[0], axis=1)
    turn = int(np.argmax(apart_m > 0.9 * apart_m.max()))
    spreads = np.linalg.svd(path_m - path_m.mean(axis=0), compute_uv=False)
    words = f"Move {HANDS[side]} {direction_words(path_m[turn] - path_m[0], side)}"
    if apart_m[turn:].min() > 0.6 * apart_m.max():
        return words + " along a curve" * bool(spreads[1] > 0.3 * spreads[0])
    return words + (", and on round in a circle" if spreads[1] > 0.5 * spreads[0] else ", and back again")
