"""Labelled takes from a folder tree, a CSV list or a GRID tree. Nothing downstream knows which it was."""

from avcore.corpora.corpus import Corpus, Kinds, Problem, Take
from avcore.corpora.reading import read_corpus

__all__ = ["Corpus", "Kinds", "Problem", "Take", "read_corpus"]
