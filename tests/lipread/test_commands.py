import csv
import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

import lipread
from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.landmarks.network import MEDIAPIPE
from avcore.video.read import read_frames
from avcore.video.write import write_video
from lipread import extraction
from lipread.model import MODEL_FORMAT


@pytest.fixture(scope="module", autouse=True)
def empty_cache(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "assets").symlink_to(MEDIAPIPE.unpacked().parent)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LIPSIGN_HOME", str(home))
        yield


@pytest.fixture(scope="module")
def model(command, drawn_corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "words.model"
    result = json.loads(command("lipread", "train", drawn_corpus / "s0", "-o", path, "--json").stdout)
    assert (result["words"], result["n"]) == (["open", "shut", "spread"], 9)
    return path


def test_help_loads_no_numerical_library():
    check = "import sys, lipread.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_eval_survives_bad_files_and_counts_them_as_wrong(command, drawn_corpus, tmp_path):
    corpus = shutil.copytree(drawn_corpus, tmp_path / "corpus")
    (corpus / "s0/open/empty.mp4").touch()
    (corpus / "s0/open/notes.txt").write_text("a stray")
    (corpus / "s1/rare").mkdir()
    shutil.move(corpus / "s1/shut/0.mp4", corpus / "s1/rare")
    done = command("lipread", "eval", corpus, "--json", "--report", tmp_path / "report.html")
    result = json.loads(done.stdout)
    assert "19 takes, 4 labels, 2 speakers" in done.stderr and "notes.txt: not a video" in done.stderr
    assert (result["n"], result["correct"], result["by_speaker"]["s1"]["n"]) == (19, 17, 9)
    empty, rare = result["failed"]
    assert empty == {"path": str(corpus / "s0/open/empty.mp4"), "cause": "the file is empty"}
    assert "too few takes of 'rare'" in rare["cause"]
    assert "Confusion matrix" in (tmp_path / "report.html").read_text()


def test_results_depend_on_neither_jobs_nor_the_cache(drawn_corpus):
    batches = [lipread.Batch(jobs=2, cache=False), lipread.Batch(jobs=1), lipread.Batch(jobs=1)]
    first, *others = (
        lipread.evaluate(drawn_corpus, split="speakers", batch=batch).as_json() for batch in batches
    )
    assert first["accuracy"] == 1 and others == [first, first]


def test_only_changed_takes_are_tracked_again(drawn_corpus, drawn_mouth, tmp_path, monkeypatch):
    lipread.train(drawn_corpus)
    corpus = shutil.copytree(drawn_corpus, tmp_path / "moved")
    write_video(corpus / "s0/open/0.mp4", [drawn_mouth(0, i / 9) for i in range(9)], 25)
    done, track_take = [], extraction.track_take
    monkeypatch.setattr(
        extraction, "track_take", lambda take, *rest: done.append(take.path) or track_take(take, *rest)
    )
    lipread.train(corpus)
    assert done == [corpus / "s0/open/0.mp4"]


def test_copies_of_tested_takes_are_not_trained_on(drawn_corpus, tmp_path):
    assert lipread.evaluate(drawn_corpus / "s0", test=drawn_corpus / "s1").score.correct == 9
    with pytest.raises(LipsignError, match="copies are set aside"):
        lipread.evaluate(drawn_corpus, test=shutil.copytree(drawn_corpus, tmp_path / "copy"))


def test_read_names_words_doubts_and_bad_files(command, model, drawn_corpus, drawn_mouth, tmp_path):
    write_video(tmp_path / "still.mp4", [drawn_mouth(0, 0.5)] * 14, 25)
    write_video(tmp_path / "blank.mp4", [np.zeros((120, 160, 3), np.uint8)] * 14, 25)
    videos = [
        drawn_corpus / "s1/spread/0.mp4",
        *(tmp_path / f"{name}.mp4" for name in ("still", "blank", "gone")),
    ]
    done = command("lipread", "read", model, *videos, "--json", status=1)
    word, still, blank, gone = json.loads(done.stdout)
    assert word["text"] == word["alternatives"][0]["text"] == "spread" and word["confidence"] > 0.5
    assert (still["text"], still["cause"], still["failed"]) == (None, "the mouth is still", False)
    assert (blank["text"], blank["confidence"]) == (None, 0)
    assert gone["failed"] and "gone.mp4: no such file" in done.stderr


def test_a_model_of_another_kind_or_shape_is_refused(command, model, tmp_path):
    ArchiveFormat("sign model", 1).save(tmp_path / "signs", {}, {})
    assert (
        "signs: is a sign model" in command("lipread", "read", tmp_path / "signs", "x.mp4", status=1).stderr
    )
    settings, arrays = MODEL_FORMAT.load(model)
    MODEL_FORMAT.save(tmp_path / "odd", settings, arrays | {"hmms.bounds": arrays["hmms.bounds"] * 2})
    with pytest.raises(LipsignError, match="damaged"):
        lipread.LipModel.load(tmp_path / "odd")


def test_track_writes_a_row_and_an_overlay_frame_for_each_frame(command, drawn_mouth, tmp_path):
    pictures = [drawn_mouth(0, opened) for opened in np.linspace(0, 1, 20)]
    pictures[8] = np.zeros_like(pictures[8])
    video, table, overlay = tmp_path / "in.mp4", tmp_path / "track.csv", tmp_path / "overlay.mp4"
    write_video(video, pictures, 25)
    command("lipread", "track", video, "-o", table, "--overlay", overlay)
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert len(rows) == len(list(read_frames(overlay))) == 20
    assert [(row["frame"], row["status"], row["bridged"]) for row in rows if row["found"] == "0"] == [
        ("8", "blank", "1")
    ]
    assert [float(rows[0][f"mouth_{axis}_px"]) for axis in "xy"] == pytest.approx([80, 60], abs=6)
    assert float(rows[-1]["height"]) > 1.25 * float(rows[0]["height"])
    assert (
        "also an input"
        in command("lipread", "track", video, "-o", table, "--overlay", video, status=1).stderr
    )


def test_wrong_usage_and_bad_corpora_have_their_exit_codes(command, drawn_corpus, tmp_path):
    command("lipread", "eval", drawn_corpus, "--features", "magic", status=2)
    assert "holds no takes" in command("lipread", "eval", tmp_path, status=1).stderr


def test_real_digits_are_read(command, corpora):
    result = json.loads(command("lipread", "eval", corpora / "digits", "--json").stdout)
    assert result["n"] == 800 and result["accuracy"] >= 0.989
    assert result["calibration_error"] < 0.07
