"""Every command as a whole process, at a usual size and at ten times it. Arguments choose some by name.

Compiled code and the avatar are warm; nothing that is tracked is cached. Windows are timed elsewhere.
"""

import shutil
import sys
from contextlib import chdir
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import vocab
from avcore.video.read import frame_rate, read_frames
from avcore.video.write import write_video
from benchmarks.measuring import corpora, measured, program

ENGLISH = "Please put your bag on the scale. "
GLOSSES = "POSS2 PASSPORT WHERE? "

# Each command, with {n} for its size, and the usual size. Later ones read the models of earlier ones.
COMMANDS = [
    ("lipread eval digits{n} --no-cache", 80, "clips"),
    ("lipread train digits{n} --no-cache -o digits.model", 80, "clips"),
    ("lipread adapt digits.model digits{n} --no-cache -o adapted.model", 80, "clips"),
    ("lipread features digits{n} --no-cache -o features{n}", 80, "clips"),
    ("lipread read digits.model speech{n}.mp4", 2, "GRID sentences"),
    ("lipread track speech{n}.mp4 -o track.csv", 2, "GRID sentences"),
    ("auslan gloss ENGLISH", 2, "sentences"),
    ("auslan say ENGLISH -o said.mp4", 1, "sentences"),
    ("auslan play SIGNS -o played.mp4", 2, "signs"),
    ("auslan talk ENGLISH -o talk.mp4", 1, "sentences"),
    ("auslan dict check signs{n}", 10, "signs"),
    ("auslan dict sheet signs{n} -o sheet{n}.png", 10, "signs"),
    ("auslan dict list --dict signs{n}", 10, "signs"),
    ("auslan capture signing1.mp4 --gloss A --into captured{n}", 0, "sign"),
    ("signread eval libras{n}", 100, "tables"),
    ("signread train libras{n} -o signs.model", 100, "tables"),
    ("signread eval hands{n} --stills --no-cache", 100, "photographs"),
    ("signread read signing{n}.mp4", 1, "signs"),
    ("signread translate signing{n}.mp4", 1, "signs"),
    ("signread translate --gloss GLOSSES", 2, "typed sentences"),
    ("signread grade signing1.mp4 --sign A", 0, "sign"),
    ("signread pose signing{n}.mp4 -o signing.pose", 1, "signs"),
    ("signread markers signing{n}.mp4", 1, "signs"),
    ("signread spot signing{n}.mp4 --example signing1.mp4 --no-cache", 1, "signs"),
]


def linked(name, takes, count):
    """A corpus of `count` takes, spread evenly over the labels."""
    takes = sorted(takes, key=lambda take: (take.parent.name, take))
    for number in range(count):
        take = takes[number * len(takes) // count]
        (folder := Path(f"{name}{count}", take.parent.name)).mkdir(parents=True, exist_ok=True)
        (folder / f"{number}{''.join(take.suffixes)}").symlink_to(take)


def joined(name, videos, count):
    """The first `count` videos as one, cut to the size that they all have."""
    videos = sorted(videos)[:count]
    height, width = map(min, zip(*(next(read_frames(video)).grey.shape for video in videos), strict=True))
    frames = chain.from_iterable(map(read_frames, videos))
    write_video(f"{name}{count}.mp4", (f.rgb()[:height, :width] for f in frames), frame_rate(videos[0]))


def make_inputs(data):
    signs = sorted(Path(vocab.__path__[0]).glob("signs/words/*.yaml"))
    for times in (1, 10):
        linked("digits", data.glob("digits/*/*/*"), 80 * times)
        linked("libras", data.glob("libras/*/*/*"), 100 * times)
        linked("hands", data.glob("hand_digits/*/*"), 100 * times)
        joined("speech", data.glob("grid/s1/*"), 2 * times)
        joined("signing", data.glob("auslan/videos/alphabet/*"), times)
        (folder := Path(f"signs{10 * times}")).mkdir()
        for sign in signs[:: len(signs) // (10 * times)][: 10 * times]:
            shutil.copy(sign, folder)


def timed(line, n):
    texts = {"ENGLISH": [ENGLISH * n], "GLOSSES": [GLOSSES * n], "SIGNS": (["HELLO", "NAME"] * n)[:n]}
    name, *arguments = chain.from_iterable(texts.get(word, [word]) for word in line.format(n=n).split())
    run = measured(program(name), *arguments)
    return f"{run.wall_s:.1f} s, {run.peak_mb:.0f} MB"


def main(*wanted):
    data = corpora()
    with TemporaryDirectory() as folder, chdir(folder):
        make_inputs(data)
        for name in ("lipread", "auslan", "signread"):
            print(f"{name} --help: {min(measured(program(name), '--help').wall_s for _ in range(5)):.2f} s")
        for line, usual, unit in COMMANDS:
            if line.startswith(wanted or ""):
                name = " ".join(line.split()[: 3 if " dict " in line else 2])
                larger = timed(line, 10 * usual) if usual else ""
                size = f"{usual} {unit}" if usual > 1 else f"1 {unit.removesuffix('s')}"
                print(f"| `{name}` | {size} | {timed(line, usual)} | {larger} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
