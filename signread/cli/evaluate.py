"""``signread eval``."""

import logging

from avcore.command import Jobs, JsonFlag, print_json
from avcore.errors import LipsignError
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
from signread.cli.options import Labels, MethodName, StillFeatures, Stills, StillSubject, Without, chosen

log = logging.getLogger(__name__)


def evaluate(
    corpus: CorpusPath,
    split: SplitBy = None,
    test: TestCorpus = None,
    folds: Folds = 5,
    seed: Seed = 0,
    method: MethodName = None,
    stills: Stills = False,
    without: Without = None,
    labels: Labels = None,
    features: StillFeatures = None,
    subject: StillSubject = None,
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
    from avcore.batch import Batch
    from avcore.evaluation.report import summary, write_report
    from avcore.evaluation.scores import Evaluation
    from avcore.evaluation.trial import Protocol

    method, options = chosen(
        corpus, method, stills, without=without, labels=labels, features=features, subject=subject
    )
    protocol, batch = Protocol(split, test, folds, seed), Batch(fps, jobs, cache, cluster)
    evaluation = method.package.evaluate(corpus, protocol, batch, **options)
    if as_json:
        print_json(evaluation.as_json())
    else:
        print(evaluation.summary() if hasattr(evaluation, "summary") else summary(evaluation))
    if report:
        if not isinstance(evaluation, Evaluation):
            raise LipsignError("--report needs a label for each take, and this corpus is scored by frame")
        write_report(report, evaluation)
        log.info("Wrote %s", report)
