"""Signs as fuzzy rules: adapted from takes or read off a dictionary, matched, explained and stored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.special import softmax

from avcore.archive import ArchiveFormat
from avcore.errors import LipsignError
from avcore.hmm.confidence import fit_sharpness
from avcore.reading import LEAST_CONFIDENCE, Reading
from avcore.subtitles import Timed
from avcore.video.read import DEFAULT_FPS
from signread.features.sample import LONGEST_TAKE_S, NoSignError
from signread.fuzzy.description import Description, Observation, observe
from signread.fuzzy.entries import entry_rule
from signread.fuzzy.rules import RuleTable, adapted
from signread.fuzzy.wording import reasons
from signread.recordings import Recording, read_recording
from vocab.sign import Sign

MODEL_FORMAT = ArchiveFormat("signread fuzzy model", 1)

# For rules that no held-out take has tried, such as a dictionary's.
_SHARPNESS, _LEAST_MATCH = 8.0, 0.5
# Among more entries than this, the best match is wrong too often to be named, however well it stands out.
MOST_ENTRIES_NAMED, _NO_MATCH_WILL_DO = 100, 2.0
_SLICES = 3
# A take is no known sign if it matches worse than all but this share of those held out, less a margin.
_UNFAMILIAR_SHARE, _MARGIN = 0.03, 0.97


@dataclass(frozen=True, eq=False)
class FuzzyModel:
    """`rules`, each with the name of its sign in `names`. A sign may have several.

    `sharpness` turns the logarithm of a match into log odds, and below `least_match` no sign is named.
    """

    names: tuple[str, ...]
    rules: tuple[Description, ...]
    sharpness: float = _SHARPNESS
    least_match: float = _LEAST_MATCH

    @classmethod
    def of_entries(cls, signs: Iterable[Sign]) -> "FuzzyModel":
        """A rule for each entry, with no training. A `vocab.dictionary.Dictionary` will do."""
        if not (entries := list(signs)):
            raise LipsignError("there are no dictionary entries to make rules of")
        least_match = _LEAST_MATCH if len(entries) <= MOST_ENTRIES_NAMED else _NO_MATCH_WILL_DO
        return cls(
            tuple(sign.gloss for sign in entries), tuple(map(entry_rule, entries)), _SHARPNESS, least_match
        )

    @classmethod
    def fit(cls, takes: Sequence[Description], labels: Sequence[str]) -> "FuzzyModel":
        """Adapt a rule to each label's `takes`. How sure to be comes from slices held out in turn."""
        by_label: dict[str, list[Description]] = defaultdict(list)
        for take, label in zip(takes, labels, strict=True):
            by_label[label].append(take)
        if len(by_label) < 2:
            raise LipsignError(f"two signs or more are needed, but there are usable takes of {len(by_label)}")
        names, groups = zip(*sorted(by_label.items()), strict=True)
        rules = tuple(map(adapted, groups))
        if not (tried := list(_held_out(groups))):
            return cls(names, rules)
        truth, matches = map(np.array, zip(*tried, strict=True))
        logs = np.sort(_log(matches), axis=1)
        sharpness = fit_sharpness(
            list(logs[:, -1:] - logs[:, :-1]), (matches.argmax(axis=1) == truth).tolist()
        )
        least_match = _MARGIN * np.quantile(matches.max(axis=1), _UNFAMILIAR_SHARE)
        return cls(names, rules, sharpness, float(least_match))

    @property
    def words(self) -> list[str]:
        """The signs that it knows."""
        return sorted(set(self.names))

    def read(self, path: Path | str, fps: float = DEFAULT_FPS) -> Reading:
        """Read the one sign in a take of any kind. A file that cannot be read raises `LipsignError`."""
        return self.recognise(read_recording(path, fps, LONGEST_TAKE_S))

    def recognise(self, recording: Recording) -> Reading:
        """Read the one sign in a `recording`, with the reasons. If it is not sure, the text is None."""
        try:
            return self.reading(observe(recording))
        except NoSignError as error:
            return Reading(doubt=str(error))

    def reading(self, seen: Observation) -> Reading:
        """What `recognise` makes of a take that has been described."""
        matches = self._table.matches(seen.terms)
        best: dict[str, int] = {}
        for rule in np.argsort(-matches, kind="stable").tolist():
            best.setdefault(self.names[rule], rule)
        order = list(best.values())
        ranked = tuple(zip(best, softmax(self.sharpness * _log(matches[order])).tolist(), strict=True))
        why = reasons(seen.terms, [(self.names[n], self.rules[n], float(matches[n])) for n in order[:2]])
        name, confidence = ranked[0]
        if self.least_match == _NO_MATCH_WILL_DO:
            return Reading(
                ranked, "among so many entries, the rules give only a shortlist", confidence, reasons=why
            )
        if matches[order[0]] < self.least_match:
            return Reading(ranked, "no rule fits", confidence, reasons=why)
        if confidence <= LEAST_CONFIDENCE:
            return Reading(ranked, "no sign stands out", confidence, reasons=why)
        return Reading(ranked, "", confidence, (Timed(name, seen.start_s, seen.end_s, confidence),), why)

    def save(self, path: Path | str) -> None:
        """Write the rules to one file."""
        rules = list(zip(self.names, self.rules, strict=True))
        MODEL_FORMAT.save(Path(path), {"rules": rules, "limits": [self.sharpness, self.least_match]}, {})

    @classmethod
    def load(cls, path: Path | str) -> "FuzzyModel":
        """Read a model that `save` wrote."""
        settings, _ = MODEL_FORMAT.load(Path(path))
        try:
            names, rules = zip(*settings["rules"], strict=True)
            sharpness, least_match = map(float, settings["limits"])
            model = cls(tuple(map(str, names)), rules, sharpness, least_match)
            model.reading(
                Observation(rules[0], 0.0, 0.0)
            )  # a misshapen rule fails here, not on a user's take
        except (KeyError, TypeError, ValueError, AttributeError, IndexError) as error:
            raise MODEL_FORMAT.damaged(Path(path)) from error
        return model

    @cached_property
    def _table(self) -> RuleTable:
        return RuleTable(self.rules)


def _held_out(groups: Sequence[list[Description]]) -> Iterable[tuple[int, np.ndarray]]:
    """Each take's sign, and its matches with rules that were adapted without it and its neighbours."""
    for number in range(_SLICES):
        cuts = [(len(g) * number // _SLICES, len(g) * (number + 1) // _SLICES) for g in groups]
        kept = [group[:first] + group[end:] for group, (first, end) in zip(groups, cuts, strict=True)]
        table = RuleTable([adapted(left or group) for left, group in zip(kept, groups, strict=True)])
        for sign, (first, end) in enumerate(cuts):
            yield from ((sign, table.matches(take)) for take in groups[sign][first:end] if kept[sign])


def _log(matches: np.ndarray) -> np.ndarray:
    return np.log(matches.clip(1e-6))
