"""``lipread track``."""

import logging
from pathlib import Path
from typing import Annotated

import typer

import lipread
from avcore.command import JsonFlag, print_json
from avcore.files import refuse_overwrite
from avcore.options import FolderFps
from lipread.cli.options import Shown
from lipread.settings import Region

log = logging.getLogger(__name__)


def track(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="A video or a folder of numbered frames.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="CSV", help="The table to write, a row a frame.")
    ],
    overlay: Annotated[
        Path | None, typer.Option(help="Also draw contour, head axes and cepstral images on a video.")
    ] = None,
    starts: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Start points that were placed in lipread view.")
    ] = None,
    region: Shown = Region.AUTO,
    fps: FolderFps = 25,
    as_json: JsonFlag = False,
) -> None:
    """Follow the lips and the head through a video."""
    from lipread.starts_table import read_starts

    refuse_overwrite(output, filter(None, [starts]))
    placed = read_starts(starts) if starts else {}
    counts = lipread.write_track(video, output, overlay, region=region, folder_fps=fps, starts=placed)
    if late := [frame for frame in placed if frame >= counts.total()]:
        log.warning("%s: frame %d is past the video's end; is it for another video?", starts, late[0])
    found = sum(count for status, count in counts.items() if status.found)
    log.info("Wrote %s: the mouth was found in %d of %d frames", output, found, counts.total())
    if not found and region == Region.AUTO:
        log.info("If the video shows a ready-cut mouth, add --region mouth")
    if as_json:
        print_json({"path": str(output), "frames": counts.total(), "found": found, "status": counts})
