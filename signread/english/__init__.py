"""Auslan to English, by rule. `docs/auslan-to-english.md` gives the rules.

`read_glosses` reads typed glosses and `seeing` finds them in a video; `to_english` words them.
"""

from signread.english.glosses import Gloss, gloss_line, read_glosses
from signread.english.pipeline import English, to_english

__all__ = ["English", "Gloss", "gloss_line", "read_glosses", "to_english"]
