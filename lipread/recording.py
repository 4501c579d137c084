"""Record a corpus at the camera: prompt for each text, check light and framing, and keep the good takes."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from filelock import FileLock

from avcore.corpora.corpus import Kinds, tidy_name
from avcore.corpora.grid import is_grid
from avcore.corpora.tree import kind_of
from avcore.errors import LipsignError
from avcore.files import refuse_overwrite
from avcore.filming import Film
from avcore.video.write import Soundtrack
from lipread.features.sound import SOUND_HZ, audible
from lipread.live.feed import Feed
from lipread.live.watching import STEADY_S, Look, watch
from lipread.speech import find_speech
from lipread.tracking.mouth import TrackedFrame
from lipread.tracking.track import FEWEST_FRAMES, MouthTrack

log = logging.getLogger(__name__)

# A take ends after this much rest, and keeps `MARGIN_S` of it at each end.
PAUSE_S, MARGIN_S = 0.8, 0.4
LONGEST_S = 15.0
# A shorter movement than this for each word is a breath or a twitch.
_LEAST_WORD_S = 0.15
_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f]|^\.|^$')
_LONGEST_NAME_BYTES = 200


def record(
    folder: Path | str,
    texts: Sequence[str],
    speaker: str,
    takes: int,
    camera: int | str | Path | None = None,
    *,
    listens: bool = True,
) -> Iterator[Path]:
    """Add `takes` of each text to ``folder/speaker/text``, a round of all texts at a time.

    Prompts and advice are logged. Each file is yielded once it is written, and none is ever replaced.
    """
    folder, labels = Path(folder), list(dict.fromkeys(map(_folder_name, texts)))
    _check_layout(folder)
    refuse_overwrite(folder / _folder_name(speaker) / ".new")
    wanted = labels * takes
    with Feed(camera, listens=listens, paced=False) as feed:
        looks = watch(feed)
        for number, label in enumerate(wanted):
            film = _film(looks, label, f"({number + 1} of {len(wanted)})")
            if not film:
                raise LipsignError(f"{feed.name} ended after {number} of {len(wanted)} takes")
            samples = feed.sound(film.times_s[0], film.times_s[-1])
            sound = Soundtrack(samples, SOUND_HZ) if samples is not None and audible(samples) else None
            yield _add_take(folder / _folder_name(speaker) / label, film, sound)


def _film(looks: Iterator[Look], label: str, progress: str) -> Film | None:
    """One good take, however many tries it needs; None if the frames run out."""
    film, seen, prompted = Film(), list[TrackedFrame](), False
    for look in looks:
        if look.advice or film.duration_s > LONGEST_S:
            if prompted:
                log.warning("Not kept. %s", look.advice or "Say it once, then keep your lips still.")
            film, seen, prompted = Film(), [], False
            continue
        film.add(look.frame.time_s, look.frame.rgb())
        seen.append(look.tracked)
        if film.duration_s < STEADY_S or len(seen) % FEWEST_FRAMES:
            continue
        spans = find_speech(MouthTrack.gather(seen), PAUSE_S)
        if not prompted and spans:  # still talking, and not yet what will be asked for
            film, seen = Film(), []
        elif not prompted:
            log.info("Say: %s   %s", label.upper(), progress)
            prompted = True
        elif spans:
            start_s, end_s = spans[-1]
            if look.frame.time_s - end_s >= PAUSE_S and end_s - start_s >= _LEAST_WORD_S * len(label.split()):
                return film.between(start_s - MARGIN_S, end_s + MARGIN_S)
    return None


def _add_take(folder: Path, film: Film, sound: Soundtrack | None) -> Path:
    """Write the take under the first number after all that are there."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / ".lock"):  # or two recorders could choose the same number
        last = max((int(path.stem) for path in folder.iterdir() if path.stem.isdecimal()), default=0)
        film.write(path := folder / f"{last + 1}.mp4", sound)
    return path


def _folder_name(text: str) -> str:
    name = tidy_name(re.sub(r"[.?!]+(?=\s|$)", "", text))
    if _UNFIT_FOR_A_NAME.search(name) or len(name.encode(errors="replace")) > _LONGEST_NAME_BYTES:
        raise LipsignError(f"{text[:60]!r} cannot name a folder; write it in words, and in under 200 letters")
    return name


def _check_layout(folder: Path) -> None:
    """Refuse a corpus whose reader would pass over the new takes, or over its old ones."""
    listed = any(path.name.lower() == "labels.csv" for path in folder.glob("*"))
    if listed or is_grid(folder) or any(kind_of(path) == Kinds.VIDEO for path in folder.glob("*/*")):
        raise LipsignError(
            f"{folder}: is a corpus that is not laid out as speaker/text/take; use a new folder"
        )
