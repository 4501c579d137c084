"""A disk cache of arrays, keyed on what a take holds and on the code and settings that made them."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.files import digest_files, home
from avcore.video.folders import numbered_pictures

_ENTRY = ArchiveFormat("cache entry", 1, durable=False)


def digest_code(*modules: str) -> str:
    """A digest of these modules or packages, and of the libraries that decode video and run networks.

    A cache that is named for the code that fills it never meets an entry from before a change.
    """
    origins = [Path(str(spec and spec.origin)) for spec in map(find_spec, modules)]
    sources = [
        file
        for origin in origins
        for file in (sorted(origin.parent.rglob("*.py")) if origin.name == "__init__.py" else [origin])
    ]
    return " ".join([digest_files(sources), cv2.__version__, version("av"), version("ai-edge-litert")])


def digest_content(path: Path) -> str:
    """The digest of a video file, or of the frames in a folder."""
    return digest_files(numbered_pictures(path) if path.is_dir() else [path] if path.is_file() else [])


@dataclass(frozen=True)
class Cache:
    """Entries in one folder, which can be deleted at any time and shared by runs that overlap."""

    folder: Path

    @classmethod
    def named(cls, name: str, *settings: object) -> "Cache":
        """The cache, in lipsign's home, of the results of one job under these `settings`."""
        return cls(home() / name / _hashed(repr(settings))[:16])

    def get(self, key: str) -> dict[str, np.ndarray] | None:
        """The arrays stored under `key`; None if there are none or they are damaged."""
        with suppress(OSError, LipsignError):
            return _ENTRY.load(self.folder / f"{_hashed(key)}.npz")[1]
        return None

    def put(self, key: str, arrays: dict[str, np.ndarray]) -> None:
        """Store `arrays`. A full or read-only disk costs only speed."""
        with suppress(OSError):
            _ENTRY.save(self.folder / f"{_hashed(key)}.npz", {}, arrays)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
