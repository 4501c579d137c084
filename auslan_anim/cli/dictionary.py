"""``auslan dict``: import, check and draw the signs of a dictionary."""

import logging
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from auslan_anim.cli.options import Skin
from auslan_anim.cli.signs import LeftHanded
from avcore.command import Jobs, JsonFlag, new_app, print_json
from avcore.errors import LipsignError

if TYPE_CHECKING:
    from vocab.dictionary import Dictionary
    from vocab.sign import Sign

log = logging.getLogger(__name__)
app = new_app("Import, check and draw the signs of a dictionary.")

SIGNS_A_SHEET = 24
# Starting a worker costs as much as checking this many signs.
_SIGNS_A_WORKER = 12

Folder = Annotated[
    Path | None,
    typer.Argument(
        metavar="[DIR]", help="A folder of signs, or one sign's file.", show_default="the shipped signs"
    ),
]
Glosses = Annotated[list[str] | None, typer.Option("--gloss", "-g", help="Only this sign. May be repeated.")]


@app.command("import")
def import_(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="SiGML or CSV files, or folders of them.")
    ],
    into: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the signs into.")],
    language: Annotated[str, typer.Option(help="The language of signs whose file does not say.")] = "unknown",
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite different signs of the same gloss.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Read SiGML (either kind), or a CSV with gloss and hamnosys columns, into the sign format."""
    from vocab.notation.importing import import_files

    report = import_files(files, into, language, replace)
    if as_json:
        print_json(asdict(report))
    else:
        for entry in report.partial:
            print(f"partial: {entry['gloss']} ({entry['source']}) leaves out {', '.join(entry['left_out'])}")
        for entry in report.failed if len(report.failed) > 1 or report.imported or report.partial else ():
            print(f"failed: {_failure(entry)}")
        skipped = f"; {len(report.skipped)} rows had no notation" if report.skipped else ""
        counts = (
            f"{len(report.imported)} imported, {len(report.partial)} partial, {len(report.failed)} failed"
        )
        print(counts + skipped)
    if not (report.imported or report.partial):
        raise LipsignError(_failure(report.failed[0]) if report.failed else "no row holds any HamNoSys")


@app.command()
def check(
    folder: Folder = None,
    glosses: Glosses = None,
    left_handed: LeftHanded = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 if any sign has a problem.")] = False,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Play every sign, and report missed contacts, penetration, broken joint limits and jumps."""
    from auslan_anim.motion.check import check_sign
    from avcore.batch import Batch

    dictionary, signs = _chosen(folder, glosses)
    unreadable = [] if glosses else dictionary.errors
    checker = partial(check_sign, left_handed=left_handed)
    # The first is checked here, so that whatever is built on first use is built once.
    rest = Batch(jobs=jobs).map(checker, signs[1:], "Checking", worth_a_worker=_SIGNS_A_WORKER)
    results = [*map(checker, signs[:1]), *rest]
    problems: list[dict[str, Any]] = [
        {
            "gloss": None,
            "path": str(error.path),
            "kind": "unreadable",
            "detail": f"line {error.line}: {error.cause}",
        }
        for error in unreadable
    ]
    warnings: list[dict[str, Any]] = []
    for sign, findings in zip(signs, results, strict=True):
        for finding in findings:
            entry = {"gloss": sign.gloss, "path": str(dictionary.path_of(sign)), "kind": finding.kind}
            entry |= {"detail": finding.detail, "time_s": round(finding.time_s, 2)}  # type: ignore[dict-item]
            (problems if finding.problem else warnings).append(entry)
    total = len(signs) + len(unreadable)
    passed = total - len({entry["path"] for entry in problems})
    if as_json:
        print_json({"n": total, "passed": passed, "problems": problems, "warnings": warnings})
    else:
        for level, entries in ("warning", warnings), ("problem", problems):
            for entry in entries:
                when = f" at {entry['time_s']} s" if "time_s" in entry else ""
                print(f"{entry['path']}: {level}: {entry['kind']}{when}: {entry['detail']}")
        print(f"{passed} of {total} signs pass")
    if unreadable and not signs:
        raise unreadable[0]
    if strict and problems:
        raise typer.Exit(1)


@app.command()
def sheet(
    folder: Folder = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG to write.")] = Path("sheet.png"),
    glosses: Glosses = None,
    handshapes: Annotated[
        bool, typer.Option("--handshapes", help="Draw every named handshape instead.")
    ] = False,
    views: Annotated[str, typer.Option("--view", help="Camera views, with commas between.")] = "front,side",
    moments: Annotated[int, typer.Option(min=1, max=12, help="Pictures of each sign from each view.")] = 2,
    cell: Annotated[int, typer.Option(min=64, max=1024, help="Each picture's side, in pixels.")] = 240,
    left_handed: LeftHanded = False,
    skin: Skin = "light",
    as_json: JsonFlag = False,
) -> None:
    """Draw contact sheets. More than 24 signs go on numbered pages: sheet-01.png, sheet-02.png and so on."""
    from auslan_anim.avatar import Look
    from auslan_anim.motion.sheets import handshape_sheet, sign_sheet
    from auslan_anim.render import view, write_png
    from avcore.command import with_progress
    from vocab.handshapes import HANDSHAPES, Handshape

    if output.suffix.lower() != ".png":
        raise LipsignError(f"{output}: a sheet is a PNG; end the name with .png")
    cameras, look, written = [view(name.strip().lower()) for name in views.split(",")], Look(skin), [output]
    if handshapes:
        write_png(output, handshape_sheet({name: Handshape(name) for name in HANDSHAPES}, cell, look))
    else:
        dictionary, signs = _chosen(folder, glosses)
        if not signs:
            raise dictionary.errors[0] if dictionary.errors else LipsignError("there are no signs to draw")
        for error in dictionary.errors:
            log.warning("Not drawn: %s", error)
        pages = [signs[start : start + SIGNS_A_SHEET] for start in range(0, len(signs), SIGNS_A_SHEET)]
        if len(pages) > 1:
            written = [output.with_stem(f"{output.stem}-{n:02}") for n in range(1, len(pages) + 1)]
        for page, path in with_progress(list(zip(pages, written, strict=True)), "Drawing"):
            write_png(path, sign_sheet(page, cameras, moments, cell, left_handed, look))
    if as_json:
        print_json({"sheets": list(map(str, written))})
    else:
        print(*written, sep="\n")


def _chosen(folder: Path | None, glosses: list[str] | None) -> tuple["Dictionary", list["Sign"]]:
    from vocab.dictionary import SHIPPED, Dictionary

    dictionary = Dictionary.read(folder or SHIPPED)
    if folder and not (len(dictionary) or dictionary.errors):
        raise LipsignError(f"{folder}: holds no sign files (.yaml)")
    if not glosses:
        return dictionary, list(dictionary)
    found = dict.fromkeys(dictionary.find(gloss).gloss.casefold() for gloss in glosses)
    return dictionary, [sign for gloss in found for sign in dictionary if sign.gloss.casefold() == gloss]


def _failure(entry: dict[str, Any]) -> str:
    return (
        entry["cause"]
        if entry["gloss"] is None
        else f"{entry['gloss']} ({entry['source']}): {entry['cause']}"
    )
