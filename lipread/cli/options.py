"""The options that several subcommands share."""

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
