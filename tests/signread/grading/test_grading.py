import json
from dataclasses import replace

import numpy as np
import pytest

from auslan_anim.avatar import BONE_INDEX, load_avatar
from auslan_anim.motion import perform
from avcore.errors import LipsignError
from signread.grading import PARTS, grade, replay
from signread.synthesis import Recogniser
from signread.synthesis.filming import Studio
from tests.signread.acting import acted, made_up, pose_file
from vocab.dictionary import Dictionary


def salute(shape="spoon", palm="out", place="temple", move="right 20 cm", face=""):
    start = f"dominant: {shape}, fingers up, palm {palm}, index tip touches {place}"
    return made_up("SALUTE", start, f"dominant: move {move}", face=face)


@pytest.fixture(scope="module")
def signs():
    return Dictionary([*Dictionary.open(), salute()])


@pytest.fixture(scope="module")
def rivals(signs):
    return Recogniser.of(signs, ["SALUTE", "NAME", *"AEIOULMN"])


def faults(result):
    return {part: verdict.hint for part, verdict in result.parts.items() if verdict.verdict == "wrong"}


@pytest.mark.parametrize("left_handed", [False, True])
def test_a_right_attempt_passes_with_either_hand(signs, rivals, left_handed):
    for sign in map(signs.find, ("SALUTE", "A", "MEET", "TWO")):
        result = grade(acted(sign, speed=0.7, left_handed=left_handed), sign, rivals, "strict")
        assert result.passed, result
        assert tuple(result.parts) == PARTS
        assert result.left_handed == left_handed or sign.gloss == "MEET"


@pytest.mark.parametrize(
    ("change", "part", "advice"),
    [
        ({"shape": "point"}, "handshape", "straighten the middle finger"),
        ({"place": "chin"}, "location", "Start at your temple, not your chin"),
        ({"move": "up 20 cm"}, "movement", "out to the side, not up"),
        ({"palm": "in"}, "orientation", "palm of your signing hand to face away from you, not"),
    ],
)
def test_the_spoiled_part_alone_is_named_with_its_cure(rivals, change, part, advice):
    found = faults(grade(acted(salute(**change), left_handed=True), salute(), rivals))
    assert list(found) == [part]
    assert advice in found[part]


def test_the_face_is_judged_in_drawn_video(rivals):
    shaking, studio = salute(face="head-shake"), Studio.random(np.random.default_rng(0), 2)
    still, shaken = (
        studio.track(load_avatar(), perform([s], fps=15, speed=0.7).animation) for s in (salute(), shaking)
    )
    assert grade(shaken, shaking, rivals).passed
    assert faults(grade(still, shaking, rivals)) == {"face": "Shake your head as you sign."}
    assert list(faults(grade(shaken, salute(), rivals))) == ["face"]


def test_strictness_decides_a_near_miss(rivals):
    def held(shift):
        return made_up("HELD", f"dominant: fist, fingers up, palm out, at chest, shift up {shift}")

    track = acted(held(20))
    assert [grade(track, held(0), rivals, level).passed for level in ("lenient", "strict")] == [True, False]
    with pytest.raises(LipsignError, match="did you mean strict"):
        grade(track, held(0), rivals, "strikt")


def test_a_neighbouring_letter_fails_and_is_named(signs, rivals):
    result = grade(acted(signs.find("U")), signs.find("E"), rivals)
    assert (result.passed, result.looks_like) == (False, "U")


def test_bad_light_excuses_a_failure_but_does_not_spoil_a_pass(rivals):
    assert grade(acted(salute()), salute(), rivals, light="Too dark.").passed
    result = grade(acted(salute(shape="fist")), salute(), rivals, light="Too dark.")
    assert (result.passed, result.problem, faults(result)) == (None, "Too dark.", {})


def test_a_hand_out_of_the_picture_is_not_marked_wrong(signs, rivals):
    track = acted(signs.find("A"))
    hands_px, presence = track.hands_px.copy(), track.presence.copy()
    hands_px[:, 1] = presence[:, 1] = np.nan
    cropped = replace(
        track, hands_px=hands_px, presence=presence, size_px=(int(track.body_px[0, 0, 0]), 2000)
    )
    result = grade(cropped, signs.find("A"), rivals)
    assert result.passed is None
    assert result.problem.startswith("Your other hand was out of the picture")
    assert "nobody" in grade(replace(track, body_px=track.body_px * np.nan), salute(), rivals).problem


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_replay_shows_what_was_done_and_not_what_was_asked(rivals, left_handed):
    done = salute(shape="point", place="chin")
    track, skeleton = acted(done, left_handed=left_handed), load_avatar().skeleton
    tips = [BONE_INDEX[f"finger{digit}-3.{'RL'[left_handed]}"] for digit in (2, 3)]
    performance = perform([done], left_handed=left_handed)
    true, shown = (
        skeleton.pose(animation.rotations).joints_m[:, tips, :2]
        for animation in (performance.animation, replay(track, salute(), grade(track, salute(), rivals)))
    )
    for key in performance.keys:
        assert np.linalg.norm(shown - true[key.frame], axis=-1).max(axis=1).min() < 0.05


def test_the_command(signs, command, tmp_path):
    (tmp_path / "b.pose").write_bytes(pose_file(signs.find("B")))
    result = json.loads(command("signread", "grade", tmp_path / "b.pose", "--sign", "g", "--json").stdout)
    assert (result["gloss"], result["passed"], result["looks_like"]) == ("G", False, "B")
    assert all(set(result["parts"][part]) == {"verdict", "hint"} for part in PARTS)
    assert (
        "did you mean"
        in command("signread", "grade", tmp_path / "b.pose", "--sign", "NAMME", status=1).stderr
    )
