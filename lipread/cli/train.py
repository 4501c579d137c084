"""``lipread train``."""

from typing import Annotated

import typer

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
from lipread.cli.options import Features, GrammarName, Shown
from lipread.settings import FeatureSet, Modality, Region


def train(
    corpus: CorpusPath,
    output: ModelOutput,
    grammar: GrammarName = None,
    modality: Annotated[
        Modality | None,
        typer.Option(
            case_sensitive=False,
            help="Learn the lips, the sound or both.",
            show_default="what the takes have",
        ),
    ] = None,
    features: Features = FeatureSet.DEFAULT,
    region: Shown = Region.AUTO,
    fps: FolderFps = 25,
    jobs: Jobs = None,
    cluster: Cluster = None,
    cache: UseCache = True,
    as_json: JsonFlag = False,
) -> None:
    """Learn the words or sentences of a corpus."""
    refuse_overwrite(output, [corpus])
    training = lipread.train(
        corpus,
        feature_set=features,
        region=region,
        modality=modality,
        grammar=grammar,
        batch=lipread.Batch(fps, jobs, cache, cluster),
    )
    training.model.save(output)
    training.announce(output, as_json)
