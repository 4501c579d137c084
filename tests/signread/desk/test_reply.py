"""A visitor answers in sign. Synthetic video of the avatar stands in for the camera."""

import pytest

from auslan_anim.desk import Desk
from auslan_anim.export import Staging, export
from auslan_anim.saying import Signer
from signread.desk import Reply
from signread.english import Gloss
from vocab.phrasebook import load_phrasebook

SIGNER = Signer()
PATIENCE_MS = 180_000


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("answer") / "answer.mp4"
    export(path, SIGNER.say("I need a doctor.").animation, Staging((480, 480)))
    return path


@pytest.fixture
def panel(qtbot, video):
    from auslan_anim.desk.widgets import DeskWindow
    from signread.desk.widgets import ReplyPanel

    desk = Desk(SIGNER)
    qtbot.addWidget(window := DeskWindow(desk, load_phrasebook("hospital")))
    made = ReplyPanel(
        window, Reply(desk, str(video), ["PRO1", "NEED", "DOCTOR", "YES", "TICKET"], countdown_s=0)
    )
    window.open(windowed=True)
    desk.write("Yes?")
    desk.sign()
    return made


def answer(qtbot, panel):
    panel.start.click()
    assert panel.camera.isVisible()
    qtbot.waitUntil(lambda: bool(panel.reply.sentences or panel.reply.problem), timeout=PATIENCE_MS)


def test_staff_see_an_answer_only_once_it_is_confirmed(qtbot, panel):
    window = panel.window()
    answer(qtbot, panel)
    assert panel.answer.text() == "I need a doctor."
    qtbot.waitUntil(lambda: not panel.echo.image.isNull(), timeout=PATIENCE_MS)
    window.visitor.yes.click()
    assert window.desk.state.answer is None
    panel.send.click()
    assert (window.desk.state.answer.text, window.desk.state.answer.to) == ("I need a doctor.", "Yes?")
    assert not panel.isVisible() and window.visitor.yes.isEnabled()


def test_the_visitor_settles_unsure_signs_and_the_next_sees_none_of_it(qtbot, panel, monkeypatch):
    unsure = Gloss("", guesses=("DOCTOR", "fs:SAM"))
    monkeypatch.setattr(Reply, "_read", lambda *_: [(Gloss("PRO1"), Gloss("NEED"), unsure, unsure)])
    answer(qtbot, panel)
    assert [each.text() for each in panel.guesses if each.isVisible()] == ["Doctor", "Sam"]
    panel.reply.send()
    assert not panel.send.isVisible() and panel.window().desk.state.answer is None
    panel.guesses[1].click()
    panel.none.click()
    assert panel.answer.text() == "I need Sam [unsure sign]." and panel.send.isVisible()
    panel.window().desk.next_visitor()
    assert not panel.isVisible() and not panel.answer.text()
    assert panel.camera.image.isNull() and panel.echo.image.isNull()


def test_a_new_message_stops_the_camera(panel):
    panel.start.click()
    filming, desk = panel.reply.filming, panel.window().desk
    desk.write("No.")
    desk.sign()
    assert filming.take.done() and not panel.reply.active
