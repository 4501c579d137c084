"""``signread train``."""

from avcore.command import Jobs, JsonFlag
from avcore.files import refuse_overwrite
from avcore.options import Cluster, CorpusPath, FolderFps, ModelOutput, UseCache
from signread.cli.options import Labels, MethodName, StillFeatures, Stills, StillSubject, Without, chosen


def train(
    corpus: CorpusPath,
    output: ModelOutput,
    method: MethodName = None,
    stills: Stills = False,
    without: Without = None,
    labels: Labels = None,
    features: StillFeatures = None,
    subject: StillSubject = None,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cluster: Cluster = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Learn the signs, sentences, markers or pictures of a corpus."""
    refuse_overwrite(output, [corpus])
    from avcore.batch import Batch

    method, options = chosen(
        corpus, method, stills, without=without, labels=labels, features=features, subject=subject
    )
    training = method.package.train(corpus, Batch(fps, jobs, cache, cluster), **options)
    training.model.save(output)
    training.announce(output, as_json)
