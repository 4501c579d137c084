"""The options that ``lipread`` and ``signread`` share. This module is light, so that help is instant."""

from pathlib import Path
from typing import Annotated

import typer

from avcore.evaluation.kinds import Split

CorpusPath = Annotated[
    Path,
    typer.Argument(metavar="CORPUS", help="A folder of [speaker/]label/take, or a CSV of path and text."),
]
SplitBy = Annotated[
    Split | None,
    typer.Option(
        "--split",
        case_sensitive=False,
        help="Test on each fold, each speaker, or the last takes.",
        show_default="the corpus's own split, or folds",
    ),
]
TestCorpus = Annotated[
    Path | None, typer.Option("--test", metavar="CORPUS", help="Train on all, and test on this corpus.")
]
Folds = Annotated[int, typer.Option("--folds", min=2, help="The number of folds.")]
Seed = Annotated[int, typer.Option("--seed", min=0, help="Shuffles the folds.")]
Report = Annotated[
    Path | None, typer.Option("--report", help="Write an HTML page with the confusions and mistakes.")
]
ModelOutput = Annotated[
    Path, typer.Option("--output", "-o", metavar="MODEL", help="The model file to write.")
]
TimesOutput = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write the times as .json, .vtt, .TextGrid or .eaf."),
]
FolderFps = Annotated[
    float, typer.Option("--fps", min=1, max=1000, help="The frame rate of takes that do not state one.")
]
UseCache = Annotated[
    bool, typer.Option("--cache/--no-cache", help="Keep what is tracked on disk for the next run.")
]
Cluster = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Work on this Dask scheduler's workers.")
]


def need_one_test(split: Split | None, test: Path | None) -> None:
    """Refuse ``--split`` beside ``--test``."""
    if split and test:
        raise typer.BadParameter("give --split or --test, not both")
