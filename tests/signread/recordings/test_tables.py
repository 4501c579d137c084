"""Tables, as trackers write them and as people save them."""

import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from avcore.batch import Batch
from avcore.corpora import Take
from avcore.errors import LipsignError
from head3d import HeadPose
from signread.recordings import GLOVE_CHANNELS, read_recording, read_recordings
from signread.recordings.tables import table_recording
from tests.signread.made_up import face_shape

CLEAN = "time_s,right_wrist_x,right_wrist_y,grip\n0,1.5,2,7\n0.1,,,8\n0.2,-3,4.25,9\n"
WRIST = [[1.5, 2], [np.nan, np.nan], [-3, 4.25]]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("right_wrist_x", " Right Wrist X"),
        "Take one,,,\n\n" + CLEAN.replace(",,,", ",NA,nan,") + ",,,\n",
        CLEAN.replace("\n", ",note\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("right_wrist_", "right-"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    recording = table_recording(text, 25)
    np.testing.assert_array_equal(recording.point("right_wrist"), WRIST)
    assert recording.times_s.tolist() == [0, 0.1, 0.2]
    assert (recording.column_names.tolist(), recording.columns.tolist()) == (["grip"], [[7], [8], [9]])
    assert not recording.has("gloves")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a header row"),
        ("1,2\n3,4\n", "needs a header row"),
        ("a,b\n", "needs a header row"),
        (CLEAN.replace("4.25", "4.2x"), "line 4 has '4.2x' under right_wrist_y"),
        (CLEAN.replace("1.5", "1,5"), "line 2 has 5 cells, and the header has 4"),
        ('x,y\n"1,234",1\n"1,240",2\n', "line 2 has '1,234' under x; write plain numbers"),
        ("x;y\n1.234,5;1\n", "line 2 has '1.234,5' under x"),
        (CLEAN[:-8], "line 4 has 2 cells"),
        (CLEAN.replace("0.2,", "0.1,"), "line 4 needs a time_s, later"),
        (CLEAN.replace("grip", "Right wrist x"), "two columns called right_wrist_x"),
    ],
)
def test_a_bad_table_gets_a_message_that_names_the_file(tmp_path, text, message):
    (path := tmp_path / "take.csv").write_text(text)
    with pytest.raises(LipsignError, match=f"take.csv: .*{message}"):
        read_recording(path)


def test_a_small_gzip_file_cannot_unpack_past_the_limit(tmp_path):
    (path := tmp_path / "take.csv.gz").write_bytes(gzip.compress(b"a\n" + b"1\n" * 2**25, 1))
    with pytest.raises(LipsignError, match="limit of 64 MB"):
        read_recording(path)


@given(st.integers(0, 9), st.integers(1, 9))
def test_a_span_has_its_own_rows_on_the_files_clock(first, count):
    text = "n\n" + "\n".join(map(str, range(20)))
    recording = table_recording(text, 30, first / 30, (first + count) / 30)
    assert recording.columns[:, 0].tolist() == list(range(first, first + count))
    assert recording.times_s[0] == pytest.approx(first / 30)


def test_frame_numbers_are_a_clock_only_if_they_rise():
    assert table_recording("frame,a\n4,0\n5,0\n8,0\n", 10).times_s.tolist() == [0, 0.1, 0.4]
    assert table_recording("frame,a\n4,0\n5,0\n0,0\n", 10).times_s.tolist() == [0, 0.1, 0.2]


def test_gloves_and_numbered_hand_points_find_their_places():
    names = [f"left_{channel}" for channel in GLOVE_CHANNELS] + ["right_hand_8_y", "left_hand_thumb_tip_z"]
    recording = table_recording(",".join(names) + "\n" + ",".join(map(str, range(13))), 25)
    assert recording.gloves[0, 1].tolist() == list(range(11))
    assert (recording.hands_px[0, 0, 8, 1], recording.hands_px[0, 1, 4, 2]) == (11, 12)
    assert not recording.has("body_px")


def test_openface_gives_its_own_angles_and_its_lost_frames_are_gaps():
    face_px = HeadPose(0, 0, 0, 300, 200, 90).project(face_shape())
    names = ["frame", "timestamp", "success", "pose_Tx", "pose_Rx", "pose_Ry", "pose_Rz", "AU01_r"]
    names += [f"{axis}_{point}" for axis in "xyXY" for point in range(68)]
    rows = [[n, n / 25, 1 - n, 5, 0.1, 0.2, 0.3, 2, *face_px.T.flat, *np.zeros(136)] for n in range(2)]
    recording = table_recording("\n".join(", ".join(map(str, row)) for row in [names, *rows]), 25)
    np.testing.assert_allclose(recording.face_px[0], face_px, atol=1e-3)
    np.testing.assert_allclose(recording.head[0], [0.2, 0.1, 0.3, 300, 200, 90], rtol=0.01)
    assert recording.column_names.tolist() == ["au01_r"]
    assert np.isnan([*recording.head[1], *recording.face_px[1].flat]).all()


def test_one_bad_take_does_not_stop_a_batch(tmp_path):
    (good := tmp_path / "good.csv").write_text(CLEAN)
    takes = [Take(good, start_s=5), Take(tmp_path / "gone.pose"), Take(good, start_s=0.1), Take(good)]
    late, gone, fine, long = read_recordings(takes, Batch(jobs=1), longest_s=0.15)
    assert late.problem.cause == "has no frame from 5 s on; it runs from 0 s to 0.2 s"
    assert gone.problem.cause == "no such file"
    assert fine.value.columns.tolist() == [[8], [9]]
    assert "past the limit of 0.15 s" in long.problem.cause
