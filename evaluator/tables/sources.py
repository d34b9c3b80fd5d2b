"""A file's rows as text, whatever its format. The content tells the format, never the name."""

import os
from pathlib import Path

from evaluator.errors import TableError
from evaluator.tables import delimited, workbook
from evaluator.tables.limits import MAX_BYTES, Row, check_size

Source = str | os.PathLike[str] | bytes


def read_rows(source: Source, *, delimiter: str | None = None, sheet: str | None = None) -> list[Row]:
    """Every row that is not blank, with its cells stripped, from CSV, TSV or Excel.

    Without `delimiter` it is found from the text; without `sheet`, a workbook's first table is read.
    """
    if not isinstance(source, bytes):
        check_size(Path(source).stat().st_size)
        with Path(source).open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    check_size(len(source))
    rows = workbook.read(source, sheet) if source.startswith(workbook.SIGNATURES) else delimited.read(source, delimiter)
    if not rows:
        raise TableError("The table is empty.")
    return rows
