"""Read and write ``.pose`` files. Holistic's, OpenPose's and the avatar's are read."""

import math
import re
import struct

import numpy as np
from pose_format import Pose

from avcore.errors import LipsignError
from avcore.posefile import BODY, FACE, HANDS, pose_file
from avcore.signer import SignerTrack
from signread.recordings.points import BODY_POINTS, HAND_POINTS, MESH_68, SIDES
from signread.recordings.recording import SHAPES, Recording

_OPENPOSE_HANDS = tuple(f"hand_{side}_keypoints_2d" for side in SIDES)
# OpenPose's single group of 135 has the body, each hand but for its wrist, and the face.
_WRISTS_135, _HANDS_135, _FACE_135 = (10, 9), (range(45, 65), range(25, 45)), range(65, 133)
# No real hand is this flat, so its depth must be in widths of the picture, as Holistic gives it.
_FLATTEST = 0.02
# Holistic also divides the hand network's depth by this, and lipsign's tracker does not.
_HOLISTIC_DEPTH = 0.4
# A recording has that flat depth, which is this share of the true one on rendered hands.
NETWORK_DEPTH = 0.25


def pose_recording(data: bytes) -> Recording:
    """The person who is seen best in the contents of a ``.pose`` file."""
    try:
        pose = Pose.read(data)
    except (struct.error, ValueError, TypeError, EOFError, ArithmeticError, NotImplementedError) as error:
        raise LipsignError("is not a .pose file, or is cut off") from error
    fps, confidence = pose.body.fps, np.asarray(pose.body.confidence)
    if not confidence.size or not 0 < fps < math.inf:
        raise LipsignError("holds no frames, or no frame rate")
    person = confidence.sum(axis=(0, 2)).argmax()
    # One further point stands for all that the file lacks.
    points = np.full((len(confidence), confidence.shape[2] + 1, 3), np.nan, np.float32)
    stored = np.asarray(pose.body.data)[:, person, :, :3]
    seen = (confidence[:, person, :, None] > 0) & np.isfinite(stored)
    points[:, :-1, : stored.shape[2]] = np.where(seen, stored, np.nan)
    body, hands, face = _places(pose)
    return Recording.of(
        np.arange(len(points)) / fps,
        body_px=points[:, body, :2],
        hands_px=_with_depth_from_wrist(points[:, hands], pose.header.dimensions.width),
        face_px=points[:, face, :2],
    )


def track_pose_file(track: SignerTrack, fps: float) -> bytes:
    """A tracked signer as a ``.pose`` file with all of Holistic's points."""

    def named(names: tuple[str, ...], points_px: np.ndarray) -> dict[str, np.ndarray]:
        return dict(zip(map(str.upper, names), points_px.swapaxes(0, 1), strict=True))

    hands_px = track.hands_px / (1, 1, NETWORK_DEPTH)
    groups = {
        BODY: named(BODY_POINTS, track.body_px),
        FACE: named(tuple(map(str, range(track.face_px.shape[1]))), track.face_px),
        **{HANDS[side]: named(HAND_POINTS, hands_px[:, side]) for side in (1, 0)},
    }
    return pose_file(groups, track.size_px, fps)


def _places(pose: Pose) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where in the file each point of the body, the hands and the face is, or -1."""
    body, hands, face = (np.full(SHAPES[part][:-1], -1) for part in ("body_px", "hands_px", "face_px"))
    first = 0
    for group in pose.header.components:
        place = {_plain(name): first + number for number, name in enumerate(group.points)}
        if group.name in (BODY, "pose_keypoints_2d", "BODY_135"):
            body[:] = [place.get(name, -1) for name in BODY_POINTS]
        if group.name == "BODY_135" and len(group.points) == 135:
            hands[:], face[:] = first + np.column_stack([_WRISTS_135, _HANDS_135]), np.add(first, _FACE_135)
        elif group.name in HANDS:
            hands[HANDS.index(group.name)] = [place.get(name, -1) for name in HAND_POINTS]
        elif group.name in _OPENPOSE_HANDS and len(group.points) == len(HAND_POINTS):
            hands[_OPENPOSE_HANDS.index(group.name)] = first + np.arange(len(HAND_POINTS))
        elif group.name == FACE:
            face[:] = [place.get(str(number), -1) for number in MESH_68]
        elif group.name == "face_keypoints_2d" and len(group.points) >= len(face):
            face[:] = first + np.arange(len(face))
        first += len(group.points)
    if max(body.max(), hands.max(), face.max()) < 0:
        names = ", ".join(group.name for group in pose.header.components) or "nothing"
        raise LipsignError(f"holds {names}, and not the points of Holistic or OpenPose")
    return body, hands, face


def _plain(name: str) -> str:
    """Holistic's LEFT_WRIST and OpenPose's LWrist are both left_wrist."""
    if sided := re.fullmatch(r"([LR])([A-Z][a-z]+)", name):
        name = f"{SIDES[sided[1] == 'L']}_{sided[2]}"
    return name.lower()


def _with_depth_from_wrist(hands_px: np.ndarray, width_px: int) -> np.ndarray:
    reach = np.nansum(abs(hands_px - hands_px[:, :, :1]), axis=(0, 1, 2))
    hands_px[..., 2] -= hands_px[:, :, :1, 2].copy()
    in_widths = reach[2] < _FLATTEST * reach[:2].sum()
    hands_px[..., 2] *= _HOLISTIC_DEPTH * width_px if in_widths else NETWORK_DEPTH
    return hands_px
