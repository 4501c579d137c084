"""Sign what was read from the lips, but only where every word of it is sure."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from auslan_anim.render import Caption
from auslan_anim.saying.signer import Signer, Signing
from auslan_anim.saying.timed import say_timed
from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.subtitles import Timed
from lipread.model import LipModel
from lipread.reading import utterances

log = logging.getLogger(__name__)

# A visitor cannot see a confidence, so signing asks more of each word than printing it does.
LEAST_WORD_CONFIDENCE = 0.8
NOTICE, _NOTICE_S = "(Not sure what was said here)", 2.0


def fit_to_sign(reading: Reading) -> Reading:
    """`reading`, with a doubt if any one word is unsure: the rest could say the opposite without it."""
    marked = [f"[{w.text}?]" if w.confidence < LEAST_WORD_CONFIDENCE else w.text for w in reading.words]
    if marked == [word.text for word in reading.words]:
        return reading
    return replace(reading, doubt=f"perhaps: {' '.join(marked)}")


def read_video(video: Path | str, model: Path | str) -> list[Reading]:
    """Each utterance of a video as it is `fit_to_sign`, with its sound if the model has learned sound."""
    return [fit_to_sign(reading) for reading in utterances(LipModel.load(model), video)]


def say_read(signer: Signer, readings: Sequence[Reading]) -> Signing:
    """Sign the sure readings in turn. For each of the others the avatar rests, under a notice."""
    if not any(reading.text for reading in readings):
        causes = "; ".join(reading.doubt for reading in readings[:3]) or "nobody speaks"
        raise LipsignError(f"not sure what was said ({causes}), so nothing is signed")
    subtitles, notices, now_s = [], [], 0.0
    for reading in readings:
        if reading.text:
            log.info("Read: %s", reading)
            subtitles.append(
                Timed(reading.text, now_s, now_s + signer.say(reading.text).animation.duration_s)
            )
            now_s = subtitles[-1].end_s
        else:
            log.warning("Not signed: %s", reading)
            notices.append(Caption(NOTICE, now_s, now_s + _NOTICE_S))
            now_s += _NOTICE_S
    return replace(say_timed(signer, subtitles, now_s), notices=tuple(notices))
