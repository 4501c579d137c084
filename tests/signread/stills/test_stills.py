"""Pictures of the avatar: two-handed letters, each made with a smile and with raised brows."""

import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from auslan_anim.motion import Marking
from avcore.batch import Batch
from avcore.errors import LipsignError
from avcore.evaluation.trial import Protocol
from avcore.video.write import write_video
from benchmarks.portraits import portrait
from signread.stills import ExpressiveReader, Features, Rule, StillModel, Subject, evaluate, train
from signread.stills.centroids import block_centroids
from signread.stills.description import read_picture
from signread.stills.hands import find_hands, hand_views
from signread.stills.model import FORMAT

ONE_CORE = Batch(jobs=1, cache=False)
LETTERS, FACES = "BWX", ("smile", "brows-up")


def picture(letter, face, seed):
    return portrait(letter, [Marking(face, 0, 0)], np.random.default_rng(seed))


def save(path, rgb):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rgb).save(path)
    return path


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("stills")
    for seed, (letter, face, _) in enumerate(np.ndindex(3, 2, 3)):
        rgb = picture(LETTERS[letter], FACES[face], seed)
        for folder in (f"letters/{LETTERS[letter]}", f"faces/{FACES[face]}"):
            save(root / folder / f"{seed}.png", rgb)
    save(root / "letters/B/blank.png", np.zeros((60, 60, 3), np.uint8))
    (root / "letters/B/broken.png").write_text("not a picture")
    return root


@pytest.fixture(scope="module")
def letters(root):
    return train(root / "letters", ONE_CORE)


@pytest.fixture(scope="module")
def faces(root):
    return train(root / "faces", ONE_CORE, subject=Subject.FACE).model


def test_a_two_handed_alphabet_with_either_hand(letters, tmp_path):
    assert (letters.model.subject, letters.n) == (Subject.HANDS, 18)
    assert {problem.cause for problem in letters.failed} == {"no hand was found", "is not a picture"}
    for seed, letter in enumerate(LETTERS, 100):
        rgb = picture(letter, "smile", seed)
        for shown in (rgb, rgb[:, ::-1]):
            assert letters.model.read(save(tmp_path / "new.png", shown)).ranked[0][0] == letter.lower()
    assert [len(find_hands(picture(letter, "smile", 100))) for letter in "CW"] == [1, 2]


def test_nothing_to_read_is_not_sure(root, letters, faces):
    assert letters.model.read(root / "letters/B/blank.png").doubt == "no hand was found"
    assert faces.read(root / "letters/B/blank.png").doubt == "no face was found"


def test_expressions_from_a_picture_and_from_a_video(faces, tmp_path):
    for seed, face in enumerate(FACES, 200):
        rgb = picture("W", face, seed)
        write_video(video := tmp_path / "held.mp4", [rgb] * 8, 25)
        assert faces.read(save(tmp_path / "new.jpg", rgb)).text == faces.read(video).text == face


def test_a_rule_changes_a_reading_at_the_command_line(command, root, letters, faces, tmp_path):
    letters.model.save(signs := tmp_path / "letters.model")
    faces.save(expressions := tmp_path / "faces.model")
    (rules := tmp_path / "rules.csv").write_text("sign;expression;reading;evidence\nB;brows-up;b?;made up\n")
    pictures = root / "letters/B/0.png", root / "letters/B/3.png"
    done = command(
        "signread", "read", signs, *pictures, "--expression", expressions, "--rules", rules, "--json"
    )
    assert [row["text"] for row in json.loads(done.stdout)] == ["b", "b?"]
    with pytest.raises(LipsignError, match="did you mean smile"):
        ExpressiveReader(letters.model.read, faces, [Rule("b", "smiles", "c", "made up")])
    with pytest.raises(LipsignError, match="trained on hands"):
        ExpressiveReader(letters.model.read, letters.model)


def test_a_damaged_model_is_refused(faces, tmp_path):
    faces.save(path := tmp_path / "faces.model")
    settings, arrays = FORMAT.load(path)
    FORMAT.save(path, settings, arrays | {"weights": arrays["weights"][1:]})
    with pytest.raises(LipsignError, match="damaged"):
        StillModel.load(path)


@given(st.floats(0.2, 5), st.floats(-500, 500), st.booleans(), st.booleans())
def test_hands_are_the_same_at_any_size_place_order_and_side(size, shift_px, swap, mirror):
    hands = np.random.default_rng(0).uniform(0, 100, (2, 21, 3))
    moved = (hands * size * (-1 if mirror else 1, 1, 1) + (shift_px, shift_px, 0))[:: -1 if swap else 1]
    original, views = np.hstack(hand_views(list(hands))), np.hstack(hand_views(list(moved)))
    assert any(np.allclose(view, original[0]) for view in views)


def test_centroids_agree_with_opencvs_moments():
    shade = cv2.resize(np.random.default_rng(0).uniform(0.6, 1, (9, 9)), (64, 64))
    skin = (shade[..., None] * (220, 170, 140)).astype(np.uint8)
    grey = cv2.cvtColor(cv2.medianBlur(skin, 3), cv2.COLOR_RGB2GRAY)
    moments = cv2.moments(grey[8:12, 20:24])
    expected = np.array([moments["m10"], moments["m01"]]) / moments["m00"] - 1.5
    assert block_centroids(np.pad(skin, ((9, 5), (3, 20), (0, 0))))[2, 5] == pytest.approx(expected)


def test_the_baseline_tells_shapes_of_skin_apart(tmp_path):
    for n, (name, tip) in enumerate([("up", 0), ("down", 50)] * 4):
        triangle = np.array([(25, tip), (0, 50 - tip), (50, 50 - tip)]) + 3 * n
        rgb = cv2.fillPoly(np.zeros((90, 90, 3), np.uint8), [triangle], (220, 170, 140))
        save(tmp_path / name / f"{n}.png", rgb)
    result = evaluate(tmp_path, Protocol(folds=2), ONE_CORE, Features.CENTROIDS, Subject.HANDS)
    assert (result.score.correct, result.settings["features"]) == (8, "centroids")


def test_pictures_are_turned_upright_and_huge_ones_refused(tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (40, 20)).save(turned := tmp_path / "turned.jpg", exif=exif)
    assert read_picture(turned).shape == (40, 20, 3)
    Image.new("1", (9000, 9000)).save(huge := tmp_path / "huge.png")
    with pytest.raises(LipsignError, match="64 megapixels"):
        read_picture(huge)


def test_real_digits_from_a_few_pictures_each(corpora, tmp_path):
    rows = [f"{p},{p.parent.name}" for p in sorted((corpora / "hand_digits").glob("*/*"))[::12]]
    (tmp_path / "labels.csv").write_text("\n".join(["path,text", *rows]))
    assert evaluate(tmp_path, batch=ONE_CORE).score.accuracy > 0.95
