"""The options that several subcommands share, and the method or model that they add up to."""

import zipfile
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from signread.methods import Method, method_for
from signread.streams import Stream

MethodName = Annotated[
    Method | None,
    typer.Option(
        "--method", case_sensitive=False, help="The recogniser.", show_default="as the corpus suggests"
    ),
]
Stills = Annotated[
    bool, typer.Option("--stills", help="Each picture is a take: a handshape or an expression.")
]
Without = Annotated[
    list[Stream] | None,
    typer.Option(
        "--without", case_sensitive=False, help="Isolated signs: leave out a stream. May be repeated."
    ),
]
Labels = Annotated[
    list[str] | None,
    typer.Option("--label", metavar="NAME", help="Markers: use only this one. May be repeated."),
]
StillFeatures = Annotated[
    Literal["default", "centroids"] | None,
    typer.Option(
        "--features", case_sensitive=False, help="Stills: the networks' features, or block centroids."
    ),
]
StillSubject = Annotated[
    Literal["hands", "face"] | None,
    typer.Option(
        "--subject", case_sensitive=False, help="Stills: what they show.", show_default="as a sample does"
    ),
]

# The flag of each keyword that only one method takes, and that method.
_OWNERS = {
    "without": ("--without", Method.ISOLATED),
    "labels": ("--label", Method.MARKERS),
    "features": ("--features", Method.STILLS),
    "subject": ("--subject", Method.STILLS),
}


def chosen(
    corpus: Path, method: Method | None, stills: bool, **options: Any
) -> tuple[Method, dict[str, Any]]:
    """The method to use, and those of its own `options` that were given."""
    given = {name: value for name, value in options.items() if value}
    asked = dict(_OWNERS[name] for name in given)
    asked |= ({f"--method {method}": method} if method else {}) | (
        {"--stills": Method.STILLS} if stills else {}
    )
    if len(set(asked.values())) > 1:
        raise typer.BadParameter(f"{' and '.join(asked)} are for different recognisers")
    method = next(iter(asked.values()), None) or method_for(corpus)
    if method == Method.STILLS:
        kinds = {"features": method.package.Features, "subject": method.package.Subject}
        given = {name: kinds[name](value) for name, value in given.items()}
    return method, given


def model_and_takes(model: Path | None, paths: list[Path]) -> tuple[Path | None, list[Path]]:
    """Without ``--model``, the first argument may be the model. A model is a zip file, and no take is."""
    return (paths[0], paths[1:]) if not model and zipfile.is_zipfile(paths[0]) else (model, paths)
