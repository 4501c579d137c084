"""What is believed of a face under a hand."""

import numpy as np

from avcore.landmarks.face import LEFT_EYE_OUTER, RIGHT_EYE_OUTER, FaceMesh
from avcore.signer.face import HeldFace

POINTS_PX = np.random.default_rng(0).uniform(0, 200, (468, 3))
POINTS_PX[[RIGHT_EYE_OUTER, LEFT_EYE_OUTER], :2] = (50, 60), (150, 60)
NO_HANDS = np.zeros((0, 2))


def held():
    face = HeldFace()
    face.take(FaceMesh(POINTS_PX), NO_HANDS, 0.0)
    return face


def test_hidden_points_move_with_the_head_and_not_with_the_networks_guess():
    face, hand_px = held(), np.array([[100.0, 160]])
    moved_px = POINTS_PX + np.array([4, -2, 0])
    guess_px = moved_px + 15 * (np.linalg.norm(POINTS_PX[:, :2] - hand_px, axis=1, keepdims=True) < 28)
    face.take(FaceMesh(guess_px), hand_px, 0.1)
    np.testing.assert_allclose(face.mesh.points_px, moved_px, atol=0.01)


def test_an_unseen_face_lasts_while_a_hand_is_over_it_and_only_briefly_after():
    face = held()
    face.take(None, np.array([[50.0, 60]]), 5.0)
    face.take(None, NO_HANDS, 5.3)
    assert face.mesh.points_px is POINTS_PX
    face.take(None, NO_HANDS, 6.0)
    assert face.mesh is None
