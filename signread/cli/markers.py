"""``signread markers``."""

import logging
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from avcore.command import JsonFlag, print_json
from avcore.errors import LipsignError
from avcore.options import FolderFps, TimesOutput
from signread.cli.options import model_and_takes

log = logging.getLogger(__name__)


def markers(
    takes: Annotated[
        list[Path],
        typer.Argument(metavar="[MODEL] VIDEO", help="A video, a .pose file, or a table of face points."),
    ],
    model: Annotated[
        Path | None,
        typer.Option("--model", "-m", help="A model from signread train.", show_default="movements only"),
    ] = None,
    output: TimesOutput = None,
    fps: FolderFps = 25,
    as_json: JsonFlag = False,
) -> None:
    """Time head shakes, nods and brows; and with a model, negation, questions, topics and conditions."""
    model, takes = model_and_takes(model, takes)
    if len(takes) != 1:
        raise typer.BadParameter("give one VIDEO")
    from avcore.annotations import check_annotation_path, with_doubts, write_annotations
    from avcore.corpora import Problem
    from signread.markers import SURE, MarkerModel, face_signals, find_movements
    from signread.recordings import read_recording

    (path,) = takes
    if output:
        check_annotation_path(output, [path, model or path])
    trained = MarkerModel.load(model) if model else None
    try:
        signals = face_signals(read_recording(path, fps))
        found = trained.find(signals) if trained else ()
    except LipsignError as error:
        raise LipsignError(str(Problem.of(path, error))) from error
    movements = find_movements(signals)
    if not signals.seen.all():
        log.warning("The face is out of sight for %.0f%% of the time", 100 * (1 - signals.seen.mean()))
    if "brow_inner" not in signals.names:
        log.warning("%s has no points on the brows, so only the head is read", path)
    if as_json:
        rows = [asdict(marker) | {"sure": marker.confidence >= SURE} for marker in found]
        print_json({"path": str(path), "markers": rows, "movements": list(map(asdict, movements))})
    elif not found + movements:
        log.info("No marker or movement was found")
    else:
        for span in sorted(found + movements, key=lambda span: span.start_s):
            doubt = ", not sure" if span in found and span.confidence < SURE else ""
            print(f"{span.start_s:7.2f} {span.end_s:7.2f}  {span.text} ({span.confidence:.0%}{doubt})")
    if output:
        tiers = {part: [m for m in movements if m.text.startswith(part)] for part in ("head", "brows")}
        write_annotations(output, ({"markers": with_doubts(found, SURE)} if trained else {}) | tiers, path)
        log.info("Wrote %s", output)
