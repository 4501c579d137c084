"""Read one sign, or several in a row, by comparing the signer with the avatar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from scipy.special import expit, softmax

from avcore.errors import LipsignError
from avcore.reading import Reading
from avcore.signer import SignerTrack
from avcore.subtitles import Timed
from avcore.video.read import DEFAULT_FPS
from signread.synthesis.enactment import enactments
from signread.synthesis.matching import Chains
from signread.synthesis.spelling import ALPHABET, spelled_words
from signread.synthesis.takes import enactment_of_take
from signread.synthesis.tracks import read_track
from signread.synthesis.watching import RATE_HZ, View, views_of
from vocab.dictionary import Dictionary
from vocab.sign import EVERYWHERE, Sign

SURE = 0.6
# Neighbouring moments say much the same, so a difference in score is worth this many times less.
_TEMPERATURE = 10.0
# A sign that fits its moments this well, on average, is as likely as one that the dictionary lacks.
_EVEN_FIT, _FIT_SPREAD = 6.0, 0.9
# A recording is taken for several signs if they explain it this many times as well as the best single one.
_SEVERAL = 1.5
_WORD_GAP_S = 0.7
_ALTERNATIVES = 4

Ranked = list[tuple[str, float]]


@dataclass(frozen=True)
class Seen:
    """One sign among several. If `spelled`, it is a run of letters, and `gloss` is their word in capitals."""

    gloss: str
    start_s: float
    end_s: float
    confidence: float
    sure: bool
    alternatives: tuple[str, ...]
    spelled: bool = False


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
            made.append(enactment_of_take(views_of(track), [made[n] for n in same]))
            glosses.append(glosses[same[0]] if same else name)
        return type(self)(tuple(glosses), self.kinds, Chains(made))

    def read(self, path: Path | str, fps: float = DEFAULT_FPS, left_handed: bool | None = None) -> Reading:
        """The sign, or else the signs, in a video, a folder of frames at `fps`, or a ``.pose`` file."""
        scored = self._scored(read_track(Path(path), fps), left_handed)
        score, single = self._single(scored)
        score_of_several, seen = self._several(scored, spell=True)
        if score_of_several < _SEVERAL * score or not (len(seen) > 1 or any(s.spelled for s, _ in seen)):
            return single
        words = tuple(Timed(s.gloss, s.start_s, s.end_s, s.confidence) for s, _ in seen)
        text, weakest = " ".join(word.text for word in words), min(word.confidence for word in words)
        return _reading(seen[0][1] if len(seen) == 1 else [(text, weakest)], words)

    def read_track(self, track: SignerTrack, left_handed: bool | None = None) -> Reading:
        """The one sign in `track`. Unless `left_handed` is given, either hand may lead."""
        return self._single(self._scored(track, left_handed))[1]

    def read_signs(
        self, track: SignerTrack, spell: bool = True, left_handed: bool | None = None
    ) -> list[Seen]:
        """Each sign in `track`, in order. With `spell`, a run of letters becomes one word."""
        return [seen for seen, _ in self._several(self._scored(track, left_handed), spell)[1]]

    def scores(self, emissions: np.ndarray) -> dict[str, float]:
        """Each gloss's score under `Chains.emissions`, the best first."""
        best: dict[str, float] = {}
        for score, gloss in sorted(zip(self.chains.scores(emissions).tolist(), self.glosses, strict=True))[
            ::-1
        ]:
            best.setdefault(gloss, score)
        return best

    def _scored(self, track: SignerTrack, left_handed: bool | None) -> list[tuple[View, np.ndarray]]:
        return [(view, self.chains.emissions(view)) for view in views_of(track, left_handed)]

    def _single(self, scored: Sequence[tuple[View, np.ndarray]]) -> tuple[float, Reading]:
        if not scored[0][0].weights.any():
            return 0.0, Reading(doubt="no hand was seen to sign")
        scores = [self.scores(emissions) for _, emissions in scored]
        best = {gloss: max(each[gloss] for each in scores) for gloss in scores[0]}
        view, emissions = scored[int(np.argmax([max(each.values()) for each in scores]))]
        moments, fit = self.chains.fit(emissions, view.weights)
        ranked = _ranked(best, fit)
        start_s, end_s = view.times_s[moments][[0, -1]].tolist()
        return max(best.values()), _reading(ranked, (Timed(ranked[0][0], start_s, end_s, ranked[0][1]),))

    def _several(
        self, scored: Sequence[tuple[View, np.ndarray]], spell: bool
    ) -> tuple[float, list[tuple[Seen, Ranked]]]:
        runs = [self.chains.sequence(emissions, self._letters) for _, emissions in scored]
        best = int(np.argmax([score for score, _ in runs]))
        (view, emissions), (score, spans) = scored[best], runs[best]
        groups: list[list[tuple[slice, dict[str, float]]]] = []
        for span in spans:
            scores = self.scores(emissions[span])
            before, others = groups[-1][-1] if groups else (span, scores)
            spelling = spell and groups and span.start - before.stop < _WORD_GAP_S * RATE_HZ
            if not (spelling and _is_letter(next(iter(scores))) and _is_letter(next(iter(others)))):
                groups.append([])
            groups[-1].append((span, scores))
        seen = []
        for group in groups:
            fits = [self.chains.fit(emissions[span], view.weights[span])[1] for span, _ in group]
            if spelled := len(group) > 1:
                letters = np.array(
                    [[scores.get(letter, -np.inf) for letter in ALPHABET] for _, scores in group]
                )
                words = spelled_words(softmax(letters / _TEMPERATURE, axis=1))
                ranked = [(word, chance * _known(float(np.mean(fits)))) for word, chance in words]
            else:
                ranked = _ranked(group[0][1], fits[0])
            (gloss, chance), *others_ranked = ranked[: _ALTERNATIVES + 1]
            times_s = view.times_s[[group[0][0].start, group[-1][0].stop - 1]].tolist()
            names = tuple(name for name, _ in others_ranked)
            seen.append((Seen(gloss, times_s[0], times_s[1], chance, chance >= SURE, names, spelled), ranked))
        return score, seen

    @cached_property
    def _letters(self) -> np.ndarray:
        return np.array([_is_letter(gloss) for gloss in self.glosses])


def kind_of(sign: Sign) -> str:
    """Whether `sign` is a "letter", a "number" or a "word"."""
    return next((kind for kind in ("letter", "number") if kind in sign.pos), "word")


def _is_letter(gloss: str) -> bool:
    return len(gloss) == 1 and gloss in ALPHABET


def _known(fit: float) -> float:
    """The chance that what was signed is among the signs at all."""
    return float(expit((fit - _EVEN_FIT) / _FIT_SPREAD))


def _ranked(scores: dict[str, float], fit: float) -> Ranked:
    order = sorted(scores, key=lambda gloss: -scores[gloss])
    chances = _known(fit) * softmax(np.array([scores[gloss] for gloss in order]) / _TEMPERATURE)
    return list(zip(order, chances.tolist(), strict=True))


def _reading(ranked: Ranked, words: tuple[Timed, ...]) -> Reading:
    (text, chance), doubt = ranked[0], ""
    if len(words) > 1 and chance < SURE:
        doubt = "perhaps " + " ".join(word.text + "?" * (word.confidence < SURE) for word in words)
    elif sum(each for _, each in ranked) < SURE:
        doubt = f"no sign fits well; the nearest is {text}"
    elif chance < SURE:
        doubt = f"it may be {text} or {ranked[1][0]}"
    return Reading(tuple(ranked), doubt, chance, words)
