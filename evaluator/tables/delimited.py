"""Rows from CSV, TSV and other delimited text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from evaluator.errors import TableError
from evaluator.tables.limits import MAX_COLUMNS, MAX_ROWS, Row, check_columns, check_rows, collect

# What spreadsheets and survey tools write for this product's users. A wider choice misreads small Chinese tables.
_NARROW = ["utf_8", "gb18030", "cp950", "big5hkscs", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# In order of preference: a comma is also a decimal mark, and common in titles.
_DELIMITERS = "\t;,|，"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])')
# Byte-order marks stay inside files that were joined end to end, and Ctrl-Z ends some from Windows.
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_FILLED_LINE = re.compile(r"\w[^\r\n]*")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_LONGEST_LINE = 2**20
csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_LINE))


def read(data: bytes, delimiter: str | None) -> list[Row]:
    from charset_normalizer import from_bytes

    # Almost any bytes pass for UTF-16, but a table in it has zero bytes, in its separators and line ends.
    match = from_bytes(
        data, cp_isolation=_WIDE if b"\0" in data else _NARROW, threshold=1.0, preemptive_behaviour=False
    ).best()
    text = _INVISIBLE.sub("", str(match))
    if match is None or "\0" in text or text.lstrip()[:5].lower() in ("%pdf-", "<html", "<!doc", "<?xml", "<tabl"):
        raise TableError("This is not a table in CSV, TSV or Excel format. Save it as one of those.")
    if '"' not in text:  # Lines are rows, so too many are refused before any is kept.
        check_rows(sum(1 for _ in islice(_FILLED_LINE.finditer(text), 2 * MAX_ROWS)))
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    delimiter = delimiter or max(_DELIMITERS, key=lambda candidate: _regularity(text[:200_000], candidate))
    try:
        return collect(_rows(text, delimiter))
    except _QuoteError:
        if delimiter != "\t":
            raise
    # Tab-separated text is often written with no quoting at all, so that a quote is an ordinary character.
    return collect(_rows_line_by_line(text))


class _QuoteError(TableError):
    pass


def _regularity(sample: str, delimiter: str) -> tuple[bool, float]:
    """Whether this delimiter splits most rows, and how many of them it splits into the same number of cells."""
    widths: Counter[int] = Counter()
    for cells in islice(csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter), 200):
        if cells and delimiter == "\t" and _swallowed_rows(cells):
            widths.update(line.count("\t") + 1 for line in "\t".join(cells).splitlines()[:200])
        elif cells:
            widths[len(cells)] += 1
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


def _swallowed_rows(cells: list[str]) -> bool:
    return any("\t" in cell and ("\n" in cell or "\r" in cell) for cell in cells)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    if '" ' in text:
        # Columns aligned by hand have spaces after their closing quotes, which a strict reader refuses.
        text = re.sub(rf'(?<=[^"{re.escape(delimiter)}\s]") +(?={re.escape(delimiter)}|\r|\n|\Z)', "", text)
    reader = csv.reader(_lines(text, delimiter), delimiter=delimiter, skipinitialspace=True, strict=True)
    line, widest, may_swallow = 1, 0, delimiter == "\t" and '"' in text
    try:
        for cells in reader:
            if may_swallow and "\t" in "".join(cells) and (len(cells) < widest or _swallowed_rows(cells)):
                raise csv.Error("a quotation swallowed cells")
            yield Row(line, list(map(str.strip, cells)))
            line, widest = reader.line_num + 1, max(widest, len(cells))
    except csv.Error as error:
        raise _QuoteError("Line {line} has a quotation mark that is not closed.", line=line) from error


def _rows_line_by_line(text: str) -> Iterator[Row]:
    """Every tab ends a cell and every line a row. Quotes are taken off only where they enclose a whole cell."""
    for number, line in enumerate(_lines(text, "\t"), 1):
        cells = (cell.strip() for cell in line.split("\t"))
        yield Row(
            number, [cell[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(cell) else cell for cell in cells]
        )
