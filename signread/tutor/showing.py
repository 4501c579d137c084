"""A card or an attempt as the avatar makes it, the places to watch it from, and the clock that plays it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from auslan_anim.avatar import BONE_INDEX, Animation, load_avatar
from auslan_anim.desk.playback import MOST_STEP_S
from auslan_anim.motion import perform
from auslan_anim.render import VIEWS, Camera, Caption
from auslan_anim.render.camera import Size
from signread.tutor.cards import Card

CLOSE_UP, OWN_EYES = "close-up", "signer"  # the second is already as the learner sees their hands
VIEW_NAMES = {
    "From the front": "front",
    "Close up": CLOSE_UP,
    "From an angle": "three-quarter",
    "From the side": "side",
    "From above": "top",
    "With your own eyes": OWN_EYES,
}
SPEEDS = {"Full speed": 1.0, "Half speed": 0.5, "Quarter speed": 0.25}
FPS = 25.0

_REST_S = 0.5  # between two showings
_KNUCKLES = [BONE_INDEX[f"finger3-1.{side}"] for side in "RL"]
_SIGNING_ABOVE_M, _AROUND_HANDS_M = 0.2, 0.26
_LEVEL_DEG = 10


@dataclass(frozen=True, eq=False)
class Showing:
    """`key_s` is the moment that best stands for the whole."""

    animation: Animation
    key_s: float = 0.0
    captions: tuple[Caption, ...] = ()

    def frame_at(self, time_s: float) -> int:
        return min(round(time_s * self.animation.fps), len(self.animation) - 1)

    def caption_at(self, time_s: float) -> str:
        return next((caption.text for caption in self.captions if caption.shown_at(time_s)), "")

    def camera(self, view: str, size: Size) -> Camera:
        """One of `VIEW_NAMES`. A tall picture gains its room above the head, as the body ends at the hips."""
        if view == CLOSE_UP:
            return self._close_up
        camera = VIEWS[view]
        x, y, z = camera.target_m
        lift_m = camera.span_m * max(size[1] / size[0] - 1, 0) / 2 * (camera.elevation_deg < _LEVEL_DEG)
        return replace(camera, target_m=(x, y + lift_m, z))

    @cached_property
    def _close_up(self) -> Camera:
        """Framed on where the hands spend their time, which leaves out their way up and down."""
        knuckles_m = load_avatar().skeleton.pose(self.animation.rotations).joints_m[:, _KNUCKLES]
        raised_m = knuckles_m[knuckles_m[..., 1] > _SIGNING_ABOVE_M]
        if not len(raised_m):
            return VIEWS["front"]
        low_m, high_m = np.percentile(raised_m, (25, 85), axis=0)
        x, y, z = (low_m + high_m) / 2
        return Camera((x, y, z), float((high_m - low_m)[:2].max()) + _AROUND_HANDS_M)


def shown(card: Card, left_handed: bool, speed: float) -> Showing:
    """`card` at its natural pace, with frames enough to be smooth when it is played at `speed`."""
    script = card.script
    made = perform(script.cues, script.markings, left_handed=left_handed, fps=FPS / speed)
    spans = made.spans
    captions = (
        Caption(each.text, spans[each.first].approach_s, spans[each.last].end_s) for each in script.labels
    )
    return Showing(made.animation, made.keys[0].frame / made.animation.fps, tuple(captions))


@dataclass
class Playhead:
    """Goes round and round. A stall delays it, so that no letter is skipped."""

    speed: float = 1.0
    paused: bool = False
    time_s: float = 0.0
    _clock_s: float = 0.0

    def advance(self, clock_s: float, duration_s: float) -> None:
        step_s, self._clock_s = min(clock_s - self._clock_s, MOST_STEP_S), clock_s
        if not self.paused:
            self.time_s += step_s * (self.speed if self.time_s < duration_s else 1)
            self.time_s *= self.time_s < duration_s + _REST_S
