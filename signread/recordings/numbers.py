"""Read a table of numbers with a row a frame, as trackers, people and spreadsheets save it."""

import csv
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, zip_longest

import numpy as np

from avcore.errors import LipsignError
from avcore.tables import HEADER_WITHIN_ROWS, SEPARATORS, table_rows

_GAPS = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "null", "none"})
# What is meant as a number, whether or not it can be read as one.
_NUMERIC = re.compile(r"[-+\N{MINUS SIGN}]?[.,]?\d[\d\s.,']*([eE][-+]?\d+)?")


@dataclass(frozen=True, eq=False)
class Numbers:
    """The `names` as written, (rows, columns) `values` with gaps as NaN, and each row's line in the file."""

    names: tuple[str, ...]
    values: np.ndarray
    lines: tuple[int, ...]


@lru_cache(1)  # a corpus often lists many spans of one table
def parse_numbers(text: str) -> Numbers:
    """The numeric columns under the header. Titles above it, empty rows and columns of text are left out."""
    try:
        found = [(header, separator) for separator in SEPARATORS if (header := _header(text, separator))]
        if not found:
            raise LipsignError("needs a header row that names the columns, and then a row of numbers a frame")
        (first_line, names), separator = max(found, key=lambda each: sum(map(bool, each[0][1])))
        rows = {
            line: cells for line, cells in table_rows(text, separator) if line > first_line and cells != names
        }
    except csv.Error as error:
        raise LipsignError(f"is not a table ({error})") from error
    for line, cells in rows.items():
        if any(cells[len(names) :]) or any(names[len(cells) :]):
            raise LipsignError(f"line {line} has {len(cells)} cells, and the header has {len(names)}")
    lines = tuple(rows)
    columns = [
        (name, values)
        for name, cells in zip(names, zip_longest(*rows.values(), fillvalue=""), strict=False)
        if name and (values := _column(name, cells, lines, separator)) is not None
    ]
    if not columns:
        raise LipsignError("has no column of numbers")
    values = np.column_stack([values for _, values in columns])
    return Numbers(tuple(name for name, _ in columns), np.where(np.isfinite(values), values, np.nan), lines)


def _header(text: str, separator: str) -> tuple[int, list[str]] | None:
    """The line and cells of the widest row of names that has a row with numbers after it."""
    rows = list(islice(table_rows(text, separator), HEADER_WITHIN_ROWS))
    numeric = [any(map(_NUMERIC.fullmatch, cells)) for _, cells in rows]
    above = [row for n, row in enumerate(rows) if not numeric[n] and any(numeric[n + 1 :])]
    return max(above, key=lambda row: sum(cell.lower() not in _GAPS for cell in row[1]), default=None)


def _column(name: str, cells: tuple[str, ...], lines: tuple[int, ...], separator: str) -> np.ndarray | None:
    try:
        return np.array(cells, float)
    except ValueError:
        numbers = [math.nan if cell.lower() in _GAPS else _number(cell, separator) for cell in cells]
    if None not in numbers:
        return np.array(numbers)
    if not any(map(_NUMERIC.fullmatch, cells)):
        return None
    row = numbers.index(None)
    raise LipsignError(
        f"line {lines[row]} has {cells[row]!r} under {name}; write plain numbers, such as 1234.5"
    )


def _number(cell: str, separator: str) -> float | None:
    """A comma is a decimal point unless commas part the cells; then it may as well mark thousands."""
    try:
        return float((cell if separator == "," else cell.replace(",", ".")).replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return None
