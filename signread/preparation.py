"""Read a corpus's takes and make of each what a recogniser needs. One bad take never stops the rest."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from avcore.batch import Batch
from avcore.corpora import Problem, Take
from avcore.errors import LipsignError
from avcore.extraction import problems_of, values_of
from signread.recordings import Recording, read_recordings

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Prepared(Generic[T]):
    """Each take's number is in either `values` or `problems`. Copies of a take have equal `contents`."""

    takes: Sequence[Take]
    contents: list[str]
    values: dict[int, T]
    problems: dict[int, Problem]


def prepare(
    takes: Sequence[Take], make: Callable[[Take, Recording], T], batch: Batch, longest_s: float = math.inf
) -> Prepared[T]:
    """``make(take, its recording)`` for each take. What it refuses is logged as a problem."""
    extracted = read_recordings(takes, batch, longest_s)
    values, problems = {}, problems_of(extracted)
    for number, recording in values_of(extracted).items():
        try:
            values[number] = make(takes[number], recording)
        except LipsignError as error:
            problems[number] = Problem.of(takes[number].path, error)
            log.warning("failed %s", problems[number])
    return Prepared(takes, [item.content for item in extracted], values, problems)
