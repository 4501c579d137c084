"""``lipread eval``."""

import logging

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
from lipread.cli.options import Features, Shown
from lipread.settings import FeatureSet, Region

log = logging.getLogger(__name__)


def evaluate(
    corpus: CorpusPath,
    split: SplitBy = None,
    test: TestCorpus = None,
    folds: Folds = 5,
    seed: Seed = 0,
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
    if report:
        refuse_overwrite(report, [corpus, test or corpus])
    from avcore.evaluation.report import summary

    evaluation = lipread.evaluate(
        corpus,
        split=split,
        test=test,
        folds=folds,
        seed=seed,
        feature_set=features,
        region=region,
        batch=lipread.Batch(fps, jobs, cache, cluster),
    )
    if as_json:
        print_json(evaluation.as_json())
    else:
        print(summary(evaluation))
    if report:
        evaluation.write_report(report)
        log.info("Wrote %s", report)
