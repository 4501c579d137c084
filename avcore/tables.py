"""Read a table as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, zip_longest
from pathlib import Path

from avcore.errors import LipsignError
from avcore.files import read_text

MOST_MB = 64
SEPARATORS = ",;\t|"
HEADER_WITHIN_ROWS = 20


def read_table(
    path: Path, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the line number and the named cells, trimmed, of each row of a UTF-8 table.

    The header is the first row that has all the `required` columns, in any letter case and under any
    usual separator. Titles above it, empty rows and other columns are passed over. A missing `optional`
    column gives empty cells.
    """
    text = read_text(path, MOST_MB)
    try:
        for separator in SEPARATORS:
            rows = table_rows(text, separator)
            for _, cells in islice(rows, HEADER_WITHIN_ROWS):
                header = [column_name(cell) for cell in cells]
                if set(required) <= set(header):
                    yield from _named(path, rows, header, [*required, *optional])
                    return
    except csv.Error as error:
        raise LipsignError(f"{path}: is not a table ({error})") from error
    raise LipsignError(f"{path}: has no header row with the columns {' and '.join(required)}")


def table_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line number and trimmed cells of each row that is not empty."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield reader.line_num, [cell.strip() for cell in cells]


def column_name(cell: str) -> str:
    """One spelling for a heading, whatever its case and punctuation."""
    return "_".join(re.findall(r"[^\W_]+", cell.lower()))


def _named(
    path: Path, rows: Iterator[tuple[int, list[str]]], header: list[str], wanted: list[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    for name in wanted:
        if header.count(name) > 1:
            raise LipsignError(f"{path}: has two columns called {name}")
        if name not in header and (near := get_close_matches(name, set(header) - set(wanted), 1, 0.7)):
            raise LipsignError(f"{path}: rename the column {near[0]!r} to {name}, or to something unlike it")
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise LipsignError(
                f"{path}, line {line}: has more cells than the header; put quotes round the text"
            )
        if [column_name(cell) for cell in cells] != header:  # joined tables repeat their header
            by_name = dict(zip_longest(header, cells, fillvalue=""))
            yield line, {name: by_name.get(name, "") for name in wanted}
