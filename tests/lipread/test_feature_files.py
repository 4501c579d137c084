import csv
import json
import shutil

import numpy as np
import pytest

import lipread
from avcore.corpora import Take
from avcore.errors import LipsignError
from avcore.subtitles import Timed
from lipread import feature_files
from lipread.features import features
from lipread.settings import FeatureSet, Modality, Region
from lipread.utterance import Frontend

UNCACHED = lipread.Batch(jobs=1, cache=False)


def test_an_htk_file_is_as_the_htk_book_gives_it(tmp_path):
    feature_files.write_features(tmp_path / "a.htk", np.array([[1.0, -2.0, 0.5]] * 2))
    # Two frames; 200,000 units of 100 ns; 12 bytes a frame; kind 9, USER; then big-endian floats.
    assert (
        tmp_path / "a.htk"
    ).read_bytes().hex() == "0000000200030d40000c0009" + "3f800000c00000003f000000" * 2


def test_labels_are_timed_from_the_first_frame_and_quoted(tmp_path):
    words = Timed("gate", 0.9, 1.5), Timed("7", 1.5, 9.0)
    takes = Take(tmp_path, "gate 7", words=words), Take(tmp_path, 'it\'s "x"')
    written = [
        feature_files.Written(tmp_path / f"{n}.htk", take, 1.0, (50, 3)) for n, take in enumerate(takes)
    ]
    assert list(feature_files._master_labels(written)) == [
        *("#!MLF!#", '"*/0.lab"', "0 5000000 gate", '5000000 10000000 "7"', "."),
        *('"*/1.lab"', '"it\'s"', r'"\"x\""', "."),
    ]


def test_a_corpus_gets_a_file_for_each_take_that_can_be_read(drawn_corpus, tmp_path, command):
    for speaker in "s0", "s1":
        (folder := tmp_path / "in" / speaker / "open").mkdir(parents=True)
        shutil.copy(drawn_corpus / speaker / "open/0.mp4", folder / "é 0.mp4")
    (folder / "bad.mp4").write_text("not a video")
    options = "-o", tmp_path / "out", "--format", "htk", "--features", "paper", "--no-cache", "--json"
    report = json.loads(command("lipread", "features", tmp_path / "in", *options).stdout)
    assert (report["n"], report["features"], len(report["failed"])) == (2, 74, 1)
    rows = list(csv.DictReader((tmp_path / "out/index.csv").read_text("utf-8").splitlines()))
    assert [(row["speaker"], row["text"]) for row in rows] == [("s0", "open"), ("s1", "open")]
    assert (tmp_path / "out/features.scp").read_text().split() == [row["file"] for row in rows]
    for row in rows:
        track = lipread.MouthTrack.gather(lipread.track_video(row["source"], Region.MOUTH))
        stored = np.fromfile(tmp_path / "out" / row["file"], ">f4", offset=12).reshape(int(row["frames"]), 74)
        assert stored == pytest.approx(features(track, FeatureSet.PAPER))


def test_one_video_gives_an_array_or_nothing(drawn_corpus, tmp_path):
    video = drawn_corpus / "s0/open/0.mp4"
    feature_files.export_take(video, tmp_path / "a.npy", Frontend(), Region.MOUTH, UNCACHED)
    frames = len(list(lipread.track_video(video, Region.MOUTH)))
    assert np.load(tmp_path / "a.npy").shape == (2 * frames - 1, 88)
    with pytest.raises(LipsignError, match="not written"):
        feature_files.export_take(
            video, tmp_path / "b.npy", Frontend(modality=Modality.BOTH), Region.MOUTH, UNCACHED
        )
    with pytest.raises(LipsignError, match="feature format"):
        feature_files.export_take(video, tmp_path / "b.txt", Frontend(), Region.MOUTH, UNCACHED)
    assert [path.name for path in tmp_path.iterdir()] == ["a.npy"]
