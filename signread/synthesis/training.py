"""Train the likeness network on the avatar alone: ``python -m signread.synthesis.training`` (12 minutes)."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import softmax

from auslan_anim.avatar import load_avatar
from auslan_anim.motion import perform
from auslan_anim.render import Camera
from avcore.command import with_progress
from avcore.hmm.network import Network
from signread.synthesis.enactment import avatar_poses, enactments
from signread.synthesis.filming import Studio
from signread.synthesis.likeness import FORMAT, SHARPNESS, WEIGHTS, features, on_sphere
from signread.synthesis.poses import Poses, as_right_hands
from signread.synthesis.recogniser import kind_of
from signread.synthesis.slips import Slips
from signread.synthesis.variation import jostled, mutated, varied
from signread.synthesis.watching import scene_of
from vocab.dictionary import Dictionary
from vocab.sign import Sign

_FILMS, _SIGNS_A_FILM = 90, 8
_WIDTHS = (384, 256, 64)
# A batch has this many poses of signs, poses made by changing some of those, and frames that were filmed.
_POSES, _MUTANTS, _FILMED = 288, 96, 32
# Letters and numbers are few, much alike and much used, so they are drawn this many times as often.
_EMPHASIS = 11.0
# They are also read by shape and contact, wherever the hands are and however they are turned.
_LATITUDES = {"word": 1.1, "number": 1.5, "letter": 1.35}
_DROPOUT = 0.05


def held_out(sign: Sign) -> bool:
    """A sixth of the words play no part in training, to show how a user's new sign would fare."""
    return kind_of(sign) == "word" and hashlib.sha256(sign.gloss.encode()).digest()[0] % 6 == 0


def filmed(signs: Sequence[Sign], seed: int) -> tuple[Poses, Camera, Poses]:
    """A few of `signs` in a row, by either hand: the true poses, the camera, and the tracked poses."""
    random, avatar = np.random.default_rng(seed), load_avatar()
    chosen = [signs[n] for n in random.choice(len(signs), _SIGNS_A_FILM, replace=False)]
    left_handed, studio = random.random() < 0.4, Studio.random(random, 12)
    right, shown = (
        perform(chosen, fps=10, speed=1.15, left_handed=left).animation for left in (False, left_handed)
    )
    scene, camera = scene_of(studio.track(avatar, shown)), studio.camera
    if left_handed:
        scene, camera = scene.mirrored(), replace(camera, azimuth_deg=-camera.azimuth_deg)
    return avatar_poses(right), camera, Poses.seen(scene)


def train(signs: Sequence[Sign], slips: Slips, path: Path, steps: int = 5000) -> None:
    """Learn to pick out, from all the poses of a batch, the one that each varied pose was made from."""
    made = enactments(signs)
    rest = made[0].poses[:1]
    pool = Poses.joined([replace(rest, points_m=rest.points_m * np.nan), *(each.poses for each in made)])
    shares = np.concatenate(
        [[15.0], *(_shares(sign, len(e.poses), e.core) for sign, e in zip(signs, made, strict=True))]
    )
    latitudes = np.repeat(
        np.array([1, *(_LATITUDES[kind_of(sign)] for sign in signs)], np.float32),
        [1, *(len(e.poses) for e in made)],
    )
    spares = as_right_hands(pool.points_m)[pool.present]

    def batch(random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        drawn = random.choice(len(pool), _POSES, p=shares / shares.sum())
        films = random.choice(len(slips.true), _FILMED)
        true = Poses.joined([pool[drawn], mutated(pool[drawn[:_MUTANTS]], spares, random)])
        seen = varied(true, np.resize(latitudes[drawn], len(true)), spares, slips, random)
        twins = Poses.joined([seen, jostled(slips.tracked[films], random), true, slips.true[films]])
        return features(twins), np.arange(len(twins) // 2)

    network = Network.untrained([features(rest).shape[1], *_WIDTHS])
    network = network.taught(batch, steps, dropout=_DROPOUT, loss_gradient=matching_gradient)
    FORMAT.save(path, {}, {name: layer.astype(np.float16) for name, layer in network.arrays().items()})


def matching_gradient(vectors: np.ndarray, twins: np.ndarray) -> np.ndarray:
    """The gradient of the loss in matching each of the first half of `vectors` to its twin in the second."""
    units = on_sphere(vectors)
    seen, true = np.split(units, 2)
    scores = SHARPNESS * seen @ true.T
    errors = softmax(scores, 0) + softmax(scores, 1)
    errors[np.arange(len(seen)), twins] -= 2
    slope = SHARPNESS * np.vstack([errors @ true, errors.T @ seen])
    slope -= units * (slope * units).sum(axis=1, keepdims=True)
    return slope / np.linalg.norm(vectors, axis=1, keepdims=True)


def _shares(sign: Sign, poses: int, core: slice) -> np.ndarray:
    """How often each of a sign's poses is drawn."""
    shares = np.full(poses, 0.1)
    shares[core] = 1 / (core.stop - core.start)
    return shares * (1 if kind_of(sign) == "word" else _EMPHASIS)


if __name__ == "__main__":
    taught = [sign for sign in Dictionary.open() if not held_out(sign)]
    letters, words = (
        [sign for sign in taught if ("letter" in sign.pos) == wanted] for wanted in (True, False)
    )
    films = (filmed(words if seed % 3 == 2 else letters, seed) for seed in range(_FILMS))
    train(taught, Slips.of(with_progress(films, "Filming", _FILMS)), WEIGHTS)
