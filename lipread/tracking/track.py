"""One take's mouth from start to end: what features are made from, and what the cache stores."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError
from lipread.tracking.mouth import Status, TrackedFrame

# The limit keeps memory and time bounded when a long recording is given by mistake.
LONGEST_TAKE_S = 60.0
FEWEST_FRAMES = 3


class NoMouthError(LipsignError):
    """The video can be read, but does not show a mouth for long enough."""


@dataclass(frozen=True)
class MouthTrack:
    """The mouth seen from the front, in consecutive frames.

    Attributes
    ----------
    times_s : (frames,)
    contours : (frames, 20, 2) float32, the outer lip in eye distances
    images : (frames, height, width) uint8
    """

    times_s: np.ndarray
    contours: np.ndarray
    images: np.ndarray

    @classmethod
    def gather(cls, frames: Iterable[TrackedFrame]) -> "MouthTrack":
        """Collect the frames from the first sight of the mouth to the last.

        Raises
        ------
        NoMouthError
            If the mouth is missing from most frames, or midway for longer than can be bridged.
        """
        every: list[TrackedFrame] = []
        for frame in frames:
            every.append(frame)
            if frame.time_s - every[0].time_s > LONGEST_TAKE_S:
                raise LipsignError(f"longer than {LONGEST_TAKE_S:g} s, the limit for a take")
        seen = [(frame, frame.mouth) for frame in every if frame.mouth]
        if 2 * len(seen) < len(every):
            raise NoMouthError(f"{_missing(every)} in {len(every) - len(seen)} of {len(every)} frames")
        if len(seen) < FEWEST_FRAMES:
            raise NoMouthError(f"a word needs {FEWEST_FRAMES} frames or more, and this has {len(seen)}")
        if lost := seen[-1][0].index - seen[0][0].index + 1 - len(seen):
            raise NoMouthError(f"{_missing(every)} for {lost} frames midway")
        return cls(
            np.array([frame.time_s for frame, _ in seen]),
            np.array([mouth.contour for _, mouth in seen], np.float32),
            np.array([mouth.image for _, mouth in seen]),
        )

    def __getitem__(self, frames: slice) -> "MouthTrack":
        return MouthTrack(self.times_s[frames], self.contours[frames], self.images[frames])


def _missing(frames: list[TrackedFrame]) -> str:
    """The commonest reason why the mouth was not seen."""
    ((status, _),) = Counter(frame.status for frame in frames if not frame.mouth).most_common(1)
    return {Status.BLANK: "a blank picture", Status.DAMAGED: "a damaged or hidden mouth"}.get(
        status, "no face"
    )
