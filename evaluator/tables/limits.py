"""A row of text cells, and the limits on how many of them are read."""

from collections.abc import Iterable
from typing import NamedTuple

from evaluator.errors import TableError

MAX_ROWS = 200_000
MAX_COLUMNS = 500
MAX_BYTES = 100 * 2**20
# Titles, header rows and notes do not count towards MAX_ROWS.
SPARE_ROWS = 50
EXCEL_ROWS = 2**20
"""A spreadsheet can save so many blank rows below a table."""
# As many as the largest allowed text file can hold. A sparse workbook could otherwise ask for billions.
_MAX_CELLS = MAX_BYTES // 2


class Row(NamedTuple):
    line: int
    """Where the row starts in the file, from 1: the number that an editor or spreadsheet shows."""
    cells: list[str]


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TableError("The table is larger than the limit of {limit} MB unpacked.", limit=MAX_BYTES // 2**20)


def check_rows(count: int, spare: int = SPARE_ROWS) -> None:
    if count > MAX_ROWS + spare:
        raise TableError("The table has more than the limit of {limit} rows.", limit=f"{MAX_ROWS:,}")


def check_columns(count: int, line: int) -> None:
    if count > MAX_COLUMNS:
        raise TableError("Line {line} has more than the limit of {limit} columns.", line=line, limit=MAX_COLUMNS)


def collect(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. Reading stops at the first one past a limit."""
    kept: list[Row] = []
    cells = characters = 0
    for count, row in enumerate(rows):
        check_rows(count, spare=2 * EXCEL_ROWS)
        cells += len(row.cells) + 1
        if cells > _MAX_CELLS:
            raise TableError("The table has more than the limit of {limit} cells.", limit=f"{_MAX_CELLS:,}")
        if any(row.cells):
            if len(row.cells) > MAX_COLUMNS:
                check_columns(len(row.cells) if any(row.cells[MAX_COLUMNS:]) else 0, row.line)
                del row.cells[MAX_COLUMNS:]
            # A workbook stores a text once, however many cells show it.
            characters += sum(map(len, row.cells))
            check_size(characters)
            kept.append(row)
            check_rows(len(kept))
    return kept
