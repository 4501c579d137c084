"""Labelled takes from a folder tree, a CSV list or a GRID tree. Nothing downstream knows which it was."""

from avcore.corpora.corpus import Corpus, Kinds, Problem, Take
from avcore.corpora.reading import find_takes, read_corpus

__all__ = ["Corpus", "Kinds", "Problem", "Take", "find_takes", "read_corpus"]
