"""Sound and lips together, from clean to -10 dB of cross-talk; and sound alone."""

import shutil
from tempfile import TemporaryDirectory

import lipread
from avcore.evaluation.kinds import Split
from benchmarks.measuring import corpora
from lipread.noise_report import noise_table

SNRS_DB = (10, 0, -10)

if __name__ == "__main__":
    with TemporaryDirectory() as others:
        for video in (corpora() / "faces").iterdir():
            if not video.name.startswith("s1_"):  # the speaker of grid/
                shutil.copy(video, others)
        for modality in (lipread.Modality.BOTH, lipread.Modality.AUDIO):
            result = lipread.evaluate(corpora() / "grid", modality=modality, snrs_db=SNRS_DB, noise=others)
            print(f"grid/, trained on {modality}; one fixed sentence {result.commonest_wer:.1%}")
            print(noise_table(result), flush=True)
    for split in (Split.FOLDS, Split.SPEAKERS):
        result = lipread.evaluate(corpora() / "spoken_digits", split=split, snrs_db=(10, 0))
        print(f"spoken_digits/, by {split}, in white noise; commonest word {result.commonest:.1%}")
        print(noise_table(result))
