"""The stick figure's made-up signs, run together into sentences whose times are known."""

import numpy as np

from avcore.corpora import Take
from avcore.subtitles import Timed
from signread.features.timings import Signed
from signread.recordings import BODY_POINTS, Recording
from tests.signread.made_up import PATHS, signing

SIGNS = ("wave", "circle", "lift")
_REST, _FPS = np.array([-0.55, -1.4]), 25


def sentence(text, seed=0, brows=()):
    """A recording, and its signs' times. "rest" is a pause; the brows rise for the places in `brows`."""
    rng = np.random.default_rng(seed)
    wrist, words, raised = [_REST] * 8, [], []
    for place, sign in enumerate([*text.split(), "rest"]):
        frames = 45 if sign == "rest" and place < len(text.split()) else rng.integers(14, 21)
        path = np.column_stack(PATHS[sign](np.linspace(0, 1, frames))) + rng.normal(0, 0.02, 2)
        wrist += [*np.linspace(wrist[-1], path[0], 7)[1:-1], *path]
        if sign != "rest":
            words.append(Timed(sign, (len(wrist) - frames) / _FPS, len(wrist) / _FPS))
        if place in brows:
            raised += range(len(wrist) - frames, len(wrist))
    still = signing("rest", seed=seed, noise_px=0)[np.zeros(len(wrist), int)]
    right, left = still.point("right_shoulder")[0], still.point("left_shoulder")[0]
    width_px, body_px, face_px = left[0] - right[0], still.body_px.copy(), still.face_px.copy()
    body_px[:, BODY_POINTS.index("right_wrist")] = (left + right) / 2 + np.multiply(
        wrist, (width_px, -width_px)
    )
    face_px[raised, 17:27, 1] -= width_px / 30
    noisy = {"body_px": body_px, "face_px": face_px}
    noisy = {name: values + rng.normal(0, 0.2, values.shape) for name, values in noisy.items()}
    return Recording.of(np.arange(len(wrist)) / _FPS, **noisy), tuple(words)


def signed(text, seed=0, brows=()):
    """The sentence as training takes it."""
    recording, words = sentence(text, seed, brows)
    return Signed.of(Take(None, text, words=words), recording)
