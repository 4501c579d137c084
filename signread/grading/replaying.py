"""An attempt as the avatar would have made it, to be shown beside the sign."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from auslan_anim.avatar import Animation
from auslan_anim.capture.fitting import PALM_POINTS, fit_hand
from auslan_anim.face import Span, animate_face
from auslan_anim.motion.body.arm import HAND
from auslan_anim.motion.body.bones import bone_rotations
from auslan_anim.motion.body.frames import MIRROR
from auslan_anim.motion.body.rig import Rig, load_rig
from auslan_anim.motion.goals import EASY_RAD, UNEASE, End, Pull, goals, solve
from auslan_anim.motion.poses import idle_key
from auslan_anim.motion.space import palm_centre
from avcore.signer import SignerTrack
from signread.grading.verdicts import Grade
from signread.markers import find_movements
from signread.recordings import recording_of
from signread.synthesis.enactment import enactments
from signread.synthesis.poses import as_right_hands
from signread.synthesis.watching import RATE_HZ, views_of
from vocab.markers import HEAD
from vocab.sign import Sign

# The replay runs from this long before the sign to this long after, and solves one moment in so many.
_MARGIN_S, _STRIDE = 0.7, 2
# A hand that is seen this near to the sign's path takes the sign's depth, and any other the usual depth.
_NEAR_M, _USUAL_DEPTH_M = 0.08, 0.26
_PULL, _TURN_WEIGHT, _ROUNDS = 60.0, 1.6, 12


def replay(track: SignerTrack, sign: Sign, grade: Grade) -> Animation:
    """The hands, brows and head movements in `track`, which `grade` judged as an attempt at `sign`.

    A camera does not see how far a hand is from the body, so that is taken from the sign.
    """
    rig, (view,), (target,) = load_rig(), views_of(track, grade.left_handed), enactments([sign])
    times_s = view.times_s
    within = (times_s >= grade.start_s - _MARGIN_S) & (times_s <= grade.end_s + _MARGIN_S)
    moments = np.flatnonzero(within | (grade.end_s == 0))
    poses, rest = view.poses[moments[::_STRIDE]], idle_key(rig)
    signs_m = target.poses.points_m[:, :, PALM_POINTS].mean(axis=2)
    arms, angles = rest.arms_rad, []
    for points_m, to_head_m, raised in zip(
        poses.points_m, poses.to_head_m, view.raised[moments[::_STRIDE]], strict=True
    ):
        hands = rest.hands_rad.copy()
        frames, wrists_m = (array[:, HAND] for array in rig.arm.links(rest.arms_rad))
        places_m = wrists_m + frames @ palm_centre(rig)
        for side in np.flatnonzero(raised):
            fit = fit_hand(rig.hand, as_right_hands(points_m)[side].astype(float))
            hands[side], frames[side] = fit.angles_rad, MIRROR[:, None] * fit.frame if side else fit.frame
            places_m[side] = _placed(
                points_m[side, PALM_POINTS, :2].mean(axis=0), to_head_m[side], signs_m[:, side]
            )
        arms = _reaching(rig, arms, hands, places_m, frames)
        angles.append(np.hstack([arms, hands]))
    smooth = gaussian_filter1d(np.repeat(angles, _STRIDE, axis=0), _STRIDE / 2, axis=0, mode="nearest")
    arms, hands = np.split(smooth[:, :: -1 if grade.left_handed else 1], [len(EASY_RAD)], axis=2)
    began_s = times_s[moments[0]]
    # A smile is often tracked as a frown, so brows are shown only as far as the sign asks for them.
    movements = [m for m in find_movements(recording_of(track)) if m.text in (*HEAD, *sign.face)]
    markers = [Span(m.text, m.start_s - began_s, m.end_s - began_s) for m in movements]
    face = animate_face(rig.avatar.skeleton, len(arms), RATE_HZ, markers)
    return Animation(RATE_HZ, bone_rotations(rig.arm, rig.hand, arms, hands) @ face.rotations, face.morphs)


def _placed(palm_m: np.ndarray, to_head_m: np.ndarray, path_m: np.ndarray) -> np.ndarray:
    """A palm seen at (2,) `palm_m`, in three dimensions, given the (n, 3) path that the sign has for it."""
    palm_m = palm_m + to_head_m * np.interp(palm_m[1], (0.42, 0.55), (0, 1))
    path_m = path_m[np.isfinite(path_m[:, 0])]
    weights = np.exp(-((path_m[:, :2] - palm_m) ** 2).sum(axis=1) / _NEAR_M**2)
    return np.append(palm_m, np.average([*path_m[:, 2], _USUAL_DEPTH_M], weights=[*weights, 0.05]))


def _reaching(
    rig: Rig, arms: np.ndarray, hands: np.ndarray, places_m: np.ndarray, frames: np.ndarray
) -> np.ndarray:
    """Arm angles, near `arms`, that put the hands at these places and turn them to these frames."""
    pulls = [Pull(End(palm_centre(rig), side), End(places_m[side]), _PULL) for side in (0, 1)]
    wanted = goals(
        pulls,
        np.ascontiguousarray(frames),
        np.full(2, _TURN_WEIGHT),
        np.array([EASY_RAD] * 2),
        np.array([UNEASE] * 2),
    )
    return solve(rig, arms, wanted, rig.spheres(hands), _ROUNDS).arms_rad
