"""The avatar's poses as other people would make them, and as a camera and the tracker would then see them.

What varies here is what recognition learns to overlook. Most draws have heavy tails, since a few signers
stray a long way from any one description.
"""

import numpy as np
from scipy.spatial.transform import Rotation

from auslan_anim.capture.fitting import TIPS
from auslan_anim.capture.repertoire import PHRASES
from signread.synthesis.enactment import shape_points
from signread.synthesis.poses import Poses, as_right_hands, hand_sizes, own_points, palm_frames
from signread.synthesis.slips import Slips

Random = np.random.Generator

_MEETING_M = 0.06
# The middle of the face. A hand is placed with care within the first distance of it, and not past the second.
_FACE_M, _AT_FACE_M = np.array([0.0, 0.63, 0.07]), (0.11, 0.17)
_AT_TRUNK_M = (0.15, 0.22)
# Depths of the shoulders, and of the hands where capture's `Scene` gives their true size from 2.2 m.
_SHOULDER_DEPTH_M, _SIGNING_DEPTH_M, _USUAL_DISTANCE_M = 0.0, 0.28, 2.2


def varied(poses: Poses, latitude: np.ndarray, spares: np.ndarray, slips: Slips, random: Random) -> Poses:
    """`poses` made by other signers, filmed and tracked.

    `latitude` (n,) scales how far each is turned and moved. `spares` are any right hands, (n, 21, 3).
    """
    points = _with_idle_hands(poses.points_m, spares, random)
    # Someone who strays in one way tends to stray in others.
    freedom = np.exp(_normal(random, 0.3, len(points), 1, 1, 1)) * latitude[:, None, None, None]
    points = _placed(_remade(points, spares, freedom, random), poses.present, freedom, random)
    points, to_head_m, view = _filmed(points, random)
    points = _tracked(points, slips, random)
    gains = np.exp(_normal(random, 0.4, len(points), 1, 1, 1) + _normal(random, 0.15, len(points), 2, 2, 1))
    velocities = gains * poses.velocities @ (view @ _turns(random, 13, len(points)))[:, None].mT
    velocities += _strays(random, 0.05, len(points), 2, 1, 3) + _strays(random, 0.04, len(points), 2, 2, 3)
    idle = ~poses.present[..., None, None]
    velocities = np.where(idle, _strays(random, 0.08, len(points), 2, 1, 3), velocities)
    return Poses(points, np.nan_to_num(poses.to_head_m) + to_head_m, velocities)


def jostled(tracked: Poses, random: Random) -> Poses:
    """Poses that were really tracked, as if from a slightly different signer and camera."""
    count, points = len(tracked), tracked.points_m
    middles = np.nan_to_num(points.mean(axis=2, keepdims=True))
    warps = _about(2, _normal(random, 10, count, 1)) + _normal(random, 0.06, count, 1, 3, 3) * np.array(
        [1, 1, 0], np.float32
    )
    points = (points - middles * (1, 1, 0)) @ _turns(random, 3, count, 2) + (middles - middles[:, :1]) * (
        1,
        1,
        0,
    )
    points = points @ warps + middles[:, :1] + _normal(random, 0.02, count, 1, 1, 3)
    points += _normal(random, 0.002, *points.shape)
    velocities = tracked.velocities * np.exp(_normal(random, 0.3, count, 1, 1, 1))
    return Poses(points.astype(np.float32), tracked.to_head_m, velocities)


def mutated(poses: Poses, spares: np.ndarray, random: Random) -> Poses:
    """Poses of signs that no dictionary has: each differs from one of `poses` in one way."""
    count, points, velocities = len(poses), poses.points_m.copy(), poses.velocities.copy()
    way = random.choice(6, count, p=[0.36, 0.14, 0.14, 0.16, 0.1, 0.1])
    side = random.random(count) < 0.3 * poses.present[:, 1]
    chosen = (np.arange(2) == side[:, None])[..., None, None]
    middles = points.mean(axis=2, keepdims=True)
    rights = as_right_hands(points)
    options = [
        as_right_hands(
            _in_place_of(rights, own_points(spares[random.integers(len(spares), size=(count, 2))]))
        ),
        (points - middles) @ _turns(random, 45, count, 2).mT + middles,
        points + _normal(random, 0.04, count, 1, 1, 3),
    ]
    for number, option in enumerate(options):
        points = np.where((way == number)[:, None, None, None] & chosen, option, points)
    elsewhere = random.permutation(middles[:, :1]) + _normal(random, 0.03, count, 1, 1, 3) - middles[:, :1]
    points[way == 3] += np.nan_to_num(elsewhere[way == 3])
    velocities[way == 4] = random.permutation(velocities)[way == 4]
    points[way == 5, 1] = np.where(poses.present[:, 1, None, None], np.nan, points[:, 0] * (-1, 1, 1))[
        way == 5
    ]
    velocities[way == 5, 1] = velocities[way == 5, 0] * (-1, 1, 1)
    return Poses(points, poses.to_head_m, velocities)


def _with_idle_hands(points: np.ndarray, spares: np.ndarray, random: Random) -> np.ndarray:
    """A hand that takes no part may be out of sight, at rest, or still up from the last sign."""
    count = len(points)
    hands = spares[random.integers(len(spares), size=(count, 2))]
    lingering = random.random((count, 2)) < (0.0, 0.2)
    heights_m = np.where(
        lingering, random.uniform(0.12, 0.33, (count, 2)), random.uniform(-0.1, 0.13, (count, 2))
    )
    places = np.stack([random.uniform(-0.25, 0, (count, 2)), heights_m, np.full((count, 2), 0.22)], axis=-1)
    hands = as_right_hands(hands - hands.mean(axis=2, keepdims=True) + places[:, :, None].astype(np.float32))
    return np.where(np.isnan(points) & (random.random((count, 2, 1, 1)) < 0.6), hands, points)


def _remade(points: np.ndarray, spares: np.ndarray, freedom: np.ndarray, random: Random) -> np.ndarray:
    """Other hands, held less exactly and turned. Whatever touched still touches."""
    count, rows = len(points), np.arange(len(points))[:, None]
    gaps_m = np.nan_to_num(_gaps(points).reshape(count, -1), nan=np.inf)
    meeting = (gaps_m.min(axis=1) < _MEETING_M)[:, None]
    nearest_face = np.nan_to_num(np.linalg.norm(points - _FACE_M, axis=-1), nan=1).argmin(axis=2)
    pivots = np.where(meeting, np.column_stack(np.divmod(gaps_m.argmin(axis=1), 21)), nearest_face)
    offered = meeting & (pivots[:, 1:] == TIPS[1:])
    rights = as_right_hands(points)
    own = _reshaped(own_points(rights), spares, offered, random)
    # The hand that is signed on may be rolled a long way about its own length.
    own = own @ _about(1, _strays(random, 11, count, 2) * (1 + meeting * (0.1, 1.0)) * freedom[..., 0, 0]).mT
    made = as_right_hands(_in_place_of(rights, own))

    before, after = (each[rows, np.arange(2), pivots][:, :, None] for each in (points, made))
    sliding_m = np.where(meeting, np.where(np.isin(pivots[:, 1:], TIPS), 0.003, 0.007), 0.012)
    made = (made - after) @ _turns(random, 11 * freedom[..., 0], count, 2).mT + before
    made += _strays(random, 1, count, 2, 1, 3) * sliding_m[..., None, None].astype(np.float32)
    together = (made - before[:, :1]) @ _turns(random, 15 * freedom[..., 0], count, 1).mT + before[:, :1]
    return np.where(meeting[..., None, None], together, made)


def _reshaped(own: np.ndarray, spares: np.ndarray, offered: np.ndarray, random: Random) -> np.ndarray:
    """Other people's attempts at the shapes `own`. `offered` (n, 4) are the fingers to be touched."""
    count = len(own)
    # Each digit drifts toward some other shape: the thumb most, and the other hand more than the dominant.
    drifts = random.beta(0.5, 7, (count, 2, 5)) * ((1.0,), (1.2,)) * (1.8, 0.8, 0.8, 1, 1.1)
    others = own_points(spares[random.integers(len(spares), size=(count, 2))])
    # The fingers beside one that is offered may be curled out of the way.
    curled = (offered.any(axis=1) & (random.random(count) < 0.12))[:, None] & ~offered
    drifts[:, 1, 1:] = np.where(curled, random.uniform(0.3, 1, (count, 1)), drifts[:, 1, 1:])
    others[curled.any(axis=1), 1] = shape_points()[PHRASES.index("fist")]
    digits = own + np.pad(drifts.clip(0, 1).repeat(4, axis=2), ((0, 0), (0, 0), (1, 0)))[..., None] * (
        others - own
    )
    bones = np.diff(
        digits[:, :, 1:].reshape(count, 2, 5, 4, 3).astype(np.float32), axis=3, prepend=np.float32(0)
    )
    # Landmarks put a finger's base nearer the wrist than its joint is.
    bones[:, :, 1:] *= np.array([[0.98], [1.12], [1], [0.97]], np.float32)
    # Fingers fan out more or less, and flex at the base. One that is offered often leans toward the touch.
    bones[:, :, 1:, 1:, 0] *= random.uniform(0.65, 1.3, (count, 2, 1, 1))
    flexes_deg = _strays(random, 9, count, 2, 1) + _strays(random, 4, count, 2, 4)
    flexes_deg[:, 1] += offered * (3 + _normal(random, 11, count, 1))
    bones[:, :, 1:, 1:] = bones[:, :, 1:, 1:] @ _about(0, flexes_deg).mT
    bones[:, :, :, 1:] += _normal(random, 0.02, count, 2, 5, 1, 3)
    bones *= 1 + _normal(random, 0.06, count, 1, 1, 4, 1) + _normal(random, 0.035, count, 1, 5, 1, 1)
    shaped = np.concatenate([own[:, :, :1], bones.cumsum(axis=3).reshape(count, 2, 20, 3)], axis=2)
    return shaped * np.exp(_normal(random, 0.1, count, 1, 1, 1) - 0.07)


def _placed(points: np.ndarray, active: np.ndarray, freedom: np.ndarray, random: Random) -> np.ndarray:
    """Moved about: hardly at all on the face, a little on the trunk, and freely in the air."""
    signing = np.where(active[..., None, None], points, 9.0)
    from_face = np.interp(np.linalg.norm(signing - _FACE_M, axis=-1).min(axis=(1, 2)), _AT_FACE_M, (0.22, 1))
    from_trunk = np.interp(signing[..., 2].min(axis=(1, 2)), _AT_TRUNK_M, (0.6, 1))
    freedom = freedom * np.minimum(from_face, from_trunk)[:, None, None, None].astype(np.float32)
    return points + freedom * _strays(random, 1, len(points), 1, 1, 3) * np.array(
        [0.05, 0.075, 0.03], np.float32
    )


def _filmed(points: np.ndarray, random: Random) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The points as `Scene` would give them from some viewpoint, their `to_head_m`, and the view's turn."""
    count = len(points)
    view = _about(2, _normal(random, 3, count)) @ _about(0, _normal(random, 7, count))
    view = view @ _about(1, _normal(random, 8, count))
    neck_m = np.array([0, 0.47, _SHOULDER_DEPTH_M], np.float32)
    distance_m = np.exp(random.uniform(np.log(0.85), np.log(3), (count, 1, 1, 1))).astype(np.float32)
    turned, face = (
        (each - neck_m) @ view[:, None].mT for each in (points, np.array(_FACE_M, np.float32)[None])
    )
    nearer = distance_m / (distance_m - turned[..., 2:].clip(max=0.45))
    seen = turned * nearer * (1 - _SIGNING_DEPTH_M / _USUAL_DISTANCE_M)
    seen[..., 2] = (turned[..., 2] - turned[..., :1, 2]) * nearer.mean(axis=2) * 0.87
    # Necks and shoulders differ, so the trunk's measure is the looser.
    seen = (
        seen * np.exp(_normal(random, 0.08, count, 1, 1, 1)) + neck_m + _normal(random, 0.018, count, 1, 1, 3)
    )
    from_face = (turned * nearer * (1 - face[..., 2:] / distance_m) - face).mean(axis=2) + np.array(
        _FACE_M, np.float32
    )
    return seen, (from_face - seen.mean(axis=2))[..., :2] + _normal(random, 0.008, count, 1, 2), view


def _tracked(points: np.ndarray, slips: Slips, random: Random) -> np.ndarray:
    """With the tracker's usual errors, some of no usual kind, and now and then a hand lost."""
    count = len(points)
    points = points + slips.errors(points, random) * random.uniform(0, 1.1, (count, 1, 1, 1)).astype(
        np.float32
    )
    middles = points.mean(axis=2, keepdims=True)
    warps = np.eye(3, dtype=np.float32) + _normal(random, 1, count, 2, 3, 3) * np.array(
        [0.035, 0.035, 0.13], np.float32
    )
    jitter = (
        _normal(random, 0.002, *points.shape)
        * np.array([1, 1, 2], np.float32)
        * abs(_strays(random, 1, count, 2, 1, 1))
    )
    points = (points - middles) @ warps + middles + jitter
    return np.where(random.random((count, 2, 1, 1)) < np.reshape((0.01, 0.02), (2, 1, 1)), np.nan, points)


def _in_place_of(rights: np.ndarray, own: np.ndarray) -> np.ndarray:
    """Hands of the shapes `own`, with the wrists, palms and sizes of `rights`."""
    return own * hand_sizes(rights)[..., None, None] @ palm_frames(rights).mT + rights[..., :1, :]


def _gaps(points: np.ndarray) -> np.ndarray:
    first, second = points[:, 0], points[:, 1]
    squares = (first**2).sum(axis=2)[:, :, None] + (second**2).sum(axis=2)[:, None] - 2 * first @ second.mT
    return np.sqrt(abs(squares))


def _normal(random: Random, spread: float, *shape: int) -> np.ndarray:
    return spread * random.standard_normal(shape, np.float32)


def _strays(random: Random, spread: float | np.ndarray, *shape: int) -> np.ndarray:
    return (spread * random.standard_t(4, shape).clip(-6, 6)).astype(np.float32)


def _turns(random: Random, spread_deg: float | np.ndarray, *shape: int) -> np.ndarray:
    return _matrices(_strays(random, spread_deg, *shape, 3))


def _about(axis: int, angles_deg: np.ndarray) -> np.ndarray:
    return _matrices(angles_deg[..., None] * np.eye(3)[axis])


def _matrices(vectors_deg: np.ndarray) -> np.ndarray:
    matrices = Rotation.from_rotvec(vectors_deg.reshape(-1, 3).astype(float), degrees=True).as_matrix()
    return matrices.reshape(*vectors_deg.shape, 3).astype(np.float32)
