"""Writing commands on a full disk and killed midway, runs that share a cache, and input past the limits."""

import gzip
import json
import os
import resource
import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from avcore.landmarks.network import MEDIAPIPE

PACKAGES = {"lipread": "lipread", "auslan": "auslan_anim", "signread": "signread"}
WRITERS = {
    "a.html": "lipread eval digits --report",
    "a.model": "lipread train digits -o",
    "adapted.model": "lipread adapt digits.model digits -o",
    "a.eaf": "lipread read digits.model take.mp4 -o",
    "a.csv": "lipread track take.mp4 -o",
    "a.htk": "lipread features take.mp4 -o",
    "a.mp4": "auslan say Hello --size 160x120 -o",
    "a.glb": "auslan play HELLO -o",
    "signs.model": "signread train libras -o",
    "a.pose": "signread pose take.mp4 -o",
}


def limited(limits, arguments, folder, setup="pass"):
    """Run a command under resource `limits`."""
    name, *rest = map(str, arguments)
    caps = "; ".join(f"resource.setrlimit({kind}, ({cap}, {cap}))" for kind, cap in limits.items())
    code = f"import resource, signal; from {PACKAGES[name]}.cli import main; {caps}; {setup}; main()"
    return subprocess.run(
        [sys.executable, "-B", "-c", code, *rest], cwd=folder, capture_output=True, text=True
    )


@pytest.mark.parametrize("name", WRITERS)
def test_an_earlier_output_survives_a_full_disk_and_a_kill_midway(name, samples, command, tmp_path):
    output = tmp_path / name
    arguments = [*WRITERS[name].split(), output]
    command(*arguments, cwd=samples)
    earlier = output.read_bytes()
    half_way = {resource.RLIMIT_FSIZE: len(earlier) // 2, resource.RLIMIT_CORE: 0}

    full = limited(half_way, arguments, samples)
    assert full.returncode == 1 and "Traceback" not in full.stderr, full.stderr
    assert full.stderr.splitlines()[-1].startswith(f"error: {output}: "), full.stderr
    assert list(tmp_path.iterdir()) == [output] and output.read_bytes() == earlier

    # With its usual action back, the signal for a file past the limit kills the process as it writes.
    killed = limited(half_way, arguments, samples, "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)")
    assert killed.returncode == -signal.SIGXFSZ, killed.stderr
    assert output.read_bytes() == earlier


def test_speech_that_a_full_disk_cut_short_is_not_kept(tmp_path, monkeypatch):
    """The mock does as eSpeak does, which cannot itself start under a limit on files."""
    mock = tmp_path / "espeak-ng"
    mock.write_text('#!/bin/bash\ntrap "" XFSZ\nhead -c 9000 /dev/zero > "${!#}"\nexit 0\n')
    mock.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    line = "signread translate --gloss HELLO -o a.wav"
    assert "error: a.wav: " in limited({resource.RLIMIT_FSIZE: 4096}, line.split(), tmp_path).stderr
    assert list(tmp_path.iterdir()) == [mock]


def test_runs_that_share_a_cache_agree_even_when_it_is_damaged(samples, command, tmp_path):
    (tmp_path / "assets").symlink_to(MEDIAPIPE.unpacked().parent)

    def evaluate(_=None):
        home = os.environ | {"LIPSIGN_HOME": str(tmp_path)}
        return json.loads(command("lipread", "eval", "digits", "--json", cwd=samples, env=home).stdout)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(evaluate, range(2))
    entries = sorted(tmp_path.glob("mouths/*/*"))
    assert len(entries) == first["n"]
    for number, entry in enumerate(entries):
        data = entry.read_bytes()
        middle = len(data) // 2
        entry.write_bytes(data[:middle] if number % 2 else data[:middle] + b"\xaa" * 64 + data[middle + 64 :])
    assert first == second == evaluate()


def sparse(path):
    with path.open("wb") as stream:
        stream.truncate(8 << 30)


def packed(path):
    path.write_bytes(gzip.compress(b"0,0\n" * 2**22) * 500)


def zipped(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.npy", "w") as member,
    ):
        for _ in range(33):
            member.write(bytes(2**24))


def text(content):
    return lambda path: path.write_text(content)


ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
PAST_THE_LIMITS = [
    ("lipread eval {}", "a.csv", sparse, "limit"),
    ("lipread read {} a.mp4", "a.model", zipped, "limit"),
    ("lipread eval digits --grammar {}", "a.jsgf", sparse, "limit"),
    (
        "lipread eval digits --grammar {}",
        "a.jsgf",
        text("#JSGF V1.0; grammar a; public <a> = " + "(" * 9999),
        "deep|limit",
    ),
    ("auslan say -o a.mp4 --file {}", "a.txt", sparse, "limit"),
    ("auslan phrases {}", "a.yaml", sparse, "limit"),
    ("auslan phrases {}", "a.yaml", text("[" * 99_999), "nest"),
    ("auslan dict import {} --into out", "a.sigml", sparse, "limit"),
    (
        "auslan dict import {} --into out",
        "a.sigml",
        text(f'<!DOCTYPE a [<!ENTITY e0 "a">{ENTITIES}]><a>&e9;</a>'),
        "entities",
    ),
    ("signread markers {}", "a.csv.gz", packed, "limit"),
    ("signread markers {}", "a.pose", sparse, "limit"),
]


@pytest.mark.parametrize(
    ("line", "name", "make", "cause"), PAST_THE_LIMITS, ids=lambda v: v if isinstance(v, str) else ""
)
def test_input_past_a_limit_is_refused_in_little_memory_and_time(line, name, make, cause, tmp_path):
    make(tmp_path / name)
    caps = {resource.RLIMIT_DATA: 1 << 30, resource.RLIMIT_CPU: 20}
    one_thread = "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'"  # each would reserve its own buffers
    done = limited(caps, line.format(name).split(), tmp_path, one_thread)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert any(word in done.stdout + done.stderr for word in cause.split("|")), done.stderr
