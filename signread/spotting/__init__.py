"""Find a sign in running signing from one or a few examples, after Sarkar, Loeding and Parashar.

`relations` traces the hands, `correlation` scores the `windows` of a trace, and `face` prunes the best.
"""

from signread.spotting.evaluation import SpottingEvaluation, evaluate
from signread.spotting.examples import learn
from signread.spotting.spotter import SURE, Spotter

__all__ = ["SURE", "Spotter", "SpottingEvaluation", "evaluate", "learn"]
