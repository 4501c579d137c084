"""From a tracked attempt to a grade."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from avcore.errors import LipsignError, unknown_name
from avcore.landmarks.body import WRISTS
from avcore.signer import SignerTrack
from signread.grading import face, handshape, location, movement, orientation
from signread.grading.attempt import Attempt
from signread.grading.verdicts import HANDS, PARTS, STRICTNESS, Finding, Grade, Verdict
from signread.synthesis import Recogniser
from signread.synthesis.matching import Chains
from signread.synthesis.recogniser import kind_of
from signread.synthesis.watching import View, views_of
from vocab.dictionary import Dictionary
from vocab.sign import Sign

_MANUAL = {"handshape": handshape, "location": location, "movement": movement, "orientation": orientation}
# Signs may differ by less than any tolerance. So if the target falls short of another sign's score by more
# than the first share, the part that is most off has its tolerance cut, to nothing at the second.
_BEHIND_RIVAL = (0.3, 0.7)
_MOST_OUTSIDE = 0.25


def grade(
    track: SignerTrack,
    sign: Sign,
    recogniser: Recogniser,
    strictness: str = "normal",
    left_handed: bool | None = None,
    light: str = "",
) -> Grade:
    """Judge `track` as one attempt at `sign`. A recording that cannot be judged gives a `Grade.problem`.

    Parameters
    ----------
    recogniser
        Knows the signs that the attempt must not be mistaken for.
    left_handed
        Whether the left hand leads in the picture. By default, whichever fits better.
    light
        What is wrong with the light, if anything. An attempt that fails in bad light is not judged.
    """
    if strictness not in STRICTNESS:
        raise LipsignError(unknown_name("strictness", strictness, STRICTNESS))
    try:
        views = views_of(track, left_handed)
        attempt = Attempt.of(sign, views)
    except LipsignError as error:
        return _not_judged(Grade(sign.gloss, {}), light or f"{str(error).capitalize()}.")
    found = {part: list(check.findings(attempt)) for part, check in _MANUAL.items()}
    found["face"] = list(face.findings(attempt, track))
    allowed = STRICTNESS[strictness]
    parts = {part: _verdict(each, allowed) for part, each in found.items()}
    rival, behind = _rival(attempt, views, recogniser)
    most_off = max(_MANUAL, key=lambda part: _worst(found[part]).severity or 0)
    left = float(np.interp(behind / allowed, _BEHIND_RIVAL, (1, 0)))
    parts[most_off] = _verdict(found[most_off], allowed * left)
    looks_like = rival if left < 1 and parts[most_off].verdict == "wrong" else ""
    start_s, end_s = attempt.view.times_s[attempt.moments[[0, -1]]].round(3).tolist()
    result = Grade(sign.gloss, parts, "", looks_like, attempt.view.left_handed, start_s, end_s)
    problem = "" if result.passed else light or _out_of_sight(attempt, track)
    return _not_judged(result, problem) if problem else result


def rivals_of(sign: Sign, dictionary: Dictionary) -> list[str]:
    """The glosses that a recogniser need know to grade `sign`."""
    return [each.gloss for each in dictionary if _competes(sign, kind_of(each))]


def _competes(sign: Sign, kind: str) -> bool:
    """Letters and numbers are made anywhere, so they often look like words. They meet only their own kind."""
    return kind_of(sign) in ("word", kind)


def _worst(findings: Iterable[Finding]) -> Finding:
    return max(findings, key=lambda each: each.severity or 0, default=Finding(0, ""))


def _verdict(findings: list[Finding], allowed: float) -> Verdict:
    worst = _worst(findings)
    if (worst.severity or 0) > allowed:
        return Verdict("wrong", worst.hint)
    unseen = [each.hint for each in findings if each.severity is None]
    return Verdict("unseen", unseen[0]) if unseen else Verdict("right")


def _not_judged(result: Grade, problem: str) -> Grade:
    return replace(
        result, parts=dict.fromkeys(PARTS, Verdict("unseen", problem)), problem=problem, looks_like=""
    )


def _rival(attempt: Attempt, views: Sequence[View], recogniser: Recogniser) -> tuple[str, float]:
    """The other sign that fits best, and the share of its score by which the target falls short."""
    own = Chains([attempt.target])
    scores = recogniser.scores(*map(recogniser.chains.emissions, views))
    score = max(float(own.scores(own.emissions(attempt.view))[0]), scores.pop(attempt.sign.gloss, 0))
    rival = next(
        (gloss for gloss in scores if _competes(attempt.sign, recogniser.kinds.get(gloss, "word"))), ""
    )
    return rival, 1 - score / scores[rival] if rival and scores[rival] > 0 else 0.0


def _out_of_sight(attempt: Attempt, track: SignerTrack) -> str:
    """What to do if a hand that the sign needs was out of the picture, or could not be made out."""
    frames = attempt.view.frames[attempt.moments]
    for side in np.flatnonzero(attempt.meant.present.any(axis=0)):
        own = 1 - side if attempt.view.left_handed else side
        lost = ~track.found[frames, own]
        points_px = np.where(
            lost[:, None, None], track.body_px[frames, None, WRISTS[own]], track.hands_px[frames, own]
        )
        outside = ((points_px[..., :2] < 0) | (points_px[..., :2] > track.size_px)).any(axis=2)
        if all(track.size_px) and outside.mean() > _MOST_OUTSIDE:
            return f"{HANDS[side].capitalize()} was out of the picture: move back, or sign higher."
        if lost.mean() > 0.5 and attempt.view.scene.wrists_m[frames, side, 1].mean() > 0.2:
            return (
                f"{HANDS[side].capitalize()} could not be made out: try more light or a plainer background."
            )
    return ""
