"""All the features of a recording, as if a right-handed signer of one size had made it in one place."""

from dataclasses import dataclass

import numpy as np

from avcore.landmarks.body import WRISTS
from lipread.features.appearance import appearance
from signread.features.arms import Arms
from signread.features.face import expression, head_movement, lip_shape, upright
from signread.features.handshape import handshape
from signread.features.smoothing import filled, smoothed
from signread.recordings import Recording
from signread.streams import Stream

Parts = dict[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Signing:
    """Each stream's named parts, of (frames, features). What the recording lacks is left out; a gap is NaN.

    `path` is (frames, n): the places of the hands, by which a sign is told from the rest around it.
    """

    times_s: np.ndarray
    streams: dict[Stream, Parts]
    path: np.ndarray

    @classmethod
    def of(cls, recording: Recording) -> "Signing":
        """A recording in which the left hand leads is mirrored first."""
        times_s, path = recording.times_s, np.zeros((len(recording), 0))
        hands: Parts = {}
        if recording.has("hands_px") or np.isfinite(recording.body_px[:, WRISTS]).any():
            if (arms := Arms.of(recording)).left_leads:
                recording = recording.mirrored()
                arms = Arms.of(recording)
            shapes = np.where(arms.raised[..., None] > 0.5, handshape(recording.hands_px), np.nan)
            hands |= {"arms": arms.features(), "handshapes": smoothed(shapes, times_s)}
            path = arms.wrists
        if recording.has("gloves"):
            gloves = filled(smoothed(recording.gloves, times_s), times_s)
            path = gloves[..., :3]
            hands |= {"gloves": gloves, "glove travel": path - path[0]}
        columns = smoothed(recording.columns, times_s).T
        hands |= {
            f"column {name}": values for name, values in zip(recording.column_names, columns, strict=True)
        }
        streams = {Stream.HANDS: hands} | (_non_manual(recording) if recording.has("head") else {})
        present = {
            stream: {
                name: part.reshape(len(part), -1) for name, part in parts.items() if np.isfinite(part).any()
            }
            for stream, parts in streams.items()
        }
        return cls(times_s, present, np.nan_to_num(path).reshape(len(times_s), -1))


def _non_manual(recording: Recording) -> dict[Stream, Parts]:
    times_s = recording.times_s
    head = filled(recording.head, times_s)
    moved = smoothed(head_movement(head), times_s)
    # A shake may start to either side, so speed says more of it than velocity does.
    speed = np.sqrt(abs(np.gradient(moved, times_s, axis=0))) if len(moved) > 1 else np.zeros_like(moved)
    face = upright(filled(recording.face_px, times_s), head)
    look, lips = smoothed(expression(face), times_s), smoothed(lip_shape(face), times_s)
    return {
        Stream.HEAD: {"head": moved, "head speed": speed},
        Stream.FACE: {"expression": look, "change of expression": look - look[0]},
        Stream.MOUTH: {"lips": lips - lips[0]} | _mouth_pictures(recording),
    }


def _mouth_pictures(recording: Recording) -> Parts:
    in_view = np.isfinite(recording.head[:, 0]) & ~recording.face_covered
    if not recording.mouth_pictures[in_view].size:
        return {}
    seen = appearance(recording.mouth_pictures[in_view])
    looks = np.full((len(recording), seen.shape[1]), np.nan)
    looks[in_view] = seen - seen.mean(axis=0)  # the mean is the person and the light
    return {"mouth pictures": looks}
