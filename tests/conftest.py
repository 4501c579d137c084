import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from avcore.windows import start_application

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_signs_of_the_users_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LIPSIGN_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def corpora():
    """The folder of real data, which is not part of the project."""
    folder = os.environ.get("LIPSIGN_CORPORA")
    if not folder:
        pytest.skip("needs real data: set LIPSIGN_CORPORA to the folder that holds it")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def command():
    """Run an installed command as a user would, and check its exit status."""

    def run(name, *arguments, status=0, **options):
        program = Path(sys.executable).with_name(name)
        done = subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def display():
    """Start Xvfb for this process and its children, so that they neither need nor disturb a desktop."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb: sudo apt install xvfb")
    reading, writing = os.pipe()
    # -terminate ends the server with its last client. Stopping it sooner would make Qt abort this process.
    options = ["-displayfd", str(writing), "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-terminate"]
    quiet = subprocess.DEVNULL
    subprocess.Popen(["Xvfb", *options], pass_fds=[writing], stdin=quiet, stdout=quiet, stderr=quiet)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{number}")
        patch.setenv("QT_QPA_PLATFORM", "xcb")
        patch.delenv("WAYLAND_DISPLAY", raising=False)
        interrupt = signal.getsignal(signal.SIGINT)
        start_application()  # the client that keeps the server alive
        signal.signal(signal.SIGINT, interrupt)
        yield f":{number}"


@pytest.fixture(scope="session")
def qapp(display):
    """In place of pytest-qt's own, so that `qtbot` drives the application that users get."""
    return start_application()
