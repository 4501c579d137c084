"""``lipread read``."""

import logging
from pathlib import Path
from typing import Annotated

import typer

import lipread
from avcore.command import Jobs, JsonFlag
from avcore.options import FolderFps, TimesOutput
from lipread.cli.options import GrammarName, ModelPath
from lipread.settings import Modality

log = logging.getLogger(__name__)


def read(
    model: ModelPath,
    videos: Annotated[
        list[Path],
        typer.Argument(metavar="VIDEO...", help="Videos of any length, folders of frames, or sounds."),
    ],
    output: TimesOutput = None,
    grammar: GrammarName = None,
    modality: Annotated[
        Modality | None,
        typer.Option(
            case_sensitive=False, help="Read from the lips, the sound or both.", show_default="as trained"
        ),
    ] = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Read the speech in each video, or say "not sure"."""
    if output and len(videos) > 1:
        raise typer.BadParameter("--output takes the times of one video")
    from avcore.annotations import check_annotation_path
    from avcore.reading import print_readings
    from lipread.reading import write_times
    from vocab.grammar import load_grammar

    if output:
        check_annotation_path(output, [model, *videos])
    reader = lipread.LipModel.load(model)
    reader = reader.with_grammar(load_grammar(grammar)) if grammar else reader
    results = lipread.read_all(reader, videos, modality=modality, folder_fps=fps, jobs=jobs)
    if output and isinstance(results[0], lipread.Reading):
        write_times(output, results[0], videos[0])
        log.info("Wrote %s", output)
    print_readings(videos, results, as_json)
