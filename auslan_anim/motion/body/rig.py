"""Everything that the solver knows of one avatar, worked out once and kept."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from auslan_anim.avatar import BONE_INDEX, MORPHS, Avatar, load_avatar
from auslan_anim.avatar.cache import kept_arrays
from auslan_anim.motion.body.arm import FOREARM, HAND, LOWER_FOREARM, UPPER_ARM, Arm
from auslan_anim.motion.body.bones import bone_rotations
from auslan_anim.motion.body.frames import ALONG
from auslan_anim.motion.body.hand import PALM, SEGMENTS, HandModel, segment_weights
from auslan_anim.motion.body.mesh import HAND_BONES, Pieces, surface_samples, weight_on

# The middle of the range of signing: what is measured here stays nearly true wherever the arms go.
REFERENCE_RAD = np.radians([[0, 1, 14, 16, 20, 85, 0, 0, 0]] * 2)

_HAND_TOLERANCE_M, _ARM_TOLERANCE_M = 0.0024, 0.0045
_HEAD_STEP_M, _TRUNK_STEP_M = 0.0025, 0.005
# The top half of the upper arm is a group of its own, which may lie against the chest.
SHOULDER_GROUP, _ARMPIT_SHARE = 0, 0.5


class Proxies(NamedTuple):
    """The shapes that the solver keeps apart.

    Spheres are in their link's frame, the arm's first. Group g is spheres ``starts[g]:starts[g + 1]``, all on
    ``links[g]``. `grids` holds the lowest corner and the step of the head's field and of the trunk's.
    """

    radii_m: np.ndarray
    starts: np.ndarray
    links: np.ndarray
    head_field: np.ndarray
    trunk_field: np.ndarray
    grids: np.ndarray


@dataclass(frozen=True, eq=False)
class Rig:
    """An avatar with its joints and stand-in shapes."""

    avatar: Avatar
    arm: Arm
    hand: HandModel
    proxies: Proxies
    centres_m: np.ndarray
    hand_sphere_weights: np.ndarray

    @cached_property
    def reference(self) -> tuple[np.ndarray, np.ndarray]:
        """The skin's vertices and normals with the arms at `REFERENCE_RAD`."""
        return _reference(self.avatar, self.arm, self.hand)

    def spheres(self, hands_rad: np.ndarray) -> np.ndarray:
        """Every sphere's centre in its link's frame, (..., spheres, 3), for hand angles (..., 21)."""
        flat, count = hands_rad.reshape(-1, hands_rad.shape[-1]), len(self.hand_sphere_weights)
        centres = np.empty((len(flat), *self.centres_m.shape))
        centres[:, :-count] = self.centres_m[:-count]
        centres[:, -count:] = self.hand.skin(flat, self.centres_m[-count:], self.hand_sphere_weights)
        return centres.reshape(*hands_rad.shape[:-1], -1, 3)


def load_rig(avatar: Avatar | None = None) -> Rig:
    """The rig of `avatar`. The standard signer's is kept on disk; another's takes some seconds."""
    return _load(avatar or load_avatar())


@lru_cache(maxsize=4)
def _load(avatar: Avatar) -> Rig:
    arm = Arm.of(avatar.skeleton)
    hand = HandModel.of(avatar, arm.rest_frames[2])
    arrays = _kept(avatar, arm, hand) if avatar is load_avatar() else _measure(avatar, arm, hand)
    proxies = Proxies(*(arrays[name] for name in Proxies._fields))
    return Rig(avatar, arm, hand, proxies, arrays["centres_m"], arrays["weights"])


def _kept(avatar: Avatar, arm: Arm, hand: HandModel) -> dict[str, np.ndarray]:
    sources = [source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py"))]
    version = hashlib.sha256(b"".join([*sources, avatar.vertices_m.tobytes(), avatar.skin_weights.tobytes()]))
    return kept_arrays(
        "the motion solver's model of the avatar", version.hexdigest(), lambda: _measure(avatar, arm, hand)
    )


def _reference(avatar: Avatar, arm: Arm, hand: HandModel) -> tuple[np.ndarray, np.ndarray]:
    rotations = bone_rotations(arm, hand, REFERENCE_RAD[None], None)[0]
    vertices, normals = avatar.surface(rotations, np.zeros(len(MORPHS)))
    return vertices.astype(float), normals.astype(float)


def _measure(avatar: Avatar, arm: Arm, hand: HandModel) -> dict[str, np.ndarray]:
    from auslan_anim.motion.body.proxies import distance_field, fill_with_spheres  # slow to import

    vertices, normals = _reference(avatar, arm, hand)
    frames, origins = (array[0] for array in arm.links(REFERENCE_RAD))
    pieces = Pieces.of(avatar)
    faces = np.vstack([pieces.upper[0].faces, pieces.lower[0].faces])
    (skin,) = surface_samples(faces, 5, vertices)
    shares = np.column_stack(
        [weight_on(avatar, *bones) for bones in (["lowerarm01"], ["lowerarm02"], HAND_BONES)]
    )
    weights = segment_weights(avatar, np.arange(len(vertices)))
    on_hand = shares[faces, 2].mean(axis=1) > 0.5

    points, outward, share = surface_samples(faces[~on_hand], 3, vertices, normals, shares)
    arm_centres, arm_radii, covers = fill_with_spheres(points, outward, skin, _ARM_TOLERANCE_M)
    near, far, wrist = (covers @ share / covers.sum(axis=1, keepdims=True)).T
    arm_links = np.where(
        near + far + wrist < 0.5, UPPER_ARM, np.where(near > far + wrist, FOREARM, LOWER_FOREARM)
    )

    points, outward, weight = surface_samples(faces[on_hand], 2, vertices, normals, weights)
    hand_centres, hand_radii, covers = fill_with_spheres(points, outward, skin, _HAND_TOLERANCE_M)
    sphere_weights = covers @ weight
    sphere_weights[sphere_weights < 0.05 * sphere_weights.sum(axis=1, keepdims=True)] = 0
    sphere_weights /= sphere_weights.sum(axis=1, keepdims=True)

    # The arm's spheres are grouped by link, and the hand's by the segment that moves them most.
    high = (arm_centres - origins[UPPER_ARM]) @ frames[UPPER_ARM, :, ALONG] < _ARMPIT_SHARE * arm.sizes[6]
    groups = np.concatenate(
        [np.where(high, -1, arm_links), HAND + (sphere_weights.argmax(axis=1) - PALM) % SEGMENTS]
    )
    order = np.argsort(groups, kind="stable")
    links = groups[order].clip(UPPER_ARM, HAND)
    centres = np.vstack([arm_centres, hand_centres])[order]
    radii = np.concatenate([arm_radii + _ARM_TOLERANCE_M / 3, hand_radii])
    starts = np.flatnonzero(np.diff(groups[order], prepend=-2))

    trunk, closed = vertices[pieces.trunk.vertices], pieces.trunk.closed_faces
    neck_y = avatar.skeleton.joints_m[BONE_INDEX["neck01"], 1] + 0.015
    head, body = trunk[trunk[:, 1] > neck_y], trunk[trunk[:, 1] < neck_y]
    head_box = head.min(axis=0) - (0.02, 0, 0.01), head.max(axis=0) + 0.02
    body_box = body.min(axis=0) - 0.04, np.add(body.max(axis=0), (0.04, 0.005, 0.04))
    return {
        "radii_m": radii[order],
        "starts": np.append(starts, len(order)),
        "links": links[starts],
        "head_field": distance_field(vertices, closed, *head_box, _HEAD_STEP_M),
        "trunk_field": distance_field(vertices, closed, *body_box, _TRUNK_STEP_M),
        "grids": np.array([[*head_box[0], _HEAD_STEP_M], [*body_box[0], _TRUNK_STEP_M]]),
        "centres_m": np.einsum("si,sij->sj", centres - origins[links], frames[links]),
        "weights": sphere_weights[order[len(arm_links) :] - len(arm_links)],
    }
