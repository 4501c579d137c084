"""``lipread record``."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from avcore.command import JsonFlag, print_json
from lipread.cli.live import CameraSource, Listens

log = logging.getLogger(__name__)


def record(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The corpus to make or add to.")],
    words: Annotated[
        list[str],
        typer.Option(metavar="WORD...", help="What to say: words, or sentences in quotes. Commas part them."),
    ],
    more_words: Annotated[list[str] | None, typer.Argument(metavar="--words WORD", hidden=True)] = None,
    takes: Annotated[int, typer.Option(min=1, max=1000, help="How many times to say each.")] = 10,
    speaker: Annotated[str, typer.Option(metavar="NAME", help="Who is speaking.")] = "me",
    camera: CameraSource = None,
    listens: Listens = True,
    as_json: JsonFlag = False,
) -> None:
    """Record takes at the camera, with prompts and checks of light and framing. Ctrl+C keeps those made."""
    texts = [text for each in (*words, *(more_words or ())) for text in each.split(",") if text.strip()]
    if not texts:
        raise typer.BadParameter("give at least one word", param_hint="--words")
    from lipread import recording

    written = []
    try:
        for path in recording.record(folder, texts, speaker, takes, camera, listens=listens):
            written.append(str(path))
            log.info("Kept %s", path)
    except KeyboardInterrupt:
        log.info("Stopped")
    log.info("Added %d takes to %s", len(written), folder)
    if as_json:
        print_json({"corpus": str(folder), "takes": written})
