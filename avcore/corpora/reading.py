"""Choose the recipe that fits a corpus."""

import logging
from pathlib import Path

from avcore.corpora.boston import is_boston, read_boston
from avcore.corpora.corpus import Corpus, Kinds
from avcore.corpora.grid import is_grid, read_grid
from avcore.corpora.listing import LISTING_SUFFIXES, read_listing
from avcore.corpora.tree import read_tree
from avcore.errors import LipsignError

log = logging.getLogger(__name__)

_MOST_STRAYS_NAMED = 10


def read_corpus(path: Path | str, kinds: Kinds = Kinds.VIDEO) -> Corpus:
    """Find the takes of these `kinds` in a corpus, and log how many there are. No video is decoded."""
    path = Path(path)
    if path.is_dir():
        if listing := next((file for file in path.iterdir() if file.name.lower() == "labels.csv"), None):
            corpus = read_listing(listing)
        elif Kinds.TABLE in kinds and is_boston(path):
            corpus = read_boston(path)
        else:
            corpus = read_grid(path) if is_grid(path) else read_tree(path, kinds)
    elif not path.exists():
        raise LipsignError(f"{path}: no such folder or file")
    elif path.suffix.lower() in LISTING_SUFFIXES:
        corpus = read_listing(path)
    else:
        raise LipsignError(f"{path}: a corpus is a folder of [speaker/]label/take, or a CSV file")
    if not corpus.takes:
        raise LipsignError(
            f"{path}: holds no takes; lay them out as [speaker/]label/take, or list them in a CSV"
        )
    log.info("%s", corpus)
    for stray in corpus.strays[:_MOST_STRAYS_NAMED]:
        log.warning("skipped %s", stray)
    if len(corpus.strays) > _MOST_STRAYS_NAMED:
        log.warning("skipped %d more files", len(corpus.strays) - _MOST_STRAYS_NAMED)
    return corpus
