"""The options that several subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

from lipread.settings import FeatureSet, Region

Features = Annotated[
    FeatureSet,
    typer.Option("--features", case_sensitive=False, help="What reads best, or cepstral images and HLAC."),
]
Shown = Annotated[
    Region, typer.Option(case_sensitive=False, help="Whether pictures show a face or a ready-cut mouth.")
]
ModelPath = Annotated[Path, typer.Argument(metavar="MODEL", help="A model from lipread train.")]
GrammarName = Annotated[
    str | None,
    typer.Option(
        "--grammar",
        metavar="GRAMMAR",
        help="What may be said: a JSGF file, a phrasebook, or grid, airline or hospital.",
        show_default="inferred from the training takes",
    ),
]
