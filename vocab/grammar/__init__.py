"""Grammars for speech recognition: a JSGF file or a phrasebook, as a graph of words.

`jsgf` and `loading` turn each into `expansions`, and `compiling` turns those into the decoder's graph.
"""

from vocab.grammar.expansions import words_of
from vocab.grammar.loading import load_grammar

__all__ = ["load_grammar", "words_of"]
