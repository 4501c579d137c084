"""A trained recogniser of single signs: how it learns, what it reads, and its file."""

import math
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.hmm.emissions import Gaussians
from avcore.reading import LEAST_CONFIDENCE, Reading
from avcore.subtitles import Timed
from avcore.video.read import DEFAULT_FPS
from signread.features.sample import LONGEST_TAKE_S, NoSignError, Sample
from signread.features.scaling import Scaling
from signread.isolated.expert import PRIOR_WEIGHTS, Expert, Opinion
from signread.isolated.fusion import Fusion
from signread.isolated.hmms import SignHmms
from signread.isolated.outlines import Outlines
from signread.recordings import Recording, read_recording
from signread.streams import Stream

MODEL_FORMAT = ArchiveFormat("signread sign model", 1)

# A take is still if it moves less than this share of what the stillest sign usually does.
STILL_SHARE = 1 / 3
# A take is no known sign if it is stranger than all but this share of the held-out takes read right.
STRANGE_SHARE = 0.05

# The streams of each expert. The first expert that the takes can feed decides stillness and strangeness.
_GROUPS = ((Stream.HANDS,), (Stream.HEAD, Stream.FACE), (Stream.MOUTH,))
_SLICES = 3


@dataclass(frozen=True, eq=False)
class SignModel:
    """The sorted `words`, an expert for each group of streams, their `fusion`, and the limits of doubt."""

    words: tuple[str, ...]
    experts: tuple[Expert, ...]
    fusion: Fusion
    least_movement: float
    most_strangeness: float

    @classmethod
    def fit(
        cls,
        samples: Sequence[Sample],
        labels: Sequence[str],
        signers: Sequence[str],
        streams: Collection[Stream] = tuple(Stream),
    ) -> "SignModel":
        """Learn the signs. Fusion and strangeness come from slices of the same takes, held out in turn."""
        words, truth = np.unique(labels, return_inverse=True)
        groups = [tuple(stream for stream in group if stream in streams) for group in _GROUPS]
        scalings = [scaling for group in groups if (scaling := Scaling.fit(samples, group)).gain.any()]
        if not scalings:
            raise LipsignError(
                f"nothing varies in the takes' {' or '.join(streams)}, so there is nothing to learn"
            )

        def experts(chosen: np.ndarray) -> tuple[Expert, ...]:
            takes = list(compress(samples, chosen))
            return tuple(Expert.train(scaling, takes, truth[chosen]) for scaling in scalings)

        manual = np.repeat([Stream.HANDS in scaling.streams for scaling in scalings], len(PRIOR_WEIGHTS))
        prior, slices = np.tile(PRIOR_WEIGHTS, len(scalings)), _slices(truth, signers)
        if slices:
            rounds = [
                [each.opinion(list(compress(samples, held))) for each in experts(~held)] for held in slices
            ]
            evidence = np.concatenate([_evidence(opinions) for opinions in rounds])
            held_truth = np.concatenate([truth[held] for held in slices])
            fusion = Fusion.fit(evidence, held_truth, manual, prior)
            strangeness = np.concatenate([opinions[0].strangeness(fusion.clusters) for opinions in rounds])
            right = strangeness[fusion.stages(evidence)[1].argmax(axis=1) == held_truth]
        else:
            fusion, right = Fusion(prior * manual, prior, np.eye(len(words), dtype=bool)), np.zeros(0)
        movements = np.array([_movement(scalings[0], sample) for sample in samples])
        return cls(
            tuple(words.tolist()),
            experts(np.ones(len(samples), bool)),
            fusion,
            STILL_SHARE * min(float(np.median(movements[truth == word])) for word in range(len(words))),
            float(np.quantile(right, 1 - STRANGE_SHARE)) if len(right) else math.inf,
        )

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """Read the one sign in a take of any kind. A file that cannot be read raises `LipsignError`."""
        return self.recognise(read_recording(path, fps, LONGEST_TAKE_S))

    def recognise(self, recording: Recording) -> Reading:
        """Read the one sign in a `recording`. With no signer, movement or known sign, its text is None."""
        try:
            return self.readings([Sample.of(recording)])[0]
        except NoSignError as error:
            return Reading(doubt=str(error))

    def readings(self, samples: Sequence[Sample]) -> list[Reading]:
        """A reading of each of `samples`."""
        opinions = [expert.opinion(samples) for expert in self.experts]
        strangeness = opinions[0].strangeness(self.fusion.clusters).tolist()
        each = zip(samples, *self.fusion.stages(_evidence(opinions)), strangeness, strict=True)
        return [self._reading(*take) for take in each]

    def _reading(self, sample: Sample, first: np.ndarray, final: np.ndarray, strangeness: float) -> Reading:
        leading = self.experts[0].scaling
        if not leading.sees(sample):
            return Reading(doubt=f"the take has none of what the model reads: {', '.join(leading.widths)}")
        ranked = tuple((self.words[n], float(final[n])) for n in np.argsort(-final, kind="stable").tolist())
        if _movement(leading, sample) < self.least_movement:
            return Reading(ranked, "no movement")
        text, confidence = ranked[0]
        if strangeness > self.most_strangeness:
            return Reading(ranked, "unlike any sign that the model knows", confidence)
        if confidence <= LEAST_CONFIDENCE:
            return Reading(ranked, "no sign stands out", confidence)
        by_hands = self.words[first.argmax()]
        overruled = self.fusion.first.any() and by_hands != text
        reasons = (
            (f"the second stage chose it over {by_hands}, which the hands suggest",) if overruled else ()
        )
        return Reading(
            ranked, "", confidence, (Timed(text, sample.start_s, sample.end_s, confidence),), reasons
        )

    def save(self, path: Path | str) -> None:
        """Write the model to one file."""
        groups = {"fusion": vars(self.fusion)}
        for n, expert in enumerate(self.experts):
            groups[f"scaling{n}"] = {"mean": expert.scaling.mean, "gain": expert.scaling.gain}
            groups |= {f"hmms{n}": asdict(expert.hmms.gaussians), f"outlines{n}": vars(expert.outlines)}
        settings = {
            "words": self.words,
            "experts": [[expert.scaling.streams, expert.scaling.widths] for expert in self.experts],
            "limits": [self.least_movement, self.most_strangeness],
        }
        arrays = {
            f"{group}.{name}": array for group, named in groups.items() for name, array in named.items()
        }
        MODEL_FORMAT.save(Path(path), settings, arrays)

    @classmethod
    def load(cls, path: Path | str) -> "SignModel":
        """Read a model that `save` wrote."""
        settings, arrays = MODEL_FORMAT.load(Path(path))

        def group(name: str) -> dict[str, np.ndarray]:
            return {
                key.partition(".")[2]: array for key, array in arrays.items() if key.startswith(f"{name}.")
            }

        try:
            experts = tuple(
                Expert(
                    Scaling(tuple(map(Stream, streams)), dict(widths), **group(f"scaling{n}")),
                    SignHmms(Gaussians(**group(f"hmms{n}"))),
                    Outlines(**group(f"outlines{n}")),
                )
                for n, (streams, widths) in enumerate(settings["experts"])
            )
            model = cls(
                tuple(settings["words"]), experts, Fusion(**group("fusion")), *map(float, settings["limits"])
            )
            # Arrays that do not fit together fail here, and not on a user's take.
            nothing = [Sample({}, slice(None), 0.0, 0.0)]
            _, final = model.fusion.stages(_evidence([expert.opinion(nothing) for expert in experts]))
            if {final.size, *model.fusion.clusters.shape} != {len(model.words)} or np.isnan(final).any():
                raise ValueError("the experts are for other words")
        except (KeyError, TypeError, ValueError, IndexError) as error:
            raise MODEL_FORMAT.damaged(Path(path)) from error
        return model


def _slices(truth: np.ndarray, signers: Sequence[str]) -> list[np.ndarray]:
    """Masks of the takes to hold out in turn. A sign's only take is never held out.

    A sign that several people have signed is sliced by person, so that the model learns how sure to be of a
    stranger.
    """
    by_signer = np.unique(signers, return_inverse=True)[1] % _SLICES
    slices = np.full(len(truth), -1)
    for sign in np.flatnonzero(np.bincount(truth) > 1):
        takes = np.flatnonzero(truth == sign)
        slices[takes] = by_signer[takes] if np.ptp(by_signer[takes]) else np.arange(len(takes)) % _SLICES
    return [slices == number for number in range(_SLICES) if number in slices]


def _evidence(opinions: Sequence[Opinion]) -> np.ndarray:
    return np.stack([scores for opinion in opinions for scores in (opinion.hmms, opinion.outlines)], axis=1)


def _movement(scaling: Scaling, sample: Sample) -> float:
    return float(scaling.frames(sample).std(axis=0).mean())
