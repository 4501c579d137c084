"""A tracked signer, as poses and handshapes at a steady rate."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import logsumexp

from auslan_anim.avatar import load_avatar
from auslan_anim.capture.reader import features, log_likelihoods
from auslan_anim.capture.repertoire import PRIOR
from auslan_anim.capture.scene import Scene
from avcore.errors import LipsignError
from avcore.signer import SignerTrack
from signread.synthesis.likeness import embedded
from signread.synthesis.poses import Poses

RATE_HZ = 25.0
MOST_S = 120.0
TOO_LONG = f"is past the limit of {MOST_S:g} s; cut it into shorter parts"
# The hand network gives depth twice, both too flat. On rendered hands this mix is nearest the truth.
_PICTURE_DEPTH, _OWN_DEPTH = 2.0, 0.7
_RESTING_M = 0.17
_SAME_COSINE, _HOLD_WITHIN_S, _FULL_HOLD_S = 0.85, 1.0, 0.5


@dataclass(frozen=True, eq=False)
class View:
    """A signer taken to lead with one hand, at `RATE_HZ`. A `left_handed` one has been mirrored.

    Attributes
    ----------
    scene : every tracked frame; `frames` says which of them stands for each moment
    shapes : (moments, 2, shapes), how much likelier each hand's look is under each shape than under any
    trust : (moments, 2), as in `Scene`
    """

    scene: Scene
    left_handed: bool
    frames: np.ndarray
    poses: Poses
    shapes: np.ndarray
    trust: np.ndarray

    @classmethod
    def of(cls, scene: Scene, left_handed: bool) -> Self:
        scene, times_s = scene.mirrored() if left_handed else scene, scene.times_s
        if times_s[-1] - times_s[0] > MOST_S:
            raise LipsignError(TOO_LONG)
        ticks_s = np.arange(times_s[0], times_s[-1] + 1e-6, 1 / RATE_HZ)
        frames = np.interp(ticks_s, times_s, np.arange(len(times_s))).round().astype(int)
        trust = scene.trust[frames]
        logs = np.stack([log_likelihoods(scene.readings[frames, side]) for side in (0, 1)], axis=1)
        ratios = np.exp(logs - logsumexp(logs, axis=2, b=PRIOR, keepdims=True))
        shapes = np.where(trust[..., None] > 0, ratios, 1).astype(np.float32)
        return cls(scene, left_handed, frames, Poses.seen(scene)[frames], shapes, trust)

    @property
    def times_s(self) -> np.ndarray:
        return self.scene.times_s[self.frames]

    @cached_property
    def vectors(self) -> np.ndarray:
        """Each moment's place on the sphere of `signread.synthesis.likeness`."""
        return embedded(self.poses)

    @cached_property
    def raised(self) -> np.ndarray:
        """(moments, 2): whether each hand is seen above where hands rest."""
        return self.poses.points_m[..., 1].max(axis=2) > _RESTING_M

    @cached_property
    def weights(self) -> np.ndarray:
        """How much each moment counts. A pose that is held for long says no more than one held briefly."""
        reach = round(_HOLD_WITHIN_S * RATE_HZ)
        around = sliding_window_view(np.pad(self.vectors, ((reach, reach), (0, 0))), 2 * reach + 1, axis=0)
        alike_s = ((self.vectors[:, None] @ around)[:, 0] > _SAME_COSINE).sum(axis=1) / RATE_HZ
        return np.minimum(1, _FULL_HOLD_S / alike_s) * self.raised.any(axis=1)


def views_of(track: SignerTrack, left_handed: bool | None = None) -> list[View]:
    """The signer with the hand that is known to lead, or else with each.

    A right-handed signer in a mirrored picture looks just like a left-handed one.
    """
    scene = scene_of(track)
    return [View.of(scene, left) for left in ((False, True) if left_handed is None else (left_handed,))]


def scene_of(track: SignerTrack) -> Scene:
    """`track` at the avatar's size, with each hand's depth at its true scale."""
    own = track.hands_m - track.hands_m[:, :, :1]
    spreads = [np.hypot(*np.moveaxis(each[..., :2].std(axis=2), -1, 0)) for each in (track.hands_px, own)]
    px_per_m = (spreads[0] / (spreads[1] + 1e-9))[..., None]
    deep = track.hands_px.copy()
    deep[..., 2] = _PICTURE_DEPTH * deep[..., 2] + _OWN_DEPTH * px_per_m * own[..., 2]
    scene = Scene.of(replace(track, hands_px=deep), load_avatar())
    # The handshape reader learned on depth as the network gives it.
    seen = [np.nan_to_num(array) for array in (track.hands_px, track.hands_m, track.sidedness)]
    readings = np.stack([features(seen[0][:, s], seen[1][:, s], seen[2][:, s], s) for s in (0, 1)], axis=1)
    return replace(scene, readings=readings)
