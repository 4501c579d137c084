"""``lipread eval grid/`` as a whole process, with nothing cached. The aim is 8 minutes and 2 GB."""

import json

from benchmarks.measuring import corpora, measured, program

if __name__ == "__main__":
    run = measured(program("lipread"), "eval", corpora() / "grid", "--no-cache", "--json")
    print(f"word error {json.loads(run.output)['wer']:.2%} in {run.wall_s:.0f} s; {run.peak_mb:.0f} MB")
