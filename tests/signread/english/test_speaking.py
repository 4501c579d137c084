import shutil
import wave

import pytest

from avcore.errors import LipsignError
from signread.english.speaking import say_aloud, write_speech

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


def seconds(path):
    with wave.open(str(path)) as sound:
        return sound.getnframes() / sound.getframerate()


def mock_program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@needs_espeak
def test_text_is_spoken_and_never_obeyed(tmp_path):
    write_speech("version", tmp_path / "plain.wav")
    for text in "--version", "[[version]]", "\x01version":
        write_speech(text, tmp_path / "odd.wav")
        assert seconds(tmp_path / "odd.wav") == pytest.approx(seconds(tmp_path / "plain.wav"), abs=0.15)
    write_speech("Where is your passport, and where is your ticket?", tmp_path / "long.wav")
    assert seconds(tmp_path / "long.wav") > 2 * seconds(tmp_path / "plain.wav") > 0.5


def test_piper_gets_the_text_on_its_input_and_the_player_its_file(tmp_path, monkeypatch):
    cat = shutil.which("cat")
    mock_program(tmp_path, "piper", f'{cat} "$2" - > "$4"')
    mock_program(tmp_path, "aplay", f'{cat} "$1" > "{tmp_path}/played"')
    (voice := tmp_path / "voice.onnx").write_text("v" * 50)
    monkeypatch.setenv("PATH", str(tmp_path))
    say_aloud("It costs $60; `now`.\nYes.", voice)
    assert (tmp_path / "played").read_text() == "v" * 50 + "It costs $60; `now`. Yes."


def test_a_failure_is_named_and_leaves_the_old_file(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (old := tmp_path / "old.wav").write_text("old")
    with pytest.raises(LipsignError, match="needs espeak-ng"):
        write_speech("Yes.", old)
    with pytest.raises(LipsignError, match="needs the program piper"):
        write_speech("Yes.", old, voice=old)
    mock_program(tmp_path, "espeak-ng", "echo 'no voices' >&2")
    with pytest.raises(LipsignError, match="made no speech: no voices"):
        write_speech("Yes.", old)
    with pytest.raises(LipsignError, match=r"ends in \.wav"):
        write_speech("Yes.", tmp_path / "speech.mp3")
    assert old.read_text() == "old"
