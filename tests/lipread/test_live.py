"""From recording a corpus to signing what is read, with a drawn face that mouths and hums three words."""

import json
import logging
import time
import types

import cv2
import numpy as np
import pytest

import lipread
from auslan_anim.desk import Desk
from auslan_anim.desk.lips import Lips
from auslan_anim.saying import Signer
from avcore.corpora import read_corpus
from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.sound import read_sound
from avcore.subtitles import Timed
from avcore.video import camera
from avcore.video.frame import Frame
from avcore.video.read import read_frames
from avcore.video.write import Soundtrack, write_video
from lipread.live import Feed, LiveReader, feed, read_live, watch
from lipread.live.reader import REST_S
from lipread.recording import record
from lipread.tracking.cut_mouth import on_a_face

# How wide and how open the lips are at even steps through a word, and the pitch that is hummed.
WORDS = {
    "hello": ([(0, 0), (0, 1), (0, 1), (0, 0)], 300),
    "thank you": ([(0, 0), (0, 0.8), (0, 0), (0, 0.8), (0, 0)], 900),
    "goodbye": ([(0, 0), (1, 0.3), (-1, 0.6), (0, 0)], 2000),
}
RATE_HZ, WORD_FRAMES, REST_FRAMES = 16_000, 16, 36
TURN_S = (WORD_FRAMES + REST_FRAMES) / 25


@pytest.fixture(scope="module")
def film(drawn_mouth):
    """Writes a video of some words, with a rest before each and after the last."""

    def face(wide, opened):
        grey = on_a_face(Frame.from_rgb(0, 0, drawn_mouth(wide, opened)))[0].grey
        return cv2.cvtColor(cv2.copyMakeBorder(grey, 8, 8, 8, 8, cv2.BORDER_REPLICATE), cv2.COLOR_GRAY2RGB)

    def write(path, words, dimmed=(), voiced_from_s=0, seed=0):
        random, shapes, pitches = np.random.default_rng(seed), [], []
        for keys, pitch_hz in (WORDS[word] for word in words):
            keys, clock = (
                np.array(keys) * random.uniform(0.85, 1.1),
                np.linspace(0, len(keys) - 1, WORD_FRAMES),
            )
            shapes += [(0, 0)] * REST_FRAMES + [
                *zip(*(np.interp(clock, range(len(keys)), k) for k in keys.T), strict=True)
            ]
            pitches += [0] * REST_FRAMES + [pitch_hz] * WORD_FRAMES
        shapes += [(0, 0)] * REST_FRAMES
        pitches = np.repeat(pitches + [0] * REST_FRAMES, RATE_HZ // 25)
        sound = 0.3 * np.sin(2 * np.pi * pitches * np.arange(len(pitches)) / RATE_HZ)
        sound[: round(voiced_from_s * RATE_HZ)] = 0
        pictures = (face(*shape) // (6 if n in dimmed else 1) for n, shape in enumerate(shapes))
        grain = random.integers(0, 5, (7, 208, 208, 1), np.uint8)
        pictures = (picture + grain[n % 7] for n, picture in enumerate(pictures))
        write_video(path, pictures, 25, Soundtrack(sound + random.normal(0, 0.002, len(sound)), RATE_HZ))
        return path

    return write


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, film, command):
    folder = tmp_path_factory.mktemp("recorded")
    video = film(folder / "camera.mp4", list(WORDS) * 4)
    options = "--words", "Hello!", "thank you,goodbye", "--takes", 4, "--speaker", "Sam", "--camera", video
    assert "Say: THANK YOU" in command("lipread", "record", folder / "corpus", *options).stderr
    return folder / "corpus"


@pytest.fixture(scope="module")
def model(corpus):
    trained = lipread.train(corpus, batch=lipread.Batch(jobs=1, cache=False)).model
    trained.save(corpus.parent / "sam.model")
    return trained


@pytest.fixture(scope="module")
def speech(tmp_path_factory, film):
    return film(tmp_path_factory.mktemp("speech") / "speech.mp4", ["goodbye", "hello"], seed=1)


def test_each_take_holds_its_word_with_its_sound_in_step(corpus):
    takes = read_corpus(corpus).takes
    assert sorted((take.speaker, take.text) for take in takes) == sorted([("sam", w) for w in WORDS] * 4)
    for take in takes:
        sound, pictures = (
            read_sound(take.path, RATE_HZ),
            np.array([f.grey for f in read_frames(take.path)], float),
        )
        pitch_hz = abs(np.fft.rfft(sound)).argmax() * RATE_HZ / len(sound)
        assert pitch_hz == pytest.approx(WORDS[take.text][1], rel=0.02)
        heard_s = np.flatnonzero(abs(sound) > 0.15)[[0, -1]] / RATE_HZ
        seen_s = np.flatnonzero(abs(pictures - pictures[0]).max(axis=(1, 2)) > 25)[[0, -1]] / 25
        assert seen_s == pytest.approx(heard_s, abs=0.13)
        assert heard_s[0] > 0.25 and len(pictures) / 25 - heard_s[1] > 0.25


def test_a_take_in_bad_light_or_with_no_voice_is_asked_for_again_and_old_takes_stay(tmp_path, film, caplog):
    (old := tmp_path / "corpus/sam/hello/7.mov").parent.mkdir(parents=True)
    old.write_text("mine")
    video = film(tmp_path / "camera.mp4", ["hello"] * 3, dimmed=range(40, 60), voiced_from_s=2 * TURN_S)
    with caplog.at_level(logging.INFO, "lipread"), pytest.raises(LipsignError, match="ended after 1 of 2"):
        list(record(tmp_path / "corpus", ["hello"], "sam", 2, video))
    assert "too little light" in caplog.text and "No voice" in caplog.text
    assert caplog.text.count("(1 of 2)") == 3
    assert sorted(path.name for path in old.parent.iterdir()) == ["7.mov", "8.mp4"]
    assert old.read_text() == "mine"
    assert min(frame.grey.mean() for frame in read_frames(old.with_name("8.mp4"))) > 60


def test_recording_refuses_what_would_not_be_read_back(tmp_path, drawn_corpus):
    for text in "../up", "a:b", " ", ".hidden", "x" * 300:
        with pytest.raises(LipsignError, match="cannot name a folder"):
            next(record(tmp_path, [text], "sam", 1, "unused.mp4"))
    (tmp_path / "labels.csv").touch()
    for folder in tmp_path, drawn_corpus / "s0":
        with pytest.raises(LipsignError, match="not laid out as speaker"):
            next(record(folder, ["hello"], "sam", 1, "unused.mp4"))


@pytest.mark.parametrize("listens", [True, False])
def test_each_word_is_read_once_before_the_next_begins(model, speech, listens):
    with Feed(speech, listens=listens, paced=False) as source:
        seen_s = []
        looks = (seen_s.append(look.frame.time_s) or look for look in watch(source))
        read = [(reading, seen_s[-1]) for reading in read_live(model, looks, source.sound)]
    assert [reading.ranked[0][0] for reading, _ in read] == ["goodbye", "hello"]
    for number, (reading, at_s) in enumerate(read, 1):
        assert reading.text or not listens
        assert 0 <= at_s - number * TURN_S < (0.6 if reading.text else 1.0)  # on the video's clock


@pytest.mark.parametrize(
    ("eager", "last_word_s", "doubt", "frame"),
    [(True, 0.3, "", 44), (True, 0.1, "", None), (True, 0.3, "unsure", None), (False, 0.3, "", None)],
)
def test_only_a_sure_reading_with_a_whole_last_word_ends_speech_early(
    speech, eager, last_word_s, doubt, frame
):
    """The mouth moves from frame 36 to 52, and a stand-in model says that its words ended at frame 41."""
    reading = Reading((("go", 0.9),), doubt, 0.9, (Timed("go", 1.64 - last_word_s, 1.64),))
    reader = LiveReader(types.SimpleNamespace(read=lambda *_: reading), lambda *_: None, eager)
    ended = next(look.frame.index for look in watch(read_frames(speech)) if reader.push(look.tracked))
    assert ended == (frame or pytest.approx(52 + 25 * REST_S, abs=2))


def test_speech_that_is_cut_off_from_view_is_not_sure(model, speech):
    frames = (Frame.from_rgb(f.index, f.time_s, f.rgb() * (f.index < 50)) for f in read_frames(speech, 0, 3))
    assert [each.doubt for each in read_live(model, watch(frames), lambda *_: None)] == [
        "the mouth went out of view"
    ]


def test_a_still_face_and_an_empty_room_say_nothing(model, speech):
    face = next(read_frames(speech)).rgb()
    frames = (Frame.from_rgb(n, n / 25, face * (n < 50)) for n in range(70))
    advice = []
    assert not list(read_live(model, watch(frames, advise=advice.append), lambda *_: None))
    assert len(advice) == 1 and "No mouth" in advice[0]


def test_the_microphone_is_put_on_the_cameras_clock(monkeypatch):
    clock = types.SimpleNamespace(monotonic=lambda: 100.0)

    def blocks(rate_hz, block_s):
        """Each sample holds its own time. Listening begins 0.5 s late, and every third block is delayed."""
        for number in range(50):
            clock.monotonic = lambda n=number: 100.5 + (n + 1) * block_s + 0.05 * (n % 3 == 1)
            yield 0.5 + number * block_s + np.arange(round(block_s * rate_hz)) / rate_hz

    monkeypatch.setattr(camera, "_live", lambda _: (frame for frame in [None]))
    monkeypatch.setattr(feed, "microphone", blocks)
    monkeypatch.setattr(feed, "time", clock)
    with Feed(0, listens=True) as source:
        source._microphone._thread.join()
        assert source.sound(0.8, 1.0) == pytest.approx(0.8 + np.arange(3200) / RATE_HZ, abs=1e-4)
        assert source.sound(0.4, 0.6)[[0, 1599, 1600]] == pytest.approx([0, 0, 0.5], abs=1e-4)


def test_without_a_microphone_the_lips_go_on_alone(monkeypatch, caplog):
    def unplugged(*_):
        raise LipsignError("no microphone is working")

    monkeypatch.setattr(camera, "_live", lambda _: (frame for frame in [None]))
    monkeypatch.setattr(feed, "microphone", unplugged)
    with Feed(0, listens=True) as source:
        source._microphone._thread.join()
        assert source.sound(0, 1) is None
    assert "without sound: no microphone" in caplog.text


def test_the_commands_print_and_sign_what_is_said(model, corpus, speech, tmp_path, command):
    path = corpus.parent / "sam.model"
    lines = command("lipread", "live", path, "--camera", speech).stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["goodbye", "hello"]
    options = "--video", speech, "--model", path, "-o", tmp_path / "out.pose", "--json"
    said = json.loads(command("auslan", "say", *options).stdout)
    assert [sentence["gloss"] for sentence in said["sentences"]] == ["GOODBYE", "HELLO"]


def test_the_desk_drafts_what_the_lips_say_and_signs_nothing_unasked(model, speech, tmp_path, film):
    desk = Desk(Signer())
    for video, draft, problem in (film(tmp_path / "still.mp4", []), "", "No speech"), (speech, "goodbye", ""):
        desk.listen(Lips(model, video))
        while desk.state.listening:
            time.sleep(0.02)
            desk.update()
        assert (desk.state.draft, desk.state.problem[:9], desk.signing) == (draft, problem, False)
    desk.close()
