import json
from dataclasses import fields, replace

import numpy as np
import pytest

from auslan_anim.avatar import load_avatar
from auslan_anim.motion import Cue, perform
from avcore.errors import LipsignError
from signread.synthesis import Recogniser, enactment, read_track
from signread.synthesis.filming import Studio
from signread.synthesis.spelling import ALPHABET
from tests.signread.acting import acted, made_up, pose_file
from vocab.dictionary import Dictionary

WORDS = ("NAME", "GOOD", "SICK", "HAPPY", "WELCOME", "MEET", "THREE")
PAT = made_up(
    "PAT", "dominant: love, fingers up, palm in, index tip touches forehead", "dominant: move right 20 cm"
)


@pytest.fixture(scope="module")
def signs():
    return Dictionary.open()


@pytest.fixture(scope="module")
def recogniser(signs):
    return Recogniser.of(signs, [*WORDS, *ALPHABET])


@pytest.mark.parametrize(("speed", "left_handed"), [(0.5, False), (1.4, True)])
def test_signs_are_read_at_any_pace_with_either_hand(signs, recogniser, speed, left_handed):
    for gloss in (*WORDS, "B", "J"):
        assert (
            recogniser.read_track(acted(signs.find(gloss), speed=speed, left_handed=left_handed)).text
            == gloss
        )


def test_a_drawn_sign_is_read_through_the_real_tracker(signs, recogniser):
    animation = perform([signs.find("NAME")], fps=12).animation
    track = Studio.random(np.random.default_rng(0), 5).track(load_avatar(), animation)
    assert recogniser.read_track(track).text == "NAME"


def test_a_new_sign_is_known_at_once_and_solved_again_only_when_edited(signs, tmp_path, monkeypatch):
    solved, solve = [], enactment._solved
    monkeypatch.setattr("avcore.cache.home", lambda: tmp_path)
    monkeypatch.setattr(enactment, "_solved", lambda sign: solved.append(sign.gloss) or solve(sign))
    edited = made_up("PAT", "dominant: fist, fingers up, palm out, at shoulder right")
    for own in (PAT, PAT, edited):
        assert Recogniser.of(Dictionary([signs.find("NAME"), own])).read_track(acted(own)).text == "PAT"
    assert solved == ["NAME", "PAT", "PAT"]


def test_an_unknown_sign_is_not_guessed_at_until_a_take_teaches_it(signs, recogniser):
    reading = recogniser.read_track(acted(PAT))
    assert reading.text is None
    assert reading.ranked
    refined = recogniser.refined([("pat", acted(PAT, speed=0.7, left_handed=True))])
    assert refined.read_track(acted(PAT)).text == "pat"
    assert refined.read_track(acted(signs.find("NAME"))).text == "NAME"


def test_a_rejected_sign_is_never_read(signs):
    rejected = PAT.reviewed("someone", "2026-01-01", "rejected")
    assert Recogniser.of(Dictionary([signs.find("NAME"), rejected])).glosses == ("NAME",)


def test_a_sentence_gives_timed_glosses_and_a_spelled_word(signs, recogniser):
    cues = [signs.find(gloss) for gloss in ("NAME", *"SMART", "HAPPY")]
    spans, seen = perform(cues).spans, recogniser.read_signs(acted(*cues))
    assert [(s.gloss, s.spelled, s.sure) for s in seen] == [
        ("NAME", False, True),
        ("SMART", True, True),
        ("HAPPY", False, True),
    ]
    true_s = [(spans[first].start_s, spans[last].end_s) for first, last in ((0, 0), (1, 5), (6, 6))]
    assert np.array([(s.start_s, s.end_s) for s in seen]) == pytest.approx(np.array(true_s), abs=0.3)


def test_a_long_hold_is_one_sign(signs, recogniser):
    assert [s.gloss for s in recogniser.read_signs(acted(Cue(signs.find("A"), pause_s=3)))] == ["A"]


def test_rest_is_no_sign_and_an_empty_picture_is_an_error(signs, recogniser):
    track = acted(signs.find("NAME"))
    arrays = [field.name for field in fields(track) if field.name != "size_px"]
    resting = replace(track, **{name: getattr(track, name)[:4] for name in arrays})
    assert recogniser.read_track(resting).doubt == "no hand was seen to sign"
    assert recogniser.read_signs(resting) == []
    with pytest.raises(LipsignError, match="nobody"):
        recogniser.read_track(replace(track, body_px=track.body_px * np.nan))
    with pytest.raises(LipsignError, match="limit of 120 s"):
        recogniser.read_track(replace(track, times_s=track.times_s * 100))


def test_the_command_reads_a_spelled_word(signs, command, tmp_path):
    (tmp_path / "word.pose").write_bytes(pose_file(*map(signs.find, "CAT")))
    (row,) = json.loads(
        command("signread", "read", tmp_path / "word.pose", "--only", "alphabet", "--json").stdout
    )
    assert row["text"] == row["alternatives"][0]["text"] == "CAT"


def test_real_letters_are_read(corpora, signs):
    alphabet = Recogniser.of(signs, ALPHABET)
    tracks = (read_track(corpora / "auslan" / "videos" / "alphabet" / f"{letter}.mp4") for letter in "abc")
    assert [alphabet.read_track(track).ranked[0][0] for track in tracks] == ["A", "B", "C"]
