"""``lipread features``."""

import logging
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import lipread
from avcore.command import Jobs, JsonFlag, print_json
from avcore.options import Cluster, FolderFps, UseCache
from lipread.cli.options import Features, Shown
from lipread.settings import FeatureSet, Modality, Region

log = logging.getLogger(__name__)


class Format(StrEnum):
    NPY = "npy"
    HTK = "htk"


def features(
    source: Annotated[Path, typer.Argument(metavar="VIDEO|CORPUS", help="One recording, or a corpus.")],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE|DIR", help="A .npy or .htk file; for a corpus, a folder."
        ),
    ],
    file_format: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="Of a corpus's files.", show_default="npy"),
    ] = None,
    feature_set: Features = FeatureSet.DEFAULT,
    modality: Annotated[
        Modality, typer.Option(case_sensitive=False, help="The lips' features, the sound's, or both.")
    ] = Modality.VIDEO,
    region: Shown = Region.AUTO,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cluster: Cluster = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Write features as NumPy or HTK files."""
    from avcore.corpora import Problem
    from avcore.corpora.listing import LISTING_SUFFIXES
    from lipread import feature_files
    from lipread.utterance import Frontend

    failed: list[Problem] = []
    settings = Frontend(feature_set, modality), region, lipread.Batch(fps, jobs, cache, cluster)
    is_recording = source.is_file() and source.suffix.lower() not in LISTING_SUFFIXES
    if is_recording or output.suffix.lower() in feature_files.SUFFIXES:
        if file_format and output.suffix.lower() != f".{file_format}":
            raise typer.BadParameter(f"for one recording, end the name with .{file_format}", param_hint="-o")
        written = [feature_files.export_take(source, output, *settings)]
    else:
        written, failed = feature_files.export_corpus(source, output, f".{file_format or 'npy'}", *settings)
    frames, width = sum(each.shape[0] for each in written), written[0].shape[1]
    log.info(
        "Wrote %s: %d frames of %d features%s",
        output,
        frames,
        width,
        f"; {len(failed)} failed" * bool(failed),
    )
    if as_json:
        counts = {"n": len(written), "frames": frames, "features": width, "rate_hz": feature_files.RATE_HZ}
        print_json({"path": str(output), **counts, "failed": [problem.as_json() for problem in failed]})
