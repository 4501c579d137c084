"""Find one or two hands in a picture, and describe them whatever their size and place."""

import numpy as np
from scipy.spatial.distance import cdist, pdist

from avcore.landmarks.body import SHOULDERS
from avcore.landmarks.face import find_face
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
_CERTAIN = 0.9
# In shoulder widths below the shoulders. A wrist that is lower is at rest, and no part of the letter.
_HANGING = 1.25
# Beside one hand, another that is smaller than this share of it is a knuckle, or somebody else's.
_SMALLEST_PARTNER = 0.7


def find_hands(rgb: np.ndarray) -> list[Hand]:
    """Up to two raised hands, in a picture of a signer or of the hands alone."""
    if find_face(rgb):
        sighting = SignerTracker(THOROUGH)(Frame.from_rgb(0, 0.0, rgb))
        if (body := sighting.body) and any(sighting.hands):
            lowest_px = body.points_px[SHOULDERS, 1].mean() + _HANGING * body.shoulders_px
            return [hand for hand in sighting.hands if hand and hand.points_px[WRIST, 1] < lowest_px]
    # The palm detector often takes a part of a hand that fills the picture for a whole one.
    close_up = read_close_up(rgb)
    hands = [close_up] if close_up and close_up.presence >= _CERTAIN else []
    for window in detect_hands(rgb)[:3]:
        hand = hand_landmarks(rgb, window)
        if hand and _is_another(hand, hands):
            hands.append(hand_landmarks(rgb, hand.window) or hand)
    return hands[:2] or ([close_up] if close_up else [])


def _is_another(hand: Hand, known: list[Hand]) -> bool:
    cell_px = hand.window.cell_px
    return all(cell_px > _SMALLEST_PARTNER * k.window.cell_px and not same_hand(k, hand) for k in known)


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
