"""``auslan edit``: the dictionary editor."""

from pathlib import Path
from typing import Annotated

import typer


def edit(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="[DIR]", help="The folder that your signs are saved in.", show_default="your own folder"
        ),
    ] = None,
) -> None:
    """Make, mend and review signs by posing the avatar."""
    from avcore.windows import start_application

    application = start_application()

    from auslan_anim.editing import user_signs_folder
    from auslan_anim.editor.window import open_editor

    window = open_editor(folder or user_signs_folder())
    window.show()
    application.exec()
