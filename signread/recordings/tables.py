"""Know the columns of a table by their names: OpenFace's, named points, and gloves."""

import math
from collections.abc import Sequence

import numpy as np

from avcore.errors import LipsignError
from avcore.tables import column_name
from signread.recordings.head import head_track
from signread.recordings.numbers import Numbers, parse_numbers
from signread.recordings.points import BODY_POINTS, GLOVE_CHANNELS, HAND_POINTS, SIDES
from signread.recordings.recording import SHAPES, Recording, frames_between

_CLOCKS = {"time_s": 1.0, "timestamp": 1.0, "time": 1.0, "time_ms": 1e-3}
# Numbers that say where a row belongs or how well it was tracked, and nothing of the signing.
_BOOKKEEPING = {
    *_CLOCKS,
    *("frame", "index", "unnamed_0", "id", "video", "face_id", "label", "class", "confidence", "success"),
}
_OPENFACE_ANGLES = ("pose_ry", "pose_rx", "pose_rz")
_OPENFACE_KEPT = ("au", "gaze_angle")

_NAMES = {
    "gloves": [f"{side}_{channel}" for side in SIDES for channel in GLOVE_CHANNELS],
    "body_px": [f"{point}_{axis}" for point in BODY_POINTS for axis in "xy"],
    "hands_px": [f"{side}_hand_{point}_{axis}" for side in SIDES for point in HAND_POINTS for axis in "xyz"],
    "face_px": [f"{axis}_{point}" for point in range(68) for axis in "xy"],
}
_NUMBERED_HANDS = {
    f"{side}_hand_{number}_{axis}": f"{side}_hand_{point}_{axis}"
    for side in SIDES
    for number, point in enumerate(HAND_POINTS)
    for axis in "xyz"
}
# Without a glove's other channels, a hand's x and y are its place in the picture.
_BARE_HANDS = {
    f"{side}{hand}_{axis}": f"{side}_wrist_{axis}"
    for side in SIDES
    for hand in ("", "_hand")
    for axis in "xy"
}
_GLOVES_ALONE = set(_NAMES["gloves"]) - set(_BARE_HANDS)
# A body tracker's depth and confidence are too rough to be of use.
_UNUSED = {f"{point}_{extra}" for point in BODY_POINTS for extra in ("z", "visibility", "confidence")}


def table_recording(text: str, fps: float, start_s: float = 0.0, end_s: float = math.inf) -> Recording:
    """The rows from `start_s` up to `end_s`. A table with no column of times has `fps` rows a second."""
    numbers = parse_numbers(text)
    columns = _by_name(numbers)
    times_s = _times_s(columns, numbers.lines, fps)
    rows = frames_between(times_s, start_s, end_s)
    # OpenFace fills a frame in which it lost the face with stale points, or zeros.
    lost = columns["success"][rows] == 0 if "success" in columns else False
    left = {name: np.where(lost, np.nan, values[rows]) for name, values in columns.items()}

    def taken(names: Sequence[str]) -> np.ndarray:
        values = np.full((len(times_s[rows]), len(names)), np.nan, np.float32)
        for number, name in enumerate(names):
            if name in left:
                values[:, number] = left.pop(name)
        return values

    parts = {part: taken(names).reshape(-1, *SHAPES[part]) for part, names in _NAMES.items()}
    parts["head"] = head_track(parts["face_px"], parts["body_px"])
    if openface := left.keys() >= set(_OPENFACE_ANGLES):
        parts["head"][:, :3] = taken(_OPENFACE_ANGLES)
    others = sorted(
        name
        for name in left.keys() - _BOOKKEEPING - _UNUSED
        if not openface or name.startswith(_OPENFACE_KEPT)
    )
    return Recording.of(times_s[rows], columns=taken(others), column_names=np.array(others, str), **parts)


def _by_name(numbers: Numbers) -> dict[str, np.ndarray]:
    names = [column_name(written) for written in numbers.names]
    aliases = _NUMBERED_HANDS if _GLOVES_ALONE.intersection(names) else _NUMBERED_HANDS | _BARE_HANDS
    columns = {}
    for written, tidy, values in zip(numbers.names, names, numbers.values.T, strict=True):
        # OpenFace writes x_0 in pixels and then X_0 in millimetres.
        if written[0] in "XY" and written.lower() in numbers.names:
            continue
        if (name := aliases.get(tidy, tidy)) in columns:
            raise LipsignError(f"has two columns called {name}")
        columns[name] = values
    return columns


def _times_s(columns: dict[str, np.ndarray], lines: Sequence[int], fps: float) -> np.ndarray:
    for name, unit_s in _CLOCKS.items():
        if name in columns:
            rising = np.diff(columns[name], prepend=-np.inf) > 0
            if not rising.all():
                raise LipsignError(
                    f"line {lines[int(rising.argmin())]} needs a {name}, later than that of the row before; "
                    "a table holds one person, with a row a frame"
                )
            return columns[name] * unit_s
    frames = columns.get("frame")
    counted = frames is not None and np.isfinite(frames[0]) and (np.diff(frames) > 0).all()
    return (columns["frame"] - columns["frame"][0] if counted else np.arange(len(lines))) / fps
