"""Draw the avatar as a camera in some room might see it, and track the pictures as real video is tracked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from auslan_anim.avatar import SKIN_TONES, Animation, Avatar, Look
from auslan_anim.render import Camera, Renderer
from avcore.signer import THOROUGH, SignerTrack, track_signer
from avcore.video.frame import Frame

_SIZE = (440, 440)


@dataclass(frozen=True)
class Studio:
    """Colours, a camera and how soft its lens is."""

    look: Look
    camera: Camera
    blur_px: float

    @classmethod
    def random(cls, random: np.random.Generator, turn_deg: float) -> Self:
        """Any colours, and a viewpoint that strays by about `turn_deg` from straight ahead."""
        top, wall = (tuple(random.integers(10, most, 3).tolist()) for most in (140, 230))
        look = Look(str(random.choice(list(SKIN_TONES))), top=top, background=wall)
        camera = Camera(
            (0.0, random.uniform(0.44, 0.5), 0.1),
            random.uniform(0.8, 0.95),
            azimuth_deg=random.normal(0, turn_deg),
            elevation_deg=random.normal(2, 0.7 * turn_deg),
            distance_m=random.uniform(1.0, 2.6),
        )
        return cls(look, camera, random.uniform(0.3, 0.8))

    def frames(self, avatar: Avatar, animation: Animation) -> Iterator[Frame]:
        for n, rgb in enumerate(Renderer(avatar, _SIZE, self.look).frames(animation, self.camera)):
            yield Frame.from_rgb(n, n / animation.fps, cv2.GaussianBlur(rgb, (0, 0), self.blur_px))

    def track(self, avatar: Avatar, animation: Animation) -> SignerTrack:
        return track_signer(self.frames(avatar, animation), THOROUGH)
