"""Read SubRip (SRT) and WebVTT subtitles.

The usual libraries drop what they cannot place, such as a last line that is only a number. Here, from the
first cue on, every line is either read or refused.
"""

import html
import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

from avcore.errors import LipsignError

_CLOCK = r"(?:(\d{1,3}):)?([0-5]?\d):([0-5]?\d)(?:[.,:](\d{1,3}))?"
_TIMING = re.compile(rf"{_CLOCK}\s*-{{1,2}}>\s*{_CLOCK}(?:\s.*)?")
_BROKEN_TIMING = re.compile(r"\d+:\d+:\d+[.,]\d{3}\W+\d+:")
_NOT_CUES = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
_MARKUP = re.compile(
    r"</?(?:[bciuv]|font|lang|ruby|rt)(?:[\s.][^<>]*)?>|<[\d:.]{5,}>|\{\\[^{}]*\}", re.IGNORECASE
)


@dataclass(frozen=True)
class Timed:
    """`text` that is said or signed from `start_s` to `end_s`, and a recogniser's `confidence` in it."""

    text: str
    start_s: float
    end_s: float
    confidence: float = 1.0


def looks_like_subtitles(text: str) -> bool:
    """Whether a line near the top gives a cue's times."""
    return text.startswith("WEBVTT") or any(
        _TIMING.fullmatch(line.strip()) for line in text.splitlines()[:50]
    )


def parse_subtitles(text: str, name: str) -> list[Timed]:
    """The cues in order of time, without markup. `name` is the file's, for messages."""
    lines = [
        (number, line.strip())
        for number, line in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1)
    ]
    blocks = [list(block) for filled, block in groupby(lines, lambda item: bool(item[1])) if filled]
    cues: list[tuple[float, float, list[str]]] = []
    for block in blocks:
        timings = {number: _TIMING.fullmatch(line) for number, line in block}
        if _NOT_CUES.match(block[0][1]) and not any(timings.values()) and text.startswith("WEBVTT"):
            continue
        for number, line in block:
            where = f"{name}, line {number}"
            if timing := timings[number]:
                start_s, end_s = _seconds(*timing.groups()[:4]), _seconds(*timing.groups()[4:])
                if end_s < start_s:
                    raise LipsignError(f"{where}: the cue ends before it starts")
                cues.append((start_s, end_s, []))
            elif "-->" in line or _BROKEN_TIMING.match(line):
                raise LipsignError(f"{where}: write a cue's times like 00:01:02,500 --> 00:01:04,000")
            elif timings.get(number + 1) and (number == block[0][0] or line == str(len(cues) + 1)):
                continue  # the cue's number or name
            elif cues:
                cues[-1][2].append(line)
    timed = [
        Timed(" ".join(html.unescape(_MARKUP.sub("", " ".join(said))).split()), *span) for *span, said in cues
    ]
    return sorted((cue for cue in timed if cue.text), key=lambda cue: cue.start_s)


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction or 0}")
