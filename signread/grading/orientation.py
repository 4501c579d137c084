"""Do the palm and the knuckles point the right way?"""

from collections.abc import Iterator

import numpy as np

from auslan_anim.motion.body.frames import ALONG, PALMWARD
from signread.grading.attempt import Attempt
from signread.grading.directions import direction_words
from signread.grading.verdicts import HANDS, Finding
from signread.synthesis.poses import as_right_hands, palm_frames
from signread.synthesis.recogniser import kind_of

# For the dominant hand and the other. The tracker's own error is about 20°, and signers differ by more.
_TOLERANCES_DEG = (53.0, 80.0)
# Letters and numbers are read at almost any angle.
_SPELLING = 1.3
_HINTS = {
    PALMWARD: "Turn the palm of {} to face {}, not {}.",
    ALONG: "Point {} {}, not {}, from wrist to knuckles.",
}


def findings(attempt: Attempt) -> Iterator[Finding]:
    made, meant = (palm_frames(as_right_hands(poses.points_m)) for poses in (attempt.made, attempt.meant))
    latitude = 1 if kind_of(attempt.sign) == "word" else _SPELLING
    for side in attempt.sides:
        for column, hint in _HINTS.items():
            seen, wanted = made[:, side, :, column], meant[:, side, :, column]
            angles_deg = np.degrees(np.arccos((seen * wanted).sum(axis=1).clip(-1, 1)))
            # Both hands are right hands here, and the words are for the moments that were most wrong.
            said, not_said = (
                direction_words(attempt.typical(way * angles_deg[:, None] ** 2, side))
                for way in (wanted, seen)
            )
            words = hint.format(HANDS[side], said, not_said).replace(f", not {said}" * (said == not_said), "")
            yield Finding(
                float(attempt.typical(angles_deg, side)) / (latitude * _TOLERANCES_DEG[side]), words
            )
