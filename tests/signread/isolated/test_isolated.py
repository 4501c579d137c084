"""The recogniser, on made-up signs of which four differ by face and head alone."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from avcore.batch import Batch
from avcore.errors import LipsignError
from avcore.evaluation.kinds import Split
from avcore.evaluation.trial import Protocol
from avcore.video.frame import Frame
from signread.features.sample import Sample
from signread.isolated import MODEL_FORMAT, SignModel, evaluate, train
from signread.isolated.fusion import Fusion
from signread.isolated.outlines import Outlines
from signread.recordings import Recording, track_recording
from signread.streams import Stream
from tests.signread.made_up import signing, write_table

SIGNS = ("wave-", "lift-", "circle-", "circle-shake", "circle-brows", "circle-gape")
ONE_CORE, BY_PERSON = Batch(jobs=1), Protocol(Split.SPEAKERS)


def take_of(sign, seed):
    return signing(*sign.split("-"), seed=seed)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    root = tmp_path_factory.mktemp("signs")
    for seed, (person, sign, take) in enumerate(np.ndindex(3, len(SIGNS), 4)):
        write_table(root / f"person{person}" / SIGNS[sign] / f"{take}.csv", take_of(SIGNS[sign], seed))
    return root


@pytest.fixture(scope="module")
def model(corpus):
    return train(corpus, ONE_CORE).model


def test_the_second_stage_parts_the_signs_that_the_hands_confuse(corpus):
    assert evaluate(corpus, BY_PERSON, ONE_CORE).score.accuracy > 0.95
    by_hands = evaluate(corpus, BY_PERSON, ONE_CORE, [Stream.HEAD, Stream.FACE, Stream.MOUTH])
    assert by_hands.by("text")["wave-"].accuracy == 1
    assert by_hands.score.accuracy < 0.65  # chance among the four circles gives 0.5
    assert by_hands.settings["streams"] == "hands"


def test_clusters_are_found_and_not_given(model):
    circles = np.array([word.startswith("circle") for word in model.words])
    assert model.fusion.clusters[np.ix_(circles, circles)].mean() > 0.7
    assert model.fusion.clusters[~circles].sum() == 2


def test_mouthing_alone_can_tell_two_signs_apart():
    labels = ["circle-", "circle-gape"] * 6
    samples = [Sample.of(take_of(label, seed)) for seed, label in enumerate(labels)]
    model = SignModel.fit(samples[:8], labels[:8], [""] * 8, [Stream.HANDS, Stream.MOUTH])
    assert [reading.ranked[0][0] for reading in model.readings(samples[8:])] == labels[8:]


def test_the_face_cannot_overrule_hands_that_are_sure():
    fusion = Fusion(np.array([1.0, 0]), np.array([1.0, 1]), np.array([[1, 1, 0], [1, 1, 0], [0, 0, 1]], bool))
    first, final = fusion.stages(np.array([[[0, -1, -9], [0, 3, 50]]]))
    assert (first.argmax(), final.argmax()) == (0, 1)
    assert final[0, 2] == first[0, 2]
    assert final.sum() == pytest.approx(1)


def test_outlines_are_kernel_ridge_regression():
    points, signs = np.random.default_rng(0).normal(size=(40, 5)), np.arange(30) % 3
    scaled = points / points[:30].std(axis=0)
    peer = KernelRidge(alpha=0.03, kernel="rbf", gamma=0.2 / 5).fit(scaled[:30], np.eye(3)[signs])
    found = Outlines.train(points[:30], signs).scores(points[30:])
    np.testing.assert_allclose(found, peer.predict(scaled[30:]), atol=1e-4)


def test_a_left_handed_stranger_is_read_and_timed_though_the_wrist_is_lost_a_while(model):
    take = take_of("wave-", 1000).mirrored()
    take.body_px[20:24, 15] = np.nan
    reading = model.recognise(take)
    assert reading.text == "wave-"
    (word,), length_s = reading.words, take.times_s[-1]
    assert (word.start_s / length_s, word.end_s / length_s) == pytest.approx((0.15, 0.85), abs=0.04)


def test_it_says_why_it_is_not_sure(model):
    noise = np.random.default_rng(0).integers(0, 255, (120, 160, 3), np.uint8)
    takes = {
        "no signer": track_recording(Frame.from_rgb(n, n / 25, noise) for n in range(4)),
        "no movement": take_of("rest-", 0),
        "unlike any sign": take_of("cross-", 0),
        "3 frames or more": take_of("wave-", 0)[:2],
        "none of what the model reads": Recording.of(np.arange(9.0), gloves=np.ones((9, 2, 11))),
    }
    for doubt, take in takes.items():
        reading = model.recognise(take)
        assert reading.text is None
        assert doubt in reading.doubt


def test_one_take_of_each_sign_is_enough_to_learn_from():
    labels = ["wave-", "lift-", "circle-"]
    model = SignModel.fit([Sample.of(take_of(label, 0)) for label in labels], labels, [""] * 3)
    assert [model.recognise(take_of(label, 1)).ranked[0][0] for label in labels] == labels


def test_a_saved_model_reads_the_same_and_a_damaged_one_is_refused(model, tmp_path):
    model.save(path := tmp_path / "signs.npz")
    take = take_of("circle-shake", 1000)
    assert SignModel.load(path).recognise(take) == model.recognise(take)
    settings, arrays = MODEL_FORMAT.load(path)
    for name in ("outlines1.votes", "hmms0.state_means", "scaling0.gain", "fusion.clusters"):
        MODEL_FORMAT.save(path, settings, arrays | {name: arrays[name][1:]})
        with pytest.raises(LipsignError, match="damaged"):
            SignModel.load(path)


def test_a_take_without_a_face_is_read_by_its_hands(model):
    take = take_of("lift-", 1000)
    assert (
        model.recognise(replace(take, face_px=take.face_px * np.nan, head=take.head * np.nan)).text == "lift-"
    )


def test_the_commands_train_and_read(corpus, command, tmp_path):
    path, take = tmp_path / "signs.npz", write_table(tmp_path / "take.csv", take_of("circle-shake", 1000))
    command("signread", "train", corpus, "-o", path, "--without", "mouth", "--jobs", 1)
    assert (
        json.loads(command("signread", "read", take, "--model", path, "--json").stdout)[0]["text"]
        == "circle-shake"
    )
    assert len(SignModel.load(path).experts) == 2


def test_real_head_and_face_gestures_of_strangers(corpora):
    assert evaluate(corpora / "buhmap", BY_PERSON, ONE_CORE).score.accuracy >= 0.95
