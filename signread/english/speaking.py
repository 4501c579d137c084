"""Say English aloud or into a WAV file, through another program: Piper, or the system's own speech."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from avcore.errors import LipsignError
from avcore.files import atomic_path

_PLAYERS = ("paplay", "aplay", "afplay")
_WAV_HEADER_BYTES = 44


def write_speech(text: str, path: Path, voice: Path | None = None) -> None:
    """Write `text` as a WAV file, in the Piper `voice` (an .onnx file) or else the system's."""
    if path.suffix.lower() != ".wav":
        raise LipsignError(f"{path}: speech is written as WAV; give a name that ends in .wav")
    with atomic_path(path) as temporary:
        command = [*_piper(voice), temporary] if voice else [*_system(), temporary]
        complaint = _run(command, text)
        # eSpeak exits 0 when the disk fills, so check that there was room for more.
        with temporary.open("ab", buffering=0) as stream:
            size = stream.tell()
            stream.write(b"\0")
            stream.truncate(size)
        if size <= _WAV_HEADER_BYTES:
            raise LipsignError(f"{Path(command[0]).name} made no speech: {complaint or 'it gave no reason'}")


def say_aloud(text: str, voice: Path | None = None) -> None:
    """Say `text` through the loudspeaker, and return when it has been said."""
    player = next(filter(None, map(shutil.which, _PLAYERS)), None)
    if player:
        with tempfile.TemporaryDirectory() as folder:
            write_speech(text, path := Path(folder, "speech.wav"), voice)
            _run([player, path], "")
    elif voice:
        raise LipsignError(f"playing Piper's speech needs one of {', '.join(_PLAYERS)}; or write it with -o")
    elif "error" in _run(_system()[:-1], text):  # eSpeak exits 0 when it finds no sound card
        raise LipsignError("no loudspeaker is working; write the speech to a file with -o")


def _piper(voice: Path) -> list[str | Path]:
    if not voice.is_file():
        raise LipsignError(f"{voice}: no such voice; give the .onnx file of a Piper voice")
    if not (program := shutil.which("piper")):
        raise LipsignError("a voice needs the program piper: install it with 'pipx install piper-tts'")
    return [program, "--model", voice.resolve(), "--output_file"]


def _system() -> list[str | Path]:
    """The command, whose last word takes the file to write."""
    if program := shutil.which("espeak-ng"):
        return [program, "-v", "en-gb", "-s", "160", "-b", "1", "--stdin", "-w"]
    if program := shutil.which("say"):
        return [program, "--data-format=LEI16@22050", "-o"]
    raise LipsignError("speaking needs espeak-ng (sudo apt install espeak-ng), or Piper and --voice")


def _run(command: list[str | Path], text: str) -> str:
    """Run a program with `text` as its input, and give the last line that it complained."""
    # Each of the programs takes [[...]] for phonemes or commands, and eSpeak takes control codes too.
    plain = " ".join(re.sub(r"[\[\]\x00-\x1f]", " ", text).split())
    done = subprocess.run(command, input=plain.encode(), capture_output=True)
    complaint = "".join(done.stderr.decode(errors="replace").strip().splitlines()[-1:])
    if done.returncode:
        raise LipsignError(f"{Path(command[0]).name} failed: {complaint or f'status {done.returncode}'}")
    return complaint
