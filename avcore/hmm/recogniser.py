"""Words or sentences from frames, with times and calibrated confidences. A word is the one-word sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from avcore.hmm.confidence import Calibration, Evidence
from avcore.hmm.emissions import Gaussians, Stream
from avcore.hmm.fusion import fused, parted, present
from avcore.hmm.grammar import Grammar
from avcore.hmm.network import Network
from avcore.hmm.posteriors import Posteriors
from avcore.hmm.recipe import Example, Recipe
from avcore.hmm.search import search
from avcore.hmm.words import FILLER, SILENCE, WordGraph, WordHmms, stretched

# For each word of a sentence. A word that stands alone has all the others for rivals.
_MOST_RIVALS = 8


@dataclass(frozen=True)
class Word:
    """A word that was read, from frame `start` up to `end`, and the chance that it is right."""

    text: str
    start: int
    end: int
    confidence: float


@dataclass(frozen=True)
class Hypothesis:
    """The `words` of the best sentence; it and its rivals with their chances, likeliest first; and whether
    the frames are too `strange` for anything in the grammar."""

    words: tuple[Word, ...]
    ranked: tuple[tuple[str, float], ...]
    strange: bool


@dataclass(frozen=True)
class Recogniser:
    """Arrays only, so that it is stored without pickling. The weights of `grammar` are already scaled."""

    hmms: WordHmms
    streams: tuple[Stream, ...]
    grammar: Grammar
    calibration: Calibration

    @classmethod
    def train(
        cls, sequences: Sequence[np.ndarray], labels: Sequence[str], recipe: Recipe | None = None
    ) -> "Recogniser":
        """Learn one label for each of (frames, features) `sequences`. `fitting.fit` learns sentences."""
        from avcore.hmm.fitting import fit

        return fit(
            [Example(frames, (str(label),)) for frames, label in zip(sequences, labels, strict=True)], recipe
        )

    @property
    def words(self) -> list[str]:
        """The words that it knows."""
        return [word for word in self.hmms.chains if word not in (SILENCE, FILLER)]

    def ranked(self, frames: np.ndarray) -> list[tuple[str, float]]:
        """Every word and its probability, likeliest first, given that one of them was said."""
        hypothesis = self.decode(frames)
        return list(hypothesis.ranked) if hypothesis else []

    def decode(self, frames: np.ndarray) -> Hypothesis | None:
        """Read (frames, features); None if they are too few for any sentence."""
        if not (evidence := self.evidence(frames)):
            return None
        found, scale = evidence.found, len(frames) / len(evidence.found.states)
        odds = [self.calibration.odds(evidence, place) for place in range(len(found.rivals))]
        words = tuple(
            Word(text, int(start * scale), int(np.ceil(end * scale - 1e-6)), float(1 / (1 + own.sum())))
            for (text, start, end), own in zip(found.best.spans, odds, strict=True)
        )
        ranked = {found.best.text: (chance := float(np.prod([word.confidence for word in words])))}
        for rivals, own in zip(found.rivals, odds, strict=True):
            ranked |= {rival.text: chance * odd for rival, odd in zip(rivals, own.tolist(), strict=True)}
        strange = bool((evidence.strangeness > self.calibration.most_strangeness).all())
        return Hypothesis(words, tuple(sorted(ranked.items(), key=lambda item: -item[1])), strange)

    def evidence(self, frames: np.ndarray, rivals: bool = True) -> Evidence | None:
        """What `decode` knows before calibration."""
        frames = frames[stretched(len(frames), [max(self.hmms.chains.values(), key=len)])]
        most_rivals = rivals * (_MOST_RIVALS if len(self.grammar.sources) else len(self.grammar.words))
        scores = fused(self.streams, frames)
        if not (found := search(self._graph, self.hmms.columns(scores), most_rivals)):
            return None
        spoken = np.concatenate([np.arange(start, end) for _, start, end in found.best.spans])
        states = self.hmms.learned_states(found.states, scores)[spoken]
        misfits, strangeness = np.full((2, len(self.streams)), np.inf)
        for number, own in enumerate(parted(frames, self.streams)):
            if present(own):
                gaussians = self.streams[number].gaussians
                projected = gaussians.projected(own)[spoken]
                misfits[number] = gaussians.misfit(projected, states)
                strangeness[number] = gaussians.strangeness(projected, states)
        return Evidence(found, len(found.best.spans) / len(spoken) / max(misfits.min(), 1.0), strangeness)

    def arrays(self) -> dict[str, np.ndarray]:
        """All of it, by name."""
        parts: dict[str, Any] = {"hmms": self.hmms, "grammar": self.grammar, "calibration": self.calibration}
        arrays: dict[str, np.ndarray] = {}
        for number, stream in enumerate(self.streams):
            parts[f"gaussians{number}"] = stream.gaussians
            if stream.posteriors:
                parts[f"posteriors{number}"] = stream.posteriors
                arrays |= {
                    f"network{number}.{name}": layer
                    for name, layer in stream.posteriors.network.arrays().items()
                }
        for name, part in parts.items():
            arrays |= {
                f"{name}.{f.name}": np.asarray(getattr(part, f.name))
                for f in fields(part)
                if f.name != "network"
            }
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "Recogniser":
        """The reverse of `arrays`. Raises `ValueError` if they do not fit together."""

        def part(name: str) -> dict[str, Any]:
            return {
                key.partition(".")[2]: value for key, value in arrays.items() if key.startswith(f"{name}.")
            }

        try:
            streams: list[Stream] = []
            while gaussians := part(f"gaussians{(number := len(streams))}"):
                layers = part(f"network{number}")
                posteriors = (
                    Posteriors(**part(f"posteriors{number}"), network=Network.from_arrays(layers))
                    if layers
                    else None
                )
                streams.append(Stream(Gaussians(**gaussians), posteriors))
            limits = np.broadcast_to(part("calibration")["most_strangeness"], len(streams)).astype(float)
            calibration = Calibration(float(part("calibration")["sharpness"]), limits)
            recogniser = cls(
                WordHmms(**part("hmms")), tuple(streams), Grammar(**part("grammar")), calibration
            )
            # The compiled search checks no index.
            shapes = {stream.scored(np.zeros((1, stream.width), np.float32))[0].shape for stream in streams}
            if shapes != {(1, recogniser.hmms.pools.shape[1])} or set(recogniser.grammar.words) - set(
                recogniser.words
            ):
                raise ValueError("the streams or the grammar are for other HMMs")
        except (TypeError, LookupError) as error:
            raise ValueError("an array of the recogniser is missing or misshapen") from error
        return recogniser

    @cached_property
    def _graph(self) -> WordGraph:
        return self.hmms.graph(self.grammar)
