"""``signread read``."""

import logging
import zipfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from auslan_anim.cli.signs import UserSigns, open_dictionary
from avcore.command import Jobs, JsonFlag
from avcore.files import refuse_overwrite
from avcore.options import FolderFps, TimesOutput
from signread.cli.translate import Only
from signread.methods import load_model

if TYPE_CHECKING:
    from signread.synthesis import Recogniser

log = logging.getLogger(__name__)

# Starting a worker costs as much as reading this many videos.
_VIDEOS_WORTH_A_WORKER = 4


def read(
    takes: Annotated[
        list[Path],
        typer.Argument(
            metavar="[MODEL] VIDEO...", help="Videos, .pose files, tables or pictures, as suits the model."
        ),
    ],
    model: Annotated[
        Path | None,
        typer.Option(
            "--model", "-m", help="A model from signread train.", show_default="the dictionary's signs"
        ),
    ] = None,
    only: Only = None,
    folder: UserSigns = None,
    output: TimesOutput = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Read the signing in each video, or say "not sure"."""
    if not model and zipfile.is_zipfile(takes[0]):
        model, *takes = takes
    if not takes:
        raise typer.BadParameter("give a VIDEO after the MODEL")
    if model and (only or folder):
        raise typer.BadParameter("--only and --dict choose among the dictionary's signs, and take no model")
    if output and len(takes) > 1:
        raise typer.BadParameter("--output holds the times of one video")
    from avcore.annotations import check_annotation_path, write_annotations
    from avcore.batch import Batch
    from avcore.reading import Reading, print_readings, read_each

    if output:
        check_annotation_path(output)
        refuse_overwrite(output, takes)
    reader = load_model(model) if model else _from_dictionary(folder, only)
    results = read_each(partial(reader.read, fps=fps), takes, Batch(jobs=jobs), _VIDEOS_WORTH_A_WORKER)
    if output and isinstance(reading := results[0], Reading):
        write_annotations(output, {"signs": reading.words}, takes[0])
        log.info("Wrote %s", output)
    print_readings(takes, results, as_json)


def _from_dictionary(folder: Path | None, only: str | None) -> "Recogniser":
    from signread.synthesis import Recogniser
    from signread.tutor.lesson import find_lesson

    dictionary = open_dictionary(folder)
    return Recogniser.of(
        dictionary, [sign.gloss for sign in find_lesson(only, dictionary).signs] if only else None
    )
