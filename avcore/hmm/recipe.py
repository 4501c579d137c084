"""What training is given: examples, and its settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Example:
    """One take.

    Attributes
    ----------
    frames : (frames, features); a stream that the take lacks is NaN
    words : what was said
    spans : each word's first frame and the one after its last, if they are known
    variants : makes altered copies of `frames`, of the same shape, if a network is to learn from them too
    """

    frames: np.ndarray
    words: tuple[str, ...]
    spans: tuple[tuple[int, int], ...] = ()
    variants: Callable[[], Sequence[np.ndarray]] = tuple


@dataclass(frozen=True)
class Recipe:
    """Settings of training. The defaults suit lips and sound at 50 frames a second.

    Attributes
    ----------
    offsets : the neighbouring frames that are joined to each frame
    frames_per_state, fewest_states, most_states : a word's states follow its median length
    silence_states : the Gaussians of the silence around sentences. Takes of one word get no silence
    filler_states : if not 0, a chain of this many may come between two words, in place of silence
    streams : the columns at which the features part into streams, which are modelled apart
    dimensions : the most that LDA keeps
    ridge : LDA's regularisation, when there are as many frames as features; it shrinks as frames grow
    alignments : rounds of LDA and Viterbi alignment
    prior_frames : a state's variance is drawn toward the pooled one, as if by this many frames
    epochs : the passes of a network over the frames; 0 for no network
    errors_worth_a_network : a network costs many times what Gaussians do, so one is trained only if they miss
        at least this share of held-out words
    network_offsets : the neighbouring frames that the network sees
    fewest_sightings : the grammar remembers a run of words that was seen this often; fewer slow the search
    grammar_scale, word_penalty : the weight of the grammar against the frames, and the cost of a word
    """

    offsets: tuple[int, ...] = (-6, -3, 0, 3, 6)
    frames_per_state: float = 1.5
    fewest_states: int = 3
    most_states: int = 20
    silence_states: int = 8
    filler_states: int = 0
    streams: tuple[int, ...] = ()
    dimensions: int = 32
    ridge: float = 0.005
    alignments: int = 2
    prior_frames: float = 100.0
    epochs: int = 0
    errors_worth_a_network: float = 0.035
    network_offsets: tuple[int, ...] = (-8, -6, -4, -2, 0, 2, 4, 6, 8)
    fewest_sightings: int = 4
    grammar_scale: float = 12.0
    word_penalty: float = 0.0
