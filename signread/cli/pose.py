"""``signread pose``."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from avcore.command import JsonFlag, print_json
from avcore.options import FolderFps

log = logging.getLogger(__name__)


def pose(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="A video or a folder of numbered frames.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="POSE", help="The .pose file to write.")],
    overlay: Annotated[Path | None, typer.Option(help="Also draw the points on a video.")] = None,
    thorough: Annotated[
        bool, typer.Option("--thorough", help="Look at the hands and face more often, which is slower.")
    ] = False,
    fps: FolderFps = 25,
    as_json: JsonFlag = False,
) -> None:
    """Track a signer's body, hands and face into a .pose file."""
    import numpy as np

    from avcore.signer import QUICK, THOROUGH
    from signread.recordings.export import write_pose

    track = write_pose(video, output, overlay, folder_fps=fps, pace=THOROUGH if thorough else QUICK)
    parts = {"body": track.body_px, "face": track.face_px}
    parts |= {"right_hand": track.hands_px[:, 0], "left_hand": track.hands_px[:, 1]}
    found = {name: int(np.isfinite(points[:, 0, 0]).sum()) for name, points in parts.items()}
    counts = ", ".join(f"the {name.replace('_', ' ')} in {count}" for name, count in found.items())
    log.info("Wrote %s: of %d frames, found %s", output, len(track.times_s), counts)
    if as_json:
        print_json({"path": str(output), "frames": len(track.times_s), "found": found})
