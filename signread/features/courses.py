"""Each hand's course through a take, in one set of units whether a camera or a glove measured it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation

from signread.features.arms import Arms
from signread.features.sample import FEWEST_FRAMES, NoSignError
from signread.features.smoothing import filled
from signread.recordings import Recording
from vocab.grades import Grades, grade_bends

# The width of an adult's shoulders, and the height of the nose above them in such widths.
SHOULDERS_CM, NOSE_HEIGHT = 35.0, 0.6
# Where a resting right hand lies, from the nose. A glove's tracker drifts, so its places are taken from here.
_LAP_CM = np.array([10.0, -48.0, 0.0])
# A gloved hand is in use once it is this far from its rest. A finger's whole bend counts as so much.
_RESTING_CM, _IN_USE_CM, _BEND_CM = 6.0, 14.0, 6.0
# A hand that climbs or drops faster than this, at either end of a take, is on its way to or from the sign.
_TRAVELLING_CM_S = 35.0
_ACROSS = np.array([-1.0, 1.0, 1.0])
_PICTURE_TO_AVATAR = np.array([1.0, -1.0, -1.0])


@dataclass(frozen=True, eq=False)
class Course:
    """One hand. Axes are the signer's right, up and out; what was not measured is NaN.

    Attributes
    ----------
    place_cm : (frames, 3), from the nose
    in_use : (frames,), from 0 at rest to 1
    pointing : (frames, 2, 3), the directions of the fingers and of the palm
    shape_at : the graded handshape in a frame, if it was seen
    """

    place_cm: np.ndarray
    in_use: np.ndarray
    pointing: np.ndarray
    shape_at: Callable[[int], Grades | None]

    def stroke(self, times_s: np.ndarray) -> np.ndarray:
        """The frames in which the hand is in use, less its way up and its way down. There must be some."""
        used = np.flatnonzero(self.in_use > 0.9)
        if len(used) < FEWEST_FRAMES:
            raise NoSignError("no hand leaves its rest")
        climb_cm_s = np.nan_to_num(np.gradient(self.place_cm[:, 1], times_s))[used]
        first = (climb_cm_s < _TRAVELLING_CM_S).argmax()
        last = len(used) - 1 - (climb_cm_s[::-1] > -_TRAVELLING_CM_S).argmax()
        return np.arange(used[first], used[last] + 1) if first < last else np.arange(used[0], used[-1] + 1)

    def mirrored(self) -> "Course":
        """The same, as the opposite hand would do it."""
        return Course(self.place_cm * _ACROSS, self.in_use, self.pointing * _ACROSS, self.shape_at)


def courses(recording: Recording) -> tuple[Course, Course]:
    """The dominant hand and the other, as a right-handed signer's."""
    if recording.has("gloves"):
        gloves = filled(recording.gloves, recording.times_s)
        right, left = (_gloved(gloves[:, side], side) for side in (0, 1))
        left_leads = left.in_use.sum() > 2 * right.in_use.sum()
    else:
        arms = Arms.of(recording)
        if np.isnan(arms.wrists).all():
            raise NoSignError("no hands, wrists or gloves")
        right, left = (_filmed(recording, arms, side) for side in (0, 1))
        left_leads = arms.left_leads
    return (left.mirrored(), right.mirrored()) if left_leads else (right, left)


def _gloved(channels: np.ndarray, side: int) -> Course:
    place_cm, turns, bends = channels[:, :3] * (100, 100, -100), channels[:, 3:6] - 0.5, channels[:, 6:]
    pose = np.nan_to_num(np.hstack([place_cm, _BEND_CM * bends]))
    from_rest = pose - np.median(pose[pose[:, 1] <= np.median(pose[:, 1])], axis=0)
    in_use = np.interp(np.linalg.norm(from_rest, axis=1), (_RESTING_CM, _IN_USE_CM), (0, 1))
    yaw_pitch_roll_deg = np.nan_to_num(turns[:, ::-1]) * (-360, -180, 360)
    turned = Rotation.from_euler("YXZ", yaw_pitch_roll_deg, degrees=True).as_matrix()
    pointing = np.stack([turned[..., 2], -turned[..., 1]], axis=1)
    return Course(
        np.where(np.isnan(place_cm), np.nan, from_rest[:, :3] + _LAP_CM * (_ACROSS if side else 1)),
        in_use,
        pointing if np.isfinite(turns).all() else pointing * np.nan,
        lambda frame: grade_bends(bends[frame].tolist()) if np.isfinite(bends[frame]).all() else None,
    )


def _filmed(recording: Recording, arms: Arms, side: int) -> Course:
    nose = np.median(arms.nose, axis=0) if np.isfinite(arms.nose).all() else (0, NOSE_HEIGHT)
    flat_cm = (arms.wrists[:, side] - nose) * SHOULDERS_CM
    place_cm = np.pad(flat_cm, ((0, 0), (0, 1)), constant_values=np.nan) * _ACROSS
    points = (recording.hands_m if recording.has("hands_m") else recording.hands_px)[:, side]
    points = points * _PICTURE_TO_AVATAR
    along, thumbward = points[:, 9] - points[:, 0], points[:, 5] - points[:, 17]
    pointing = np.stack([along, np.cross(thumbward, along) * (-1 if side else 1)], axis=1)
    pointing *= _ACROSS / (np.linalg.norm(pointing, axis=-1, keepdims=True) + 1e-12)
    as_right_hand = points * (_ACROSS if side else 1)
    return Course(place_cm, arms.raised[:, side], pointing, partial(_fitted, as_right_hand))


def _fitted(points: np.ndarray, frame: int) -> Grades | None:
    """The terms of the 21 joint angles that best explain a frame's landmarks."""
    if not (np.isfinite(points[frame]).all() and np.ptp(points[frame], axis=0).all()):
        return None
    # Only the fuzzy rules come here, and the avatar is slow to import.
    from auslan_anim.capture.fitting import fit_hand
    from auslan_anim.capture.postures import graded
    from auslan_anim.motion.body.rig import load_rig

    hand = load_rig().hand
    return graded(hand, fit_hand(hand, points[frame]))
