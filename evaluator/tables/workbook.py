"""Rows from Excel workbooks, with each cell as the text that its author meant."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator

from evaluator.errors import TableError
from evaluator.tables.limits import EXCEL_ROWS, Row, collect
from evaluator.tables.package import check_package

_XLSX, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SIGNATURES = (_XLSX, _XLS)
_SHEETS_TRIED = 10

_Sheets = Iterator[tuple[str, bool, Iterator[Row]]]
"""Each sheet's name, whether it is visible, and its rows."""


def read(data: bytes, sheet: str | None) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _choose(_xlsx(data) if data.startswith(_XLSX) else _xls(data), sheet)
    except TableError:
        raise
    except Exception as error:
        # The libraries report a damaged file with whatever error the damage happens to cause.
        raise TableError(
            "This workbook is damaged, has a password, or is not an Excel file. Save it again as .xlsx or CSV."
        ) from error


def _choose(sheets: _Sheets, wanted: str | None) -> list[Row]:
    names: list[str] = []
    fallback: list[Row] = []
    tried = 0
    for name, visible, lazy_rows in sheets:
        names.append(name)
        if wanted is not None:
            if name.casefold() == wanted.casefold():
                return collect(lazy_rows)
        elif visible and (tried := tried + 1) <= _SHEETS_TRIED:
            rows = collect(lazy_rows)
            if sum(sum(map(bool, row.cells)) > 1 for row in rows[:100]) > 1:
                return rows
            # A cover sheet and a list of names both have one column. The longer is the table.
            fallback = max(fallback, rows, key=len)
    if wanted is not None:
        raise TableError("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=", ".join(names))
    return fallback


def _xlsx(data: bytes) -> _Sheets:
    check_package(data)
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        # Some survey tools record a wrong size, which would cut the table short.
        sheet.reset_dimensions()
        rows = (
            Row(line, ["" if cell.value is None else _text(cell.value, cell.number_format) for cell in cells])
            for line, cells in zip(range(1, EXCEL_ROWS + 1), sheet.iter_rows(), strict=False)
        )
        yield sheet.title, sheet.sheet_state == "visible", _rectangular(rows)


def _xls(data: bytes) -> _Sheets:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        value = xlrd.xldate_as_datetime(cell.value, book.datemode) if cell.ctype == xlrd.XL_CELL_DATE else cell.value
        if cell.ctype != xlrd.XL_CELL_NUMBER:
            return _text(value, "")
        return _text(value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str)

    for sheet in book.sheets():
        rows = (Row(line, [text(cell) for cell in cells]) for line, cells in enumerate(sheet.get_rows(), 1))
        yield sheet.name, not sheet.visibility, _rectangular(rows)


def _rectangular(rows: Iterator[Row]) -> Iterator[Row]:
    """A sheet's cells have fixed places, so a row that ends early has not shifted: all get the same width."""
    kept = collect(rows)
    width = max((len(row.cells) for row in kept), default=0)
    return (Row(row.line, row.cells + [""] * (width - len(row.cells))) for row in kept)


def _text(value: object, number_format: str | None) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).replace("_x000D_", "").strip()
    shown = re.sub(r'"[^"]*"|\\.', "", number_format) if number_format and "%" in number_format else number_format or ""
    if "%" in shown:
        return f"{value * 100:.13g}%"
    if value == int(value) and abs(value) < 1e18:
        # A format of zeros is how a spreadsheet keeps the leading zeros of a student number.
        return str(int(value)).zfill(0 if shown.strip("0") else len(shown))
    return f"{value:.15g}"
