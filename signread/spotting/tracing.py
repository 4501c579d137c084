"""Turn signing into a trace: its course through the space of relational distributions, and its velocities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from signread.features.running import Running
from signread.features.sample import NoSignError
from signread.spotting.face import face_trace
from signread.spotting.relations import Space, relations

# The weights of the velocities of the dominant wrist, the other and the nose.
_VELOCITY_WEIGHTS = np.array([[0.5], [0.4], [0.8]])
# Distributions are large, so only those of so many frames are held at once.
_AT_ONCE = 3000


@dataclass(frozen=True, eq=False)
class Tracer:
    """If the examples show no hands there is no `space`, and the face serves."""

    space: Space | None
    with_fingers: bool

    @classmethod
    def fit(cls, takes: Sequence[Running]) -> "Tracer":
        """Find the space that the examples' `takes` span."""
        if not any(take.has_hands for take in takes):
            return cls(None, False)
        with_fingers = 2 * sum(_has_fingers(take) for take in takes) > len(takes)
        some = slice(None, None, sum(map(len, takes)) // _AT_ONCE + 1)
        return cls(
            Space.fit(np.vstack([relations(take, some, with_fingers) for take in takes])), with_fingers
        )

    def check(self, running: Running) -> None:
        """Raise `NoSignError` if the signing lacks the hands that the examples have."""
        if self.space and not (_has_fingers(running) if self.with_fingers else running.has_hands):
            raise NoSignError(
                f"the examples show {'fingers' if self.with_fingers else 'hands'}, and this does not"
            )

    def trace(self, running: Running) -> np.ndarray:
        """(frames, features)."""
        if not self.space:
            if (face := face_trace(running)) is None:
                raise NoSignError(
                    "spotting needs hands or a face, both in the examples and in what is searched"
                )
            return face
        parts = (slice(first, first + _AT_ONCE) for first in range(0, len(running), _AT_ONCE))
        course = np.vstack([self.space.trace(relations(running, part, self.with_fingers)) for part in parts])
        return np.hstack(
            [course, np.nan_to_num(running.velocities * _VELOCITY_WEIGHTS).reshape(len(running), -1)]
        )


def _has_fingers(running: Running) -> bool:
    return bool(np.isfinite(running.hands).any())
