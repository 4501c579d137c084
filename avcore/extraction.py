"""Turn many takes into arrays, on all cores and through the cache. One bad take never stops the rest."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Generic, TypeVar

import cv2
import numpy as np

from avcore.batch import Batch
from avcore.cache import Cache, digest_content
from avcore.corpora import Problem, Take
from avcore.errors import LipsignError

log = logging.getLogger(__name__)

T = TypeVar("T")
Arrays = dict[str, np.ndarray]

# What one bad take can raise. FFmpeg's errors for bad data are ValueErrors.
TAKE_ERRORS = (LipsignError, OSError, ValueError, cv2.error)


@dataclass(frozen=True)
class Extracted(Generic[T]):
    """A take's `value`, or the `problem` that left it with none. Copies of a take share a `content` key."""

    take: Take
    content: str
    value: T | None = None
    problem: Problem | None = None


def extract(
    takes: Sequence[Take],
    make: Callable[[Take], Arrays],
    rebuild: Callable[[Arrays], T],
    store: Cache | None,
    batch: Batch,
    worth_a_worker: int = 1,
) -> list[Extracted[T]]:
    """``rebuild(make(take))`` for each take, in order. Each take that fails is logged with its cause.

    `make` runs on the workers. What it gives goes to the `store` at once, so a stopped run resumes where it
    was. One worker is started for each `worth_a_worker` takes that the store lacks.
    """
    store = store if batch.cache else None
    digest = cache(digest_content)  # many takes may be spans of one file

    def look_up(take: Take) -> Extracted[T]:
        try:
            content = f"{digest(take.path)} {take.start_s} {take.end_s} {take.fps or ''}"
        except OSError as error:
            return Extracted(take, "", problem=Problem.of(take.path, error))
        arrays = store and store.get(content)
        return Extracted(take, content, rebuild(arrays) if arrays else None)

    results = [look_up(take) for take in takes]
    wanted = [number for number, result in enumerate(results) if result.value is None and not result.problem]
    # A worker may have started in another folder.
    located = [replace(takes[number], path=takes[number].path.absolute()) for number in wanted]
    made = batch.map(partial(_attempt, make), located, "Extracting", worth_a_worker=worth_a_worker)
    for number, arrays in zip(wanted, made, strict=True):
        if isinstance(arrays, Problem):
            results[number] = replace(results[number], problem=replace(arrays, path=takes[number].path))
            continue
        if store:
            store.put(results[number].content, arrays)
        results[number] = replace(results[number], value=rebuild(arrays))
    for problem in problems_of(results).values():
        log.warning("failed %s", problem)
    return results


def problems_of(extracted: Sequence[Extracted[T]]) -> dict[int, Problem]:
    """The problem of each take that has one, by its number."""
    return {number: item.problem for number, item in enumerate(extracted) if item.problem}


def values_of(extracted: Sequence[Extracted[T]]) -> dict[int, T]:
    """The value of each take that has one, by its number."""
    return {number: item.value for number, item in enumerate(extracted) if item.value is not None}


def attempt(function: Callable[[Path], T], path: Path) -> T | Problem:
    """``function(path)``, or the problem with that file."""
    try:
        return function(path)
    except TAKE_ERRORS as error:
        return Problem.of(path, error)


def _attempt(make: Callable[[Take], Arrays], take: Take) -> Arrays | Problem:
    return attempt(lambda _: make(take), take.path)
