"""Cut a recording of any length into its utterances, holding only a little of it at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise

import numpy as np

from lipread.features import SOUND_HZ
from lipread.speech import PAUSE_S, find_speech, find_voice
from lipread.tracking.mouth import TrackedFrame
from lipread.tracking.track import FEWEST_FRAMES, MouthTrack, NoMouthError

# A recording no longer than this is one utterance, as a take in training is.
ONE_UTTERANCE_S = 3.5
# How much is held before speech is looked for in it. Speech with no rest for this long is cut.
WINDOW_S = 20.0
# Kept around the brisk movement: a word may begin or end with hardly any.
_MARGIN_S = 0.5


def spoken_tracks(frames: Iterable[TrackedFrame]) -> Iterator[MouthTrack]:
    """Yield the mouth in each stretch of speech; or the last that was seen of it, if nobody speaks.

    Raises
    ------
    NoMouthError
        If no mouth is seen for long enough.
    """
    frames, opening = iter(frames), []
    for frame in frames:
        opening.append(frame)
        if frame.time_s - opening[0].time_s > ONE_UTTERANCE_S:
            break
    else:
        yield MouthTrack.gather(opening)
        return
    last, spoke = None, False
    for seen, run in groupby(chain(opening, frames), lambda frame: frame.mouth is not None):
        for last, spans in _windows(run) if seen else ():
            for span in spans:
                spoke = True
                yield last[slice(*np.searchsorted(last.times_s, span))]
    if not last:
        raise NoMouthError("no face")
    if not spoke:
        yield last


def spoken_sounds(sound: np.ndarray) -> Iterator[tuple[float, np.ndarray]]:
    """Yield the start and the samples of each stretch of speech; or a moment, if nobody speaks."""
    if len(sound) <= ONE_UTTERANCE_S * SOUND_HZ:
        yield 0.0, sound
        return
    for start_s, end_s in _with_margins(find_voice(sound)) or [(0, 0)]:
        for cut_s in np.arange(max(start_s, 0), end_s + 1e-9, WINDOW_S).tolist():
            yield cut_s, sound[round(cut_s * SOUND_HZ) : round(min(cut_s + WINDOW_S, end_s) * SOUND_HZ)]


def _windows(frames: Iterable[TrackedFrame]) -> Iterator[tuple[MouthTrack, list[tuple[float, float]]]]:
    """Yield stretches of one sighting of the mouth, each with the spans of the speech that ends in it."""
    held: list[TrackedFrame] = []
    for frame in frames:
        held.append(frame)
        if frame.time_s - held[0].time_s >= WINDOW_S and len(held) >= FEWEST_FRAMES:
            track = MouthTrack.gather(held)
            spans, kept_s = _with_margins(find_speech(track)), frame.time_s - _MARGIN_S
            if spans and spans[-1][1] > frame.time_s - PAUSE_S:  # it may go on
                kept_s = spans.pop()[0] if spans[-1][0] > held[0].time_s + _MARGIN_S else np.inf
            yield track, spans
            held = [each for each in held if each.time_s >= kept_s]
    if len(held) >= FEWEST_FRAMES:
        track = MouthTrack.gather(held)
        yield track, _with_margins(find_speech(track))


def _with_margins(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """`spans` widened, but not past midway to their neighbours."""
    limits = [-np.inf, *((before[1] + after[0]) / 2 for before, after in pairwise(spans)), np.inf]
    return [
        (max(start_s - _MARGIN_S, earliest_s), min(end_s + _MARGIN_S, latest_s))
        for (start_s, end_s), (earliest_s, latest_s) in zip(spans, pairwise(limits), strict=False)
    ]
