"""Do the head, brows and mouth do what the sign asks, and nothing that would change its meaning?"""

from collections.abc import Iterator

import numpy as np

from avcore.signer import SignerTrack
from signread.grading.attempt import Attempt
from signread.grading.verdicts import Finding
from signread.markers import face_signals, find_movements
from signread.recordings import recording_of
from vocab.form import Step

_ASKED = {
    "head-shake": "Shake your head as you sign.",
    "head-nod": "Nod as you sign.",
    "brows-up": "Raise your eyebrows as you sign.",
    "brows-down": "Lower your eyebrows as you sign.",
    "brows-sad": "Draw the inner ends of your eyebrows up as you sign.",
    "smile": "Smile as you sign.",
}
_OPPOSITES = {"brows-up": "brows-down", "brows-down": "brows-up", "head-nod": "head-shake"}
# The face starts a little before the hands, and ends a little after.
_MARGIN_S = 0.25
# Only strict grading asks for a mood. Lenient grading lets a missing marker go, but not a contrary one.
_MOODS = ("smile", "brows-sad")
_NO_MOOD, _MISSING, _CONTRARY = 0.9, 1.2, 2.0
_PLAIN_SHAKE = 0.75
# In distances between the eyes' outer corners: a smile is this wide, or this much wider than at rest.
_SMILE_WIDTH, _SMILE_WIDENING = 0.6, 0.07


def findings(attempt: Attempt, track: SignerTrack) -> Iterator[Finding]:
    sign, (start_s, end_s) = attempt.sign, attempt.view.times_s[attempt.stroke][[0, -1]]
    steps = (step for phase in sign.form for step in phase.steps if isinstance(step, Step))
    wanted = dict.fromkeys([*sign.face, *(marker for step in steps for marker in step.face)])
    recording = recording_of(track)
    if np.isfinite(recording.head[:, 0]).sum() < 2:
        yield Finding(None, "Your face could not be seen.")
        return
    signals, start_s, end_s = face_signals(recording), start_s - _MARGIN_S, end_s + _MARGIN_S
    shown = {m.text: m.confidence for m in find_movements(signals) if m.start_s < end_s and m.end_s > start_s}
    widths = signals["mouth_width"]
    widest = widths[signals.frame_at(start_s) : signals.frame_at(end_s) + 1].max(initial=0)
    if not widest < min(_SMILE_WIDTH, np.median(widths[:3]) + _SMILE_WIDENING):
        shown["smile"] = 1.0
    if shown.keys() & {"brows-up", "brows-down"}:
        shown["brows-sad"] = 1.0
    if "head-shake" not in wanted:
        yield Finding(
            shown.get("head-shake", 0) / _PLAIN_SHAKE, "Keep your head still: a shake negates the sign."
        )
    for marker in wanted:
        if marker not in _ASKED:
            yield Finding(None, f"Check this against the avatar yourself: {marker.replace('-', ' ')}.")
        elif marker not in shown:
            missing = _NO_MOOD if marker in _MOODS else _MISSING
            yield Finding(_CONTRARY if _OPPOSITES.get(marker) in shown else missing, _ASKED[marker])
