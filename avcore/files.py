"""Where lipsign keeps its own files, how text is read, and how outputs are written: whole or not at all."""

import errno
import gzip
import hashlib
import os
import secrets
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from avcore.errors import LipsignError

_WRITING_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


def home() -> Path:
    """The folder of downloaded assets and caches: ``LIPSIGN_HOME``, or else the user's cache folder."""
    return Path(os.environ.get("LIPSIGN_HOME") or user_cache_path("lipsign"))


def data_folder() -> Path:
    """The folder of what the user has made: ``LIPSIGN_DATA``, or else the user's data folder."""
    return Path(os.environ.get("LIPSIGN_DATA") or user_data_path("lipsign", appauthor=False))


def read_text(path: Path | None, most_mb: int) -> str:
    """The UTF-8 text of a file, unpacked if it is named ``.gz``, or of standard input if `path` is None."""
    name = path or "standard input"
    opener = gzip.open if path and path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") if path else nullcontext(sys.stdin.buffer) as stream:
            data = stream.read((most_mb << 20) + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise LipsignError(f"{name}: is not a gzip file, or is damaged") from error
    if len(data) > most_mb << 20:
        raise LipsignError(f"{name}: is past the limit of {most_mb} MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise LipsignError(f"{name}: is not UTF-8 text; save it as UTF-8") from error


def digest_files(paths: Iterable[Path]) -> str:
    """The SHA-256 of the files' contents, in order. Names and dates play no part."""
    whole = hashlib.sha256()
    for path in paths:
        with path.open("rb") as stream:
            whole.update(hashlib.file_digest(stream, "sha256").digest())
    return whole.hexdigest()


@contextmanager
def atomic_path(path: Path | str, *, durable: bool = True) -> Iterator[Path]:
    """Yield a temporary path with the same suffix as `path`, and rename it to `path` on success.

    Missing parent folders are made. On failure an existing file at `path` stays as it was, and on success it
    keeps its permissions. A `durable` file is on the disk before it is renamed, so a power cut leaves the
    old one or the new.
    """
    named = Path(path)
    refuse_overwrite(named)
    path = named.resolve()  # write through a symbolic link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}.part{path.suffix}")
    try:
        yield temporary
        if durable:
            with temporary.open("rb+") as stream:
                os.fsync(stream)
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except OSError as error:
        if error.errno in _WRITING_ERRORS:  # these name the temporary file, or none
            raise OSError(error.errno, os.strerror(error.errno), str(named)) from error
        raise
    finally:
        temporary.unlink(missing_ok=True)


def refuse_overwrite(output: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an `output` that cannot be written or is one of the `inputs`, before work is done for it."""
    if output.is_dir():
        raise LipsignError(f"{output}: is a folder; give the name of a file to write")
    if output.exists() and not output.is_file():
        raise LipsignError(f"{output}: is a device or a pipe; give the name of a file to write")
    if output.exists() and any(source.exists() and output.samefile(source) for source in inputs):
        raise LipsignError(f"{output}: is also an input; choose another name for the output")
    folder = next(parent for parent in output.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise OSError(
            errno.EACCES, f"cannot be written, as {folder} is not a folder that you may write in", str(output)
        )
