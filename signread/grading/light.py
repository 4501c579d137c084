"""Track an attempt, and check the light in which it was filmed."""

from collections import Counter
from pathlib import Path

import numpy as np

from avcore.landmarks.body import EYES, MOUTH
from avcore.signer import THOROUGH, Sighting, SignerTrack, SignerTracker
from avcore.video.frame import Frame
from avcore.video.lighting import light_advice
from avcore.video.read import DEFAULT_FPS
from signread.synthesis.tracks import frames_within_limit, is_pose_file, read_track


def read_attempt(path: Path, fps: float = DEFAULT_FPS) -> tuple[SignerTrack, str]:
    """As `signread.synthesis.read_track`, with what was wrong with the light for most of the time, or ""."""
    if is_pose_file(path):
        return read_track(path), ""
    tracker, sightings, advice = SignerTracker(THOROUGH), [], Counter[str]()
    for frame in frames_within_limit(path, fps):
        sightings.append(tracker(frame))
        advice[light_on(frame, sightings[-1])] += 1
    return SignerTrack.of(sightings), advice.most_common(1)[0][0]


def light_on(frame: Frame, sighting: Sighting) -> str:
    """What to do about the light on the signer's face, or in the whole picture if nobody was found; or ""."""
    if sighting.face:
        return light_advice(frame.grey, sighting.face.points_px)
    if sighting.body:
        return light_advice(frame.grey, sighting.body.points_px[[*EYES, *MOUTH]])
    return light_advice(frame.grey, np.array([(0, 0), sighting.size_px]))
