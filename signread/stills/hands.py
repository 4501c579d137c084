"""Find one or two hands in a picture, and describe them whatever their size and place."""

import numpy as np
from scipy.spatial.distance import cdist, pdist

from avcore.landmarks.face import detect_faces
from avcore.landmarks.hand import DIGITS, WRIST, Hand, hand_landmarks, read_close_up
from avcore.landmarks.palm import detect_hands
from avcore.signer import THOROUGH, SignerTracker
from avcore.signer.hands import same_hand
from avcore.video.frame import Frame

_KNUCKLES = [digit[0] for digit in DIGITS.values()][1:]
# Where one hand can touch the other: the wrist, and each digit's base and tip.
_CONTACTS = [WRIST, *(digit[end] for digit in DIGITS.values() for end in (0, -1))]
# In palm lengths. Hands further apart than this are simply apart.
_FAR = 4.0


def find_hands(rgb: np.ndarray) -> list[Hand]:
    """Up to two hands, in a picture of a signer or of the hands alone."""
    if detect_faces(rgb) or detect_faces(rgb, far=True):
        sighting = SignerTracker(THOROUGH)(Frame.from_rgb(0, 0.0, rgb))
        if hands := [hand for hand in sighting.hands if hand]:
            return hands
    hands = []
    for window in detect_hands(rgb)[:3]:
        rough = hand_landmarks(rgb, window)
        hand = rough and hand_landmarks(rgb, rough.window)
        if hand and not any(same_hand(hand, other) for other in hands):
            hands.append(hand)
    if not hands and (hand := read_close_up(rgb)):
        hands.append(hand)
    return hands[:2]


def hand_views(hands_px: list[np.ndarray]) -> list[np.ndarray]:
    """The shapes, directions and contacts of one or two (21, 3) hands, each (views, features).

    The four views are the hands in either order and in a mirror, so it never matters which hand is which.
    A lone hand stands for both.
    """
    pair = np.array([hands_px[0], hands_px[-1]])
    views = [_described(pair[::order] * (mirror, 1, 1)) for order in (1, -1) for mirror in (1, -1)]
    return [np.array(part) for part in zip(*views, strict=True)]


def _described(pair: np.ndarray) -> tuple[np.ndarray, ...]:
    palms_px = np.linalg.norm(pair[:, _KNUCKLES] - pair[:, [WRIST]], axis=-1).mean(axis=1)
    own = (pair - pair[:, [WRIST]]) / palms_px[:, None, None]
    flat = pair[:, _CONTACTS, :2] / palms_px.mean()
    return (
        np.concatenate([pdist(hand) for hand in own]),
        own[:, _CONTACTS[1:], :2].ravel(),
        np.minimum(cdist(*flat), _FAR).ravel(),
    )
