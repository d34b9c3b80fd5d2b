"""A table as it is understood: what each column is for, and its numbers."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from evaluator.errors import TableError
from evaluator.tables import names
from evaluator.tables.columns import Cells, Column, Declared
from evaluator.tables.sheet import Sheet, read_sheet
from evaluator.tables.sources import Source

_NOTHING = Declared()


class Table:
    """Columns are read when they are asked for, so a fault in one does not stop the use of the others."""

    def __init__(
        self,
        sheet: Sheet,
        declared: Mapping[str, Declared] | None = None,
        *,
        default: Declared = _NOTHING,
        decimal: str | None = None,
    ) -> None:
        self.sheet = sheet
        self.header = sheet.header
        self.lines = [row.line for row in sheet.rows]
        self._decimal = decimal
        own = {self._index(name): declaration for name, declaration in (declared or {}).items()}
        self._cells, self._roles = [], []
        for index, name in enumerate(self.header):
            given = own.get(index, _NOTHING)
            declaration = Declared(given.scale or default.scale, given.words or default.words, given.reverse)
            cells = Cells(name, [row.cells[index] for row in sheet.rows], self.lines, declaration)
            by_name = names.role(name, self.header)
            self._cells.append(cells)
            self._roles.append(
                cells.role(by_name) if given == _NOTHING else "overall" if by_name == "overall" else "rating"
            )

    @property
    def roles(self) -> list[names.Role]:
        """For each column: rating, overall (a summary rating), sum, id, time or text."""
        return list(self._roles)

    def name(self, wanted: str) -> str:
        """The header's spelling of a column's name."""
        return self.header[self._index(wanted)]

    def texts(self, name: str) -> list[str]:
        return list(self._cells[self._index(name)].cells)

    def numbers(self, name: str) -> list[float | None]:
        """A column's values, with None for no answer."""
        return self.column(name).values

    def column(self, name: str) -> Column:
        return self._column(self._index(name))

    def understood(self) -> Iterator[tuple[object, ...]]:
        """The header, then the rows, with ratings and sums as numbers."""
        columns = [
            self._column(index).values
            if role in ("rating", "overall") or (role == "sum" and cells.role("rating") == "rating")
            else cells.cells
            for index, (role, cells) in enumerate(zip(self._roles, self._cells, strict=True))
        ]
        yield self.header
        yield from zip(*columns, strict=True)

    def _index(self, name: str) -> int:
        index = self.sheet.find(name)
        if index is None:
            raise TableError(
                "There is no column “{name}”. The columns are: {names}.", name=name, names=", ".join(self.header)
            )
        return index

    @cached_property
    def _marks(self) -> set[str]:
        rated = [
            cells for cells, role in zip(self._cells, self._roles, strict=True) if role in ("rating", "overall", "sum")
        ]
        return {self._decimal} if self._decimal else {mark for cells in rated for mark in cells.marks}

    def _column(self, index: int) -> Column:
        rated = [cells for cells, role in zip(self._cells, self._roles, strict=True) if role in ("rating", "overall")]
        return self._cells[index].column(self._marks, rated, scaled=self._roles[index] != "sum")


def read_table(
    source: Source,
    declared: Mapping[str, Declared] | None = None,
    *,
    default: Declared = _NOTHING,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Table:
    """A table of ratings or marks from CSV, TSV or Excel.

    `declared` holds what is known about single columns, and `default` the scale or words of all the others.
    `decimal` is `.` or `,`, for tables whose numbers do not show it.
    """
    return Table(read_sheet(source, sheet=sheet), declared, default=default, decimal=decimal)
