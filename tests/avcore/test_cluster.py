"""A real scheduler and worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from avcore import cluster
from avcore.batch import Batch
from avcore.errors import LipsignError
from avcore.landmarks.network import MEDIAPIPE

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_for(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("the cluster never got that far")


@pytest.fixture
def dask(tmp_path):
    """A scheduler's `address` and `process`, and its two `workers`, which no nanny would restart."""

    def start(*arguments):
        program, quiet = Path(sys.executable).with_name("dask"), subprocess.DEVNULL
        return subprocess.Popen(
            [program, *map(str, arguments), *LOOPBACK], cwd=tmp_path, stdout=quiet, stderr=quiet
        )

    note = tmp_path / "scheduler.json"
    processes = [start("scheduler", "--port", 0, "--scheduler-file", note)]
    try:
        processes += [
            start("worker", "--scheduler-file", note, "--nthreads", 1, "--no-nanny") for _ in range(2)
        ]
        wait_for(lambda: note.exists() and note.read_text().endswith("}"))
        yield SimpleNamespace(
            address=json.loads(note.read_text())["address"], process=processes[0], workers=processes[1:]
        )
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_an_evaluation_that_loses_a_worker_midway_equals_the_local_one(dask, command, corpora, tmp_path):
    rows = [
        f"{take},{word}"
        for word in ("one", "four", "six")
        for take in sorted((corpora / "digits/s1" / word).iterdir())[:30]
    ]
    (tmp_path / "takes.csv").write_text("\n".join(["path,text", *rows]))
    home = tmp_path / "home"
    home.mkdir()
    (home / "assets").symlink_to(MEDIAPIPE.unpacked().parent)
    evaluate = ("lipread", "eval", tmp_path / "takes.csv", "--json")

    def tracked():
        return len(list(home.glob("mouths/*/[!.]*.npz")))

    with ThreadPoolExecutor() as pool:
        remote = pool.submit(
            command, *evaluate, "--cluster", dask.address, env=os.environ | {"LIPSIGN_HOME": str(home)}
        )
        wait_for(lambda: tracked() >= 10 or remote.done())
        dask.workers[0].kill()
        assert tracked() < len(rows)
    local = json.loads(command(*evaluate, "--no-cache").stdout)
    assert json.loads(remote.result().stdout) == local
    assert local["n"] == len(rows) and not local["failed"]


def test_the_workers_do_the_work_and_a_lost_scheduler_is_named(dask):
    results = Batch(cluster=dask.address).map(
        lambda wait_s: time.sleep(wait_s) or os.getpid(), [0, 60, 60], ""
    )
    assert next(results) in [worker.pid for worker in dask.workers]
    dask.process.terminate()
    with pytest.raises(LipsignError, match="lost the scheduler"):
        next(results)


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_S", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(LipsignError, match="no Dask scheduler answers"):
            list(Batch(cluster=f"127.0.0.1:{unused.getsockname()[1]}").map(abs, [1], ""))
