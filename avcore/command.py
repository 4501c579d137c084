"""The conventions of every command: JSON on standard output, messages on standard error, exit codes."""

import io
import json
import logging
import signal
import sys
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

import typer

from avcore.errors import LipsignError, in_words

T = TypeVar("T")

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document on standard output.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, help="Worker processes.", show_default="all cores")
]

_PACKAGES = ("avcore", "vocab", "head3d", "lipread", "auslan_anim", "signread")


def new_app(summary: str) -> typer.Typer:
    """A command, or a group of subcommands. Help is plain text, which starts far sooner than Rich's."""
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def run(app: typer.Typer) -> None:
    """Run `app`: the library's log goes to standard error, and bad input exits 1 with one message."""
    logging.basicConfig(format="%(message)s")
    for package in _PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")  # for labels that the terminal cannot spell
    # Unwinding removes half-written temporary files and stops the workers.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app()
    except MemoryError:
        sys.exit("error: out of memory; try a smaller input, or fewer --jobs")
    except (LipsignError, OSError) as error:
        sys.exit(f"error: {in_words(error)}")


def print_json(document: Any) -> None:
    """Print a command's one JSON document."""
    print(json.dumps(document, indent=2, allow_nan=False))


def with_progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Pass `items` through, drawing a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, description, total=total, console=Console(stderr=True), transient=True)
