"""``lipread adapt``."""

from pathlib import Path
from typing import Annotated

import typer

import lipread
from avcore.command import Jobs, JsonFlag
from avcore.files import refuse_overwrite
from avcore.options import CorpusPath, FolderFps, UseCache
from lipread.cli.options import ModelPath


def adapt(
    model: ModelPath,
    corpus: CorpusPath,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="MODEL",
            help="The model file to write.",
            show_default="NAME.adapted.model",
        ),
    ] = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Fit a copy of a model to a new speaker, from a few of their takes."""
    original = lipread.LipModel.load(model)
    output = output or model.with_name(f"{model.stem}.adapted{model.suffix}")
    refuse_overwrite(output, [model, corpus])
    training = lipread.adapt(original, corpus, batch=lipread.Batch(fps, jobs, cache))
    training.model.save(output)
    training.announce(output, as_json)
