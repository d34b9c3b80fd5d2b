"""Refusing an .xlsx file that is small packed but would take gigabytes or minutes to parse."""

import io
import re
import zipfile
from itertools import chain, pairwise

from evaluator.errors import TableError
from evaluator.tables.limits import EXCEL_ROWS, MAX_BYTES, check_rows, check_size

_FILLED_ROW = re.compile(rb"</c>(?:<c [^<>]*/>)*+</row>")
_ROW_START = re.compile(rb"<(?:\w{1,20}:)?row[ />]")
_SHEET = re.compile(rb"<(?:\w{1,20}:)?sheet ")
_NEVER_PARSED = re.compile(r"xl/(?:calcChain|pivot|media/|embeddings/|externalLinks/|drawings/|comments|threaded)")
# The parser keeps an object for each XML element of a part, or of a row. These are beyond what Excel itself writes.
_MOST_ELEMENTS = 500_000
_MOST_SHEETS = 2_000
_LEAST_ELEMENT_BYTES = 8
_MOST_TEXT_ELEMENTS = MAX_BYTES // 25


def check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # Each read below stops at the declared size, so a false one is no way round this.
        check_size(sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            if not _NEVER_PARSED.match(member.filename):
                with archive.open(member) as file:
                    if not _is_ordinary(member.filename, file.read(member.file_size)):
                        raise TableError("This workbook unpacks to far more than any table. Save the table as CSV.")


def _is_ordinary(name: str, xml: bytes) -> bool:
    def elements(start: int = 0, end: int = len(xml)) -> int:
        return xml.count(b"<", start, end) - xml.count(b"</", start, end)

    # An entity can stand for a million others.
    if any("<!ENTITY".encode(encoding) in xml for encoding in ("ascii", "utf-16-le")):
        return False
    check_rows(sum(1 for _ in _FILLED_ROW.finditer(xml)))
    total = elements()
    if total <= _MOST_ELEMENTS:
        return sum(1 for _ in _SHEET.finditer(xml)) <= _MOST_SHEETS
    if total * _LEAST_ELEMENT_BYTES > len(xml):
        return False
    if name.startswith("xl/worksheets/"):
        starts = [match.start() for match, _ in zip(_ROW_START.finditer(xml), range(EXCEL_ROWS + 1), strict=False)]
        spans = (span for span in pairwise(chain([0], starts, [len(xml)])) if span[1] - span[0] > _MOST_ELEMENTS)
        return len(starts) <= EXCEL_ROWS and all(elements(*span) <= _MOST_ELEMENTS for span in spans)
    return name == "xl/sharedStrings.xml" and total <= _MOST_TEXT_ELEMENTS
