"""A network's posteriors of the states, over their priors, as emission scores (a hybrid HMM)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from avcore.hmm.discriminant import in_context
from avcore.hmm.network import BATCH, Batches, Network
from avcore.hmm.recipe import Recipe

_HIDDEN = (256, 256)
# No state is drawn more often than this many times the median one, or silence would be half of the work.
_MOST_SHARE = 6
# Each input is disturbed: its pace by this share; its features by noise, and by the offset that another
# speaker or light would give, in standard deviations.
_PACE, _NOISE, _OFFSET = 0.25, 0.4, 0.25
_FEWEST_STEPS, _MOST_STEPS = 100, 20_000
_ADAPTING_STEPS, _ADAPTING_RATE = 60, 1e-3

# Each take and its variants, as (variants, frames, features).
Takes = Sequence[Sequence[np.ndarray] | np.ndarray]


@dataclass(frozen=True)
class Posteriors:
    """The `network` takes frames less `mean` over `spread`, both (features,), joined at `offsets`."""

    offsets: np.ndarray
    mean: np.ndarray
    spread: np.ndarray
    log_priors: np.ndarray
    network: Network

    @classmethod
    def train(cls, takes: Takes, states: np.ndarray, count: int, recipe: Recipe) -> "Posteriors":
        """Learn `count` states from `takes`, and the state of each of their frames."""
        plain = np.concatenate([take[0] for take in takes])
        sizes = np.bincount(states, minlength=count)
        drawn = np.minimum(sizes, _MOST_SHARE * np.median(sizes[sizes > 0]))
        log_priors = np.log((drawn + 1) / (drawn + 1).sum(), dtype=np.float32)
        network = Network.untrained([len(recipe.network_offsets) * plain.shape[1], *_HIDDEN, count])
        blank = cls(
            np.array(recipe.network_offsets),
            plain.mean(axis=0),
            plain.std(axis=0) + 1e-6,
            log_priors,
            network,
        )
        steps = min(max(int(recipe.epochs * drawn.sum() / BATCH), _FEWEST_STEPS), _MOST_STEPS)
        batches = blank._batches(takes, states, drawn[states] / sizes[states])
        return replace(blank, network=network.taught(batches, steps))

    def adapted(self, takes: Takes, states: np.ndarray) -> "Posteriors":
        """A copy that has briefly learned from these too. States that they lack are not taught to lose."""
        present, classes, sizes = np.unique(states, return_inverse=True, return_counts=True)
        *hidden, last = self.network.layers
        batches = self._batches(takes, classes, np.exp(self.log_priors[states]) / sizes[classes])
        *hidden, taught = (
            Network((*hidden, last[:, present])).taught(batches, _ADAPTING_STEPS, _ADAPTING_RATE).layers
        )
        last = last.copy()
        last[:, present] = taught
        return replace(self, network=Network((*hidden, last)))

    def scores(self, frames: np.ndarray) -> np.ndarray:
        """The (frames, states) log likelihoods of (frames, features), up to a constant in each frame."""
        inputs = in_context((frames - self.mean) / self.spread, self.offsets.tolist())
        return self.network.log_posteriors(inputs) - self.log_priors

    def _batches(self, takes: Takes, classes: np.ndarray, weights: np.ndarray) -> Batches:
        frames = np.concatenate(takes, axis=1, dtype=np.float32)
        frames -= self.mean
        frames /= self.spread
        lengths = np.array([len(take[0]) for take in takes])
        ends = np.repeat(np.cumsum(lengths), lengths)[:, None]
        starts = ends - np.repeat(lengths, lengths)[:, None]
        shares = np.cumsum(weights, dtype=float)
        # Drawing fresh noise would cost as much as the network, so each batch takes some rows of this.
        noise = np.random.default_rng(0).standard_normal(
            (16 * BATCH, len(self.offsets), len(self.mean)), np.float32
        )
        noise = _NOISE * noise + _OFFSET * noise[::-1, :1]

        def batch(random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
            rows, column = np.searchsorted(shares, random.random(BATCH) * shares[-1]), (BATCH, 1)
            around = rows[:, None] + np.rint(
                self.offsets * random.uniform(1 - _PACE, 1 + _PACE, column)
            ).astype(int)
            inputs = frames[
                random.integers(len(frames), size=column), around.clip(starts[rows], ends[rows] - 1)
            ]
            inputs += noise[random.integers(len(noise) - BATCH) :][:BATCH]
            other = frames[0, random.integers(frames.shape[1], size=column)]
            inputs += other * (_OFFSET * random.standard_normal((*column, 1), np.float32))
            return inputs.reshape(BATCH, -1), classes[rows]

        return batch
