"""Write timed words, signs or markers as JSON, WebVTT, a Praat TextGrid or an ELAN file."""

import html
import json
import mimetypes
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from avcore.errors import LipsignError
from avcore.files import atomic_path, refuse_overwrite
from avcore.subtitles import Timed

Tiers = Mapping[str, Sequence[Timed]]


def with_doubts(spans: Sequence[Timed], sure: float) -> list[Timed]:
    """Say in its text that a span is less than `sure`, since only JSON has a place for a confidence."""
    return [
        span if span.confidence >= sure else replace(span, text=f"{span.text} (not sure)") for span in spans
    ]


def check_annotation_path(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an unknown format, or what `refuse_overwrite` does, before any slow work is done for it."""
    if path.suffix.lower() not in _WRITERS:
        raise LipsignError(f"{path}: times are written as .json, .vtt, .TextGrid or .eaf")
    refuse_overwrite(path, inputs)


def write_annotations(path: Path | str, tiers: Tiers, media: Path | None = None) -> None:
    """Write named `tiers` in the format that the suffix of `path` names. ELAN's file links to the `media`."""
    check_annotation_path(Path(path))
    with atomic_path(path) as temporary:
        _WRITERS[Path(path).suffix.lower()](temporary, tiers, media)


def _json(path: Path, tiers: Tiers, media: Path | None) -> None:
    rows = {name: [asdict(span) for span in spans] for name, spans in tiers.items()}
    path.write_text(
        json.dumps({"version": 1, "path": media and str(media), "tiers": rows}, indent=2), "utf-8"
    )


def _vtt(path: Path, tiers: Tiers, media: Path | None) -> None:
    cues = sorted(cue for lane in _lanes(tiers).values() for cue in lane)
    blocks = [
        f"{_clock(start)} --> {_clock(end)}\n{html.escape(text, quote=False)}\n" for start, end, text in cues
    ]
    path.write_text("\n".join(["WEBVTT\n", *blocks]), "utf-8")


def _textgrid(path: Path, tiers: Tiers, media: Path | None) -> None:
    from pympi import TextGrid

    lanes = _lanes(tiers)
    grid = TextGrid(xmax=max((lane[-1][1] for lane in lanes.values() if lane), default=1) / 1000)
    for name, lane in lanes.items():
        tier = grid.add_tier(name.replace('"', '""'))  # pympi escapes texts, but not names
        for start, end, text in lane:
            tier.add_interval(start / 1000, end / 1000, text, check=False)
    grid.to_file(path)


def _elan(path: Path, tiers: Tiers, media: Path | None) -> None:
    from pympi import Eaf

    document = Eaf(author="lipsign")
    document.remove_tier("default")
    if media and (kind := mimetypes.guess_type(media)[0]) and kind.startswith(("video", "audio")):
        relative = Path(os.path.relpath(media.resolve(), path.parent)).as_posix()
        document.add_linked_file(media.resolve().as_uri(), f"./{relative}", kind)
    for name, lane in _lanes(tiers).items():
        document.add_tier(name)
        for start, end, text in lane:
            document.add_annotation(name, start, end, text)
    document.to_file(path)


def _lanes(tiers: Tiers) -> dict[str, list[tuple[int, int, str]]]:
    """One-line texts in whole milliseconds. No tier may overlap itself, so overlaps go to numbered ones."""
    lanes: dict[str, list[tuple[int, int, str]]] = {}
    for name, spans in tiers.items():
        own: list[list[tuple[int, int, str]]] = [[]]
        for span in sorted(spans, key=lambda span: span.start_s):
            start = max(0, round(span.start_s * 1000))
            if all(lane and lane[-1][1] > start for lane in own):
                own.append([])
            free = next(lane for lane in own if not lane or lane[-1][1] <= start)
            free.append((start, max(start + 1, round(span.end_s * 1000)), _one_line(span.text)))
        lanes |= {_one_line(f"{name} {n}" if n > 1 else name): lane for n, lane in enumerate(own, 1)}
    return lanes


def _one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def _clock(time_ms: int) -> str:
    minutes, rest_ms = divmod(time_ms, 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{rest_ms / 1000:06.3f}"


_WRITERS: dict[str, Callable[[Path, Tiers, Path | None], None]] = {
    ".json": _json,
    ".vtt": _vtt,
    ".textgrid": _textgrid,
    ".eaf": _elan,
}
