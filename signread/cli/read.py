"""``signread read``."""

import logging
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from auslan_anim.cli.signs import Dialect, UserSigns, open_dictionary
from avcore.command import Jobs, JsonFlag
from avcore.options import FolderFps, TimesOutput
from signread.cli.options import model_and_takes
from signread.cli.translate import Only
from signread.methods import load_model

if TYPE_CHECKING:
    from avcore.batch import Batch
    from signread.synthesis import Recogniser

log = logging.getLogger(__name__)

# Starting a worker costs as much as reading this many videos.
_VIDEOS_WORTH_A_WORKER = 4


def read(
    videos: Annotated[
        list[Path],
        typer.Argument(metavar="[MODEL] VIDEO...", help="Videos, .pose files, tables or pictures."),
    ],
    model: Annotated[
        Path | None,
        typer.Option("--model", "-m", help="A model from signread train.", show_default="the dictionary"),
    ] = None,
    method: Annotated[
        Literal["synthesis", "fuzzy"],
        typer.Option(
            case_sensitive=False, help="With no model: compare with the avatar, or with each entry's rules."
        ),
    ] = "synthesis",
    only: Only = None,
    folder: UserSigns = None,
    dialect: Dialect = "australia-wide",
    takes: Annotated[
        Path | None,
        typer.Option(metavar="CORPUS", help="With no model: real takes to know beside the avatar's."),
    ] = None,
    expression: Annotated[
        Path | None,
        typer.Option(metavar="MODEL", help="Also read the face, with a model from train --stills."),
    ] = None,
    rules: Annotated[
        Path | None, typer.Option(metavar="CSV", help="How an --expression changes a sign's reading.")
    ] = None,
    output: TimesOutput = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Read the signing in each video, or say "not sure"."""
    model, videos = model_and_takes(model, videos)
    for wrong, complaint in (
        (not videos, "give a VIDEO after the MODEL"),
        (model and (only or folder or takes), "--only, --dict and --takes are for reading with no model"),
        (takes and method == "fuzzy", "to adapt fuzzy rules to takes, use signread train --method fuzzy"),
        (rules and not expression, "--rules needs --expression"),
        (output and len(videos) > 1, "--output holds the times of one video"),
    ):
        if wrong:
            raise typer.BadParameter(complaint)
    from avcore.annotations import check_annotation_path, write_annotations
    from avcore.batch import Batch
    from avcore.reading import Reading, print_readings, read_each

    if output:
        check_annotation_path(output, videos)
    batch = Batch(fps, jobs)
    reader = load_model(model) if model else _from_dictionary(method, folder, only, dialect)
    if takes:
        reader = _refined(reader, takes, batch)
    if expression:
        from signread.stills import ExpressiveReader, StillModel, read_rules

        reader = ExpressiveReader(
            reader.read, StillModel.load(expression), read_rules(rules) if rules else ()
        )
    results = read_each(partial(reader.read, fps=fps), videos, batch, _VIDEOS_WORTH_A_WORKER)
    if output and isinstance(reading := results[0], Reading):
        write_annotations(output, {"signs": reading.shown_words}, videos[0])
        log.info("Wrote %s", output)
    print_readings(videos, results, as_json)


def _from_dictionary(method: str, folder: Path | None, only: str | None, dialect: str) -> Any:
    from signread.tutor.lesson import find_lesson

    dictionary = open_dictionary(folder)
    signs = find_lesson(only, dictionary, dialect).signs if only else None
    if method == "fuzzy":
        from signread.fuzzy import FuzzyModel

        return FuzzyModel.of_entries(dictionary if signs is None else signs)
    from signread.synthesis import Recogniser

    return Recogniser.of(dictionary, None if signs is None else [sign.gloss for sign in signs], dialect)


def _refined(recogniser: "Recogniser", corpus: Path, batch: "Batch") -> "Recogniser":
    from avcore.corpora import Kinds, read_corpus
    from signread.recordings import read_recordings
    from signread.synthesis import track_of

    found = read_recordings(read_corpus(corpus, Kinds.VIDEO | Kinds.POSE).takes, batch)
    return recogniser.refined((item.take.text, track_of(item.value)) for item in found if item.value)
