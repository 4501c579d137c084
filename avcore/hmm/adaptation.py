"""Move a recogniser toward one speaker, from a few of their takes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from avcore.hmm.alignment import aligned_states, long_enough
from avcore.hmm.discriminant import class_means
from avcore.hmm.emissions import Gaussians, Stream
from avcore.hmm.fusion import fused, parted, present
from avcore.hmm.grammar import Grammar
from avcore.hmm.recipe import Example
from avcore.hmm.recogniser import Recogniser

# The frames that the old model counts for: against the transform of all states, and against one state's mean.
_TRANSFORM_PRIOR_FRAMES, _MEAN_PRIOR_FRAMES = 200.0, 2.0


def adapt(recogniser: Recogniser, examples: Sequence[Example]) -> Recogniser:
    """A copy that fits `examples` better. Each of their words must be one that it learned from takes.

    All the Gaussians move by one affine transform (MLLR), so that words with no new take gain too; then each
    moves toward its own frames (MAP). A network is taught a little more.
    """
    hmms = recogniser.hmms
    examples = [long_enough(example, hmms) for example in examples]
    states = [
        aligned_states(hmms, hmms.graph(Grammar.sequence(e.words)), fused(recogniser.streams, e.frames))[1]
        for e in examples
    ]
    takes = [parted(np.array([e.frames, *e.variants()]), recogniser.streams) for e in examples]
    streams = []
    for stream, own in zip(recogniser.streams, zip(*takes, strict=True), strict=True):
        if having := [number for number, take in enumerate(own) if present(take)]:
            kept, classes = [own[n] for n in having], np.concatenate([states[n] for n in having])
            posteriors = stream.posteriors and stream.posteriors.adapted(kept, classes)
            stream = Stream(_moved(stream.gaussians, [take[0] for take in kept], classes), posteriors)
        streams.append(stream)
    return replace(recogniser, streams=tuple(streams))


def _moved(gaussians: Gaussians, takes: list[np.ndarray], states: np.ndarray) -> Gaussians:
    frames, means = np.concatenate([gaussians.projected(take) for take in takes]), gaussians.state_means
    basis = np.column_stack([means, np.ones(len(means))])
    prior = np.diag([*_TRANSFORM_PRIOR_FRAMES * (means.var(axis=0) + 1), 1])
    means = means + basis @ np.linalg.solve(
        basis[states].T @ basis[states] + prior, basis[states].T @ (frames - means[states])
    )
    own, sizes = class_means(frames, states, len(means))
    return replace(
        gaussians, state_means=means + (sizes / (sizes + _MEAN_PRIOR_FRAMES))[:, None] * (own - means)
    )
