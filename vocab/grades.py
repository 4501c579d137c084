"""Graded handshape terms: how far, from 0 to 1, a measured hand is each thing that a handshape can say.

These are fuzzy sets in the manner of Holden's Hand Motion Understanding system. A hand is graded once, from
21 joint angles or a glove's five bends; any handshape can then be matched against it, and the match
explained.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, prod

from vocab.handshapes import FINGERS, HANDSHAPES, Digits

Terms = Mapping[str, float]

# No single term may rule a handshape out: trackers misread a digit now and then.
_LEAST_GRADE = 0.03
_THUMB_MEETS = ("pinching", "holding")


def between(value: float, none: float, full: float, full_to: float = inf, none_again: float = inf) -> float:
    """A trapezium: 0 up to `none`, 1 from `full` to `full_to`, and 0 again from `none_again`."""
    if value < full:
        return max(0.0, (value - none) / (full - none))
    return 1.0 if value <= full_to else max(0.0, (none_again - value) / (none_again - full_to))


def below(value: float, full: float, none: float) -> float:
    """1 up to `full`, falling to 0 at `none`."""
    return 1 - between(value, full, none)


def best_term(terms: Terms) -> str:
    """The term with the highest grade, or "" if there is none."""
    return max(terms, key=terms.__getitem__, default="")


@dataclass(frozen=True)
class Claim:
    """What a handshape says of one `part` of the hand, its `grade`, and the term that fits best instead."""

    part: str
    term: str
    grade: float
    seen: str


@dataclass(frozen=True)
class Grades:
    """The grade of each term: for each finger, for the spacing of each pair of neighbours, and for the thumb.

    `pinches` grades the meeting of the thumb's tip with each finger's. What was not measured is empty, and
    counts neither for nor against a handshape.
    """

    fingers: tuple[Terms, ...]
    thumb: Terms
    spacings: tuple[Terms, ...] = ()
    pinches: tuple[float, ...] = ()

    def by_part(self) -> dict[str, Terms]:
        """The terms of each part that was measured, under the names that `wanted_terms` uses."""
        parts = {**dict(zip(FINGERS, self.fingers, strict=True)), "thumb": self.thumb}
        if self.spacings:
            parts["spacing"] = self.spacings[0]
        if self.pinches:
            parts["pinch"] = {"made": max(self.pinches[:2]), "not made": 1 - max(self.pinches[:2])}
        return parts

    def claims(self, digits: Digits) -> list[Claim]:
        """All that `digits` says and this hand can bear out. Postures given in degrees are left out."""
        claims = []
        for finger, term, terms in zip(FINGERS, digits.fingers, self.fingers, strict=True):
            if isinstance(term, str):
                # A finger that meets or faces the thumb gives way to it, between these two bends.
                gives = finger in digits.selected and digits.thumb in (*_THUMB_MEETS, "facing")
                also = terms["folded" if term in ("curved", "hooked") else "curved"] if gives else 0.0
                claims.append(Claim(finger, term, max(terms[term], 0.7 * also), best_term(terms)))
        open_ = [
            posture in ("straight", "relaxed") or posture == digits.fingers[0] != "closed"
            for posture in digits.fingers
        ]
        if pairs := [terms for n, terms in enumerate(self.spacings) if open_[n] and open_[n + 1]]:
            mean = {term: sum(pair[term] for pair in pairs) / len(pairs) for term in pairs[0]}
            claims.append(Claim("fingers", digits.spacing, mean[digits.spacing], best_term(mean)))
        if isinstance(digits.thumb, str):
            grade = self.thumb[digits.thumb]
            if self.pinches and digits.thumb in (*_THUMB_MEETS, "facing"):
                meets = max(self.pinches[FINGERS.index(finger)] for finger in digits.selected)
                grade = meets if digits.thumb in _THUMB_MEETS else min(grade, 1 - meets)
            elif self.pinches and digits.fingers[0] != "closed":
                grade = min(grade, 1 - self.pinches[0])
            claims.append(Claim("thumb", digits.thumb, grade, best_term(self.thumb)))
        return claims

    def match(self, digits: Digits) -> float:
        """How well this hand is `digits`: the product of its claims' grades, so 1 at best."""
        return prod(max(claim.grade, _LEAST_GRADE) for claim in self.claims(digits))

    def ranked(self) -> list[tuple[str, float]]:
        """Every named handshape with its match, the best first."""
        return sorted(
            ((name, self.match(digits)) for name, digits in HANDSHAPES.items()), key=lambda p: -p[1]
        )

    def faults(self, digits: Digits) -> list[str]:
        """Why this hand is not `digits`, worst first, as in "index is hooked, not straight"."""
        weak = sorted((c for c in self.claims(digits) if c.grade < 0.5), key=lambda claim: claim.grade)
        verb = {"fingers": "are"}
        return [
            f"{c.part} {verb.get(c.part, 'is')} "
            + (f"{c.seen}, " if c.seen != c.term else "")
            + f"not {c.term}"
            for c in weak
        ]


def wanted_terms(digits: Digits) -> dict[str, Terms]:
    """The term that a handshape asks of each part. Postures given in degrees ask nothing."""
    asked = dict(zip((*FINGERS, "thumb"), (*digits.fingers, digits.thumb), strict=True))
    if "closed" not in digits.fingers[:2]:
        asked["spacing"] = digits.spacing
    if digits.fingers[0] != "closed":
        asked["pinch"] = "made" if digits.thumb in _THUMB_MEETS else "not made"
    return {part: {term: 1.0} for part, term in asked.items() if isinstance(term, str)}


def grade_angles(angles_deg: Sequence[float], thumb_gaps_cm: Sequence[float] = ()) -> Grades:
    """Grade a hand's 21 angles, the thumb's five then each finger's four, as `vocab.handshapes` orders them.

    `thumb_gaps_cm` are the distances from the thumb's tip to each finger's, if they are known.
    """
    fingers = [angles_deg[start : start + 4] for start in range(5, 21, 4)]
    gaps_deg = [fingers[n][3] - fingers[n + 1][3] for n in range(3)]
    return Grades(
        tuple(_finger(base, middle + end) for base, middle, end, _ in fingers),
        _thumb(angles_deg[0], angles_deg[1], angles_deg[3] + angles_deg[4]),
        tuple(
            {
                "crossed": below(gap, -24, -14),
                "together": between(gap, -24, -14, 1, 10),
                "apart": between(gap, 1, 10),
            }
            for gap in gaps_deg
        ),
        tuple(below(gap, 2.2, 3.6) for gap in thumb_gaps_cm),
    )


def grade_bends(bends: Sequence[float]) -> Grades:
    """Grade a glove's five bends, thumb first, each from 0 (straight) to 1 (closed).

    One sensor cannot tell which joint is bent, so the half-bent terms share their grades.
    """

    def finger(bend: float) -> Terms:
        half = between(bend, 0.1, 0.3, 0.6, 0.85)
        return {
            "straight": below(bend, 0.15, 0.4),
            "relaxed": between(bend, 0, 0.12, 0.3, 0.5),
            **dict.fromkeys(("curved", "bent"), half),
            **dict.fromkeys(("hooked", "folded"), between(bend, 0.3, 0.5, 0.8, 1.1)),
            "closed": between(bend, 0.5, 0.8),
        }

    thumb = {
        **dict.fromkeys(
            ("out", "beside", "forward", "facing", "pressing", "propping"), below(bends[0], 0.3, 0.7)
        ),
        **dict.fromkeys(("across", "tucked"), between(bends[0], 0.3, 0.7)),
        **dict.fromkeys(_THUMB_MEETS, between(bends[0], 0, 0.2, 0.6, 1)),
    }
    return Grades(tuple(map(finger, bends[1:])), thumb)


def _finger(base_deg: float, curl_deg: float) -> Terms:
    up, down = below(base_deg, 25, 55), between(base_deg, 25, 55)
    long, tight = below(curl_deg, 30, 65), between(curl_deg, 80, 120)
    return {
        "straight": min(up, long),
        "curved": min(below(base_deg, 45, 75), between(curl_deg, 25, 55, 95, 130)),
        "bent": min(down, long),
        "hooked": min(below(base_deg, 20, 45), tight),
        "closed": min(between(base_deg, 35, 65), between(curl_deg, 70, 110)),
        "folded": min(between(base_deg, 15, 35, 55, 80), tight),
        "relaxed": min(up, between(curl_deg, 5, 25, 45, 75)),
    }


def _thumb(swing_deg: float, spread_deg: float, curl_deg: float) -> Terms:
    level, opposed = below(swing_deg, 35, 65), between(swing_deg, 35, 65)
    wide, long = between(spread_deg, 28, 46), below(curl_deg, 30, 65)
    against = min(below(swing_deg, 55, 80), 1 - wide, long)
    return {
        "out": min(level, wide),
        "beside": min(level, 1 - wide),
        **dict.fromkeys(("across", "tucked"), min(between(swing_deg, 20, 50), between(curl_deg, 10, 45))),
        **dict.fromkeys(("forward", "facing"), min(opposed, wide, long)),
        "pressing": against,
        **dict.fromkeys(
            ("propping", *_THUMB_MEETS), min(between(swing_deg, 25, 55), below(curl_deg, 55, 90))
        ),
    }
