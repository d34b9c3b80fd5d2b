"""Rows from CSV, TSV and other delimited text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from evaluator.errors import TableError
from evaluator.tables.limits import MAX_COLUMNS, Row, check_columns, collect

# What spreadsheets and survey tools write for this product's users. A wider choice misreads small Chinese tables.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp950", "big5hkscs", "cp1252"]
# In order of preference: a comma is also a decimal mark, and common in titles.
_DELIMITERS = "\t;,|，"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])')
# Byte-order marks stay inside files that were joined end to end, and Ctrl-Z ends some from Windows.
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_LONGEST_LINE = 2**20


def read(data: bytes, delimiter: str | None) -> list[Row]:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    text = _INVISIBLE.sub("", str(match))
    if match is None or "\0" in text or text.lstrip()[:5].lower() in ("%pdf-", "<html", "<!doc", "<?xml", "<tabl"):
        raise TableError("This is not a table in CSV, TSV or Excel format. Save it as one of those.")
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    delimiter = delimiter or max(_DELIMITERS, key=lambda candidate: _regularity(text[:200_000], candidate))
    try:
        return collect(_rows(text, delimiter, csv.QUOTE_MINIMAL))
    except _QuoteError:
        if delimiter != "\t":
            raise
        # Tab-separated text is often written with no quoting at all, so that a quote is an ordinary character.
        return collect(_rows(text, delimiter, csv.QUOTE_NONE))


class _QuoteError(TableError):
    pass


def _regularity(sample: str, delimiter: str) -> tuple[bool, float]:
    """Whether this delimiter splits most rows, and how many of them it splits into the same number of cells."""
    widths: Counter[int] = Counter()
    try:
        for cells in islice(csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter), 200):
            if cells:
                widths[len(cells)] += 1
    except csv.Error:
        return False, 0.0
    split = [count for width, count in widths.items() if width > 1]
    return 2 * sum(split) > widths.total(), max(split, default=0) - (0.5 if delimiter != "," and not split else 0)


def _lines(text: str, delimiter: str) -> Iterator[str]:
    # Not StringIO, which would hold a second copy of the text at four bytes a character.
    for number, match in enumerate(re.finditer(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text), 1):
        line = match[0]
        if len(line) > _LONGEST_LINE:
            check_columns(line.count(delimiter, 0, _LONGEST_LINE + MAX_COLUMNS), number)
            raise TableError("Line {line} is too long to be a row of a table.", line=number)
        yield line


def _rows(text: str, delimiter: str, quoting: int) -> Iterator[Row]:
    if quoting == csv.QUOTE_MINIMAL and '" ' in text:
        # Columns aligned by hand have spaces after their closing quotes, which a strict reader refuses.
        text = re.sub(rf'(?<=[^"{re.escape(delimiter)}\s]") +(?={re.escape(delimiter)}|\r|\n|\Z)', "", text)
    lines = _lines(text, delimiter)
    reader = csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]
    line = 1
    try:
        for cells in reader:
            if delimiter == "\t" and reader.line_num > line and any("\t" in cell and "\n" in cell for cell in cells):
                raise csv.Error("a quotation swallowed whole rows")
            yield Row(line, list(map(str.strip, cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise _QuoteError("Line {line} has a quotation mark that is not closed, or a huge cell.", line=line) from error
