"""Recognition by synthesis, and grading: ``python -m benchmarks.synthesis NAME``.

real      One signer's letters, numbers and greetings. The shipped entries were written from these videos.
spoiled   Rendered attempts with one part wrong on purpose. Synthetic.
rendered  Signs that the network never trained on, and spelled words, made sloppily. Synthetic.
takes     Nine Croatian signs, which the dictionary lacks: with no take to go on, and with one of each.
"""

import sys
import time
from collections import Counter

import cv2
import numpy as np

from auslan_anim.avatar import load_avatar
from auslan_anim.motion import perform
from benchmarks.learners import sloppy, spoiled
from benchmarks.measuring import corpora
from signread.grading import PARTS, grade, read_attempt
from signread.synthesis import Recogniser, read_track
from signread.synthesis.filming import Studio
from signread.synthesis.recogniser import kind_of
from signread.synthesis.training import held_out
from vocab.dictionary import Dictionary

OTHERS, SPOILED, NEW_SIGNS = 8, 14, 24
WORDS = "jones taylor sydney aspirin maria brown coffee patel"
FPS = 15


def report(what, marks, trivial=""):
    marks = list(marks)
    print(
        f"{what}: {sum(marks)} of {len(marks)} ({np.mean(marks):.0%})", trivial and f"[{trivial}]", flush=True
    )


def report_readings(what, truths, readings, top, choices):
    ranks = [[text for text, _ in r.ranked] or [r.doubt] for r in readings]
    for n in (1, top):
        marks = (truth in rank[:n] for truth, rank in zip(truths, ranks, strict=True))
        report(f"{what}, in the top {n}", marks, f"by chance {n / choices:.1%}")
    answered = [(truth, r.text) for truth, r in zip(truths, readings, strict=True) if r.text]
    wrong = [f"{truth} as {text}" for truth, text in answered if truth != text]
    print(f"  answered {len(answered)}, of which wrong: {len(wrong)} {wrong}")
    print("  not first:", [f"{t}: {rank[0]}" for t, rank in zip(truths, ranks, strict=True) if rank[0] != t])


def real(signs, random):
    """A video's truth is the one entry that names it as evidence. Three videos have none, or two."""
    everything, attempts = Recogniser.of(signs), []
    for video in sorted((corpora() / "auslan" / "videos").glob("*/*.mp4")):
        named = [s for s in signs if s.evidence and f"{video.parent.name}/{video.name}" in s.evidence.source]
        named = [signs.find(video.stem)] if video.parent.name == "alphabet" else named
        if len(named) == 1:
            attempts.append((named[0], *read_attempt(video)))
    groups = [
        [each for each in attempts if (kind_of(each[0]) == "letter") == wanted] for wanted in (True, False)
    ]
    alphabet = Recogniser.of(signs, [sign.gloss for sign, *_ in groups[0]])
    for what, group, recogniser, top in zip(
        ("letters", "numbers and greetings"), groups, (alphabet, everything), (3, 5), strict=True
    ):
        readings = [recogniser.read_track(track) for _, track, _ in group]
        report_readings(what, [sign.gloss for sign, *_ in group], readings, top, len(recogniser.glosses))
    start_s = time.process_time()
    grades = [grade(track, sign, everything, light=light) for sign, track, light in attempts]
    print(f"grading takes {(time.process_time() - start_s) / len(grades):.2f} s of CPU")
    report("right attempts pass", (bool(each.passed) for each in grades), "passing all: 100%")
    for each in grades:
        if not each.passed:
            print(
                "  ",
                each.gloss,
                each.problem or {k: v.hint for k, v in each.parts.items() if v.verdict == "wrong"},
            )
    for what, group, recogniser in zip(
        ("letters", "numbers and greetings"), groups, (alphabet, everything), strict=True
    ):
        pairs = [
            (sign, grade(track, group[n][0], recogniser, light=light))
            for own, (sign, track, light) in enumerate(group)
            for n in random.permutation(np.delete(np.arange(len(group)), own))[:OTHERS]
        ]
        report(f"other {what} do not pass", (not each.passed for _, each in pairs), "passing all: 0%")
        print("  not judged:", sum(each.passed is None for _, each in pairs))
        print("  passed:", [f"{sign.gloss} as {each.gloss}" for sign, each in pairs if each.passed])


def filmed(cues, random, turn_deg, **options):
    return Studio.random(random, turn_deg).track(load_avatar(), perform(cues, fps=FPS, **options).animation)


def spoiled_parts(signs, random):
    recogniser, named, alone = Recogniser.of(signs), [], []
    for part in PARTS:
        tries = ((sign, spoiled(sign, part, random)) for sign in random.permutation(list(signs)))
        chosen = (pair for pair in tries if pair[1])
        wrong = {}
        for sign, attempt in (next(chosen) for _ in range(SPOILED)):
            parts = grade(filmed([attempt], random, 4), sign, recogniser).parts
            wrong[sign.gloss] = [name for name, each in parts.items() if each.verdict == "wrong"]
        report(part, (part in each for each in wrong.values()))
        print("  missed:", {gloss: each for gloss, each in wrong.items() if part not in each})
        named += [part in each for each in wrong.values()]
        alone += [[part] == each for each in wrong.values()]
    report("the spoiled part is named", named, "one part at random: 20%")
    report("and no other is", alone, "naming every part: 0%")


def rendered(signs, random):
    def made(glosses, **sloppiness):
        cues = [sloppy(signs.find(gloss), random, **sloppiness) for gloss in glosses]
        return filmed(cues, random, 7, speed=random.uniform(0.75, 1.1), left_handed=random.random() < 0.25)

    recogniser = Recogniser.of(signs)
    # The first 72 served to choose settings.
    glosses = [sign.gloss for sign in signs if held_out(sign)][72:][:NEW_SIGNS]
    tracks = [made([gloss]) for gloss in glosses]
    report_readings("new signs", glosses, [recogniser.read_track(t) for t in tracks], 5, len(signs))
    grades = (
        grade(track, signs.find(gloss), recogniser) for gloss, track in zip(glosses, tracks, strict=True)
    )
    report("and they pass", (bool(each.passed) for each in grades))
    spelled = {word: made(word, turn_deg=9, shift_cm=1.5) for word in WORDS.upper().split()}
    for what, spell, between in (("spelled words", True, " "), ("with no word list", False, "")):
        read = {w: between.join(s.gloss for s in recogniser.read_signs(t, spell)) for w, t in spelled.items()}
        report(what, (word == text for word, text in read.items()))
        print("  ", {word: text for word, text in read.items() if word != text})


def takes(signs, _):
    folders = sorted((corpora() / "sign_videos").iterdir())
    # Takes 0, 3, 6 and 9 served to choose settings.
    first, *tested = ([(f.name, read_track(f / f"000{n}.mp4")) for f in folders] for n in (1, 2, 5))
    tested, plain = [take for each in tested for take in each], Recogniser.of(signs)
    answers = Counter(plain.read_track(track).text for _, track in tested)
    print(f"with no takes, not sure: {answers.pop(None, 0)} of {len(tested)}; taken for {dict(answers)}")
    refined = plain.refined(first)
    readings = [refined.read_track(track) for _, track in tested]
    report_readings("with one take of each", [name for name, _ in tested], readings, 5, len(refined.glosses))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    runs = {"real": real, "spoiled": spoiled_parts, "rendered": rendered, "takes": takes}
    if len(sys.argv) != 2 or sys.argv[1] not in runs:
        sys.exit(__doc__)
    runs[sys.argv[1]](Dictionary.open(), np.random.default_rng(100))
