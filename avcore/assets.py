"""Third-party models and meshes, taken from their makers' pinned wheels on first use."""

import hashlib
import logging
import subprocess
import sys
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from avcore.errors import LipsignError
from avcore.files import digest_files, home

log = logging.getLogger(__name__)

# Only data is taken from a wheel, so every platform asks for the same file and one hash serves all.
_ONE_BUILD = (
    "--only-binary=:all:",
    "--python-version=3.11",
    "--implementation=cp",
    "--abi=cp311",
    "--platform=manylinux_2_28_x86_64",
)
_DIGEST = ".sha256"
_checked: set[Path] = set()


def made_once(name: str, make: Callable[[Path], None]) -> Path:
    """The asset folder called `name`. If it is absent or damaged, `make` fills it: whole, and in one process.

    `make` may use the parent of the folder that it is given as scratch space.
    """
    folder = home() / "assets" / name
    if folder not in _checked and not _is_whole(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), TemporaryDirectory(dir=folder.parent, prefix=".fetch") as scratch:
            if not _is_whole(folder):
                staged = Path(scratch, "staged")
                staged.mkdir()
                make(staged)
                (staged / _DIGEST).write_text(_digest(staged))
                if folder.exists():
                    folder.rename(Path(scratch, "damaged"))
                staged.rename(folder)
    _checked.add(folder)
    return folder


def _digest(folder: Path) -> str:
    # Hidden files are ours or a file manager's.
    return digest_files(sorted(path for path in folder.rglob("[!.]*") if path.is_file()))


def _is_whole(folder: Path) -> bool:
    """A network with one flipped bit would still load, and give wrong answers."""
    return (folder / _DIGEST).is_file() and (folder / _DIGEST).read_bytes() == _digest(folder).encode()


@dataclass(frozen=True)
class Wheel:
    """A pinned wheel, and `members`: shell patterns for the files that are wanted from it."""

    name: str
    version: str
    sha256: str
    members: tuple[str, ...]

    def unpacked(self) -> Path:
        """The folder that holds the wanted files under their paths in the wheel. Fetches them if absent."""
        contents = hashlib.sha256(repr((self.sha256, self.members)).encode()).hexdigest()[:8]
        return made_once(f"{self.name}-{self.version}-{contents}", self._fetch)

    def _fetch(self, folder: Path) -> None:
        log.info("Fetching data from %s %s (once only)", self.name, self.version)
        wheel = self._download(folder.parent)
        with wheel.open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != self.sha256:
                raise LipsignError(f"{wheel.name}: the download has the wrong SHA-256; try again")
        with zipfile.ZipFile(wheel) as archive:
            wanted = [n for n in archive.namelist() if any(fnmatch(n, p) for p in self.members)]
            archive.extractall(folder, wanted)

    def _download(self, into: Path) -> Path:
        pinned = f"{self.name}=={self.version}"
        pip = [sys.executable, "-I", "-m", "pip", "download", "--quiet", "--no-deps", "--no-input"]
        run = subprocess.run([*pip, *_ONE_BUILD, "--dest", into, pinned], capture_output=True, text=True)
        if run.returncode:
            cause = run.stderr.strip().rpartition("\n")[2]
            raise LipsignError(
                f"could not download {pinned} ({cause}); connect to the network once, "
                "or set LIPSIGN_HOME to a copy of that folder from a machine that has it"
            )
        return next(into.glob("*.whl"))
