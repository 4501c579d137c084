"""One sign, cut from the rest around it and brought to one length."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from avcore.errors import LipsignError
from avcore.resampling import at_rate
from signread.features import Signing
from signread.recordings import Recording
from signread.streams import Stream

# Every sign is stretched to this many frames, so neither the signer's speed nor the frame rate matters.
FRAMES = 48
FEWEST_FRAMES = 3
LONGEST_TAKE_S = 60.0
# A sign begins when the hands have gone this share of the furthest that they go from rest; its stroke, here.
_SIGN_SHARE, _STROKE_SHARE = 0.18, 0.6


class NoSignError(LipsignError):
    """The take can be read, but does not show a signer for long enough."""


@dataclass(frozen=True, eq=False)
class Sample:
    """Each stream's named (FRAMES, features) parts, from `start_s` to `end_s`.

    `stroke` is the frames without the hands' rise and fall, or else the middle half.
    """

    streams: dict[Stream, dict[str, np.ndarray]]
    stroke: slice
    start_s: float
    end_s: float

    @classmethod
    def of(cls, recording: Recording) -> "Sample":
        """The one sign in a `recording`. Raises `NoSignError` if there can be none."""
        if len(recording) < FEWEST_FRAMES:
            raise NoSignError(f"a sign needs {FEWEST_FRAMES} frames or more, and this has {len(recording)}")
        signing = Signing.of(recording)
        # The body network will see a person in almost anything; the face network is harder to fool.
        faceless_video = recording.face_pictures.size and not recording.has("face_px")
        if faceless_video or not any(signing.streams.values()):
            raise NoSignError("no signer")
        sign = _away_from_rest(signing.path, _SIGN_SHARE)
        times_s = signing.times_s[sign]
        rate_hz = (FRAMES - 1) / (times_s[-1] - times_s[0])
        streams = {
            stream: {
                name: at_rate(part[sign], times_s, rate_hz).astype(np.float32) for name, part in parts.items()
            }
            for stream, parts in signing.streams.items()
        }
        stroke = slice(FRAMES // 4, -FRAMES // 4)
        if signing.path.size:
            stroke_s = signing.times_s[_away_from_rest(signing.path, _STROKE_SHARE)][[0, -1]]
            first, last = ((stroke_s - times_s[0]) * rate_hz).round().clip(0, FRAMES - 1).astype(int).tolist()
            stroke = slice(min(first, FRAMES - 2), max(last + 1, first + 2))
        return cls(streams, stroke, float(times_s[0]), float(times_s[-1]))

    def parts(self, streams: Iterable[Stream]) -> dict[str, np.ndarray]:
        """The parts of these `streams` together."""
        return {name: part for stream in streams for name, part in self.streams.get(stream, {}).items()}


def _away_from_rest(path: np.ndarray, share: float) -> slice:
    """From just before (frames, n) `path` leaves its first place to just after it nears its last."""
    from_first, from_last = (np.linalg.norm(path - path[end], axis=1) for end in (0, -1))
    onset = np.flatnonzero(from_first >= share * from_first.max())[0]
    offset = np.flatnonzero(from_last >= share * from_last.max())[-1]
    return slice(max(0, min(onset, offset) - 1), max(onset, offset) + 2)
