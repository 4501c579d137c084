"""``lipread read``."""

from pathlib import Path
from typing import Annotated

import typer

import lipread
from avcore.command import Jobs, JsonFlag
from avcore.options import (
    FolderFps,
)


def read(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="A model from lipread train.")],
    videos: Annotated[
        list[Path], typer.Argument(metavar="VIDEO...", help="Videos or folders of frames, a word each.")
    ],
    fps: FolderFps = 25,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Read the word in each video, or say "not sure"."""
    from avcore.reading import print_readings

    results = lipread.read_all(lipread.LipModel.load(model), videos, folder_fps=fps, jobs=jobs)
    print_readings(videos, results, as_json)
