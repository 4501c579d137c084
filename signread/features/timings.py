"""Where each sign of a sentence lies, if its corpus says."""

from dataclasses import dataclass

from avcore.corpora import Take
from avcore.corpora.corpus import tidy_name
from avcore.errors import LipsignError
from avcore.files import read_text
from avcore.subtitles import Timed, parse_subtitles
from signread.features.running import Running
from signread.recordings import Recording

_SUBTITLE_SUFFIXES, _MOST_SUBTITLE_MB = (".vtt", ".srt"), 8


@dataclass(frozen=True, eq=False)
class Signed:
    """A take's `signs`, and each one's first frame and the one after its last. `spans` may be empty."""

    running: Running
    signs: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, take: Take, recording: Recording) -> "Signed":
        """Times come from the corpus's recipe, or from subtitles beside the take with a cue for each sign."""
        running, spans = Running.of(recording), []
        for word in take.words or _subtitled(take):
            spans.append((running.frame_at(word.start_s), running.frame_at(word.end_s)))
            if spans[-1][0] >= spans[-1][1]:
                raise LipsignError(
                    f"has no frame for {word.text!r}, from {word.start_s:g} s to {word.end_s:g} s"
                )
        return cls(running, tuple(take.text.split()), tuple(spans))

    @property
    def timed(self) -> list[Timed]:
        """The signs with their times."""
        return [self.running.timed(sign, *span) for sign, span in zip(self.signs, self.spans, strict=True)]


def _subtitled(take: Take) -> list[Timed]:
    stem = take.path.with_suffix("") if take.path.suffix.lower() == ".gz" else take.path
    for path in (stem.with_suffix(suffix) for suffix in _SUBTITLE_SUFFIXES):
        if path.is_file():
            cues = parse_subtitles(read_text(path, _MOST_SUBTITLE_MB), path.name)
            cues = [cue for cue in cues if take.start_s <= (cue.start_s + cue.end_s) / 2 < take.end_s]
            if (signs := [tidy_name(cue.text) for cue in cues]) != take.text.split():
                raise LipsignError(f"{path.name} needs a cue for each sign of {take.text!r}, but has {signs}")
            return cues
    return []
