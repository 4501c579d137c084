"""A corpus laid out as ``[speaker/]label/take``."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from avcore.corpora.corpus import Corpus, Kinds, Problem, Take, tidy_name
from avcore.video.folders import PICTURE_SUFFIXES, natural_order, numbered_pictures
from avcore.video.read import is_video

# A file so named is meant as a take, and counts as a failure if it cannot be read. Others are probed.
VIDEO_SUFFIXES = frozenset(
    f".{name}"
    for name in "mp4 m4v mov mkv webm avi mpg mpeg wmv flv 3gp ts mts ogv".split()  # noqa: SIM905
)
_ENDINGS = {
    Kinds.VIDEO: tuple(VIDEO_SUFFIXES),
    Kinds.SOUND: (".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus", ".aac", ".aif", ".aiff"),
    Kinds.POSE: (".pose",),
    Kinds.TABLE: (".csv", ".csv.gz", ".tsv", ".tsv.gz"),
    Kinds.STILL: tuple(PICTURE_SUFFIXES),
}
# What file managers and archivers leave behind, besides hidden files.
_LITTER = {"thumbs.db", "desktop.ini", "__macosx"}
# These time the words of the take beside them.
_TIMINGS = {".vtt", ".srt"}
_DEEPEST = 3


def visible(folder: Path) -> list[Path]:
    """What a person sees in `folder`, in the order that they expect."""
    paths = (p for p in folder.iterdir() if not p.name.startswith(".") and p.name.lower() not in _LITTER)
    return sorted(paths, key=lambda path: (natural_order(path.name), path.name))


def read_tree(root: Path, kinds: Kinds) -> Corpus:
    """The takes under `root`. Whether there is a speaker level follows from where most of them lie."""
    found = list(_walk(root, 1, kinds))
    strays = [item for item in found if isinstance(item, Problem)]
    names = {path: path.relative_to(root).parts[:-1] for path in found if isinstance(path, Path)}
    depths = Counter(len(folders) for folders in names.values())
    with_speakers = depths[2] > depths[1]
    takes = []
    for path, folders in names.items():
        if len(folders) == 1 + with_speakers:
            takes.append(Take(path, tidy_name(folders[-1]), tidy_name(folders[0]) if with_speakers else ""))
        else:
            strays.append(Problem(path, f"not at {'speaker/' * with_speakers}label/take like the rest"))
    return Corpus(root, tuple(takes), tuple(strays))


def kind_of(path: Path) -> Kinds | None:
    """What a file's name says that it is."""
    return next((kind for kind, endings in _ENDINGS.items() if path.name.lower().endswith(endings)), None)


def _walk(folder: Path, depth: int, kinds: Kinds) -> Iterator[Path | Problem]:
    entries = visible(folder)
    if not entries:
        yield Problem(folder, "the folder is empty")
    for path in entries:
        if path.suffix.lower() in _TIMINGS:
            continue
        if not path.is_dir():
            kind = kind_of(path) or (Kinds.VIDEO if Kinds.VIDEO in kinds and is_video(path) else None)
            wanted = " or ".join(str(each.name).lower() for each in kinds)
            yield path if kind and kind in kinds else Problem(path, f"not a {wanted}")
        elif depth > 1 and Kinds.VIDEO in kinds and _holds_frames(path, kinds):
            yield path
        elif depth < _DEEPEST:
            yield from _walk(path, depth + 1, kinds)
        else:
            yield Problem(path, "holds no numbered frames, and lies too deep to be a label")


def _holds_frames(folder: Path, kinds: Kinds) -> bool:
    holds_takes = any(path.is_dir() or kind_of(path) in tuple(kinds) for path in visible(folder))
    return not holds_takes and bool(numbered_pictures(folder))
