"""Record a corpus at the camera: prompt for each text, check light and framing, and keep the good takes."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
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
from lipread.live.reader import REST_S, movement_span
from lipread.live.watching import STEADY_S, Look, watch
from lipread.tracking.mouth import TrackedFrame
from lipread.tracking.track import FEWEST_FRAMES

log = logging.getLogger(__name__)

# The rest that a take keeps at each end.
MARGIN_S = 0.5
LONGEST_S = 15.0
# A shorter movement than this for each word is a breath or a twitch.
_LEAST_WORD_S = 0.12
_VOICE_OVER_ROOM = 10  # in energy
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
            while film := _film(looks, label, f"({number + 1} of {len(wanted)})"):
                samples = feed.sound(film.times_s[0], film.times_s[-1])
                sound = Soundtrack(samples, SOUND_HZ) if samples is not None and audible(samples) else None
                if not sound or _has_voice(sound.samples):
                    break
                log.warning("Not kept. No voice was heard: speak aloud, or record with --no-sound.")
            else:
                raise LipsignError(f"{feed.name} ended after {number} of {len(wanted)} takes")
            yield _add_take(folder / _folder_name(speaker) / label, film, sound)


def _film(looks: Iterator[Look], label: str, progress: str) -> Film | None:
    """One good take, however many tries it needs; None if the frames run out."""
    film, seen, prompted = Film(), list[TrackedFrame](), False
    steady_s = STEADY_S
    for look in looks:
        if look.advice or film.duration_s > LONGEST_S:
            if prompted:
                log.warning("Not kept. %s", look.advice or "Say it once, then keep your lips still.")
                steady_s = REST_S  # or the end of the spoilt take could pass for the next
            film, seen, prompted = Film(), [], False
            continue
        film.add(look.frame.time_s, look.frame.rgb())
        seen.append(look.tracked)
        if film.duration_s < steady_s or len(seen) % FEWEST_FRAMES:
            continue
        moved = movement_span(seen)
        if not prompted and moved:  # still talking, and not yet what will be asked for
            film, seen = Film(), []
        elif not prompted:
            log.info("Say: %s   %s", label.upper(), progress)
            prompted = True
        elif moved and look.frame.time_s - moved[1] >= REST_S:
            if moved[1] - moved[0] >= _LEAST_WORD_S * len(label.split()):
                return film.between(moved[0] - MARGIN_S, moved[1] + MARGIN_S)
            seen = [frame for frame in seen if frame.time_s > moved[1] + STEADY_S]
    return None


def _has_voice(samples: np.ndarray) -> bool:
    """Whether something stands out from the room's noise, as nothing does in a yawn or a lick of the lips."""
    energies = [part.var() for part in np.array_split(samples, max(1, 20 * len(samples) // SOUND_HZ))]
    return max(energies) > _VOICE_OVER_ROOM * np.percentile(energies, 10)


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
