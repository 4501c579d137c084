"""``lipread view``."""

from pathlib import Path
from typing import Annotated

import typer

from avcore.options import FolderFps
from lipread.cli.options import Shown
from lipread.settings import Region


def view(
    video: Annotated[Path, typer.Argument(metavar="VIDEO", help="A video or a folder of numbered frames.")],
    starts: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Start points: read if it exists, and saved to.")
    ] = None,
    region: Shown = Region.AUTO,
    fps: FolderFps = 25,
) -> None:
    """Step through contour, head pose, cepstral images and curves, and place start points by hand."""
    from avcore.windows import start_application
    from lipread.viewer import Inspection

    inspection = Inspection(video, region, fps, starts)
    application = start_application()

    from lipread.viewer.window import ViewerWindow

    window = ViewerWindow(inspection)
    window.show()
    application.exec()
