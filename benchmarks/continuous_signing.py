"""Word error on signed sentences, and the precision of spotting.

python -m benchmarks.continuous_signing [sentences] [untimed] [spotting] [few]
"""

import sys
import time
from collections import Counter
from dataclasses import replace

import jiwer
import numpy as np

from avcore.batch import Batch
from avcore.corpora import read_corpus
from benchmarks.measuring import corpora
from signread import sentences as reading
from signread.features.timings import Signed
from signread.preparation import prepare
from signread.recordings import KINDS
from signread.spotting import SURE, Spotter, evaluate
from signread.spotting.evaluation import FEWEST_EXAMPLES, Search, average_precision, hits_in, judged
from signread.spotting.examples import example

ONE_CORE = Batch(jobs=1)


def boston():
    """The training sentences and the tested ones."""
    corpus = read_corpus(corpora() / "boston104", KINDS)
    takes = prepare(corpus.takes, Signed.of, ONE_CORE).values
    return [take for n, take in takes.items() if n not in corpus.tested], [takes[n] for n in corpus.tested]


def sentences():
    result = reading.evaluate(corpora() / "boston104", batch=ONE_CORE)
    print(result.summary().partition("\nword error")[2].partition("\n")[2])


def untimed():
    training, tested = boston()
    model = reading.SentenceModel.fit([replace(take, spans=()) for take in training])
    start_s = time.process_time()
    read = [model.reading(take.running).ranked[0][0] for take in tested]
    speed = sum(len(take.running) for take in tested) / 30 / (time.process_time() - start_s)
    wer = jiwer.wer([" ".join(take.signs) for take in tested], read)
    print(f"trained without times: word error {wer:.1%}; decoding at {speed:.0f} times real time")


def spotting():
    print(
        "boston104",
        *evaluate(corpora() / "boston104", batch=ONE_CORE).summary().splitlines()[-4:],
        sep="\n  ",
    )
    for by_face in (True, False):
        result = evaluate(corpora() / "sign_videos", batch=ONE_CORE, by_face=by_face)
        print(
            f"sign_videos, 5-fold, face {by_face}",
            *result.summary().splitlines()[-4:-2],
            sep="\n  ",
            flush=True,
        )


def few():
    """Each sign is learned from its first few examples and from nothing else."""
    corpus = read_corpus(corpora() / "sign_videos", KINDS)
    videos = list(prepare(corpus.takes, example, ONE_CORE).values.values())
    for name, (training, tested) in {
        "boston104": boston(),
        "sign_videos": (videos[::2], videos[1::2]),
    }.items():
        counts = Counter(sign for take in training for sign in take.signs)
        signs = sorted({sign for take in tested for sign in take.signs if counts[sign] >= FEWEST_EXAMPLES})
        for count in (1, 3):
            precisions, sure, wanted = [], [], 0
            for sign in signs:
                spotter = Spotter.fit(
                    [
                        Signed(take.running, (sign,), (take.spans[take.signs.index(sign)],))
                        for take in training
                        if sign in take.signs
                    ][:count]
                )
                searches = [Search(take.timed, hits_in(take.running, spotter), (), counts) for take in tested]
                scores, rights, n = judged(sign, searches)
                precisions.append(average_precision(rights, n))
                sure, wanted = [*sure, *rights[scores >= SURE]], wanted + n
            print(
                f"{name}, {count} example(s): mean average precision {np.mean(precisions):.3f};",
                f"{len(sure)} sure hits, {sum(sure)} right, of {wanted} to find",
                flush=True,
            )


if __name__ == "__main__":
    for part in (sentences, untimed, spotting, few):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
