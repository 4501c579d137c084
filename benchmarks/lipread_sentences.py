"""Sentences from the lips alone: word error under each grammar, word times, long video, and unseen words.

The folds and the models are those of ``lipread eval grid/``, trained once for all the figures.
"""

from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import jiwer
import numpy as np

import lipread
from avcore.batch import Batch
from avcore.evaluation.trial import Protocol, Trial
from avcore.video.read import read_frames
from avcore.video.write import write_video
from benchmarks.measuring import corpora
from lipread.preparation import prepare
from lipread.utterance import Frontend
from vocab.grammar import load_grammar

UNSEEN = ("green", "f", "nine")
JOINED = 20


def long_video_errors(model, takes):
    """The words said and read when `takes` are joined end to end into one video."""
    with TemporaryDirectory() as folder:
        video = Path(folder, "long.mp4")
        write_video(video, (frame.rgb() for frame in chain(*(read_frames(t.path) for t in takes))), 25)
        reading = lipread.read(model, video)
    return " ".join(take.text for take in takes), " ".join(word.text for word in reading.words)


def one_fold(prepared, even, training, tested):
    model = prepared.fit(training, sentences=True)
    if 0 in tested:
        takes = [prepared.takes[number] for number in tested[:: len(tested) // JOINED][:JOINED]]
        apart = [lipread.read(model, take.path).ranked[0][0] for take in takes]
        error = jiwer.wer(*long_video_errors(model, takes)), jiwer.wer([t.text for t in takes], apart)
        print(f"{JOINED} sentences in one video: word error {error[0]:.1%}; read apart {error[1]:.1%}")
    models = model, model.with_grammar(even)
    return [[each.recognise(prepared.utterances[number]) for each in models] for number in tested]


def report_unseen(prepared, even):
    said = {number: prepared.takes[number].text.split() for number in prepared.utterances}
    training = [n for n, words in said.items() if n % 5 and not set(words) & set(UNSEEN)]
    model = prepared.fit(training, sentences=True, grammar=even)
    pairs = [
        pair
        for number in said.keys() - training
        for pair in zip(
            said[number], model.recognise(prepared.utterances[number]).ranked[0][0].split(), strict=True
        )
    ]
    for word in UNSEEN:
        right, read = pairs.count((word, word)), sum(guess == word for _, guess in pairs)
        count = sum(truth == word for truth, _ in pairs)
        print(f"{word!r} with no takes: read in {right} of {count}, and wrongly {read - right} times")


if __name__ == "__main__":
    trial, even = Trial.plan(corpora() / "grid", Protocol()), load_grammar("grid")
    prepared = prepare(trial.takes, lipread.Region.FACE, Frontend(), Batch())
    results = trial.results(partial(one_fold, prepared, even), prepared.contents, prepared.problems, Batch())
    for place, name in enumerate(("inferred grammar", "--grammar grid")):
        scored = trial.score({n: own[place] for n, own in results.items()}, prepared.problems, {})
        tuned_on = {trial.takes[number] for number in list(prepared.utterances)[::4]}
        rest = replace(scored, outcomes=tuple(o for o in scored.outcomes if o.take not in tuned_on))
        print(f"{name}: word error {scored.wer:.2%}, or {rest.wer:.2%} without the development quarter")
        print(f"  one fixed sentence {scored.commonest_wer:.1%}; sentences right {scored.score}")
        print(
            f"  not sure {scored.not_sure.n} ({scored.not_sure.correct} right)",
            f"calibration error {scored.calibration_error:.1%}",
        )
    starts_s = np.array(
        [
            [[w.start_s for w in words] for words in (own[0].words, trial.takes[n].words)]
            for n, own in results.items()
            if own[0].words
        ]
    )
    errors_s = np.abs(starts_s[:, 0] - starts_s[:, 1]), np.abs(starts_s[:, 1] - starts_s[:, 1].mean(axis=0))
    print(
        "word starts: median error {:.0f} ms; each slot's mean start {:.0f} ms".format(
            *1000 * np.median(errors_s, axis=(1, 2))
        )
    )
    report_unseen(prepared, even)
