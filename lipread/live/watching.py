"""Track a camera's frames as they come, and advise the speaker on light and framing."""

import logging
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from avcore.errors import LipsignError
from avcore.video.frame import Frame
from avcore.video.lighting import framing_advice, light_advice
from lipread.settings import Region
from lipread.tracking.mouth import Mouth, TrackedFrame
from lipread.tracking.starts import drawn_face
from lipread.tracking.stream import shows_face, track_frames

log = logging.getLogger(__name__)

# Advice that holds for less than this is not worth giving.
STEADY_S = 0.3
# A narrower face has fewer pixels than the mouth's picture has cells.
_LEAST_FACE_PX = 84
_MOST_TURN_RAD = math.radians(25)
_NO_MOUTH = "No mouth is in view: face the camera, in good light, with nothing over your lips."


@dataclass(frozen=True)
class Look:
    """A frame, what tracking made of it, and the `advice` if anything is wrong with it."""

    frame: Frame
    tracked: TrackedFrame
    advice: str


def log_advice(advice: str) -> None:
    log.warning("%s", advice or "That is better.")


def watch(
    frames: Iterable[Frame], region: Region = Region.FACE, advise: Callable[[str], None] = log_advice
) -> Iterator[Look]:
    """Yield a look at each frame. `advise` is told when the advice has changed for a while, even to ""."""
    waiting: deque[Frame] = deque()  # the tracker holds frames back while it bridges a gap

    def noted() -> Iterator[Frame]:
        for frame in frames:
            if region == Region.MOUTH and not frame.index and shows_face([frame]):
                raise LipsignError("the camera shows a whole face, but the model is of ready-cut mouths")
            waiting.append(frame)
            yield frame

    last, given, since_s = "", "", 0.0
    for tracked in track_frames(noted(), region):
        frame = waiting.popleft()
        advice = _advice(frame, tracked.mouth, region) if tracked.mouth else _NO_MOUTH
        if advice != last:
            last, since_s = advice, frame.time_s
        if advice != given and frame.time_s - since_s >= STEADY_S:
            advise(given := advice)
        yield Look(frame, tracked, advice)


def _advice(frame: Frame, mouth: Mouth, region: Region) -> str:
    if region == Region.MOUTH:
        return ""
    face_px = drawn_face(mouth.pose, mouth.contour_px).points_px
    turned = max(abs(mouth.pose.yaw_rad), abs(mouth.pose.pitch_rad)) > _MOST_TURN_RAD
    return (
        framing_advice(frame.grey, face_px, _LEAST_FACE_PX)
        or "Face the camera squarely." * turned
        or light_advice(frame.grey, face_px)
    )
