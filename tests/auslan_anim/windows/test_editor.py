"""The editor, driven with mouse and key events. The signs made here are not Auslan."""

import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton, QToolButton

from auslan_anim.avatar import load_avatar
from auslan_anim.editing.stills import palms_m
from auslan_anim.editing.workspace import Workspace
from auslan_anim.editor import recording
from auslan_anim.editor.window import EditorWindow
from auslan_anim.export import Staging, export
from auslan_anim.motion import perform
from avcore.video.read import read_frames
from avcore.video.write import write_video
from vocab.dictionary import Dictionary
from vocab.places import Place
from vocab.signfile import load_sign, parse_sign

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE_MS, COMPILING_MS = 20_000, 300_000  # the first run on a machine fetches and compiles much
TYPED = """\
# typed by hand
version: 1
gloss: AAA
english: zorble
form:
  - dominant: point, fingers up, palm out, at chest right  # start
  - dominant: move up
"""


class User:
    """Someone at the editor."""

    def __init__(self, qtbot, folder):
        self.qtbot, self.folder, self.window = qtbot, folder, None

    def start(self, search=""):
        self.window = EditorWindow(Workspace(self.folder))
        self.window.resize(1366, 720)
        self.window.show()
        self.until(lambda: self.window.bench, COMPILING_MS)
        self.bench, self.stage, self.player = (
            self.window.bench,
            self.window.bench.stage,
            self.window.bench.player,
        )
        if search:
            self.press("Ctrl+F")
            self.type(search + "\n")
        self.until(lambda: self.player.findings is not None, COMPILING_MS)

    def stop(self):
        if self.window and self.window.isVisible():
            self.window.files.may_close = lambda: True
            self.window.close()

    @property
    def sign(self):
        return self.window.session.sign

    def until(self, condition, timeout_ms=PATIENCE_MS):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=timeout_ms)

    def focus(self):
        """The widget that keys go to. With no window manager, nothing else activates a window."""
        top = QApplication.activeModalWidget() or self.window
        if not top.isActiveWindow():
            top.activateWindow()
            self.until(top.isActiveWindow)
        return top.focusWidget() or top

    def press(self, *keys):
        for each in keys:
            combination = QKeySequence(each)[0]
            QTest.keyClick(self.focus(), combination.key(), combination.keyboardModifiers())

    def type(self, text):
        QTest.keyClicks(self.focus(), text.removesuffix("\n"))
        if text.endswith("\n"):
            self.press("Return")

    def click(self, text):
        top = QApplication.activeModalWidget() or self.window
        buttons = top.findChildren(QPushButton) + top.findChildren(QToolButton)
        (button,) = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        QTest.mouseClick(button, LEFT)

    def tab(self, title):
        bar = self.bench.tabs.tabBar()
        at = [bar.tabText(n) for n in range(bar.count())].index(title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(at).center())

    def choose(self, choice, text):
        QTest.mouseClick(choice, LEFT)
        view = choice.view()
        view.setCurrentIndex(choice.model().index(choice.findText(text), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)

    def pick(self, gallery, caption):
        QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.cell_rect(caption).center())

    def drag(self, start, by, modifier=PLAIN, release=True, widget=None):
        widget, points = (
            widget or self.stage,
            [QPoint(*np.add(start, np.multiply(by, n / 4)).round().astype(int).tolist()) for n in range(5)],
        )
        QTest.mousePress(widget, LEFT, modifier, points[0])
        for point in points[1:]:
            QTest.mouseEvent(QTest.MouseAction.MouseMove, widget, Qt.MouseButton.NoButton, modifier, point)
        if release:
            QTest.mouseRelease(widget, LEFT, modifier, points[-1])

    def answering(self, cause, *answers):
        """Do `cause`, and give each of `answers` the dialog that opens next."""
        waiting, seen, faults = list(answers), [], []

        def poll():
            dialog = QApplication.activeModalWidget()
            if waiting and dialog and dialog not in seen:
                seen.append(dialog)
                timer.stop()
                try:
                    waiting.pop(0)(dialog)
                except Exception as fault:  # a dialog left open would hang the run
                    faults.append(fault)
                    dialog.reject()
                timer.start()

        timer = QTimer(interval=10)
        timer.timeout.connect(poll)
        timer.start()
        cause()
        self.until(lambda: not waiting or faults)
        timer.stop()
        if faults:
            raise faults[0]

    def new(self, words):
        self.answering(lambda: self.press("Ctrl+N"), lambda _: self.type(words + "\n"))

    def file_chooser(self, path):
        def answer(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        return answer

    def hand_m(self, side=0):
        return palms_m(self.stage.still.pose)[side]

    def picture(self):
        self.stage.repaint()
        return bytes(self.stage.image.constBits())


@pytest.fixture
def user(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("LIPSIGN_DATA", str(tmp_path / "data"))
    (tmp_path / "signs").mkdir()
    (tmp_path / "signs" / "aaa.yaml").write_text(TYPED)
    someone = User(qtbot, tmp_path / "signs")
    yield someone
    someone.stop()


def test_make_a_sign_from_nothing_save_it_reopen_it_and_use_it_in_a_sentence(user, command):
    user.start()
    user.new("flurb")
    blank = user.picture()
    user.pick(user.bench.shape.shapes, "point")
    assert user.picture() != blank
    user.click("Touch")
    nose = user.stage.project(user.stage.still.surface[0][load_avatar().landmarks["nose_tip"]])
    user.drag(nose, (0, 0))
    user.click("Add pose")
    user.click("Move")
    user.drag(start := user.stage.hand_px(0), (-70, 50))
    assert user.stage.hand_px(0) == pytest.approx(start + np.array([-70, 50]), abs=5)
    user.pick(user.bench.shape.shapes, "spread")
    user.tab("Movement")
    user.choose(user.bench.movement.path, "arc up")
    user.tab("Face")
    QTest.mouseClick(user.bench.face.chips["brows-up"], LEFT)
    user.until(lambda: user.player.findings is not None)
    assert [each.detail for each in user.player.findings if each.problem] == []
    user.press("Ctrl+S")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()

    sign = load_sign(user.folder / "flurb.yaml")
    first, second = (step.dominant for step in sign.form[0].steps)
    assert (first.shape.name, first.contact.target, sign.face) == ("point", Place("nose"), ("brows-up",))
    assert (second.shape.name, second.arc.direction) == ("spread", (0, 1, 0))
    assert second.move.travel_cm[0] > 10 > -5 > second.move.travel_cm[1]

    user.start("flurb")
    assert (user.sign, user.window.notices.recovery.isVisible()) == (sign, False)
    user.press("Ctrl+T")
    user.type("Where is my flurb?\n")
    user.until(lambda: user.player.preview.glosses, COMPILING_MS)
    assert "FLURB" in [each.text for each in user.player.preview.glosses]
    assert user.player.playing
    assert user.player.preview.uses_sign
    assert "FLURB" in command("auslan", "gloss", "Where is my flurb?", "--dict", user.folder).stdout.split()


VICTIM = """
import sys
from pathlib import Path
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from auslan_anim.cli.edit import edit
from avcore.windows import start_application

application = start_application()

def work():
    windows = [w for w in application.topLevelWidgets() if getattr(w, "bench", None)]
    if not windows:
        return QTimer.singleShot(20, work)
    window, left = windows[0], Qt.MouseButton.LeftButton
    QTest.keyClicks(window.library.search, "zorble")
    QTest.keyClick(window.library.search, Qt.Key.Key_Return)
    shapes, stage = window.bench.shape.shapes, window.bench.stage
    QTest.mouseClick(shapes.viewport(), left, pos=shapes.cell_rect("fist").center())
    window.bench.tabs.setCurrentIndex(4)
    QTest.keyClicks(window.bench.words.texts["note"], "half a thou")
    hand = QPoint(*stage.hand_px(0).astype(int).tolist())
    QTest.mousePress(stage, left, pos=hand)
    QTest.mouseMove(stage, hand + QPoint(20, 20))
    print("editing", flush=True)

QTimer.singleShot(0, work)
edit(Path(sys.argv[1]))
"""


def test_edits_are_recovered_after_a_kill(user):
    with subprocess.Popen(
        [sys.executable, "-c", VICTIM, user.folder], stdout=subprocess.PIPE, text=True
    ) as victim:
        try:
            assert victim.stdout.readline() == "editing\n"
        finally:
            victim.kill()
    assert (user.folder / "aaa.yaml").read_text() == TYPED
    user.start()
    assert "AAA" in user.window.notices.recovery.label.text()
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    expected = TYPED.replace("point", "fist").replace("form:", "note: half a thou\nform:")
    assert (user.folder / "aaa.yaml").read_text() == expected
    assert not user.window.notices.recovery.isVisible()


def test_closing_asks_and_each_answer_is_kept_to(user):
    for answer, shape in ("Discard", "point"), ("Save", "fist"):
        user.start("zorble")
        assert user.sign.dominant_handshape == "point"
        user.pick(user.bench.shape.shapes, "fist")
        user.answering(lambda: user.press("Ctrl+Q"), lambda _: user.click("Cancel"))
        assert user.window.isVisible()
        user.answering(lambda: user.press("Ctrl+Q"), lambda _, answer=answer: user.click(answer))
        assert not user.window.isVisible()
        assert load_sign(user.folder / "aaa.yaml").dominant_handshape == shape


def test_a_file_that_changed_on_disk_and_one_that_is_broken_are_both_reported(user):
    (user.folder / "broken.yaml").write_text(TYPED.replace("AAA", "BBB").replace("chest", "chast"))
    user.start("zorble")
    told = []
    user.answering(
        lambda: user.click("1 file could not be read"),
        lambda box: (told.append(box.text()), user.click("Close")),
    )
    assert "broken.yaml:6" in told[0]
    user.pick(user.bench.shape.shapes, "fist")
    (user.folder / "aaa.yaml").write_text(theirs := TYPED.replace("point", "two"))
    user.until(user.window.notices.disk.isVisible)
    user.answering(lambda: user.press("Ctrl+S"), lambda _: user.click("Cancel"))
    assert (user.folder / "aaa.yaml").read_text() == theirs
    user.click("Load the file's version")
    assert (user.sign.dominant_handshape, user.window.notices.disk.isVisible()) == ("two", False)
    user.press("Ctrl+Z")
    assert user.sign.dominant_handshape == "fist"


def test_each_way_of_posing_is_one_step_of_undo(user):
    user.start("zorble")
    stage, signs = user.stage, [user.sign]

    def edited():
        assert user.sign not in signs
        signs.append(user.sign)

    user.drag(stage.hand_px(0), (1, 0))
    user.drag(stage.hand_px(0), (40, 0), release=False)
    user.press("Esc")
    QTest.mouseRelease(stage, LEFT)
    assert user.sign == signs[0]

    before_m = user.hand_m()
    user.drag(stage.hand_px(0), (0, -30), Qt.KeyboardModifier.ShiftModifier)
    assert user.hand_m() - before_m == pytest.approx([0, 0, -0.06], abs=0.012)
    edited()
    user.click("Turn")
    user.drag(stage.hand_px(0), (100, 0))  # the palm swings from the viewer to the viewer's right
    assert user.sign.form[0].steps[0].dominant.palm == (-1, 0, 0)
    edited()
    user.click("Bend")
    user.drag(stage.project(stage.still.fingertips_m(0)[1]), (0, 42))
    assert user.sign.dominant_handshape == "hook"
    edited()
    user.click("Move")
    user.drag(stage.hand_px(1), (20, -120))
    assert user.sign.hands == "two"
    edited()
    user.click("Dominant hand")
    user.click("Touch")
    user.drag(stage.hand_px(1), (0, 0))
    assert user.sign.second_location
    edited()
    user.click("Take this hand out of the sign")
    assert user.sign.dominant_handshape == ""
    edited()
    user.click("Mirror")
    assert user.sign.hands == "double"
    edited()
    for keys, expected in ("Ctrl+Z", signs[-2::-1]), ("Ctrl+Shift+Z", signs[1:]):
        for sign in expected:
            user.press(keys)
            assert user.sign == sign


def test_the_camera_orbits_zooms_and_takes_the_named_views(user):
    user.start("zorble")
    stage, pictures = user.stage, {user.picture()}
    user.drag((30, 200), (-100, 0))
    assert stage.camera.azimuth_deg == pytest.approx(40)
    hand, span_m = QPointF(*stage.hand_px(0)), stage.camera.span_m
    wheel = QWheelEvent(
        hand,
        hand,
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(stage, wheel)
    assert stage.camera.span_m < 0.8 * span_m
    assert stage.hand_px(0) == pytest.approx(hand.toTuple(), abs=3)
    for name, azimuth_deg in ("Side", -90), ("Signer's eyes", 180), ("Front", 0):
        pictures.add(user.picture())
        user.click(name)
        assert stage.camera.azimuth_deg == azimuth_deg
    assert len(pictures) == 4
    assert not user.window.isWindowModified()


def test_a_sign_can_be_made_with_the_keyboard_alone(user):
    user.start()
    user.new("blip")
    before_m = user.hand_m()
    user.press("Shift+Up", "Up", "Up", "Right")
    assert user.hand_m() - before_m == pytest.approx([0.01, 0.05, 0], abs=0.008)
    user.press("F7", "Tab", "Right")
    assert user.sign.dominant_handshape == "point"
    user.press("Tab", "Tab", "Tab", "Home")  # past the thumb and the index finger
    assert user.sign.dominant_handshape == "spoon"
    user.press("Ctrl+K", "Alt+2", "PgUp", "PgUp", "Alt+M", "Ctrl+S")
    start, end = load_sign(user.folder / "blip.yaml").form[0].steps
    assert start.dominant.fingers != end.dominant.fingers
    assert end.other == end.dominant.mirrored()
    user.press("F7", "Right", "Right", "Right", "Right", "Tab", "End")
    user.type(", bleep")
    assert user.sign.english == ("blip", "bleep")
    user.press("Ctrl+Z")
    assert (user.sign.english, user.focus().text()) == (("blip",), "blip")


def test_the_timeline_scrubs_loops_and_keeps_a_video_in_step(user, tmp_path):
    # The video's brightness tells its time.
    write_video(
        video := tmp_path / "ramp.mp4", (np.full((64, 64, 3), 4 * n, np.uint8) for n in range(51)), 25
    )
    user.start("zorble")
    user.answering(lambda: user.press("Ctrl+O"), user.file_chooser(video))
    user.until(user.bench.video.isVisible)
    curves, preview = user.bench.timeline.curves, user.player.preview
    first, last = (curves.x_px(frame / 25) for frame in preview.key_frames)

    def video_s():
        return user.bench.video.view.image.pixelColor(32, 32).red() / 100

    assert video_s() == pytest.approx(0.5, abs=0.06)
    still = user.picture()
    user.drag((first, 40), ((last - first) / 2, 0), widget=curves.viewport())
    assert video_s() == pytest.approx(1.0, abs=0.06)
    assert user.picture() != still
    user.drag((first, 40), (last - first, 0), widget=curves.viewport())
    assert (user.bench.posing.cursor.pose, user.player.time_s) == (1, None)
    assert video_s() == pytest.approx(1.5, abs=0.06)
    # The area under the speed curve is the 13 cm that the hand moves.
    assert curves.speeds[0].yData[preview.stroke].sum() / 25 == pytest.approx(0.13, abs=0.02)
    shown, (x, y) = user.stage.grab().toImage(), user.stage.hand_px(0).astype(int).tolist()
    assert "#ffd640" in {shown.pixelColor(x + across, y + 30).name() for across in range(-6, 7)}

    times_s = []
    user.player.moved.connect(lambda: times_s.append(user.player.time_s))
    user.click("Loop")
    user.click("Play")
    user.until(lambda: times_s.count(0.0) > 1)
    user.choose(user.bench.timeline.speed, "Half speed")
    assert (user.player.playing, user.player.speed) == (True, 0.5)
    user.click("Pause")
    assert not user.player.playing


def test_a_problem_shows_as_it_is_made_and_goes_when_undone(user):
    user.start("zorble")
    user.tab("Movement")
    user.choose(user.bench.movement.path, "circle, flat")
    user.tab("Place")
    for axis, way in ("fingers", "in"), ("palm", "right"):  # no wrist does this
        QTest.mouseClick(user.bench.place.ways[axis][way], LEFT)
    user.until(lambda: any("orientation" in line for line in user.bench.problems.lines))
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    user.until(lambda: "cleanly" in user.bench.problems.lines[0])


def test_review_duplicate_rename_delete_import_and_export(user, tmp_path):
    user.start("zorble")
    user.answering(lambda: user.click("Review"), lambda _: user.type("<b>Kim</b>\n"))
    user.press("Ctrl+S")
    assert (load_sign(user.folder / "aaa.yaml").status, user.sign.review.by) == ("approved", "<b>Kim</b>")
    user.window.library.search.clear()
    user.choose(user.window.library.filters["status"], "approved")
    assert [each.sign.gloss for each in user.window.library.model.documents] == ["AAA"]
    user.pick(user.bench.shape.shapes, "fist")
    user.tab("Words")
    assert user.bench.words.status.text().startswith("Withdrawn")

    user.click("Duplicate")
    for name in "HELLO", "AAB":
        user.answering(lambda: user.press("F2"), lambda _, name=name: user.type(name + "\n"))
        assert user.window.notices.refusal.isVisible() == (name == "HELLO")
    user.press("Ctrl+S")
    user.click("Delete")
    assert not (user.folder / "aab.yaml").exists()
    user.click("Undo")
    assert load_sign(user.folder / "aab.yaml") == user.sign

    (sigml := tmp_path / "in.sigml").write_text(
        '<sigml><hns_sign gloss="THING"><hamnosys_manual><hamflathand/><hamextfingeru/><hampalmd/><hamchest/>'
        "</hamnosys_manual></hns_sign></sigml>"
    )
    user.answering(lambda: user.press("Ctrl+I"), user.file_chooser(sigml), lambda _: user.type("BSL\n"))
    user.until(lambda: user.sign.language == "BSL")
    user.press("Ctrl+F")  # a line of text must not take the shortcut
    user.answering(lambda: user.press("Ctrl+E"), user.file_chooser(tmp_path / "out.bvh"))
    user.until((tmp_path / "out.bvh").exists)
    assert (tmp_path / "out.bvh").read_text().startswith("HIERARCHY")
    user.press("Ctrl+Shift+S")
    assert sorted(sign.gloss for sign in Dictionary.read(user.folder)) == ["AAA", "AAB", "THING"]


def test_record_reads_the_camera_and_opens_an_unsaved_sign_beside_its_video(user, tmp_path, monkeypatch):
    shown = parse_sign(TYPED.replace("point", "spread").replace("move up", "hold, 1 s"))
    export(video := tmp_path / "synthetic.mp4", perform([shown], fps=10).animation, Staging((480, 480)))
    monkeypatch.setenv("LIPSIGN_CAMERA", str(video))
    monkeypatch.setattr(recording, "COUNTDOWN_S", 0)
    frames = [frame.rgb() for frame in read_frames(video)]
    user.start()

    def record(dialog):
        user.until(dialog.start.isEnabled)
        user.click("Start")
        user.until(lambda: dialog.take.duration_s)
        # What a live camera catches depends on the moment; the whole clip takes its place.
        whole = recording.Film()
        for number, frame in enumerate(frames):
            whole.add(number / 10, frame)
        monkeypatch.setattr(whole, "add", lambda *_: None)
        dialog.take = whole
        user.click("Stop")
        user.until(lambda: dialog.document or dialog.fault.isVisible(), COMPILING_MS)
        assert dialog.document, dialog.fault.text()

    user.answering(lambda: user.click("Record"), lambda _: user.type("wave\n"), record)
    document = user.window.session.document
    assert (user.sign.english, user.sign.dominant_handshape, document.unsaved) == (("wave",), "spread", True)
    assert (user.folder / user.sign.evidence.source).is_file()
    assert {f"Unsure: {doubt}" for doubt in document.doubts} <= set(user.bench.problems.lines)
    user.until(user.bench.video.isVisible)


def test_record_with_no_camera_offers_a_file_and_says_what_is_wrong_with_it(user, tmp_path, monkeypatch):
    monkeypatch.setenv("LIPSIGN_CAMERA", str(tmp_path / "absent.mp4"))
    (tmp_path / "text.mp4").write_text("not a video")
    user.start()

    def record(dialog):
        user.until(lambda: "absent.mp4" in dialog.fault.text())
        user.answering(lambda: user.click("Use a video file…"), user.file_chooser(tmp_path / "text.mp4"))
        user.until(lambda: "text.mp4" in dialog.fault.text())
        user.click("Cancel")

    user.answering(lambda: user.press("Ctrl+R"), lambda _: user.type("wave\n"), record)
    assert not user.window.isWindowModified()


def test_the_command_refuses_a_file_for_a_folder(user, command):
    assert "is a file" in command("auslan", "edit", user.folder / "aaa.yaml", status=1).stderr


def test_the_window_fits_a_small_laptop(user):
    user.start()
    user.bench.video.show()
    assert user.window.minimumSizeHint().width() <= 1280
    assert user.window.minimumSizeHint().height() <= 660
