"""Part whole recordings into what is trained on and what is tested."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from avcore.evaluation.kinds import Split
from avcore.evaluation.splits import held_out_parts
from signread.markers.corpus import Marked

# Recordings that each hold this many markers can be split in time, with this share to train on.
_MANY_MARKERS, _EARLY_SHARE = 10, 0.7


@dataclass(frozen=True)
class Round:
    """What one model learns from and is tested on. With a `text`, only that marker was labelled."""

    training: Sequence[Marked]
    tested: Sequence[Marked]
    text: str


def splits_in_time(recordings: Sequence[Marked]) -> bool:
    """Whether each recording has markers enough to train a model of its own."""
    return all(len(each.take.words) >= _MANY_MARKERS for each in recordings)


def in_time(recording: Marked) -> Round:
    """Train on the first 70% of a recording, and test on the rest."""
    if not recording.signals:
        return Round([], [recording], recording.take.text)
    frames = len(recording.signals)
    early = round(_EARLY_SHARE * frames)
    return Round([recording.cut(0, early)], [recording.cut(early, frames)], recording.take.text)


def by_split(recordings: Sequence[Marked], split: Split, folds: int, seed: int) -> list[Round]:
    """The rounds of a `split`, in which a recording counts as a take of its first marker."""
    takes = [replace(e.take, text=e.take.words[0].text if e.take.words else "") for e in recordings]
    parts = held_out_parts(takes, split, folds, seed)
    return [round_ for part in parts for round_ in testing(recordings, [recordings[n] for n in part])]


def testing(recordings: Sequence[Marked], tested: Sequence[Marked]) -> list[Round]:
    """A round for each text among the `tested`. It trains on the `recordings` that are no copy of those."""
    held_out = {each.content for each in tested}
    training = [each for each in recordings if each.signals and each.content not in held_out]
    return [
        Round([e for e in training if e.take.text == text], [e for e in tested if e.take.text == text], text)
        for text in dict.fromkeys(each.take.text for each in tested)
    ]
