"""Start points that were placed by hand, as a table with a row a point."""

import math
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from avcore.errors import LipsignError, unknown_name
from avcore.files import atomic_path
from avcore.tables import column_name, read_table
from lipread.tracking.starts import START_NAMES, StartPoints

STARTS_VERSION = 1
_COLUMNS = ("frame", "point", "x_px", "y_px")
_FURTHEST = 1e6


def write_starts(path: Path | str, starts: Mapping[int, StartPoints]) -> None:
    """Write the start points of each frame number."""
    rows = [
        f"{frame},{name},{x_px:.2f},{y_px:.2f},{STARTS_VERSION}\n"
        for frame in sorted(starts)
        for name, (x_px, y_px) in zip(START_NAMES, starts[frame].points_px, strict=True)
    ]
    with atomic_path(path) as temporary:
        temporary.write_text("".join([",".join(_COLUMNS), ",version\n", *rows]), encoding="utf-8")


def read_starts(path: Path | str) -> dict[int, StartPoints]:
    """The start points of each frame that has them, by its number."""
    frames: dict[int, dict[str, tuple[float, float]]] = defaultdict(dict)
    for line, row in read_table(Path(path), _COLUMNS, ("version",)):
        where, name = f"{path}, line {line}", column_name(row["point"])
        if row["version"] and _number(row["version"], where) > STARTS_VERSION:
            raise LipsignError(f"{where}: has format version {row['version']}; upgrade lipsign to open it")
        frame, x_px, y_px = (_number(row[column], where) for column in ("frame", "x_px", "y_px"))
        if frame < 0 or not frame.is_integer():
            raise LipsignError(f"{where}: {row['frame']!r} is not a frame's number, counted from 0")
        if name not in START_NAMES:
            raise LipsignError(f"{where}: {unknown_name('point', row['point'], START_NAMES)}")
        if name in frames[int(frame)]:
            raise LipsignError(f"{where}: frame {frame:g} has {name} twice")
        frames[int(frame)][name] = x_px, y_px
    return {frame: _start(points, f"{path}, frame {frame}") for frame, points in frames.items()}


def _number(cell: str, where: str) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        value = math.nan
    if not abs(value) < _FURTHEST:
        raise LipsignError(f"{where}: {cell!r} is not a number under a million")
    return value


def _start(points: Mapping[str, tuple[float, float]], where: str) -> StartPoints:
    if missing := [name for name in START_NAMES if name not in points]:
        raise LipsignError(f"{where}: lacks {', '.join(missing)}")
    try:
        return StartPoints(np.array([points[name] for name in START_NAMES]))
    except LipsignError as error:
        raise LipsignError(f"{where}: {error}") from error
