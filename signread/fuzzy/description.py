"""Describe a take in graded terms: each hand at the start, middle and end of the sign, and its movement."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.signal import find_peaks

from signread.features.courses import Course, courses
from signread.recordings import Recording
from vocab import scales
from vocab.grades import Terms
from vocab.scales import grade_direction, grade_on

# The terms of each part, such as "dominant hand's index at the start".
Description = Mapping[str, Terms]

HANDS = ("dominant", "other")
START, MIDDLE, END = "at the start", "midway", "at the end"
AT_REST, IN_USE = "at rest", "in use"

_MOMENTS = {START: (0.0, 0.2), MIDDLE: (0.35, 0.65), END: (0.8, 1.0)}
_FRAMES_A_MOMENT = 3
# Anything less is a tremor, not a change of direction.
_LEAST_SWING_CM = 1.5


@dataclass(frozen=True)
class Observation:
    """The `terms` of a sign that was made from `start_s` to `end_s`."""

    terms: Description
    start_s: float
    end_s: float


def part_name(hand: str, thing: str, moment: str = "") -> str:
    """What descriptions and rules call one `thing` about a hand."""
    return f"{hand} hand's {thing} {moment}".strip()


def observe(recording: Recording) -> Observation:
    """Describe the one sign in a `recording`. Raises `NoSignError` if there is none."""
    hands = courses(recording)
    frames = hands[0].stroke(recording.times_s)
    described: dict[str, Terms] = {}
    for name, course in zip(HANDS, hands, strict=True):
        in_use = float(np.quantile(course.in_use[frames], 0.7))
        parts = {part_name(name, *what): terms for what, terms in _parts(course, frames, name == "other")}
        described[f"{name} hand"] = {IN_USE: in_use, AT_REST: 1 - in_use}
        # How a resting hand happens to lie says nothing of the sign.
        for part, terms in parts.items():
            described[part] = {term: in_use * grade for term, grade in terms.items()} | {AT_REST: 1 - in_use}
    return Observation(described, *recording.times_s[frames[[0, -1]]].tolist())


def pooled(descriptions: Iterable[Description]) -> Description:
    """The mean grade of each term, over the descriptions that have its part."""
    gathered: dict[str, list[Terms]] = defaultdict(list)
    for description in descriptions:
        for part, terms in description.items():
            gathered[part].append(terms)
    return {
        part: {term: sum(terms[term] for terms in each) / len(each) for term in each[0]}
        for part, each in gathered.items()
    }


def _parts(course: Course, frames: np.ndarray, on_left: bool) -> Iterable[tuple[tuple[str, ...], Terms]]:
    for moment, shares in _MOMENTS.items():
        chosen = frames[np.rint(np.linspace(*shares, _FRAMES_A_MOMENT) * (len(frames) - 1)).astype(int)]
        for thing, terms in pooled(_posture(course, frame, on_left) for frame in chosen.tolist()).items():
            yield (thing, moment), terms
    for thing, terms in _movement(course.place_cm[frames], course.pointing[frames]).items():
        yield (thing,), terms


def _posture(course: Course, frame: int, on_left: bool) -> Description:
    shape = course.shape_at(frame)
    terms = shape.by_part() if shape else {}
    right_cm, up_cm, _ = course.place_cm[frame].tolist()
    if np.isfinite([right_cm, up_cm]).all():
        terms["height"] = grade_on(scales.HEIGHT, up_cm)
        terms["side"] = grade_on(scales.SIDE, -right_cm if on_left else right_cm)
    for thing, direction in zip(("pointing", "palm"), course.pointing[frame].tolist(), strict=True):
        if np.isfinite(direction).all():
            terms[thing] = grade_direction(direction)
    return terms


def _movement(place_cm: np.ndarray, pointing: np.ndarray) -> Description:
    terms = {
        f"travel {axis}": grade_on(scale, float(travel_cm))
        for (axis, scale), travel_cm in zip(scales.TRAVELS.items(), place_cm[-1] - place_cm[0], strict=True)
        if np.isfinite(travel_cm)
    }
    if terms:
        path_cm = np.nan_to_num(place_cm - place_cm.mean(axis=0))
        terms["path"] = grade_on(scales.PATH, float(np.linalg.norm(np.diff(path_cm, axis=0), axis=1).sum()))
        longest_way = np.linalg.eigh(path_cm.T @ path_cm)[1][:, -1]
        terms["movement"] = grade_on(scales.REVERSALS, _reversals(path_cm @ longest_way))
    if len(seen := pointing[np.isfinite(pointing).all(axis=(1, 2))]) > 1:
        turned_rad = np.linalg.norm(np.diff(seen, axis=0), axis=-1).max(axis=1).sum()
        terms["wrist"] = grade_on(scales.TURNING, float(np.degrees(turned_rad)))
    return terms


def _reversals(along_cm: np.ndarray) -> int:
    return sum(len(find_peaks(way * along_cm, prominence=_LEAST_SWING_CM)[0]) for way in (1, -1))
