"""Stored models and cache entries: an ``.npz`` of plain arrays, with a JSON header of kind and version."""

import json
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from avcore.errors import LipsignError
from avcore.files import atomic_path

MOST_BYTES = 512 * 2**20
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    KeyError,
    TypeError,
    RuntimeError,
    MemoryError,
)


@dataclass(frozen=True)
class ArchiveFormat:
    """One kind of stored thing, named as a message would name it, and the version that is written.

    What can be made again need not be `durable`, and is quicker to write.
    """

    kind: str
    version: int
    durable: bool = True

    def save(self, path: Path, settings: dict[str, Any], arrays: dict[str, Any]) -> None:
        """Write JSON-ready `settings` and named `arrays`."""
        header = json.dumps({"kind": self.kind, "version": self.version, "settings": settings})
        with atomic_path(path, durable=self.durable) as temporary, temporary.open("wb") as stream:
            np.savez(stream, header=np.array(header), **arrays)

    def load(self, path: Path) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """The settings and arrays. Nothing is unpickled, and the zip's checksums catch damage."""
        kind, version, settings, arrays = _unpacked(path, self.kind)
        if kind != self.kind:
            raise LipsignError(f"{path}: is a {kind}, not a {self.kind}")
        if version > self.version:
            raise LipsignError(f"{path}: has format version {version}; upgrade lipsign to open it")
        return settings, arrays

    def damaged(self, path: Path) -> LipsignError:
        """The error for a file whose contents make no sense."""
        return _damaged(path, self.kind)


def stored_kind(path: Path, expected: str) -> str:
    """The kind of thing that a file holds. An error says that it is not the `expected` one."""
    return _unpacked(path, expected)[0]


def _unpacked(path: Path, expected: str) -> tuple[str, int, dict[str, Any], dict[str, np.ndarray]]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise LipsignError(f"{path}: is past the limit of {MOST_BYTES >> 20} MB for a {expected}")
            arrays = {
                name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name), allow_pickle=False)
                for name in archive.namelist()
            }
        header = json.loads(arrays.pop("header").item())
        return str(header["kind"]), int(header["version"]), dict(header["settings"]), arrays
    except _DAMAGE as error:
        raise _damaged(path, expected) from error


def _damaged(path: Path, expected: str) -> LipsignError:
    return LipsignError(f"{path}: is not a {expected}, or is damaged")
