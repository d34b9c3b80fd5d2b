"""Tables as files that a spreadsheet opens with Chinese text intact, and in which nothing runs as a formula."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from evaluator import tables

Rows = Iterable[Sequence[object]]
EXCEL_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def to_csv(rows: Rows) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    return tables.to_csv(map(_value, row) for row in rows).encode("utf-8-sig")


def to_excel(rows: Rows) -> bytes:
    """A workbook whose first row is a frozen heading. Text stays text, so student numbers keep their zeros."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: object, font: Font | None = None) -> object:
        if not isinstance(value, str):
            return _value(value)
        made = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        made.data_type = "s"
        if font:
            made.font = font
        return made

    remaining = iter(rows)
    heading = next(remaining)
    for column, title in enumerate(heading, 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(max(len(str(title)) + 4, 20), 45)
    sheet.append([cell(title, Font(bold=True)) for title in heading])
    for row in remaining:
        sheet.append([cell(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _value(value: object) -> object:
    if isinstance(value, datetime):
        return value.astimezone().replace(tzinfo=None, microsecond=0)
    return round(value, 1) if isinstance(value, float) else value
