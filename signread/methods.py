"""The recognisers that learn from a corpus, and which of them a corpus or a model file calls for.

This module is light, so that help is instant.
"""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from avcore.errors import LipsignError


class Method(StrEnum):
    """Each is a package with `evaluate`, `train`, and a model that can `save`, `load` and `read`."""

    ISOLATED = "isolated"
    FUZZY = "fuzzy"
    SENTENCES = "sentences"
    MARKERS = "markers"
    STILLS = "stills"

    @property
    def package(self) -> ModuleType:
        """The package that does the work."""
        return import_module(f"signread.{self}")


# By the kind that a file states, so that only the package which it needs is imported.
_MODELS = {
    "signread sign model": (Method.ISOLATED, "SignModel"),
    "signread fuzzy model": (Method.FUZZY, "FuzzyModel"),
    "signread sentence model": (Method.SENTENCES, "SentenceModel"),
    "marker model": (Method.MARKERS, "MarkerModel"),
    "picture model": (Method.STILLS, "StillModel"),
}


def method_for(corpus: Path) -> Method:
    """Markers for a corpus that times them, sentences for one of sentences, and else isolated signs."""
    from avcore.corpora import find_takes
    from avcore.corpora.corpus import are_sentences
    from signread.markers import is_marked
    from signread.recordings import KINDS

    found = find_takes(corpus, KINDS)
    if is_marked(found):
        return Method.MARKERS
    return Method.SENTENCES if are_sentences(found.takes) else Method.ISOLATED


def load_model(path: Path | str) -> Any:
    """Read a model that any of the methods wrote."""
    from avcore.archive import stored_kind

    kind = stored_kind(Path(path), "signread model")
    if kind not in _MODELS:
        raise LipsignError(f"{path}: is a {kind}, not a model from signread train")
    method, name = _MODELS[kind]
    return getattr(method.package, name).load(path)
