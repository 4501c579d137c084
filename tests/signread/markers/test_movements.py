"""Signals and movements, on a made-up face and on the avatar."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auslan_anim.avatar import load_avatar
from auslan_anim.motion import Marking, perform
from avcore.subtitles import Timed
from signread.markers import face_signals, find_movements
from signread.markers.texture import texture
from signread.recordings import Recording, track_recording
from signread.synthesis.filming import Studio
from tests.signread.markers.faces import acting
from vocab.dictionary import Dictionary

MOVEMENTS = ("head-shake", "head-nod", "brows-up", "brows-down")


@given(st.sampled_from(MOVEMENTS), st.floats(0.5, 2), st.floats(0.8, 1.6), st.sampled_from([15, 25, 30, 60]))
def test_a_movement_is_timed_at_any_rate(name, start_s, length_s, rate_hz):
    (found,) = find_movements(acting([Timed(name, start_s, start_s + length_s)], rate_hz=rate_hz))
    assert found.text == name
    assert (found.start_s, found.end_s) == pytest.approx((start_s, start_s + length_s), abs=0.2)


@settings(max_examples=10)
@given(st.floats(-0.6, 0.6), st.floats(-0.5, 0.5))
def test_a_slow_turn_moves_no_brow(yaw_rad, pitch_rad):
    recording = acting([], yaw=lambda t: yaw_rad * t / 4, pitch=lambda t: pitch_rad * t / 4, noise_px=0)
    signals = face_signals(recording)
    assert signals["brow_inner"] == pytest.approx(0.25, abs=0.01)
    assert np.ptp(signals["brow_gap"]) < 1e-3
    assert find_movements(signals) == ()


def test_one_dip_is_a_nod_and_a_glance_is_nothing():
    def bump(t):
        return 0.25 * np.exp(-(((t - 2) / 0.15) ** 2))

    assert [each.text for each in find_movements(acting([], pitch=bump))] == ["head-nod"]
    assert find_movements(acting([], yaw=bump)) == ()
    assert find_movements(acting([], pitch=lambda t: -bump(t))) == ()


def test_nothing_is_reported_while_the_face_is_lost():
    recording = acting([Timed("brows-up", 0.5, 5.5)], length_s=6)
    recording.head[50:100] = recording.face_px[50:100] = np.nan
    before, after = find_movements(recording)
    assert before.end_s < 2.3
    assert after.start_s > 3.7
    assert find_movements(Recording.of(np.arange(5.0))) == ()


def test_times_are_on_the_files_own_clock():
    recording = acting([Timed("brows-up", 1, 2)])
    (found,) = find_movements(replace(recording, times_s=recording.times_s + 100))
    assert found.start_s == pytest.approx(101, abs=0.1)


def test_texture_counts_the_patterns_of_stripes_in_any_light():
    pictures = np.full((3, 80, 64), 100, np.uint8)
    pictures[1:, ::2] = 50
    pictures[2] *= 2
    forehead = texture(pictures)[:, :10] ** 2
    assert forehead[0] == pytest.approx(np.eye(10)[0])
    # A bright row has no brighter neighbour; a dark one has two separate runs of them.
    assert forehead[1] == pytest.approx(forehead[2]) == (np.eye(10)[0] + np.eye(10)[9]) / 2


@pytest.mark.parametrize("marker", ["", "head-shake", "brows-up", "brows-down"])
def test_the_avatar_on_video_with_a_hand_passing_over_its_face(marker):
    signs = [Dictionary.open().find(gloss) for gloss in ("BOOK", "FACE")]
    performance = perform(signs, [Marking(marker, 0, 1)] if marker else [])
    studio = Studio.random(np.random.default_rng(0), 3)
    recording = track_recording(studio.frames(load_avatar(), performance.animation))
    signals = face_signals(recording)
    assert recording.face_covered.sum() > 10
    assert np.isfinite(recording.head).all()
    assert "texture" in signals.names
    found = [each for each in find_movements(signals) if each.text != "head-nod"]
    assert {each.text for each in found} == {marker} - {""}
    if marker.startswith("brows"):
        under_hand_s = recording.times_s[recording.face_covered]
        assert np.mean([any(f.start_s <= t <= f.end_s for f in found) for t in under_hand_s]) > 0.5
