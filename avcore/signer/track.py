"""A signer's landmarks through a clip, as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from avcore.landmarks import body
from avcore.landmarks.body import Body
from avcore.landmarks.face import FaceMesh
from avcore.landmarks.hand import Hand
from avcore.signer.face import FEATURES, hidden


@dataclass(frozen=True, eq=False)
class Sighting:
    """What one frame shows. `hands` are the right and the left, as they would be in an unmirrored picture.

    `looked` says of each hand whether the network read it in this frame, or the flow carried it here.
    """

    time_s: float
    size_px: tuple[int, int]
    body: Body | None
    face: FaceMesh | None
    hands: tuple[Hand | None, Hand | None]
    looked: tuple[bool, bool]


@dataclass(frozen=True, eq=False)
class SignerTrack:
    """Each array's first axis is frames, and whatever was not found is NaN. Hands are right, then left.

    Attributes
    ----------
    size_px : the picture's width and height
    body_px, body_m : (frames, 33, 3), as in `Body`
    face_px : (frames, 468, 3), as in `FaceMesh`
    hands_px, hands_m : (frames, 2, 21, 3), as in `Hand`
    presence, sidedness : (frames, 2), the network's belief in a hand, and that it is of this side
    looked : (frames, 2) bool, as in `Sighting`
    """

    times_s: np.ndarray
    size_px: tuple[int, int]
    body_px: np.ndarray
    body_m: np.ndarray
    face_px: np.ndarray
    hands_px: np.ndarray
    hands_m: np.ndarray
    presence: np.ndarray
    sidedness: np.ndarray
    looked: np.ndarray

    @classmethod
    def of(cls, sightings: Iterable[Sighting]) -> Self:
        seen = list(sightings)

        def stacked(things: list[object], name: str, *shape: int) -> np.ndarray:
            values = np.full((len(things), *shape), np.nan, np.float32)
            for n, thing in enumerate(things):
                if thing:
                    values[n] = getattr(thing, name)
            return values

        def of_hands(name: str, *shape: int) -> np.ndarray:
            return stacked([hand for s in seen for hand in s.hands], name, *shape).reshape(-1, 2, *shape)

        return cls(
            np.array([s.time_s for s in seen]),
            seen[-1].size_px if seen else (0, 0),
            stacked([s.body for s in seen], "points_px", body.POINTS, 3),
            stacked([s.body for s in seen], "points_m", body.POINTS, 3),
            stacked([s.face for s in seen], "points_px", 468, 3),
            of_hands("points_px", 21, 3),
            of_hands("points_m", 21, 3),
            of_hands("presence"),
            abs(of_hands("rightness") - (0, 1)),
            np.array([s.looked for s in seen], bool).reshape(-1, 2),
        )

    @property
    def found(self) -> np.ndarray:
        """(frames, 2): whether each hand was found."""
        return np.isfinite(self.presence)

    @property
    def face_covered(self) -> np.ndarray:
        """(frames,): whether a hand is over an eye, a brow, the nose or the mouth."""
        face_px, hands_px = self.face_px[..., :2], self.hands_px[..., :2].reshape(-1, 42, 2)
        return hidden(face_px[:, FEATURES], face_px, hands_px).max(axis=1)
