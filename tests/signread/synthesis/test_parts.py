import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from scipy.special import log_softmax

from auslan_anim.render import Camera
from avcore.hmm.network import Network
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
    vectors, nudge = np.random.default_rng(0).normal(size=(2, 8, 5))

    def loss(vectors):
        seen, true = np.split(likeness.on_sphere(vectors), 2)
        scores = likeness.SHARPNESS * seen @ true.T
        return -np.trace(log_softmax(scores, 0) + log_softmax(scores, 1))

    slope = (loss(vectors + 1e-7 * nudge) - loss(vectors)) / 1e-7
    assert slope == pytest.approx(np.vdot(training.matching_gradient(vectors, np.arange(4)), nudge), rel=1e-3)


def test_training_pushes_different_signs_apart(tmp_path):
    dictionary = Dictionary.open()
    signs = [dictionary.find(gloss) for gloss in ("A", "E", "U", "L", "N")]
    true = Poses.joined([each.poses for each in enactments(signs)])
    held = likeness.features(Poses.joined([each.poses[[each.first]] for each in enactments(signs)]))

    def cosine_after(steps):
        training.train(signs, Slips.of([(true, Camera(), true)]), tmp_path / "net.npz", steps)
        network = Network.from_arrays(likeness.FORMAT.load(tmp_path / "net.npz")[1])
        vectors = likeness.on_sphere(network.outputs(held))
        return (vectors @ vectors.T)[np.triu_indices(len(held), 1)].mean()

    assert cosine_after(30) < cosine_after(0) - 0.1
