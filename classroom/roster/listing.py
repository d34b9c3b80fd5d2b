"""Finding the names and student numbers in a spreadsheet, or in pasted lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from classroom.errors import ClassroomError
from evaluator.tables import Row, Sheet, names, read_rows, read_sheet

MAX_ROWS = 5_000

_FULL = (
    "name",
    "student name",
    "full name",
    "姓名",
    "学生姓名",
    "中文姓名",
    "english name",
    "英文姓名",
    "student",
    "学生",
)
_GIVEN = ("first name", "given name", "given names", "forename", "名", "名字")
_FAMILY = ("last name", "surname", "family name", "姓", "姓氏")
_NUMBER = ("student number", "student id", "student no", "student no.", "学号", "学生编号", "id number", "number", "id")
_GROUP = ("class", "class name", "班级", "班别", "section")
_HAN = re.compile(r"[\u3400-\u9fff\U00020000-\U0003134f]+")


@dataclass(frozen=True)
class Columns:
    """Positions in a listing's header."""

    name: tuple[int, ...]
    """Several are joined, in this order."""
    number: int | None = None


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    number: str


@dataclass(frozen=True)
class Listing:
    header: tuple[str, ...]
    rows: Sequence[Row]
    columns: Columns
    """Those that the header points to. The teacher can choose others."""
    group_column: int | None = None

    @property
    def groups(self) -> list[str]:
        """The classes that the file lists, where it has a column for that."""
        if self.group_column is None:
            return []
        return sorted({row.cells[self.group_column] for row in self.rows})

    def entries(self, columns: Columns | None = None, group: str | None = None) -> list[Entry]:
        columns = columns or self.columns
        if not columns.name:
            raise ClassroomError("Choose the column that holds the names.")
        return [
            Entry(row.line, _joined(row, columns.name), "" if columns.number is None else row.cells[columns.number])
            for row in self.rows
            if group is None or self.group_column is None or row.cells[self.group_column] == group
        ]


def read(content: bytes, *, delimiter: str | None = None) -> Listing:
    """A CSV or Excel file. Raises `TableError` for one that cannot be read."""
    rows = read_rows(content, delimiter=delimiter)
    if len(rows) > MAX_ROWS:
        raise ClassroomError("The list has {count} rows. The most is {most}.", count=len(rows), most=MAX_ROWS)
    return _without_header(rows) or _with_header(read_sheet(content, delimiter=delimiter))


def read_pasted(text: str) -> Listing:
    """Lines of names, or cells copied from a spreadsheet. A comma is part of a name, as in "Chan, Tai Man"."""
    return read(text.encode("utf-8-sig", "replace"), delimiter="\t")


def _without_header(rows: Sequence[Row]) -> Listing | None:
    """A bare list: names alone, or names beside numbers."""
    titled = [row for row in rows[:20] if any(_is_title(cell) for cell in row.cells)]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    cells = [Row(row.line, [row.cells[index] if index < len(row.cells) else "" for index in used]) for row in rows]
    if len(used) == 1:
        below = titled[0].line if titled else 0
        return Listing(
            ("A",), [row for row in cells if row.line > below and not _is_title(row.cells[0])], Columns((0,))
        )
    if len(used) == 2 and not titled:
        numbered = [index for index in (0, 1) if re.search(r"\d", cells[0].cells[index])]
        if len(numbered) == 1 and all(cells[0].cells):
            return Listing(("A", "B"), cells, Columns((1 - numbered[0],), numbered[0]))
    return None


def _is_title(cell: str) -> bool:
    return bool(cell) and bool(names.matches(cell[:100], [(*_FULL, *_GIVEN, *_FAMILY, *_NUMBER, "names", "students")]))


def _with_header(sheet: Sheet) -> Listing:
    full, given, family = sheet.find(*_FULL), sheet.find(*_GIVEN), sheet.find(*_FAMILY)
    if given is not None and family is not None and full is None:
        chinese = bool(sheet.rows) and all(_HAN.fullmatch(row.cells[family]) for row in sheet.rows[:5])
        parts = [family, given] if chinese else [given, family]
    elif full is not None:
        parts = [full] if family is None or given is not None else [full, family]
    else:
        parts = [index for index in (given, family) if index is not None]
    return Listing(sheet.header, sheet.rows, Columns(tuple(parts), sheet.find(*_NUMBER)), sheet.find(*_GROUP))


def _joined(row: Row, columns: Sequence[int]) -> str:
    parts = [row.cells[index] for index in columns if row.cells[index]]
    return ("" if all(map(_HAN.fullmatch, parts)) else " ").join(parts)
