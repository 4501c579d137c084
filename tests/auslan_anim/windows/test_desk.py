"""The real window under Xvfb, driven by mouse, key and touch events."""

import gc
import json
import logging
import os
import shutil
import subprocess
import sys
import types

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QClipboard, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPushButton

from auslan_anim.desk import Desk, Microphone
from auslan_anim.desk.lips import Lips
from auslan_anim.desk.widgets import DeskWindow
from auslan_anim.saying import Signer
from auslan_anim.speech import engines
from auslan_anim.speech.engines import RATE_HZ
from avcore.reading import Reading
from avcore.sound import read_sound
from avcore.subtitles import Timed
from avcore.video.write import write_video
from lipread.live import LiveReader
from vocab.phrasebook import Phrase, Phrasebook, Slot, load_phrasebook

LAPTOP = 1366, 768
PATIENCE_MS = 60_000


class Clerk:
    """Keys go wherever the focus is, and clicks to whatever lies on top, as a person's would."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.desk = qtbot, window, window.desk

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def click(self, widget, point=None):
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=_at(widget, point))

    def touch(self, widget, *points):
        """One finger down at the first point, through the others, and up."""
        handle, screen = widget.window().windowHandle(), _touch_screen()
        path = [_at(widget, point) for point in points or [None]]
        QTest.touchEvent(handle, screen).press(0, path[0]).commit()
        for point in path[1:]:
            self.qtbot.wait(15)
            QTest.touchEvent(handle, screen).move(0, point).commit()
        QTest.touchEvent(handle, screen).release(0, path[-1]).commit()
        self.qtbot.wait(30)

    def until(self, done):
        self.qtbot.waitUntil(lambda: bool(done()), timeout=PATIENCE_MS)

    def button(self, text):
        (found,) = [b for b in self.window.findChildren(QPushButton) if b.isVisible() and b.text() == text]
        return found

    def reads(self, widget=None):
        labels = (widget or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())


def _at(widget, point):
    QApplication.processEvents()
    assert widget.isVisible()
    return widget.mapTo(widget.window(), point or widget.rect().center())


def _touch_screen(made=[]):  # noqa: B006 (Qt keeps every device, so one serves all the tests)
    made += [] if made else [QTest.createTouchDevice()]
    return made[0]


def pixels(widget):
    window = widget.window()
    image = window.grab(QRect(widget.mapTo(window, QPoint()), widget.size())).toImage()
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., 2::-1].astype(int)


@pytest.fixture(scope="module")
def signer():
    return Signer()


@pytest.fixture
def open_desk(qtbot, signer):
    def opened(book=None, size=LAPTOP, more_sources=(), **options):
        window = DeskWindow(
            Desk(signer), book or load_phrasebook("airline"), [Microphone(), *more_sources], **options
        )
        qtbot.addWidget(window)
        window.open(windowed=True)
        window.resize(*size)
        qtbot.waitUntil(window.isActiveWindow, timeout=PATIENCE_MS)
        return Clerk(qtbot, window)

    return opened


def plug_in(monkeypatch, sound):
    """Stand in for the sound library: a microphone that hears `sound`, or none at all."""

    class Stream:
        def __init__(self, samplerate, blocksize, channels, callback):
            if sound is None:
                raise OSError("no device")
            for start in range(0, len(sound), blocksize):
                callback(sound[start : start + blocksize, None], blocksize, None, None)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            return None

    library = types.ModuleType("sounddevice")
    library.__spec__ = types.__spec__
    library.InputStream, library.PortAudioError = Stream, OSError
    library.query_devices = lambda kind: {"default_samplerate": RATE_HZ}
    monkeypatch.setitem(sys.modules, "sounddevice", library)


def test_a_whole_check_in_by_mouse_and_keys(open_desk):
    clerk = open_desk()
    window, visitor, desk = clerk.window, clerk.window.visitor, clerk.desk
    assert "No Deaf signer has reviewed" in clerk.reads()
    assert "No substitute for an interpreter" in clerk.reads(visitor)
    clerk.until(lambda: not visitor.stage.image.isNull())
    clerk.qtbot.wait(100)
    at_rest = pixels(visitor.stage)

    clerk.type("Is the zorbax yours?")
    assert "Spelled letter by letter: ZORBAX" in clerk.reads() and "signing: Is, the" in clerk.reads()
    assert not desk.signing
    clerk.click(window.composer.sign)
    clerk.until(lambda: visitor.gloss.text() == "Spelling: ZORBAX")
    assert visitor.caption.text() == "Is the zorbax yours?"
    clerk.until(lambda: (abs(pixels(visitor.stage) - at_rest).max(axis=2) > 40).mean() > 0.02)

    clerk.click(visitor.yes)
    assert clerk.reads(window.answer) == "✓ YES\nAnswer to “Is the zorbax yours?”"
    red, green, blue = np.median(pixels(window.answer), axis=(0, 1))
    assert green > 1.5 * max(red, blue)
    clerk.until(lambda: not desk.signing)
    assert visitor.gloss.text() == "You said: Yes"
    clerk.click(visitor.repeat)
    clerk.until(lambda: desk.playback)
    usual_s = desk.playback.signing.animation.duration_s
    clerk.click(visitor.slower)
    clerk.until(lambda: desk.playback)
    assert desk.playback.signing.animation.duration_s > 1.4 * usual_s
    assert "slowly · showing 3" in clerk.reads(window.message)

    clerk.click(window.phrases.search)
    clerk.type("arrive in")
    results = window.phrases.results
    clerk.click(results.viewport(), results.visualItemRect(results.item(1)).center())
    clerk.click(clerk.button("Hobart"))
    clerk.click(window.composer.sign)
    assert "Fill in time" in clerk.reads() and visitor.caption.text() == "Is the zorbax yours?"
    clerk.click(window.phrases.form.fields["time"])
    clerk.type("9:30 am")
    clerk.press("Return")
    assert visitor.caption.text() == "You will arrive in Hobart at 9:30 am."
    assert "Earlier answer to “Is the zorbax yours?”" in clerk.reads()

    clerk.click(visitor.interpreter)
    clerk.type("One moment.")
    clerk.press("Return")
    clerk.click(visitor.no)
    assert "needs an interpreter" in clerk.reads() and "✕ NO" in clerk.reads()
    red, green, blue = np.median(pixels(window)[:50], axis=(0, 1))
    assert red > 3 * max(green, blue)
    clerk.click(window.request.promise)
    assert visitor.caption.text() == "I will find an interpreter." and not window.request.isVisible()

    clerk.click(window.next_visitor)
    assert visitor.caption.text() == "Welcome" and not desk.signing and visitor.slower.text() == "Slower"
    clerk.click(window.quit)
    assert not window.isVisible()


def test_the_keyboard_alone_is_enough(open_desk):
    clerk = open_desk()
    window, desk = clerk.window, clerk.desk
    clerk.press("Ctrl+F")
    clerk.type("good")
    clerk.press("Down", "Return")
    assert desk.state.draft == "Good afternoon." and not desk.signing
    clerk.press("Return", "F5", "F6", "F8", "F9")
    state = desk.state
    assert (state.message, state.showings, state.answer.text) == ("Good afternoon.", 3, "No")
    assert state.slow and state.wants_interpreter
    clerk.press("F4", "Ctrl+F")
    clerk.type("arrive in")
    clerk.press("Return")
    clerk.type("darwin")
    clerk.press("Return")
    clerk.type("6 pm")
    clerk.press("Return")
    assert desk.state.message == "You will arrive in Darwin at 6 pm."
    clerk.type("oops")
    clerk.press("Esc")
    assert not desk.state.draft and desk.signing
    clerk.press("Ctrl+Z")
    assert desk.state.draft == "oops"

    clerk.press("F9")
    reached = set()
    for _ in range(20):
        clerk.press("Tab")
        reached.add(QApplication.focusWidget())
    assert reached >= {each for each in window.findChildren(QPushButton) if each.isVisible()}
    window.request.dismiss.setFocus()
    clerk.press("Return")
    assert not desk.state.wants_interpreter and window.composer.box.hasFocus()
    clerk.press("F5", "Esc", "Esc")
    assert not desk.signing and not desk.state.message
    clerk.press("Ctrl+Q")
    assert not window.isVisible()


def test_a_topic_narrows_the_list_and_a_search_looks_everywhere(open_desk):
    clerk = open_desk(Phrasebook("Desk", (Phrase("Hello.", "Greeting"), Phrase("Any bags?", "Bags"))))
    results = clerk.window.phrases.results

    def listed():
        return [results.item(row).text() for row in range(results.count())]

    clerk.press("Ctrl+F", "Tab", "Down", "Down")
    assert listed() == ["BAGS", "Any bags?"]
    clerk.press("Ctrl+F")
    clerk.type("hel")
    assert listed() == ["GREETING", "Hello."]
    clerk.type("p")
    clerk.press("Return")
    assert "No phrase" in listed()[0] and not clerk.desk.state.draft
    topics = clerk.window.phrases.topics
    clerk.click(topics.findChild(QLabel))  # its arrow
    assert topics.view().isVisible()
    topics.hidePopup()


def test_a_finger_scrolls_picks_signs_and_answers(open_desk):
    clerk = open_desk()
    window, results = clerk.window, clerk.window.phrases.results
    clerk.touch(results.viewport(), results.visualItemRect(results.item(2)).center())
    assert clerk.desk.state.draft == "Good morning."
    clerk.touch(results.viewport(), *(QPoint(200, y) for y in range(150, 10, -20)))
    clerk.until(lambda: results.verticalScrollBar().value() > 60)
    assert clerk.desk.state.draft == "Good morning."
    clerk.touch(window.composer.sign)
    clerk.touch(window.visitor.no)
    assert "✕ NO\nAnswer to “Good morning.”" in clerk.reads()
    assert min(each.height() for each in window.findChildren(QPushButton) if each.isVisible()) >= 44


def test_speech_is_corrected_before_it_is_signed(open_desk, monkeypatch, tmp_path):
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng to make speech")
    voice = tmp_path / "voice.wav"
    subprocess.run(
        ["espeak-ng", "-v", "en-us", "-s", "150", "-w", voice, "Where is your passport?"], check=True
    )
    plug_in(monkeypatch, np.pad(read_sound(voice, RATE_HZ), (RATE_HZ, 3 * RATE_HZ)))
    clerk = open_desk()
    clerk.press("F2")
    clerk.click(clerk.window.composer.cancel)
    assert not clerk.desk.state.listening
    clerk.click(clerk.window.composer.sources[0])
    clerk.until(lambda: not clerk.desk.state.listening)
    assert clerk.window.composer.box.toPlainText() == "Where is your passport?"
    assert "Check what was heard" in clerk.reads() and not clerk.desk.signing
    clerk.press(*["Backspace"] * len("passport?"))
    clerk.type("ticket?")
    clerk.press("Return")
    assert clerk.window.visitor.caption.text() == "Where is your ticket?"


@pytest.mark.parametrize("missing", ["microphone", "speech extra"])
def test_what_speech_lacks_is_one_line_and_typing_goes_on(open_desk, monkeypatch, missing):
    plug_in(monkeypatch, None if missing == "microphone" else np.zeros(RATE_HZ, np.float32))
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    clerk = open_desk()
    clerk.type("Hello")
    clerk.press("F2")
    problem = clerk.window.composer.report.problem
    clerk.until(problem.isVisible)
    assert missing in problem.text() and "\n" not in problem.text()
    clerk.press("Return")
    assert clerk.desk.state.message == "Hello" and not problem.isVisible()


def test_nothing_outlives_the_visitor(open_desk, caplog, capfd, monkeypatch, tmp_path):
    def traces():
        """Every string in the process that holds the name, which this test itself only keeps backwards."""
        gc.collect()
        held = gc.get_objects()
        for _ in range(3):  # tuples and dictionaries of plain values are not tracked by the collector
            held = gc.get_referents(*held)
            yield from (each for each in held if type(each) is str and "yelxuq" in each.lower()[::-1])
            held = [each for each in held if type(each) in (tuple, dict) and not gc.is_tracked(each)]

    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.DEBUG)
    clerk = open_desk()
    window, clipboard = clerk.window, QApplication.clipboard()
    clerk.press("Ctrl+F")
    clerk.type("my name")
    clerk.press("Return")
    clerk.type("yelxuq"[::-1])
    clerk.press("Return", "F7", "F9")
    clerk.until(lambda: clerk.desk.playback)
    clerk.type("yelxuq ees ,olleH"[::-1])
    clerk.press("Ctrl+A", "Ctrl+C", "Ctrl+F")
    clerk.type("yelxuq"[::-1])
    assert any(traces()) and clipboard.text()

    clerk.press("Ctrl+N")
    clerk.until(lambda: not any(traces()))
    for field in (window.composer.box, window.phrases.search):
        clerk.click(field)
        clerk.press(*["Ctrl+Z"] * 3, "Ctrl+Shift+Z", "Ctrl+V", "F5")
    fields = [each.text() for each in window.findChildren(QLineEdit)] + [window.composer.box.toPlainText()]
    assert not any(fields) and not clipboard.text(QClipboard.Mode.Selection) and not clerk.desk.signing
    everything = [label.text() for label in window.findChildren(QLabel)] + [caplog.text, *capfd.readouterr()]
    assert "yelxuq" not in " ".join(everything).lower()[::-1] and not list(tmp_path.iterdir())


def test_markup_is_shown_as_it_was_typed(open_desk):
    slot = Slot("<i>who</i>", example="<b>x</b>", choices=("R&D",))
    clerk = open_desk(Phrasebook("<h1>Desk</h1>", (Phrase("<u>Ask</u> {<i>who</i>}.", "<s>", (slot,)),)))
    clerk.press("Ctrl+F", "Return")
    chip = clerk.button("R&&D")  # Qt's way to write one ampersand
    clerk.click(chip)
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in clerk.window.findChildren(QLabel))
    clerk.press("Return", "F7")
    assert clerk.window.visitor.caption.text() == "<u>Ask</u> R&D."
    assert "Answer to “<u>Ask</u> R&D.”" in clerk.reads()


@pytest.mark.parametrize("size", [LAPTOP, (1024, 700), (1080, 1060)])
@pytest.mark.parametrize(
    "text", ["Please wait here for the next flight. " * 7, "W" * 300], ids=["words", "run"]
)
def test_a_long_caption_fits_below_the_avatar(open_desk, size, text):
    clerk = open_desk(size=size)
    window, visitor = clerk.window, clerk.window.visitor
    clerk.desk.write(text)
    clerk.press("Return", "F9")
    clerk.qtbot.wait(50)

    def area(widget):
        return QRect(widget.mapTo(window, QPoint()), widget.size())

    assert window.size().toTuple() == size and visitor.stage.height() > 0.6 * size[1]
    others = [window.request, *visitor.findChildren(QLabel), *visitor.findChildren(QPushButton)]
    assert not [each for each in others if each.isVisible() and area(each).intersects(area(visitor.stage))]
    ink = pixels(visitor.caption).min(axis=2) > 128
    assert ink.mean() > 0.04 and not (ink[[0, -1]].any() or ink[:, [0, -1]].any())


def test_the_visitor_in_another_window_does_not_take_the_keyboard(open_desk):
    clerk = open_desk(second_screen=True)
    window = clerk.window
    assert window.visitor.window() is window.visitor_window
    clerk.type("Please ")
    clerk.click(window.visitor.interpreter)
    clerk.type("wait.")
    clerk.press("Return")
    assert window.visitor.caption.text() == "Please wait." and window.request.isVisible()
    window.visitor_window.close()
    assert not window.isVisible()


COMMAND = """
import json, sys
from PySide6.QtCore import QTimer
from auslan_anim.cli.desk import desk
from avcore.windows import start_application
from avcore.command import new_app, run

def report_and_quit():
    shown = [each for each in application.topLevelWidgets() if each.isVisible()]
    (staff,) = [each for each in shown if hasattr(each, "desk")]
    places = {each.windowTitle(): [each.isFullScreen(), *each.geometry().getRect()] for each in shown}
    signer, topics = staff.desk.signer, staff.phrases.topics
    topics = [topics.itemText(number) for number in range(1, topics.count())]
    print(json.dumps([places, signer.dialect, signer.left_handed, topics]))
    staff.quit.click()

application = start_application()
QTimer.singleShot(0, report_and_quit)
app = new_app("")
app.command()(desk)
run(app)
"""


def run_command(folder, screens, *arguments):
    """Run the command on make-believe screens, side by side."""
    each = [{"name": str(n), "x": 1366 * n, "y": 0, "width": 1366, "height": 768} for n in range(screens)]
    (folder / "screens.json").write_text(json.dumps({"screens": each}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    command = [sys.executable, "-c", COMMAND, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)


def test_the_command_fills_both_screens(tmp_path):
    done = run_command(tmp_path, 2, "hospital", "--second-screen", "--dialect", "VIC", "--left-handed")
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    places = {"Auslan desk": [True, 0, 0, 1366, 768], "Auslan desk: visitor": [True, 1366, 0, 1366, 768]}
    assert json.loads(done.stdout) == [places, "vic", True, list(load_phrasebook("hospital").topics)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--second-screen"], "no second screen"), (["hospitle"], "did you mean hospital")],
)
def test_the_command_names_what_is_wrong(tmp_path, arguments, cause):
    done = run_command(tmp_path, 1, *arguments)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and cause in line


def test_an_unsure_reading_of_the_lips_is_shown_and_cannot_be_signed(open_desk, monkeypatch, tmp_path):
    words = Timed("never", 0, 1, 0.6), Timed("eat", 1, 2, 0.99)
    monkeypatch.setattr(LiveReader, "flush", lambda _: Reading((("never eat", 0.6),), "", 0.6, words))
    write_video(tmp_path / "room.mp4", [np.zeros((64, 64, 3), np.uint8)] * 3, 25)
    lips = Lips(types.SimpleNamespace(hears=False, region="face", read=lambda _: None), tmp_path / "room.mp4")
    clerk = open_desk(more_sources=[lips])
    clerk.press("F3")
    clerk.until(lambda: "Not sure (perhaps: [never?] eat)" in clerk.reads())
    clerk.press("Return")
    assert (clerk.desk.state.draft, clerk.desk.state.message, clerk.desk.signing) == ("", "", False)
    assert "eat" not in clerk.reads(clerk.window.visitor)
