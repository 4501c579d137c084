"""Training, timing and scoring, on a made-up face."""

import json
from dataclasses import replace

import numpy as np
import pympi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from avcore.batch import Batch
from avcore.corpora import Kinds, read_corpus
from avcore.errors import LipsignError
from avcore.evaluation.kinds import Split
from avcore.evaluation.trial import Protocol
from avcore.subtitles import Timed
from signread.markers import MarkerModel, evaluate, face_signals, train
from signread.markers.corpus import Marked, read_marked
from signread.markers.features import Means
from signread.markers.model import FORMAT
from signread.markers.rounds import by_split, in_time
from signread.markers.scores import Timing
from signread.markers.training import Course
from signread.recordings import read_recording
from tests.signread.markers.faces import MARKERS, acting, sentence, write_openface

ONE_CORE = Batch(jobs=1)
HEADER = "path,speaker,text,start_s,end_s\n"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    root, rows = tmp_path_factory.mktemp("markers"), [HEADER]
    for seed, text in enumerate([*MARKERS] * 10):
        recording, marker = sentence(text, seed)
        write_openface(root / f"{seed}.csv", recording)
        rows.append(f"{seed}.csv,p{seed % 2},{text},{marker.start_s},{marker.end_s}\n")
    write_openface(root / "plain.csv", acting([]))
    (root / "labels.csv").write_text("".join([*rows, "plain.csv,p0,none,,\n"]))
    return root


@pytest.fixture(scope="module")
def model(corpus):
    return train(corpus, ONE_CORE).model


def test_markers_are_timed_in_a_long_recording_of_a_new_face(model, tmp_path):
    true = [Timed(text, 1.5 + 3 * n, 2.7 + 3 * n) for n, text in enumerate([*MARKERS] * 2)]
    table = write_openface(tmp_path / "long.csv", acting(true, length_s=19, rate_hz=30, seed=99))
    found = model.find(read_recording(table))
    assert [marker.text for marker in found] == [marker.text for marker in true]
    assert [(m.start_s + m.end_s) / 2 for m in found] == pytest.approx(
        [m.start_s + 0.6 for m in true], abs=0.2
    )
    assert all(marker.confidence < 0.6 for marker in model.find(acting([], seed=98)))


@given(st.integers(2, 12))
def test_any_short_recording_is_read_within_its_bounds(model, frames):
    for marker in model.find(acting([Timed("negation", 0, 1)])[:frames]):
        assert 0 <= marker.start_s < marker.end_s <= frames / 25


def test_eval_by_person_counts_a_missing_file_as_missed(corpus, tmp_path):
    rows = (corpus / "labels.csv").read_text().splitlines()[1:]
    listing = tmp_path / "list.csv"
    listing.write_text(HEADER + "".join(f"{corpus}/{row}\n" for row in rows) + "gone.csv,p0,negation,1,2\n")
    result = evaluate(listing, Protocol(Split.SPEAKERS), ONE_CORE, ["Negation", "wh-question"]).as_json()
    assert (result["n"], result["correct"], len(result["failed"])) == (21, 20, 1)
    assert set(result["timing"]["by_word"]) == {"negation", "wh-question"}
    assert result["timing"]["recall"] == 20 / 21
    assert result["timing"]["strict_precision"] > 0.85


def test_no_round_trains_on_what_it_tests(corpus):
    recordings = read_marked(read_corpus(corpus).takes, ONE_CORE)
    recordings.append(replace(recordings[0], take=replace(recordings[0].take, speaker="copier")))
    for split in (Split.FOLDS, Split.SPEAKERS):
        rounds = by_split(recordings, split, 5, 0)
        assert sum(len(each.tested) for each in rounds) == len(recordings)
        assert not any({e.content for e in r.training} & {e.content for e in r.tested} for r in rounds)
    whole = replace(recordings[0], take=replace(recordings[0].take, words=(Timed("a", 2, 3),)))
    (early,), (late,) = in_time(whole).training, in_time(whole).tested
    assert (len(early.signals), len(late.signals)) == (70, 30)
    assert (early.take.words, late.take.words) == ((Timed("a", 2, 2.8),), (Timed("a", 2.8, 3),))


def test_texture_alone_can_show_a_marker(corpus):
    def wrinkling(seed):
        recording, marker = sentence("brows-up", seed)
        pictures = np.random.default_rng(seed).integers(100, 104, (len(recording), 80, 64), np.uint8)
        pictures[round(marker.start_s * 25) : round(marker.end_s * 25), 2:16:2] -= 30
        signals = face_signals(replace(acting([], seed=seed), face_pictures=pictures))
        return Marked(replace(take, words=(marker,)), str(seed), signals)

    take = read_corpus(corpus).takes[0]
    *training, tested = map(wrinkling, range(9))
    model = Course.of(training, training, ()).fit(training)
    assert Timing.of(tested.signals, tested.take.words, model.find(tested.signals)).matched == 1
    with pytest.raises(LipsignError, match="needs the face's texture"):
        model.find(acting([]))


def test_timing_by_hand():
    true = [Timed("a", 0, 1), Timed("a", 2, 3), Timed("a", 3.6, 4)]
    # Two inside the first, of which one counts and neither is half of it; one on the second; one stray.
    found = [Timed("a", 0, 0.2), Timed("a", 0.4, 0.8), Timed("a", 2.2, 3.2), Timed("a", 1.2, 1.6)]
    timing = Timing.of(face_signals(acting([])), true, found)
    assert timing == Timing(3, 4, 2, 1, frames=100, true_frames=60, found_frames=50, hit_frames=35)
    assert (timing + timing).as_json()["frame_f1"] == 70 / 110


@given(st.integers(-5, 25), st.integers(-5, 25))
def test_means_agree_with_slices(first, end):
    values = np.random.default_rng(0).normal(size=(20, 2))
    start = min(max(first, 0), 19)
    expected = values[start : max(end, start + 1)].mean(axis=0)
    assert Means(values)(np.array([first]), np.array([end]))[0] == pytest.approx(expected)


def test_a_stored_model_reads_the_same_and_a_damaged_one_is_refused(model, corpus, tmp_path):
    model.save(path := tmp_path / "m.model")
    assert MarkerModel.load(path).read(corpus / "0.csv") == model.read(corpus / "0.csv")
    assert model.read(corpus / "0.csv").text == "negation"
    settings, arrays = FORMAT.load(path)
    FORMAT.save(path, settings | {"labels": ["one"]}, arrays)
    with pytest.raises(LipsignError, match="damaged"):
        MarkerModel.load(path)


def test_bad_labels_are_named(corpus, tmp_path):
    with pytest.raises(LipsignError, match="did you mean negation"):
        train(corpus, ONE_CORE, ["negaton"])
    (tmp_path / "labels.csv").write_text(
        f"{HEADER}{corpus}/0.csv,,negation,1,2\n{corpus}/1.csv,,topic,1500,2500\n"
    )
    (problem,) = train(tmp_path, ONE_CORE).failed
    assert "no frame in the topic from 1500 s" in problem.cause


def test_the_command(command, model, corpus, tmp_path):
    model.save(stored := tmp_path / "m.model")
    done = command("signread", "markers", stored, corpus / "1.csv", "--json", "-o", tmp_path / "out.eaf")
    printed, (_, true) = json.loads(done.stdout), sentence("yes-no-question", 1)
    assert [(row["text"], row["sure"]) for row in printed["markers"]] == [(true.text, True)]
    elan = pympi.Eaf(tmp_path / "out.eaf")
    for tier, text in (("markers", true.text), ("brows", "brows-up")):
        ((start_ms, _, said),) = elan.get_annotation_data_for_tier(tier)
        assert (said, start_ms) == (text, pytest.approx(1000 * true.start_s, abs=200))
    (faceless := tmp_path / "glove.csv").write_text("a,b\n1,2\n3,4\n")
    assert f"{faceless}: no face" in command("signread", "markers", faceless, status=1).stderr


def test_the_gfe_recipe(tmp_path):
    header, rows = "0.0 0x 0y 0z", [f"{100 + t} " + "1 2 3 " * 89 + "7 8 9 " * 11 for t in (0, 0.9, 0.2, 0.3)]
    (points := tmp_path / "a_yn_question_datapoints.txt").write_text("\n".join([header, *rows]))
    (targets := tmp_path / "a_yn_question_targets.txt").write_text("0\n1\n1\n0\n")
    (take,) = read_corpus(tmp_path, Kinds.TABLE).takes
    assert (take.text, take.speaker) == ("yes-no-question", "a")
    assert (take.words[0].start_s, take.words[0].end_s) == pytest.approx((0.05, 0.25))
    assert read_recording(points).face_px[0, 30].tolist() == [7, 8]  # the nose's tip
    targets.write_text("0\n1\n")
    with pytest.raises(LipsignError, match="each of 4 frames"):
        read_corpus(tmp_path, Kinds.TABLE)


def test_real_topics_and_conditions(corpora):
    result = evaluate(corpora / "gfe", batch=ONE_CORE, labels=["topic", "condition", "yes-no-question"])
    assert all(result.timing(label=label).as_json()["frame_f1"] > 0.85 for label in result.settings["labels"])
