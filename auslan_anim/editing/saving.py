"""Putting a document on disk, in such a way that nothing already there is lost."""

from itertools import count
from pathlib import Path

from auslan_anim.editing.document import Document
from auslan_anim.editing.splice import spliced
from avcore.errors import LipsignError
from avcore.files import atomic_path
from vocab.dictionary import file_name, key_of
from vocab.sign import Sign
from vocab.signfile import MOST_BYTES, SignError, load_sign, sign_text

# Dictionaries pass over hidden folders.
BIN = ".deleted"


class ChangedOnDiskError(LipsignError):
    """Saving would overwrite what something else wrote."""


def save(document: Document, folder: Path, overwrite: bool = False) -> None:
    """Write `document` into the user's `folder`. With `overwrite`, another's changes go to the bin."""
    sign, old = document.sign, None if document.shipped else document.path
    text = spliced(document.content.decode(), sign) if document.content else sign_text(sign)
    if len(content := text.encode()) > MOST_BYTES:
        raise LipsignError(f"{sign.gloss} would be larger than {MOST_BYTES // 1024} kB; shorten its notes")
    # A file that is named after its sign follows a change of name.
    follows = old and document.saved and old.name == file_name(document.saved) != file_name(sign)
    path = old if old and not follows else _free_path(old.parent if old else folder, sign)
    theirs = [old] if old and document.changed_on_disk and old.exists() else []
    theirs += [path] if path != old and path.exists() else []
    if theirs and not overwrite:
        raise ChangedOnDiskError(f"{theirs[0]} was changed by something else while you were editing it")
    for each in theirs:
        copy_to_bin(each, folder)
    write(path, content)
    if old and old != path:
        old.unlink(missing_ok=True)
    document.saved, document.path, document.content, document.shipped = sign, path, content, False


def write(path: Path, content: bytes) -> None:
    with atomic_path(path) as temporary:
        temporary.write_bytes(content)


def private_folder(folder: Path) -> Path:
    """Make a folder that git passes over, so that sharing the signs around it does not share it too."""
    if not folder.exists():
        write(folder / ".gitignore", b"*\n")
    return folder


def copy_to_bin(path: Path, folder: Path) -> None:
    """Keep a copy of a file that is about to be deleted or overwritten."""
    names = (private_folder(folder / BIN) / f"{path.stem}.{n}{path.suffix}" for n in count(1))
    write(next(name for name in names if not name.exists()), path.read_bytes())


def _free_path(folder: Path, sign: Sign) -> Path:
    """The file for `sign`, passing over any of that name that is broken or holds another sign."""
    first = folder / file_name(sign)
    names = (first.with_stem(f"{first.stem}~{n}") if n > 1 else first for n in count(1))
    return next(path for path in names if not path.exists() or _holds(path, sign))


def _holds(path: Path, sign: Sign) -> bool:
    try:
        return key_of(load_sign(path)) == key_of(sign)
    except (SignError, OSError):
        return False
