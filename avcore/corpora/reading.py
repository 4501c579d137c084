"""Choose the recipe that fits a corpus."""

import logging
from pathlib import Path

from avcore.corpora.boston import is_boston, read_boston
from avcore.corpora.corpus import Corpus, Kinds
from avcore.corpora.gfe import is_gfe, read_gfe
from avcore.corpora.grid import is_grid, read_grid
from avcore.corpora.listing import LISTING_SUFFIXES, read_listing
from avcore.corpora.tree import read_tree
from avcore.errors import LipsignError

log = logging.getLogger(__name__)

_MOST_STRAYS_NAMED = 10


def read_corpus(path: Path | str, kinds: Kinds = Kinds.VIDEO) -> Corpus:
    """`find_takes`, and log how many there are and what was skipped."""
    corpus = find_takes(Path(path), kinds)
    log.info("%s", corpus)
    for stray in corpus.strays[:_MOST_STRAYS_NAMED]:
        log.warning("skipped %s", stray)
    if len(corpus.strays) > _MOST_STRAYS_NAMED:
        log.warning("skipped %d more files", len(corpus.strays) - _MOST_STRAYS_NAMED)
    return corpus


def find_takes(path: Path, kinds: Kinds) -> Corpus:
    """The takes of these `kinds` in a corpus. No video is decoded."""
    if not path.exists():
        raise LipsignError(f"{path}: no such folder or file")
    if path.is_dir():
        corpus = _read_folder(path, kinds)
    elif path.suffix.lower() in LISTING_SUFFIXES:
        corpus = read_listing(path)
    else:
        raise LipsignError(f"{path}: a corpus is a folder of [speaker/]label/take, or a CSV file")
    if not corpus.takes:
        example = f" ({corpus.strays[0]})" if corpus.strays else ""
        raise LipsignError(
            f"{path}: holds no takes{example}; lay them out as [speaker/]label/take, or list them in a CSV"
        )
    return corpus


def _read_folder(root: Path, kinds: Kinds) -> Corpus:
    if listing := next((file for file in root.iterdir() if file.name.lower() == "labels.csv"), None):
        return read_listing(listing)
    if Kinds.TABLE in kinds and is_boston(root):
        return read_boston(root)
    if Kinds.TABLE in kinds and is_gfe(root):
        return read_gfe(root)
    return read_grid(root) if is_grid(root) else read_tree(root, kinds)
