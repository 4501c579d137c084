"""Unsaved edits, written down as they are made, so that they outlive a crash or a kill."""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from auslan_anim.editing.document import Document, text_of
from avcore.errors import LipsignError
from avcore.files import atomic_path
from vocab.signfile import parse_sign

VERSION = 1


class Journal:
    """One running editor's records, a file for each unsaved sign. A lock tells others that it is alive."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unreadable: list[Path] = []
        self._name = secrets.token_hex(6)
        self._records: dict[Document, Path] = {}
        self._lock = self._lock_of(self._name)

    def note(self, document: Document) -> None:
        """Record `document` as it now is; or, if it is saved, forget it."""
        if not document.unsaved:
            self.forget(document)
            return
        record = {
            "version": VERSION,
            "sign": text_of(document.sign),
            "path": document.path and str(document.path),
            "shipped": document.shipped,
            "content": document.content and document.content.decode(),
            "doubts": document.doubts,
        }
        path = self._records.get(document) or self._new_record(document)
        with atomic_path(path, durable=False) as temporary:  # waiting for the disk would slow every edit
            temporary.write_text(json.dumps(record), encoding="utf-8")

    def forget(self, document: Document) -> None:
        if path := self._records.pop(document, None):
            path.unlink(missing_ok=True)

    def adopt(self) -> Iterator[Document]:
        """Take over what editors that died left unsaved. A record that cannot be read is left in place."""
        for name in sorted({path.name.partition("-")[0] for path in self.folder.glob("[!.]*-*.json")}):
            with suppress(Timeout), self._lock_of(name):
                for path in sorted(self.folder.glob(f"{name}-*.json")):
                    try:
                        document = _read(path)
                    except (LipsignError, ValueError, KeyError, TypeError, AttributeError):
                        self.unreadable.append(path)
                    else:
                        path.replace(self._new_record(document))
                        yield document
                with suppress(OSError):
                    (self.folder / f"{name}.lock").unlink()

    def close(self, discard: bool) -> None:
        """Let go of the records: the next editor recovers them, unless they are to be discarded."""
        for document in list(self._records) if discard else ():
            self.forget(document)
        self._lock.release(force=True)
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def _new_record(self, document: Document) -> Path:
        if not self._lock.is_locked:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        self._records[document] = self.folder / f"{self._name}-{secrets.token_hex(6)}.json"
        return self._records[document]

    def _lock_of(self, name: str) -> FileLock:
        return FileLock(self.folder / f"{name}.lock", timeout=0)


def _read(path: Path) -> Document:
    record = json.loads(path.read_text(encoding="utf-8"))
    if record["version"] != VERSION:
        raise LipsignError(f"{path}: was written by another version of lipsign")
    content = record["content"]
    return Document(
        parse_sign(record["sign"]),
        parse_sign(content.removeprefix("\ufeff")) if content else None,
        Path(record["path"]) if record["path"] else None,
        record["shipped"],
        content.encode() if content else None,
        tuple(record["doubts"]),
    )
