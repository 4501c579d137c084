"""``lipread eval``."""

import logging
import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import lipread
from avcore.command import Jobs, JsonFlag, print_json
from avcore.files import refuse_overwrite
from avcore.options import (
    Cluster,
    CorpusPath,
    FolderFps,
    Folds,
    Report,
    Seed,
    SplitBy,
    TestCorpus,
    UseCache,
    need_one_test,
)
from lipread.cli.options import Features, GrammarName, Shown
from lipread.settings import FeatureSet, Modality, Region

log = logging.getLogger(__name__)

_LEVEL = r"(?i)clean|[-+]?\d*\.?\d+(db)?"


class Command(TyperCommand):
    """Lets ``--snr`` take several numbers, which would otherwise be read as arguments and options."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            goes_on = spread[-2:-1] == ["--snr"] and re.fullmatch(_LEVEL, word.rstrip(","))
            spread += ["--snr", word] if goes_on else [word]
        return super().parse_args(ctx, spread)


def evaluate(
    corpus: CorpusPath,
    split: SplitBy = None,
    test: TestCorpus = None,
    folds: Folds = 5,
    seed: Seed = 0,
    grammar: GrammarName = None,
    modality: Annotated[
        Modality | None,
        typer.Option(
            case_sensitive=False,
            help="Read the lips, the sound or both.",
            show_default="video; both with --snr",
        ),
    ] = None,
    snr: Annotated[
        list[str] | None,
        typer.Option(metavar="DB...", help="Also test in noise, at these ratios of speech to it."),
    ] = None,
    noise: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Recordings to mix in.", show_default="white noise")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw error against noise, as .png, .svg or .pdf.")
    ] = None,
    ablate: Annotated[bool, typer.Option("--ablate", help="Test again without each stage in turn.")] = False,
    table: Annotated[Path | None, typer.Option(help="Write the ablation as .csv, .json or .md.")] = None,
    features: Features = FeatureSet.DEFAULT,
    region: Shown = Region.AUTO,
    report: Report = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cluster: Cluster = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Measure accuracy on takes held out from training."""
    need_one_test(split, test)
    snrs_db = _levels_db(snr or [])
    if (noise or plot) and not snrs_db:
        raise typer.BadParameter("--noise and --plot need --snr, as in --snr 10 0 -10")
    if table and not ablate:
        raise typer.BadParameter("--table needs --ablate")
    for output in filter(None, (report, plot, table)):
        refuse_overwrite(output, [corpus, test or corpus])
    from avcore.evaluation.report import summary
    from lipread.ablation import check_table_path
    from lipread.noise_report import check_plot_path, noise_table, plot_noise

    if plot:
        check_plot_path(plot)
    if table:
        check_table_path(table)
    result = (lipread.ablate if ablate else lipread.evaluate)(
        corpus,
        split=split,
        test=test,
        folds=folds,
        seed=seed,
        feature_set=features,
        region=region,
        modality=modality,
        grammar=grammar,
        snrs_db=snrs_db,
        noise=noise,
        batch=lipread.Batch(fps, jobs, cache, cluster),
    )
    evaluation = result.whole if ablate else result
    if as_json:
        print_json(result.as_json())
    else:
        print(summary(evaluation))
        if len(evaluation.conditions) > 1:
            print(f"\n{noise_table(evaluation)}")
        if ablate:
            print(f"\n{result}")
    if report:
        evaluation.write_report(report)
    if plot:
        plot_noise(plot, evaluation)
    if table:
        result.write(table)
    for output in filter(None, (report, plot, table)):
        log.info("Wrote %s", output)


def _levels_db(values: list[str]) -> list[float]:
    """The numbers among these. Clean sound is always tested."""
    levels = " ".join(values).lower().replace(",", " ").split()
    if odd := [level for level in levels if not re.fullmatch(_LEVEL, level)]:
        raise typer.BadParameter(f"{odd[0]!r} is not a number of decibels", param_hint="--snr")
    return [float(level.removesuffix("db")) for level in levels if level != "clean"]
