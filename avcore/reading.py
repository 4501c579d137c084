"""What any recogniser makes of one recording, and how a ``read`` command prints it."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import typer

from avcore.annotations import with_doubts
from avcore.batch import Batch
from avcore.command import print_json
from avcore.corpora import Problem
from avcore.extraction import attempt
from avcore.subtitles import Timed

log = logging.getLogger(__name__)

_ALTERNATIVES_SHOWN = 5
# A text is named only when it is likelier than all the others together.
LEAST_CONFIDENCE = 0.5


@dataclass(frozen=True)
class Reading:
    """Texts and their probabilities, likeliest first, and the `doubt` if the first is not to be trusted.

    Attributes
    ----------
    words : the times and confidences of the likeliest text's words
    reasons : why that text was chosen, from a recogniser that can say
    """

    ranked: tuple[tuple[str, float], ...] = ()
    doubt: str = ""
    confidence: float = 0.0
    words: tuple[Timed, ...] = ()
    reasons: tuple[str, ...] = ()

    @property
    def text(self) -> str | None:
        """What was read, or None for "not sure"."""
        return None if self.doubt else self.ranked[0][0]

    @property
    def shown_words(self) -> list[Timed]:
        """The `words` for a file. A doubt is marked on those likelier wrong than right, or else on all."""
        weak = any(word.confidence < LEAST_CONFIDENCE for word in self.words)
        return with_doubts(self.words, 0 if not self.doubt else LEAST_CONFIDENCE if weak else math.inf)

    def __str__(self) -> str:
        answer = f"not sure ({self.doubt})" if self.doubt else f"{self.text} ({self.confidence:.0%})"
        return "\n  ".join([answer, *self.reasons])

    def as_json(self) -> dict[str, Any]:
        """The `text` or null, its `confidence`, the `alternatives`, the `cause` of doubt, and the `words`."""
        ranked = self.ranked[:_ALTERNATIVES_SHOWN] if self.confidence else ()
        return {
            "text": self.text,
            "confidence": self.confidence,
            "alternatives": [{"text": text, "confidence": probability} for text, probability in ranked],
            "cause": self.doubt or None,
            "words": [asdict(word) for word in self.words],
        } | ({"reasons": self.reasons} if self.reasons else {})


def read_each(
    read: Callable[[Path], Reading], paths: Sequence[Path], batch: Batch, worth_a_worker: int = 1
) -> list[Reading | Problem]:
    """`read` each file, on all cores if there are many. A file that cannot be read gives a `Problem`."""
    return list(batch.map(partial(attempt, read), paths, "Reading", worth_a_worker=worth_a_worker))


def print_readings(paths: Sequence[Path], results: Sequence[Reading | Problem], as_json: bool) -> None:
    """Print a line, or a JSON row, for each file. Exit 1 if any could not be read."""
    rows = []
    for path, result in zip(paths, results, strict=True):
        if isinstance(result, Problem):
            log.error("error: %s", result)
        elif not as_json:
            print(f"{path}: {result}")
        reading = Reading(doubt=result.cause) if isinstance(result, Problem) else result
        rows.append({"path": str(path), **reading.as_json(), "failed": reading is not result})
    if as_json:
        print_json(rows)
    if any(row["failed"] for row in rows):
        raise typer.Exit(1)
