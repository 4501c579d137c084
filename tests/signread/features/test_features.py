"""Smoothing against a textbook Kalman smoother, and what the features must not depend on."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from signread.features import Arms, Signing, smoothed
from signread.features.handshape import handshape
from signread.recordings import Recording
from signread.streams import Stream
from tests.signread.made_up import signing

TIMES_S = np.arange(50) / 25


def kalman_smoothed(measured, rate_hz, cutoff_hz=6):
    """Rauch, Tung and Striebel's smoother of place and velocity, with unit measurement noise."""
    step, noise = np.array([[1.0, 1], [0, 1]]), np.diag([0, (2 * np.pi * cutoff_hz / rate_hz) ** 4])
    state, spread, passes = np.zeros(2), 1e7 * np.eye(2), []
    for value in measured:
        if np.isfinite(value):
            gain = spread[0] / (spread[0, 0] + 1)
            state, spread = state + gain * (value - state[0]), spread - np.outer(gain, spread[0])
        ahead = step @ spread @ step.T + noise
        passes.append((state, spread @ step.T @ np.linalg.inv(ahead)))
        state, spread = step @ state, ahead
    states = [passes[-1][0]]
    for state, gain in passes[-2::-1]:
        states.append(state + gain @ (states[-1] - step @ state))
    return np.array(states)[::-1, 0]


@given(st.integers(0, 99), st.integers(3, 35), st.integers(0, 10))
def test_smoothing_is_a_kalman_smoother_that_coasts_through_a_short_gap(seed, start, length):
    track = np.random.default_rng(seed).normal(size=50).cumsum()
    track[start : start + length] = np.nan
    np.testing.assert_allclose(smoothed(track, TIMES_S), kalman_smoothed(track, 25), atol=1e-3)


def test_a_hand_that_has_left_is_not_made_up():
    tracks = np.column_stack([TIMES_S, TIMES_S, np.full(50, np.nan)])
    tracks[:3, 0] = tracks[20:40, 0] = np.nan
    np.testing.assert_array_equal(np.isnan(smoothed(tracks, TIMES_S)), np.isnan(tracks))


@given(st.floats(0.2, 5), st.floats(-500, 500), st.booleans())
def test_size_place_and_dominant_hand_make_no_difference(scale, shift_px, left_handed):
    take = signing("circle", "brows")
    hands_px = np.random.default_rng(0).uniform(-30, 30, (len(take), 2, 21, 3))
    hands_px[..., :2] += take.body_px[:, [16, 15], None]
    take = replace(take, hands_px=hands_px)
    moved = replace(
        take,
        body_px=take.body_px * scale + shift_px,
        face_px=take.face_px * scale + shift_px,
        hands_px=hands_px * scale + (shift_px, shift_px, 0),
        head=take.head * (1, 1, 1, scale, scale, scale) + (0, 0, 0, shift_px, shift_px, 0),
    )
    expected, found = Signing.of(take), Signing.of(moved.mirrored() if left_handed else moved)
    for stream, parts in expected.streams.items():
        for name, part in parts.items():
            np.testing.assert_allclose(found.streams[stream][name], part, atol=1e-4, err_msg=name)


def test_a_mirrored_head_is_the_one_that_the_mirrored_points_give():
    mirrored = signing("wave", "shake", noise_px=0).mirrored()
    refitted = Recording.of(mirrored.times_s, face_px=mirrored.face_px)
    np.testing.assert_allclose(refitted.head, mirrored.head, atol=0.01)
    assert np.ptp(mirrored.head[:, 0]) == pytest.approx(0.5, abs=0.05)
    assert Arms.of(mirrored).left_leads


def test_wrists_are_in_shoulder_widths_and_the_resting_hand_is_not_raised():
    arms = Arms.of(signing("lift", noise_px=0))
    assert arms.wrists[:, 0, 1].max() == pytest.approx(0.3, abs=0.1)
    np.testing.assert_allclose(arms.wrists[:, 1] - (0.55, -1.4), 0, atol=1e-6)
    assert arms.raised.max(axis=0) == pytest.approx([1, 0])


@given(st.integers(0, 99))
def test_turning_a_hand_turns_its_directions_and_keeps_its_shape(seed):
    hand, turn = np.random.default_rng(seed).normal(size=(21, 3)), Rotation.random(rng=seed)
    before, after = handshape(hand), handshape(3 * turn.apply(hand) + 7)
    np.testing.assert_allclose(after[:-6], before[:-6])
    np.testing.assert_allclose(after[-6:], turn.apply(before[-6:].reshape(2, 3)).ravel(), atol=1e-9)


def test_raised_brows_are_measured_in_eye_distances():
    change = Signing.of(signing("lift", "brows", noise_px=0)).streams[Stream.FACE]["change of expression"]
    assert change[len(change) // 2] == pytest.approx([0.1] * 3 + [0] * 11, abs=0.01)
