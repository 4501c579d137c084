"""Running signing at one steady frame rate: what both spotting and the reading of sentences start from."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from avcore.resampling import at_rate
from avcore.subtitles import Timed
from signread.features import Arms, Signing
from signread.features.courses import NOSE_HEIGHT, SHOULDERS_CM, courses
from signread.features.sample import FEWEST_FRAMES, NoSignError
from signread.recordings import Recording
from signread.streams import Stream

RATE_HZ = 30.0
# A search keeps a table of frames by states.
LONGEST_SENTENCE_S = 120.0

# Above the shoulders, in their widths. A wrist below the picture's edge wanders, but stays low.
_LOWEST_SIGN = -1.05
# In shoulder widths a second. Speeds well above the first are compressed; below the second, a hand is still.
_SLOW, _STILL = 0.8, 0.15
# Hands that rest for this long have ended a sentence.
_PAUSE_FRAMES = round(1.0 * RATE_HZ)


@dataclass(frozen=True, eq=False)
class Running:
    """A right-handed signer's features at `RATE_HZ` from `start_s` on. What was not seen is NaN.

    Attributes
    ----------
    streams : as in `Signing`
    points : (frames, 3, 2), the dominant wrist, the other and the nose, in shoulder widths
    hands : (frames, 2, 21, 2) in pixels, while they are raised
    resting : (frames,), whether the hands are down or still
    """

    start_s: float
    streams: dict[Stream, dict[str, np.ndarray]]
    points: np.ndarray
    hands: np.ndarray
    resting: np.ndarray

    @classmethod
    def of(cls, recording: Recording) -> "Running":
        """Raises `NoSignError` if the recording shows no signer, or hardly lasts."""
        times_s = recording.times_s
        if (times_s[-1] - times_s[0]) * RATE_HZ < FEWEST_FRAMES:
            raise NoSignError("too short to hold a sign")
        signing = Signing.of(recording)
        if not any(signing.streams.values()) or (
            recording.face_pictures.size and not recording.has("face_px")
        ):
            raise NoSignError("no signer")
        if (arms := Arms.of(recording)).left_leads:
            recording = recording.mirrored()
            arms = Arms.of(recording)
        points, raised = np.hstack([arms.wrists, arms.nose[:, None]]), arms.raised
        if recording.has("gloves"):
            points[:, 2] = (0, NOSE_HEIGHT)
            for side, course in enumerate(courses(recording)):
                points[:, side] = points[:, 2] + course.place_cm[:, :2] * (-1, 1) / SHOULDERS_CM
                raised[:, side] = course.in_use

        def steady(values: np.ndarray) -> np.ndarray:
            return at_rate(values, times_s, RATE_HZ).astype(np.float32)

        points = steady(points)
        still = ~(np.linalg.norm(np.gradient(points[:, :2], axis=0), axis=-1) * RATE_HZ > _STILL).any(axis=1)
        down = (steady(raised) < 0.5) | (points[:, :2, 1] < _LOWEST_SIGN)
        return cls(
            float(times_s[0]),
            {s: {name: steady(part) for name, part in parts.items()} for s, parts in signing.streams.items()},
            points,
            steady(np.where(raised[..., None, None] > 0.5, recording.hands_px[..., :2], np.nan)),
            (still | down.all(axis=1)) & np.isfinite(points[:, :2]).any(),
        )

    def __len__(self) -> int:
        return len(self.points)

    @property
    def has_hands(self) -> bool:
        """Whether either hand is ever seen."""
        return bool(np.isfinite(self.points[:, :2]).any())

    @property
    def velocities(self) -> np.ndarray:
        """(frames, 3, 2) of the `points`, shrunk to about the root of their speed so that slow moves show."""
        velocities = np.gradient(self.points, axis=0) * RATE_HZ
        return velocities / np.sqrt(np.linalg.norm(velocities, axis=-1, keepdims=True) + _SLOW)

    def frame_at(self, time_s: float) -> int:
        """The frame that starts nearest to a time, or the one after the last."""
        return min(max(round((time_s - self.start_s) * RATE_HZ), 0), len(self))

    def timed(self, text: str, first: int, end: int, confidence: float = 1.0) -> Timed:
        """`text`, from frame `first` up to `end`."""
        start_s, end_s = (round(self.start_s + float(frame) / RATE_HZ, 3) for frame in (first, end))
        return Timed(text, start_s, end_s, float(confidence))

    def sentences(self) -> list[slice]:
        """The stretches between pauses, each with a little of the rest on either side."""
        margin = _PAUSE_FRAMES // 2
        near_signing = ndimage.maximum_filter1d(~self.resting, 2 * margin + 1)
        return [found for (found,) in ndimage.find_objects(ndimage.label(near_signing)[0])]
