"""Sign subtitles at their own times."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from auslan_anim.avatar import Animation, load_avatar
from auslan_anim.face import animate_face
from auslan_anim.motion import Performance
from auslan_anim.render import Caption
from auslan_anim.saying.signer import SignedSentence, Signer, Signing, captions_of
from auslan_anim.translation import Script, Sentence
from avcore.errors import LipsignError
from avcore.subtitles import Timed

log = logging.getLogger(__name__)

LONGEST_S = 20 * 60
# Faster than this and signs blur, so a crowded passage runs late instead.
MOST_HURRY = 1.5
NOTICEABLY_LATE_S = 0.5
_SENTENCE_ENDS = tuple(".?!…")
_JOINED_ACROSS_S = 1.0


@dataclass(frozen=True)
class _Passage:
    """One subtitle's sentences, how many cues they make, and how much faster than usual they must go."""

    start_s: float
    sentences: list[Sentence]
    cues: int
    hurry: float


def say_timed(signer: Signer, subtitles: Sequence[Timed], until_s: float = 0.0) -> Signing:
    """Begin signing each subtitle when it appears, hurrying if the next is close. Nothing is left out.

    The avatar then waits `until_s`, if that is later.
    """
    end_s = max([until_s, *(subtitle.end_s for subtitle in subtitles)])
    if end_s > LONGEST_S:
        raise LipsignError(f"the subtitles end at {end_s / 60:.0f} minutes; the limit is {LONGEST_S // 60}")
    translated = [(subtitle, signer.translate(subtitle.text)) for subtitle in whole_sentences(subtitles)]
    everything = tuple(sentence for _, own in translated for sentence in own)
    signer.script(everything)  # too little or too much is refused before any solving
    pieces: list[Animation] = []
    sentences: list[SignedSentence] = []
    glosses: list[Caption] = []
    frames, latest_s = 0, 0.0
    for run in _runs(signer, [each for each in translated if any(sentence.signs for sentence in each[1])]):
        wait = max(0, round(run[0].start_s * signer.fps) - frames)
        start_s = (frames + wait) / signer.fps
        lines, performance, late_s = _perform_run(signer, run, start_s)
        signed, labels = captions_of(
            [s for each in run for s in each.sentences], lines, performance.spans, start_s
        )
        pieces += [_waiting(performance.animation, 0, wait), performance.animation]
        sentences += signed
        glosses += labels
        frames, latest_s = frames + wait + len(performance.animation), max(latest_s, late_s)
    if latest_s > NOTICEABLY_LATE_S:
        log.warning(
            "The subtitles come faster than they can be signed: signing runs up to %.1f s late", latest_s
        )
    pieces.append(_waiting(pieces[-1], -1, max(0, round(end_s * signer.fps) - frames)))
    whole = Animation(
        signer.fps, *(np.concatenate([getattr(p, part) for p in pieces]) for part in ("rotations", "morphs"))
    )
    return Signing(whole, everything, tuple(sentences), tuple(glosses))


def whole_sentences(subtitles: Sequence[Timed]) -> list[Timed]:
    """Join subtitles that carry one sentence on: its grammar cannot be signed a half at a time."""
    punctuated = any(subtitle.text.endswith(_SENTENCE_ENDS) for subtitle in subtitles)
    joined: list[Timed] = []
    for subtitle in subtitles:
        last = joined[-1] if joined and punctuated else None
        if last and _runs_on(last, subtitle):
            joined[-1] = Timed(f"{last.text} {subtitle.text}", last.start_s, max(last.end_s, subtitle.end_s))
        else:
            joined.append(subtitle)
    return joined


def _runs_on(first: Timed, second: Timed) -> bool:
    unfinished = not first.text.rstrip("\"'”’)]♪ ").endswith(_SENTENCE_ENDS)
    continues = second.text[0].islower() or second.text[0].isdigit() or first.text.endswith(",")
    return unfinished and continues and second.start_s - first.end_s < _JOINED_ACROSS_S


def _runs(signer: Signer, translated: list[tuple[Timed, list[Sentence]]]) -> Iterator[list[_Passage]]:
    """Group the passages between which the hands have no time to come to rest."""
    due_s = [each.start_s for each, _ in translated[1:]] + [translated[-1][0].end_s]
    run: list[_Passage] = []
    free_s, at_rest_s = 0.0, np.inf
    for (subtitle, sentences), next_s in zip(translated, due_s, strict=True):
        if subtitle.start_s >= at_rest_s:
            yield run
            run = []
        alone = signer.perform(signer.script(sentences))
        start_s, needed_s = max(subtitle.start_s, free_s), alone.spans[-1].end_s
        hurry = min(max(needed_s / max(next_s - start_s, 1e-3), 1.0), MOST_HURRY)
        run.append(_Passage(subtitle.start_s, sentences, len(alone.spans), hurry))
        free_s = start_s + needed_s / hurry
        at_rest_s = free_s + alone.animation.duration_s - needed_s
    yield run


def _perform_run(signer: Signer, run: list[_Passage], start_s: float) -> tuple[Script, Performance, float]:
    """Perform without stopping, then again with a hold wherever a passage would begin early."""
    lines = signer.script([sentence for passage in run for sentence in passage.sentences])
    hurries = [passage.hurry for passage in run for _ in range(passage.cues)]
    cues = [replace(cue, speed=cue.speed * hurry) for cue, hurry in zip(lines.cues, hurries, strict=True)]
    firsts = np.cumsum([passage.cues for passage in run[:-1]], dtype=int).tolist()
    for first in firsts:
        cues[first - 1] = replace(cues[first - 1], pause_s=0.0)
    performance = signer.perform(replace(lines, cues=tuple(cues)))
    held_s, latest_s = 0.0, start_s - run[0].start_s
    for first, passage in zip(firsts, run[1:], strict=True):
        early_s = passage.start_s - (start_s + performance.spans[first].approach_s + held_s)
        hold_s = max(round(early_s * signer.fps), 0) / signer.fps
        cues[first - 1] = replace(cues[first - 1], pause_s=hold_s * signer.speed)
        held_s, latest_s = held_s + hold_s, max(latest_s, -early_s)
    lines = replace(lines, cues=tuple(cues))
    return lines, signer.perform(lines) if held_s else performance, latest_s


def _waiting(animation: Animation, frame: int, frames: int) -> Animation:
    """`frames` of the pose at `frame`, still blinking."""
    blinking = animate_face(load_avatar().skeleton, max(frames, 1), animation.fps).morphs[:frames]
    rotations = animation.rotations[frame]
    return Animation(animation.fps, np.broadcast_to(rotations, (frames, *rotations.shape)), blinking)
