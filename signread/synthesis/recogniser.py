"""Read one sign, or several in a row, by comparing the signer with the avatar."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.signer import SignerTrack
from avcore.video.read import DEFAULT_FPS
from signread.synthesis.enactment import enactments
from signread.synthesis.guesses import Guess, Seen, reading_of, with_words
from signread.synthesis.matching import Chains
from signread.synthesis.takes import enactment_of_take
from signread.synthesis.tracks import read_track
from signread.synthesis.watching import View, views_of
from vocab.dictionary import Dictionary
from vocab.sign import EVERYWHERE, Sign

log = logging.getLogger(__name__)

# A recording is taken for several signs if they explain it this many times as well as the best single one.
_SEVERAL = 1.4
# Any one letter or number is signed more often than the average word, and starts this far ahead.
_COMMON = 15.0


class _Scored(NamedTuple):
    view: View
    emissions: np.ndarray


@dataclass(frozen=True, eq=False)
class Recogniser:
    """`glosses` names each of the `chains`; a sign with real takes has several. `kinds` are by gloss."""

    glosses: tuple[str, ...]
    kinds: dict[str, str]
    chains: Chains

    @classmethod
    def of(cls, dictionary: Dictionary, only: Iterable[str] | None = None, dialect: str = EVERYWHERE) -> Self:
        """Know every sign of `dictionary`, in all its dialects; or `only` these glosses, in `dialect`."""
        signs = list(dictionary) if only is None else [dictionary.find(gloss, dialect) for gloss in only]
        signs = [sign for sign in signs if sign.status != "rejected"]
        if not signs:
            raise LipsignError("there are no signs to choose from")
        kinds = {sign.gloss: kind_of(sign) for sign in signs}
        return cls(tuple(sign.gloss for sign in signs), kinds, Chains(enactments(signs)))

    def refined(self, takes: Iterable[tuple[str, SignerTrack]]) -> Self:
        """Know these real takes too, each of one sign. A gloss need not be in the dictionary."""
        glosses, made = list(self.glosses), list(self.chains.enactments)
        for name, track in takes:
            same = [n for n, gloss in enumerate(glosses) if gloss.casefold() == name.casefold()]
            try:
                made.append(enactment_of_take(views_of(track), [made[n] for n in same]))
            except LipsignError as error:
                log.warning("Left out a take of %s: %s", name, error)
                continue
            glosses.append(glosses[same[0]] if same else name)
        return type(self)(tuple(glosses), self.kinds, Chains(made))

    def read(self, path: Path | str, fps: float = DEFAULT_FPS, left_handed: bool | None = None) -> Reading:
        """The sign, or else the signs, in a video, a folder of frames at `fps`, or a ``.pose`` file."""
        return reading_of(*self._found(read_track(Path(path), fps), left_handed, spell=True))

    def read_track(self, track: SignerTrack, left_handed: bool | None = None) -> Reading:
        """The one sign in `track`. Unless `left_handed` is given, either hand may lead."""
        single = self._single(self._scored(track, left_handed))[1]
        return reading_of(single, single)

    def read_signs(
        self, track: SignerTrack, spell: bool = True, left_handed: bool | None = None
    ) -> list[Seen]:
        """Each sign in `track`, in order. With `spell`, a run of letters becomes one word."""
        return [guess.seen for guess in self._found(track, left_handed, spell)[0]]

    def scores(self, *emissions: np.ndarray) -> dict[str, float]:
        """Each gloss's best score under any of these `Chains.emissions`, the best gloss first."""
        scores = np.max([self.chains.scores(each) for each in emissions], axis=0) + self._priors
        best: dict[str, float] = {}
        for chain in np.argsort(-scores, kind="stable"):
            best.setdefault(self.glosses[chain], float(scores[chain]))
        return best

    def _found(
        self, track: SignerTrack, left_handed: bool | None, spell: bool
    ) -> tuple[list[Guess], list[Guess]]:
        """The signs in `track`, and what it would be if it were only one."""
        scored = self._scored(track, left_handed)
        score, single = self._single(scored)
        runs = [(*self.chains.sequence(each.emissions, self._letters), each) for each in scored]
        score_of_several, spans, best = max(runs, key=lambda run: run[0])
        guesses = [self._guess(best, span, self.scores(best.emissions[span])) for span in spans]
        # Several signs always fit better than one, if only by making something of the hands' rise and fall.
        beside = [g for g in guesses for one in single if g.end_s < one.start_s or g.start_s > one.end_s]
        if len(spans) < 2 or not (score_of_several > _SEVERAL * score or any(g.seen.sure for g in beside)):
            return single, single
        return with_words(guesses) if spell else guesses, single

    def _scored(self, track: SignerTrack, left_handed: bool | None) -> list[_Scored]:
        return [_Scored(view, self.chains.emissions(view)) for view in views_of(track, left_handed)]

    def _single(self, scored: Sequence[_Scored]) -> tuple[float, list[Guess]]:
        """The best score of any one sign, and the guess at it; none if no hand was raised."""
        if not scored[0].view.weights.any():
            return 0.0, []
        scores = self.scores(*(each.emissions for each in scored))
        best = max(scored, key=lambda each: self.chains.scores(each.emissions).max())
        return max(scores.values()), [self._guess(best, slice(None), scores)]

    def _guess(self, scored: _Scored, span: slice, scores: dict[str, float]) -> Guess:
        moments, fit = self.chains.fit(scored.emissions[span], scored.view.weights[span])
        return Guess.of(scores, fit, *scored.view.times_s[span][moments[[0, -1]]].round(3).tolist())

    @cached_property
    def _priors(self) -> np.ndarray:
        return np.array([_COMMON * (self.kinds.get(gloss, "word") != "word") for gloss in self.glosses])

    @cached_property
    def _letters(self) -> np.ndarray:
        return np.array([self.kinds.get(gloss) == "letter" for gloss in self.glosses])


def kind_of(sign: Sign) -> str:
    """Whether `sign` is a "letter", a "number" or a "word"."""
    return next((kind for kind in ("letter", "number") if kind in sign.pos), "word")
