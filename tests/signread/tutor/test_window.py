"""The tutor as a learner meets it, with synthetic video of the avatar for the camera."""

import time
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from auslan_anim.export import Staging, export
from auslan_anim.motion import perform
from auslan_anim.saying import Signer
from avcore.filming import Film
from avcore.video.read import read_frames
from avcore.video.write import write_video
from signread.tutor.cards import sentence_card
from signread.tutor.filming import Ending, Filming, Take
from signread.tutor.judging import avatar_track, judge, recogniser_for
from signread.tutor.lesson import find_lesson
from signread.tutor.progress import Progress
from signread.tutor.session import Mode, Tutor
from signread.tutor.showing import Playhead

SIGNER = Signer()
SIGNS = SIGNER.dictionary
PATIENCE_MS = 180_000
KEY = Qt.Key


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    """The letter X: right-handed, left-handed, in the dark, and with the camera aimed too high."""
    paths = {
        name: tmp_path_factory.mktemp("videos") / f"{name}.mp4" for name in ("right", "left", "dark", "high")
    }
    export(paths["right"], perform([SIGNS.find("X")], speed=0.7).animation, Staging((480, 480)))
    frames = [frame.rgb() for frame in read_frames(paths["right"])]
    write_video(paths["left"], (each[:, ::-1].copy() for each in frames), 25)
    write_video(paths["dark"], (each // 12 for each in frames), 25)
    write_video(paths["high"], (each[:210].copy() for each in frames), 25)
    return paths


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("LIPSIGN_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def opened(qtbot, data):
    def open_tutor(lesson="alphabet", camera="0", clock=time.time):
        from signread.tutor.widgets import TutorWindow

        tutor = Tutor(SIGNER, Progress(clock=clock), find_lesson(lesson, SIGNS), str(camera), countdown_s=0.2)
        qtbot.addWidget(window := TutorWindow(tutor))
        window.open()
        qtbot.waitUntil(lambda: bool(tutor.showing), timeout=PATIENCE_MS)
        return window

    return open_tutor


def attempt(qtbot, window, video=None):
    window.tutor.try_it(video) if video else qtbot.keyClick(window, KEY.Key_Space)
    assert window.camera.isVisible()
    qtbot.waitUntil(lambda: bool(window.tutor.feedback or window.tutor.problem), timeout=PATIENCE_MS)
    return window.verdicts.headline.text()


def still(window):
    """The avatar's picture at the key pose."""
    tutor = window.tutor
    tutor.playhead.paused, tutor.playhead.time_s = True, tutor.showing.key_s
    window.target.show_avatar(
        tutor.showing, tutor.showing.key_s, tutor.view, tutor.progress.settings.mirrored
    )
    image = window.target.image
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def test_a_lesson_is_tried_passed_and_remembered(qtbot, opened, videos, data):
    window = opened("x, g", videos["right"])
    tutor = window.tutor
    assert window.title.text() == "X" and "index fingers cross" in window.watch.advice.text()
    assert attempt(qtbot, window) == "Well done!"
    assert "tomorrow" in window.verdicts.remark.text()
    qtbot.waitUntil(lambda: not window.replay.image.isNull(), timeout=PATIENCE_MS)
    assert window.replay.isVisible() and window.target.isVisible()
    assert not list(data.rglob("*.mp4"))
    window.keep.click()
    qtbot.waitUntil(window.notice.isVisible, timeout=PATIENCE_MS)
    (kept,) = data.rglob("*.mp4")
    assert str(kept) in window.notice.text() and len(list(read_frames(kept))) > 20

    qtbot.keyClick(window, KEY.Key_Space)
    assert window.title.text() == "G"
    assert attempt(qtbot, window) == "Not quite."
    name, hint = window.verdicts.parts["handshape"]
    assert name.text().startswith("✕") and "finger" in hint.text()
    assert [tutor.is_learned(key) for key in ("sign:X", "sign:G")] == [True, False]
    window.close()

    later = opened("x, g", videos["left"], clock=lambda: time.time() + 86400)
    assert later.title.text() == "G" and later.sidebar.review.text() == "Review: 2 due"
    later.sidebar.review.click()
    qtbot.keyClick(later, KEY.Key_Right)
    qtbot.waitUntil(lambda: later.target.message == "From memory" and bool(later.tutor.showing))
    assert later.title.text() == "X" and later.target.image.isNull() and not later.watch.still.isVisible()
    assert attempt(qtbot, later) == "Well done!"
    assert "in 3 days" in later.verdicts.remark.text()


def test_bad_light_bad_framing_and_a_missing_camera_are_named_and_not_marked(
    qtbot, opened, videos, monkeypatch
):
    window = opened("g")
    assert attempt(qtbot, window, videos["dark"]) == "Not marked."
    assert "light" in window.verdicts.remark.text() and window.video.isVisible()
    assert attempt(qtbot, window, videos["high"]) == "Not marked."
    assert "picture" in window.verdicts.remark.text()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: type("Absent", (), {"isOpened": lambda _: False})())
    attempt(qtbot, window)
    assert "No camera 0" in window.problem.text() and window.watch.isVisible()
    assert not window.tutor.progress.memory("making", "sign:G")


def test_the_avatar_is_mirrored_turned_slowed_and_left_handed(qtbot, opened):
    window = opened("c")
    tutor, front = window.tutor, still(window)
    window.transport.mirror.click()
    assert (still(window) == front[:, ::-1]).all()
    natural = tutor.showing
    tutor.choose(left_handed=True)
    qtbot.waitUntil(lambda: tutor.showing is not natural, timeout=PATIENCE_MS)
    assert abs(still(window) - front).mean() < abs(front[:, ::-1] - front).mean() / 2
    assert window.watch.shapes[0][1].text() == "Left hand"
    tutor.set_view("side")
    assert abs(still(window) - front).mean() > 3
    tutor.set_speed(0.25)
    qtbot.waitUntil(lambda: tutor.showing.animation.fps == 100, timeout=PATIENCE_MS)
    assert tutor.showing.animation.duration_s == pytest.approx(natural.animation.duration_s, abs=0.15)


def test_both_quizzes_are_done_by_keyboard(qtbot, opened):
    window = opened("a, b")
    tutor = window.tutor
    window.modes[Mode.READ_SIGNS].click()
    while question := tutor.quiz.question:
        assert window.title.text() == "What is signed?"
        qtbot.keyClick(window, str(1 + question.choices.index(question.card.title)))
        assert window.quiz.result.text() == "Right!"
        qtbot.keyClick(window, KEY.Key_Space)
    assert window.quiz.result.text() == "2 of 2 at the first try."
    window.modes[Mode.READ_SPELLING].click()
    word = tutor.card.title
    qtbot.keyClicks(window.quiz.typed, "<b>t")
    qtbot.keyClick(window.quiz.typed, KEY.Key_Return)
    assert window.quiz.result.text() == f"It was “{word}”."
    qtbot.keyClick(window.quiz.typed, KEY.Key_Return)
    assert (window.meaning.text(), window.quiz.typed.text()) == ("2 of 8", "")


def test_typed_text_opens_as_a_lesson_and_stays_text(qtbot, opened):
    window = opened()
    box = window.sidebar.typed
    for text in "helo", "<b>Yes</b> please":
        box.setFocus()
        box.setText(text)
        qtbot.keyClick(box, KEY.Key_Return)
        assert window.problem.isVisible() == (text == "helo") and not window.tutor.filming
    assert window.title.text() == text and window.title.textFormat() == Qt.TextFormat.PlainText


@pytest.mark.parametrize(
    ("spoil", "passed", "said"),
    [
        (lambda cues, marks: (cues, marks), True, ""),
        (lambda cues, marks: (cues[1:], ()), False, "Not seen: “Toilet”"),
    ],
    ids=["whole", "short"],
)
def test_a_sentence_is_judged_sign_by_sign(spoil, passed, said):
    card = sentence_card("Toilet, please.", SIGNER)
    track = avatar_track(perform(*spoil(card.script.cues, card.script.markings)).animation)
    feedback = judge(Take(track, Film(), ""), card, recogniser_for(card, SIGNS), SIGNS, "normal")
    assert feedback.passed == passed and said in feedback.remark


def test_a_question_needs_its_eyebrows():
    card = sentence_card("Are you Deaf?", SIGNER)
    recogniser, faces = recogniser_for(card, SIGNS), []
    for markings in card.script.markings, ():
        track = avatar_track(perform(card.script.cues, markings).animation)
        faces.append(judge(Take(track, Film(), ""), card, recogniser, SIGNS, "normal").parts["face"])
    assert faces[0].verdict != "wrong"
    assert (faces[1].verdict, faces[1].hint) == ("wrong", "Raise your eyebrows over the question.")


def test_a_live_camera_is_let_go_when_the_hands_come_down(videos, monkeypatch):
    signing = [frame.rgb()[..., ::-1].copy() for frame in read_frames(videos["right"])]

    class MockCamera:
        shown, released = 0, False
        isOpened = set = staticmethod(lambda *_: True)

        def read(self):
            time.sleep(0.08)
            self.shown += bool(filming and filming.recording)
            return True, signing[min(self.shown, len(signing) - 1)] if self.shown else signing[0] * 0 + 99

        def release(self):
            self.released = True

    camera, filming = MockCamera(), None
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: camera)
    filming = Filming("0", longest_s=60, countdown_s=0.5)
    take = filming.take.result()
    assert camera.released and take.track.found.any() and filming.advice
    assert len(take.film.times_s) >= len(take.track.times_s)


@given(st.integers(0, 100), st.integers(10, 200))
def test_a_take_ends_soon_after_the_hands_or_at_its_limit(wait, raised):
    ups = [False] * wait + [True] * raised + [False] * 200
    ups[0] = ups[0] or wait > 15  # a twitch
    ending = Ending(longest_s=5)
    end = next(n for n, up in enumerate(ups) if ending.is_over(n / 25, up))
    assert end == pytest.approx(wait + min(raised + 7, 126), abs=1)


def test_the_playhead_skips_nothing_in_a_stall_and_goes_round():
    playhead = Playhead(speed=0.5)
    playhead.advance(100.0, duration_s=1.0)
    assert playhead.time_s == pytest.approx(0.075)
    playhead = replace(playhead, time_s=1.45)
    playhead.advance(100.1, duration_s=1.0)
    assert playhead.time_s == 0


def test_the_command_names_a_bad_lesson_or_video_before_any_window(command, tmp_path):
    assert "did you mean alphabet" in command("signread", "tutor", "alphabt", status=1).stderr
    assert "none.mp4" in command("signread", "tutor", "--camera", tmp_path / "none.mp4", status=1).stderr
