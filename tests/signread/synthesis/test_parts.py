import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from scipy.special import log_softmax

from auslan_anim.render import Camera
from signread.synthesis import likeness, training
from signread.synthesis.enactment import enactments, shape_points
from signread.synthesis.poses import Poses, own_points
from signread.synthesis.slips import Slips
from signread.synthesis.spelling import ALPHABET, spelled_words
from vocab.dictionary import Dictionary


def letters(*choices):
    """Each choice is the letters that one sighting might equally be."""
    chances = np.array([[1.0 if letter in choice else 1e-4 for letter in ALPHABET] for choice in choices])
    return chances / chances.sum(axis=1, keepdims=True)


@pytest.mark.parametrize(
    ("seen", "word"),
    [
        ("H AO S P EI T AE LT", "HOSPITAL"),
        ("C O F E E", "COFFEE"),
        ("P A S S P R T", "PASSPORT"),
        ("Z Q X K W", "ZQXKW"),
    ],
)
def test_the_word_list_mends_letters_but_leaves_a_clear_code_alone(seen, word):
    assert spelled_words(letters(*seen.split()))[0][0] == word


@given(st.text(ALPHABET, min_size=2, max_size=30))
def test_the_letters_as_seen_are_always_offered_and_chances_add_to_no_more_than_one(text):
    words = dict(spelled_words(letters(*text)))
    assert text in words
    assert sum(words.values()) <= 1 + 1e-6


@given(st.integers(0, 40), st.tuples(*[st.floats(-3, 3)] * 3), st.floats(0.05, 20))
def test_a_hands_own_shape_ignores_its_place_turn_and_size(shape, turn, size):
    points = shape_points()[shape]
    assert own_points(size * Rotation.from_rotvec(turn).apply(points) + turn) == pytest.approx(
        points, abs=1e-3
    )


def test_the_gradient_is_that_of_the_loss():
    random = np.random.default_rng(0)
    layers, values = (
        [random.normal(size=shape) for shape in ((5, 6), 6, (6, 3), 3)],
        random.normal(size=(8, 5)),
    )

    def loss(layers):
        seen, true = np.split(likeness.on_sphere(likeness.activations(layers, values)[-1]), 2)
        scores = likeness.SHARPNESS * seen @ true.T
        return -np.trace(log_softmax(scores, 0) + log_softmax(scores, 1)) / len(seen)

    nudges = [1e-6 * random.normal(size=layer.shape) for layer in layers]
    change = loss([layer + nudge for layer, nudge in zip(layers, nudges, strict=True)]) - loss(layers)
    assert change == pytest.approx(sum(map(np.vdot, training.slopes(layers, values), nudges)), rel=1e-3)


def test_training_learns_to_tell_poses_apart(tmp_path):
    signs = [Dictionary.open().find(gloss) for gloss in ("A", "G", "W", "NAME", "GOOD")]
    true = Poses.joined([each.poses for each in enactments(signs)])
    training.train(signs, Slips.of([(true, Camera(), true)]), tmp_path / "net.npz", steps=30)
    layers = [layer.astype(float) for layer in likeness.FORMAT.load(tmp_path / "net.npz")[1].values()]
    poses = Poses.joined([each.poses[[each.first]] for each in enactments(signs)])
    vectors = likeness.on_sphere(likeness.activations(layers, likeness.features(poses))[-1])
    assert (vectors @ vectors.T)[np.triu_indices(5, 1)].mean() < 0.35
