"""Start points and the viewer, on a synthetic mouth in which the landmark network finds no face."""

import csv

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from avcore.errors import LipsignError
from avcore.video.read import read_frames
from avcore.video.write import write_video
from lipread.starts_table import read_starts, write_starts
from lipread.tracking.starts import StartPoints
from lipread.tracking.stream import track_video
from lipread.viewer import Inspection
from lipread.viewer.window import ViewerWindow

OPENED = 0.35 - 0.35 * np.cos(np.arange(50) / 4)
DRIFT_PX = 0.5  # a frame; in all, twice as far as the head's templates last


def points_px(frame):
    """Where the eyes and nostrils of a face around the drawn mouth would be, and where its lips are."""
    half = 15 + 14 * OPENED[frame]
    head = [[85, 110], [235, 110], [136, 184], [184, 184]]
    lips = [[116, 220], [160, 220 - half], [204, 220], [160, 220 + half]]
    return np.array(head + lips) + np.array([int(DRIFT_PX * frame), 0])


@pytest.fixture(scope="module")
def video(tmp_path_factory, drawn_mouth):
    skin = cv2.GaussianBlur(np.random.default_rng(0).normal(170, 300, (320, 400)), (0, 0), 4)
    skin = skin.clip(0, 255).astype(np.uint8)[..., None].repeat(3, axis=2)

    def picture(frame):
        skin[190:280, 80:240] = drawn_mouth(0, OPENED[frame])[30:]
        return np.roll(skin, int(DRIFT_PX * frame), axis=1)

    write_video(path := tmp_path_factory.mktemp("view") / "mouth.mp4", map(picture, range(len(OPENED))), 25)
    return path


def test_the_trackers_follow_from_placed_points_and_forget_them_when_removed(video):
    inspection = Inspection(video)
    inspection.advance()
    assert inspection.done and not any(frame.found for frame in inspection.tracked)
    inspection.place(5, StartPoints(points_px(5)))
    inspection.advance()
    assert [frame.status for frame in inspection.tracked[4:]] == ["faceless", "placed"] + ["followed"] * 44
    for frame in inspection.tracked[5:]:
        assert frame.mouth.contour_px[::5] == pytest.approx(points_px(frame.index)[4:], abs=3.5)
    heights = inspection.curves()[1]["height"]
    assert np.isnan(heights[:5]).all() and np.corrcoef(heights[5:], OPENED[5:])[0, 1] > 0.95
    whole = list(track_video(video, starts=inspection.starts))
    assert np.array_equal(whole[-1].mouth.contour_px, inspection.tracked[-1].mouth.contour_px)
    inspection.remove_start(5)
    inspection.advance(8)
    assert not any(frame.found for frame in inspection.tracked)


def test_pictures_come_in_any_order(video):
    inspection, pictures = Inspection(video), [frame.rgb() for frame in read_frames(video)]
    inspection.place(0, StartPoints(points_px(0)))
    inspection.advance()
    for index in (49, 48, 0, 1, 13, 40, 27, 29, 11, 12):
        assert np.array_equal(inspection.picture(index), pictures[index])
        assert inspection.index_at(index / 25 + 0.015) == inspection.index_at(index / 25 - 0.015) == index


@given(st.dictionaries(st.integers(0, 99_999), st.floats(-500, 5000), max_size=3))
def test_start_points_survive_their_table(tmp_path_factory, shifts):
    starts = {frame: StartPoints(points_px(0) + shift) for frame, shift in shifts.items()}
    write_starts(path := tmp_path_factory.getbasetemp() / "starts.csv", starts)
    read = read_starts(path)
    assert read.keys() == starts.keys()
    assert all(np.allclose(read[frame].points_px, starts[frame].points_px, atol=0.01) for frame in read)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("upper_lip", "uper_lip", "line 7: no point 'uper_lip'; did you mean upper_lip"),
        ("3,upper_lip", "4,upper_lip", "frame 3: lacks upper_lip"),
        ("upper_lip", "lower_lip", "line 9: frame 3 has lower_lip twice"),
        ("85.00", "nan", "line 2: 'nan' is not a number"),
        ("85.00", "300", "frame 3: these points make no face"),
        (",1\n", ",2\n", "upgrade lipsign"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(tmp_path, old, new, message):
    write_starts(path := tmp_path / "starts.csv", {3: StartPoints(points_px(0))})
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(LipsignError, match=message):
        read_starts(path)


def test_points_are_dragged_tracked_from_saved_and_exported(qtbot, video, tmp_path, monkeypatch, command):
    window = ViewerWindow(inspection := Inspection(video, starts_path=tmp_path / "starts.csv"))
    window.show()
    window.activateWindow()
    qtbot.waitUntil(lambda: inspection.done and window.isActiveWindow(), timeout=60_000)
    picture = window.picture

    def press(*keys):
        for key in keys:
            QTest.keySequence(window.windowHandle(), QKeySequence(key))

    def drag(number, to_px):
        box, mouse = picture.box, picture.viewport()
        box.setRange(xRange=(0, 400), yRange=(0, 320))
        ends = picture.handles_px[number], to_px
        start, end = (picture.mapFromScene(box.mapViewToScene(QPointF(*point))) for point in ends)
        QTest.mouseMove(mouse, start)
        QTest.mousePress(mouse, Qt.MouseButton.LeftButton, pos=start)
        for point in (start + end) / 2, end:
            qtbot.wait(20)  # pyqtgraph drops moves that come faster
            QTest.mouseMove(mouse, point)
        QTest.mouseRelease(mouse, Qt.MouseButton.LeftButton, pos=end)

    press("Right", "Right", "Right", "Left", "P")
    assert window.index == 2 and "faceless" in window.caption.text()
    picture.handles[0].setPos(390, 100)
    press("Return")
    assert "make no face" in window.problem.text() and not inspection.starts
    for handle, point_px in zip(picture.handles, points_px(2).tolist(), strict=True):
        handle.setPos(*point_px)
    picture.handles[7].setPos(160, 290)
    drag(7, points_px(2)[7])
    press("Return")
    qtbot.waitUntil(lambda: inspection.done, timeout=60_000)
    assert inspection.starts[2].points_px == pytest.approx(points_px(2), abs=1.5)
    assert "placed" in window.caption.text() and not window.problem.isVisible()
    window.slider.setValue(20)
    assert np.array_equal(picture.contour.getData()[0][:20], inspection.tracked[20].mouth.contour_px[:, 0])
    assert [image.isVisible() and image.image.std() > 1 for image in window.panels.images] == [True] * 3
    assert window.curves.cursors[1].value() == pytest.approx(0.8)

    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Cancel)
    assert not window.close()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "exported.csv"), ""))
    press("Ctrl+S", "Ctrl+E")
    assert window.close()
    command("lipread", "track", video, "--starts", tmp_path / "starts.csv", "-o", tmp_path / "again.csv")
    exported, again = (
        list(csv.DictReader((tmp_path / name).read_text().splitlines()))[2:]
        for name in ("exported.csv", "again.csv")
    )
    assert exported[0]["status"] == "placed"
    assert [float(row["height"]) for row in again] == pytest.approx(
        [float(r["height"]) for r in exported], abs=0.01
    )
