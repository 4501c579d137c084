"""Write features for other tools: NumPy arrays, or HTK parameter files with a script and a label file."""

import csv
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from anyascii import anyascii

from avcore.batch import Batch
from avcore.corpora import Problem, Take, read_corpus
from avcore.errors import LipsignError, unknown_name
from avcore.files import atomic_path, refuse_overwrite
from lipread.features import RATE_HZ
from lipread.preparation import Prepared, kinds_for, prepare
from lipread.settings import Modality, Region
from lipread.utterance import Frontend

SUFFIXES = (".npy", ".htk")
INDEX, SCRIPT, LABELS = "index.csv", "features.scp", "words.mlf"
INDEX_VERSION = 1
_INDEX_COLUMNS = ("file", "text", "speaker", "source", "start_s", "frames", "rate_hz", "version")
_HTK_USER, _HTK_UNITS_PER_S = 9, 10_000_000


@dataclass(frozen=True)
class Written:
    """A take's file, which holds a `shape` of (frames, features) from `start_s` in the take's recording."""

    path: Path
    take: Take
    start_s: float
    shape: tuple[int, ...]


def export_take(
    source: Path | str, output: Path | str, frontend: Frontend, region: Region, batch: Batch
) -> Written:
    """Write the features of one recording to the file `output`."""
    _check_suffix(output := Path(output))
    refuse_overwrite(output, [Path(source)])
    prepared = _prepare([Take(Path(source))], frontend, region, batch)
    if prepared.problems:
        raise LipsignError(f"{output} was not written")  # the cause has been logged
    return _write_take(prepared, 0, output)


def export_corpus(
    corpus: Path | str, folder: Path | str, suffix: str, frontend: Frontend, region: Region, batch: Batch
) -> tuple[list[Written], list[Problem]]:
    """Write a file a take into `folder`, with an `INDEX`; for HTK, also a `SCRIPT` and `LABELS`."""
    folder = Path(folder)
    _check_suffix(folder / f"take{suffix}")
    refuse_overwrite(folder / INDEX, [Path(corpus)])
    takes = read_corpus(corpus, kinds_for(frontend.modality)).takes
    prepared = _prepare(takes, frontend, region, batch)
    # HTK finds a file's labels by its bare name, so each is numbered, and has nothing that needs quoting.
    names = [
        f"{n:05}_{re.sub('[^A-Za-z0-9]+', '_', anyascii(t.path.stem))[:80]}" for n, t in enumerate(takes)
    ]
    written = [
        _write_take(prepared, number, folder / f"{name}{suffix}")
        for number, name in enumerate(names)
        if number not in prepared.problems
    ]
    if not written:
        raise LipsignError(f"{corpus}: no take could be used")
    with (
        atomic_path(folder / INDEX) as temporary,
        temporary.open("w", encoding="utf-8", newline="") as stream,
    ):
        csv.writer(stream).writerows([_INDEX_COLUMNS, *map(_index_row, written)])
    if suffix == ".htk":
        lists = {SCRIPT: (each.path.name for each in written), LABELS: _master_labels(written)}
        for name, lines in lists.items():
            with atomic_path(folder / name) as temporary:
                temporary.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return written, list(prepared.problems.values())


def write_features(path: Path | str, frames: np.ndarray) -> None:
    """Write (frames, features) at `RATE_HZ` as 32-bit floats, in the format that the suffix names."""
    suffix = _check_suffix(Path(path))
    with atomic_path(path, durable=False) as temporary, temporary.open("wb") as stream:
        if suffix == ".npy":
            np.save(stream, frames.astype(np.float32))
        else:
            period = round(_HTK_UNITS_PER_S / RATE_HZ)
            stream.write(struct.pack(">iihh", len(frames), period, 4 * frames.shape[1], _HTK_USER))
            stream.write(frames.astype(">f4").tobytes())


def _check_suffix(path: Path) -> str:
    if (suffix := path.suffix.lower()) not in SUFFIXES:
        raise LipsignError(f"{path}: {unknown_name('feature format', suffix, SUFFIXES)}")
    return suffix


def _prepare(takes: Sequence[Take], frontend: Frontend, region: Region, batch: Batch) -> Prepared:
    prepared = prepare(takes, region, frontend, batch)
    mute = prepared.tracks.keys() - prepared.sounds.keys() if frontend.modality == Modality.BOTH else ()
    return prepared.without(dict.fromkeys(mute, "has no sound"))


def _write_take(prepared: Prepared, number: int, path: Path) -> Written:
    take, track = prepared.takes[number], prepared.tracks.get(number)
    write_features(path, frames := prepared.frontend.frames(track, prepared.sounds.get(number)))
    return Written(path, take, float(track.times_s[0]) if track else take.start_s, frames.shape)


def _index_row(each: Written) -> tuple[object, ...]:
    take, timing = each.take, (f"{each.start_s:.3f}", each.shape[0], f"{RATE_HZ:g}")
    return each.path.name, take.text, take.speaker, take.path, *timing, INDEX_VERSION


def _master_labels(written: Sequence[Written]) -> Iterator[str]:
    """The lines of a master label file: each take's words, with their times where the corpus gives them."""
    yield "#!MLF!#"
    for each in written:
        yield f'"*/{each.path.stem}.lab"'
        for word in each.take.words:
            times_s = np.clip(
                [word.start_s - each.start_s, word.end_s - each.start_s], 0, each.shape[0] / RATE_HZ
            )
            start, end = np.rint(times_s * _HTK_UNITS_PER_S).astype(int)
            yield f"{start} {end} {_htk_string(word.text)}"
        yield from () if each.take.words else map(_htk_string, each.take.text.split())
        yield "."


def _htk_string(word: str) -> str:
    """Unquoted, a word that began with a digit would be read as a time."""
    if re.fullmatch("[A-Za-z]+", word):
        return word
    return '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
