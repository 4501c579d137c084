"""Recognise a sign by fuzzy rules, after Holden's Hand Motion Understanding system, and say why.

`description` grades the hands, `rules` and `entries` say what each sign asks, and `wording` explains.
"""

from signread.fuzzy.model import MODEL_FORMAT, FuzzyModel
from signread.fuzzy.training import evaluate, train

__all__ = ["MODEL_FORMAT", "FuzzyModel", "evaluate", "train"]
