"""A sign as the avatar makes it, cut down to a few telling poses. Each is solved once, and kept on disk."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from auslan_anim.avatar import Animation, load_avatar
from auslan_anim.capture.fitting import landmarks
from auslan_anim.capture.repertoire import SHAPES
from auslan_anim.export.keypoints import keypoints
from auslan_anim.motion import perform
from auslan_anim.motion.body.rig import load_rig
from auslan_anim.motion.handshapes import shape_angles
from avcore.batch import Batch
from avcore.cache import Cache, digest_code
from signread.synthesis.poses import Poses, as_right_hands, own_points
from vocab.form import Repeat
from vocab.sign import Sign

log = logging.getLogger(__name__)

# A pose is kept at most this often, and only if a landmark has moved, or sped up, by this much.
_STEP_FRAMES, _MOVED_M, _QUICKENED_M_PER_S = 2, 0.015, 0.2
# How many frames of the way in, and of the way out, to keep.
_LEAD_FRAMES, _LEAVING_M_PER_S = 4, 0.1
_MANY_SIGNS = 100


@dataclass(frozen=True, eq=False)
class Enactment:
    """`poses` from ``first`` to ``last`` are the sign itself; the rest are the ways in and out.

    `shapes` (poses, 2) gives each hand's nearest of capture's `SHAPES`, or -1 if it takes no part.
    """

    poses: Poses
    shapes: np.ndarray
    first: int
    last: int

    @property
    def core(self) -> slice:
        return slice(self.first, self.last + 1)


def enactments(signs: Sequence[Sign]) -> list[Enactment]:
    """Each sign's enactment. A sign is known by its form, so an edited one is solved afresh."""
    store = _store()
    keys = [sign.form_digest for sign in signs]
    stored = {key: store.get(key) for key in keys}
    missing = {key: sign for key, sign in zip(keys, signs, strict=True) if stored[key] is None}
    if len(missing) >= _MANY_SIGNS:
        log.info("Learning %d signs from the avatar (once only)", len(missing))
    solved = Batch().map(_solved, list(missing.values()), "Learning signs", worth_a_worker=_MANY_SIGNS)
    for key, arrays in zip(missing, solved, strict=True):
        store.put(key, arrays)
        stored[key] = arrays
    return [
        Enactment(Poses(a["points_m"], a["to_head_m"], a["velocities"]), a["shapes"], *a["core"].tolist())
        for key in keys
        if (a := stored[key])
    ]


def avatar_poses(animation: Animation) -> Poses:
    """The standard avatar's hands in each frame."""
    avatar = load_avatar()
    named = keypoints(avatar, animation)
    hands = [np.stack(list(named[f"{side}_HAND_LANDMARKS"].values()), axis=1) for side in ("RIGHT", "LEFT")]
    strayed_m = named["POSE_LANDMARKS"]["NOSE"] - avatar.vertices_m[avatar.landmarks["nose_tip"]]
    return Poses.of(animation.times_s, np.stack(hands, axis=1), np.repeat(-strayed_m[:, None, :2], 2, axis=1))


def telling_frames(poses: Poses, start: int, end: int) -> list[int]:
    """Of the frames from `start` to `end`, at 25 a second, those in which something has changed."""
    kept = [start]
    for frame in range(start + 1, end + 1):
        moved_m, quickened = (
            np.nan_to_num(np.linalg.norm(each[frame] - each[kept[-1]], axis=-1)).max()
            for each in (poses.points_m, poses.velocities)
        )
        if frame - kept[-1] >= _STEP_FRAMES and (moved_m > _MOVED_M or quickened > _QUICKENED_M_PER_S):
            kept.append(frame)
    return kept


@cache
def shape_points() -> np.ndarray:
    """(shapes, 21, 3): each of capture's `SHAPES`, as `own_points` gives it."""
    store, key = _store(), repr(SHAPES)
    if not (arrays := store.get(key)):
        hand = load_rig().hand
        arrays = {"points": own_points(landmarks(hand, np.array([shape_angles(hand, s) for s in SHAPES])))}
        store.put(key, arrays)
    return arrays["points"]


def _store() -> Cache:
    code = ("auslan_anim.motion", "auslan_anim.capture.fitting", "signread.synthesis.poses", __name__)
    return Cache.named("enactments", digest_code(*code))


def _solved(sign: Sign) -> dict[str, np.ndarray]:
    performance = perform([_briefly(sign)])
    whole, (span,) = avatar_poses(performance.animation), performance.spans
    start, end = (round(time_s * performance.animation.fps) for time_s in (span.start_s, span.end_s))
    if start == performance.keys[-1].frame:  # a sign with no movement is its hold
        start = end = (start + end) // 2
    kept = telling_frames(whole, start, end)
    arrival = performance.keys[0].frame
    moving = np.abs(whole.velocities).max(axis=(1, 2, 3)) > _LEAVING_M_PER_S
    leaving = end + _STEP_FRAMES + int(moving[end + _STEP_FRAMES :].argmax())
    lead = list(range(arrival - _LEAD_FRAMES, arrival, _STEP_FRAMES))
    trail = list(range(leaving + 1, leaving + 1 + _LEAD_FRAMES, _STEP_FRAMES))
    poses = whole[np.clip([*lead, *kept, *trail], 0, len(whole) - 1)]
    apart = own_points(as_right_hands(poses.points_m))[:, :, None] - shape_points()
    shapes = (apart**2).sum(axis=(3, 4)).argmin(axis=2)
    for side, shape in enumerate((sign.dominant_handshape, sign.other_handshape)):
        if not shape:
            poses.points_m[:, side], shapes[:, side] = np.nan, -1
    return {**vars(poses), "shapes": shapes, "core": np.array([len(lead), len(lead) + len(kept) - 1])}


def _briefly(sign: Sign) -> Sign:
    """`sign` with nothing made more than twice, since signers repeat as often as they please."""
    form = tuple(
        replace(
            phase,
            steps=tuple(
                replace(step, times=2) if isinstance(step, Repeat) and step.way != "onward" else step
                for step in phase.steps
            ),
        )
        for phase in sign.form
    )
    return replace(sign, form=form, mouth="none", pos=())
