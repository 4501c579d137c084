"""``lipread train``."""

import logging

import lipread
from avcore.command import Jobs, JsonFlag
from avcore.files import refuse_overwrite
from avcore.options import (
    Cluster,
    CorpusPath,
    FolderFps,
    ModelOutput,
    UseCache,
)
from lipread.cli.options import Features, Shown
from lipread.settings import FeatureSet, Region

log = logging.getLogger(__name__)


def train(
    corpus: CorpusPath,
    output: ModelOutput,
    features: Features = FeatureSet.DEFAULT,
    region: Shown = Region.AUTO,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cluster: Cluster = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Learn the words of a corpus."""
    refuse_overwrite(output, [corpus])
    training = lipread.train(
        corpus, feature_set=features, region=region, batch=lipread.Batch(fps, jobs, cache, cluster)
    )
    training.model.save(output)
    training.announce(output, as_json)
