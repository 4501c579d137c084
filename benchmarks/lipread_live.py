"""How soon after the last word `lipread live` prints it, and what that costs in accuracy.

The sentences of grid/ are parted by their place in name order: one in eight is tested, another one in eight
chose the live reader's settings, and the rest train. Give a file name to keep the model between runs.
"""

import sys
import time
from pathlib import Path

import jiwer
import numpy as np

import lipread
from auslan_anim.saying.viewed import fit_to_sign
from avcore.corpora import read_corpus
from avcore.landmarks.face import find_face
from avcore.video.read import read_frames
from benchmarks.lipread_tracking import DAMAGED
from benchmarks.measuring import corpora
from lipread.live import Feed, LiveReader, watch
from lipread.preparation import prepare
from lipread.settings import Modality, Region
from lipread.tracking.starts import StartPoints
from lipread.tracking.stream import track_frames
from lipread.utterance import Frontend

FRAME_S = 0.04
START_POINTS_IN_MESH = [33, 263, 98, 327, 61, 0, 291, 17]


def trained(takes, kept):
    if kept and kept.exists():
        return lipread.LipModel.load(kept)
    prepared = prepare(takes, Region.FACE, Frontend(modality=Modality.BOTH), lipread.Batch(jobs=1))
    model = prepared.fit(list(prepared.utterances), sentences=True)
    if kept:
        model.save(kept)
    return model


def read_as_it_plays(model, video, listens, eager):
    """Each reading with the time at which it would be printed, and the CPU time of each frame.

    A frame arrives when its exposure ends, and waits for those before it. A reading that only the end of the
    video brings is infinitely late.
    """
    printed, costs_s, free_s = [], [], 0.0
    with Feed(video, listens=listens, paced=False) as feed:
        reader, clock_s = LiveReader(model, feed.sound, eager), time.process_time()
        for look in watch(feed, advise=lambda _: None):
            reading = reader.push(look.tracked)
            costs_s.append(-clock_s + (clock_s := time.process_time()))
            free_s = max(free_s, look.frame.time_s + FRAME_S) + costs_s[-1]
            printed += [(reading, free_s)] if reading else []
        printed += [(reading, np.inf)] if (reading := reader.flush()) else []
    return printed, costs_s


def accuracy(takes, readings):
    """Word error of the best guesses, with every extra reading counted, and how the sure ones fare."""
    guesses = [" ".join(each.ranked[0][0] for each in own if each.ranked) for own in readings]
    line = f"word error {jiwer.wer([take.text for take in takes], guesses):.1%}"
    for name, judge in ("sure", lambda reading: reading), ("fit to sign", fit_to_sign):
        pairs = [
            (take.text, judge(each).text) for take, own in zip(takes, readings, strict=True) for each in own
        ]
        kept = [truth == text for truth, text in pairs if text]
        line += f"; {name} {len(kept)}, of which wrong {len(kept) - sum(kept)}"
    return f"{line}; {sum(map(len, readings))} readings"


def report(model, takes, listens):
    print(f"{len(takes)} sentences, {'lips and sound' if listens else 'lips alone'}")
    modality = Modality.BOTH if listens else Modality.VIDEO
    print("  read:", accuracy(takes, [[lipread.read(model, take.path, modality=modality)] for take in takes]))
    for name, eager in ("live", True), ("live, waiting for the mouth to rest", False):
        runs = [read_as_it_plays(model, take.path, listens, eager) for take in takes]
        print(f"  {name}:", accuracy(takes, [[reading for reading, _ in printed] for printed, _ in runs]))
        delays_ms = 1000 * np.array(
            [
                next((at_s for reading, at_s in printed[::-1] if reading.words), np.inf)
                - take.words[-1].end_s
                for take, (printed, _) in zip(takes, runs, strict=True)
            ]
        )
        median, most = np.percentile(delays_ms, (50, 90), method="higher")
        costs_ms = 1000 * np.concatenate([costs_s for _, costs_s in runs])
        print(
            f"    last word to text: median {median:.0f} ms, 90% within {most:.0f} ms; "
            f"{np.mean((delays_ms >= 0) & (delays_ms <= 300)):.0%} within 300 ms, "
            f"{np.sum(delays_ms < 0)} too soon; CPU {costs_ms.mean():.1f} ms a frame"
        )


def report_starts():
    """The network's own points stand in for clicks, and its lips on every frame for the truth."""
    followed, held = [], []
    for video in sorted((corpora() / "faces").iterdir()):
        if video.stem in DAMAGED:
            continue
        frames = list(read_frames(video))
        start = StartPoints(find_face(frames[0].rgb()).points_px[START_POINTS_IN_MESH, :2])
        tracked = [frame.mouth.contour_px for frame in track_frames(frames, starts={0: start})]
        for contour_px, truth in zip(tracked, track_frames(frames, anchor_interval_s=0), strict=True):
            for errors, own_px in (followed, contour_px), (held, tracked[0]):
                distances_px = np.linalg.norm(own_px - truth.mouth.contour_px, axis=1)
                errors.append(distances_px.mean() / truth.mouth.pose.scale_px)
    print(f"From start points in the first frame, over {len(followed)} frames of faces/")
    print(f"  mean {np.mean(followed):.1%} of the eye distance; never moving them {np.mean(held):.1%}")


if __name__ == "__main__":
    report_starts()
    everything = sorted(read_corpus(corpora() / "grid").takes, key=lambda take: take.path.name)
    reader = trained(
        [t for n, t in enumerate(everything) if n % 4], Path(sys.argv[1]) if sys.argv[1:] else None
    )
    read_as_it_plays(reader, everything[1].path, True, True)  # to load and compile
    for with_sound in False, True:
        report(reader, everything[4::8], with_sound)
