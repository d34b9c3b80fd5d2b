"""A table's shape: its header among the titles above it, its rows, and the totals and notes below."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import median_high

from evaluator.errors import TableError
from evaluator.tables import names, numbers, words
from evaluator.tables.limits import SPARE_ROWS, Row, check_rows
from evaluator.tables.sources import Source, read_rows

_TOTAL = re.compile(
    r"(?:(?:grand |sub ?|class )?(?:totals?|sum|average|avg|mean|median|sd|std dev)"
    r"|合计|总计|小计|总和|平均[分值数]?|均值|标准差):?"
)
_UNIT = re.compile(
    r"[(\[].*[)\]]|\W+|\d+ ?(?:-|–|~|to) ?\d+|(?:open-ended )?response|(?:out of|max|满分) ?\d+|points|score|分"
)
_NOTE = re.compile(r"[#*(`].*|.*[:：].*|\S+(?: \S+){3,}|\d+ (?:rows|records|responses).*|end of .*|共.*")


@dataclass(frozen=True)
class Sheet:
    """A header and rows of text, all of one width."""

    header: tuple[str, ...]
    rows: list[Row]
    aliases: tuple[tuple[str, ...], ...]
    """Every name that each column goes by: its full title, and its cells in further header rows."""
    notes: tuple[int, ...]
    """The lines that were left out as titles, totals or notes."""

    def find(self, *wanted: str) -> int | None:
        """The column that goes by the first of these names that any does, whatever the case, spacing or script."""
        for name in wanted:
            found = names.matches(name, [(title,) for title in self.header] if name in self.header else self.aliases)
            if len(found) > 1:
                raise TableError("More than one column is called “{name}”. Rename one of them.", name=name)
            if found:
                return found[0]
        return None


def read_sheet(source: Source, *, delimiter: str | None = None, sheet: str | None = None) -> Sheet:
    """The table in a file, as text. A row whose cells have shifted is refused."""
    rows = read_rows(source, delimiter=delimiter, sheet=sheet)
    valued = _value_columns(rows)
    first, last = _header_rows(rows, valued)
    heads = rows[first : last + 1]
    titles, aliases = _titles(heads, rows[first - 1] if first and rows[first - 1].line == heads[0].line - 1 else None)
    body = _body(rows[last + 1 :], heads, valued)
    check_rows(len(body), spare=0)
    used = _used_columns(titles, body, valued, max(len(head.cells) for head in heads))
    _check_slid_left(titles, body, valued)
    header = names.shorten([_cell(titles, index) or f"column {index + 1}" for index in used])
    kept = {row.line for row in heads} | {row.line for row in body}
    whole = used == list(range(len(used)))
    return Sheet(
        tuple(header),
        [
            row if whole and len(row.cells) == len(used) else Row(row.line, [_cell(row.cells, i) for i in used])
            for row in body
        ],
        tuple((name, *aliases.get(index, ())) for name, index in zip(header, used, strict=True)),
        tuple(row.line for row in rows if row.line not in kept),
    )


def _cell(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


@lru_cache(maxsize=4096)
def _is_value(cell: str) -> bool:
    folded = words.fold(cell[:100])
    number = numbers.parse(folded)
    # “1. Clarity” is a title, and “1. Never” an answer.
    return (number is not None and not number.label) or (
        number.label if number else words.bare(folded)
    ) in words.known_words()


def _value_columns(rows: list[Row]) -> set[int]:
    """The columns that hold mostly numbers or rating words, judged below where a header is likely to be."""
    sample = rows[min(len(rows) // 2, SPARE_ROWS) :][:100]
    filled = Counter(index for row in sample for index, cell in enumerate(row.cells) if cell)
    values = Counter(index for row in sample for index, cell in enumerate(row.cells) if _is_value(cell))
    return {index for index, count in values.items() if 2 * count > filled[index]}


def _is_data(row: Row, valued: set[int]) -> bool:
    cells = [cell for index in sorted(valued) if (cell := _cell(row.cells, index))]
    return 2 * sum(_is_value(cell) or words.is_no_answer(words.fold(cell)) for cell in cells) > len(cells)


def _is_numbering(row: Row, valued: set[int]) -> bool:
    """Whether a row's numbers count up evenly, as those of questions or weeks do in a header."""
    counts = [int(cell) for index in sorted(valued) if (cell := _cell(row.cells, index)).isdecimal() and len(cell) < 5]
    steps = {after - before for before, after in pairwise(counts)}
    return len(counts) >= 3 and len(steps) == 1 and min(steps) > 0


def _header_rows(rows: list[Row], valued: set[int]) -> tuple[int, int]:
    """The positions of the first and last header rows."""
    top = rows[:SPARE_ROWS]
    below = rows[min(len(rows) // 2, SPARE_ROWS) :][:100]
    usual, length = median_high(map(_filled, below)), median_high(len(row.cells) for row in below)

    def is_title(row: Row, following: Row) -> bool:
        if _filled(row) <= 0.6 * usual or (_filled(row) == 1 and _filled(following) > 1 and row.cells[0]):
            return True
        remark = re.match(r"# ?\w|.*[:：]", row.cells[0]) is not None
        short = len(row.cells) < length == len(following.cells) and _filled(row) < _filled(following)
        apart = following.line > row.line + 1 and _filled(row) < _filled(following)
        return (remark or short or apart) and not _is_data(following, valued)

    first = next((index for index, pair in enumerate(pairwise(top)) if not is_title(*pair)), len(top) - 1)
    if _is_data(rows[first], valued) and not _is_numbering(rows[first], valued):
        if not first or 2 * _filled(rows[first - 1]) < usual or _is_data(rows[first - 1], valued):
            raise TableError("Line {line} holds answers, with no row of column names above it.", line=rows[first].line)
        first -= 1
    for index, row in enumerate(rows[first + 1 : first + 3], first + 1):
        if any(cell.startswith('{"ImportId"') for cell in row.cells):
            return first, index
    last = first
    while last < min(first + 3, len(rows) - 2) and _is_further_header(rows[last + 1], valued):
        last += 1
    return first, last


def _is_further_header(row: Row, valued: set[int]) -> bool:
    # Strict, since a first row of answers that was taken for a header would be lost without a word.
    cells = [words.fold(cell) for index in valued if (cell := _cell(row.cells, index))]
    if all(
        re.fullmatch(r"[^\w?.★⭐]*", cell) for cell in row.cells
    ):  # A rule under the header, or units that are symbols.
        return True
    if not cells or any(_is_value(cell) or words.is_no_answer(cell) for cell in cells):
        return False
    return all(map(_UNIT.fullmatch, cells)) or (len(set(cells)) == len(cells) > 1 and 2 * len(cells) >= len(valued))


def _titles(heads: list[Row], above: Row | None) -> tuple[list[str], dict[int, tuple[str, ...]]]:
    """Each column's title, and its other names."""
    width = max(len(head.cells) for head in heads)
    levels = [[" ".join(_cell(head.cells, index).split()) for index in range(width)] for head in heads]
    qualtrics = any(cell.startswith('{"ImportId"') for cell in levels[-1])
    if qualtrics:
        levels.pop()
    levels[1:] = [["" if _UNIT.fullmatch(words.fold(cell)) else cell for cell in level] for level in levels[1:]]
    # A top row with gaps or repeats names groups of columns, and Qualtrics puts codes there: the names are below.
    grouped = any(any(lower) and (not top or levels[0].count(top) > 1) for top, *lower in zip(*levels, strict=True))
    if qualtrics or grouped:
        levels.reverse()
    if above and _filled(above) > 1:
        # Cells merged down from the row above hold their text there.
        levels.append(
            ["" if any(column) else _cell(above.cells, i) for i, column in enumerate(zip(*levels, strict=True))]
        )
    found = [tuple(filter(None, column)) for column in zip(*levels, strict=True)]
    return [column[0] if column else "" for column in found], dict(enumerate(found))


def _body(rows: list[Row], heads: list[Row], valued: set[int]) -> list[Row]:
    """The rows without repeated headers, totals and closing notes."""
    repeats = [head.cells for head in heads]
    leading = [next(filter(None, row.cells)) for row in rows]
    totals = {cell for cell in set(leading) if len(cell) < 20 and _TOTAL.fullmatch(words.fold(cell))}

    # “Average” is also an answer, in a column of other answers in words.
    answers = words.known_words() - {"average"} if totals else frozenset()
    in_words = {index for row in rows[:100] for index, cell in enumerate(row.cells) if words.fold(cell) in answers}

    def is_total(row: Row, cell: str) -> bool:
        others = [words.fold(other) for other in row.cells if other][1:]
        figures = all(numbers.parse(other) or words.is_no_answer(other) for other in others)
        return figures and row.cells.index(cell) not in in_words

    body = [
        row
        for row, cell in zip(rows, leading, strict=True)
        if row.cells not in repeats and not (cell in totals and is_total(row, cell))
    ]
    if _filled(heads[0]) > 1 and valued:
        body = [row for row in body if not (row.cells[0].startswith("# ") and not _is_data(row, valued))]
    while len(body) > 1 and _filled(heads[0]) > 1 and body[-1].cells[0] and not _is_value(body[-1].cells[0]):
        last = body[-1]
        alone = _filled(last) == 1 or (len(last.cells) < len(heads[0].cells) and not _is_data(last, valued))
        if not (alone and _NOTE.fullmatch(words.fold(last.cells[0])) and not last.cells[0][:4].isdecimal()):
            break
        body.pop()
    return body


def _used_columns(titles: list[str], body: list[Row], valued: set[int], length: int) -> list[int]:
    """The columns that have a name or content, once every row is known to line up with them."""
    named = max(index for index, title in enumerate(titles) if title) + 1
    unnamed = [index for index in range(length) if not titles[index]]
    filled = Counter(index for row in body for index in unnamed if _cell(row.cells, index))
    width = max([named, *(index + 1 for index, count in filled.items() if 2 * count > len(body))])
    lengths = Counter(len(row.cells) for row in body)
    usual = lengths.most_common(1)[0][0] if body else width
    ends_blank = any(len(row.cells) == usual >= width and not row.cells[width - 1] for row in body)
    for row in body:
        count = len(row.cells)
        if count > width and (any(row.cells[width:]) or (count > usual >= width and ends_blank)):
            raise TableError(
                "Line {line} has more cells than the header, which ends at column “{column}”. "
                "A separator inside a cell may have shifted the row.",
                line=row.line,
                column=titles[named - 1],
            )
        # Some programs leave out the empty cells that end a row. Only text may be taken as left out.
        if count < width and valued and (ends_blank or valued & set(range(count, width))):
            raise TableError(
                "Line {line} has fewer cells than the header, and stops before column “{column}”. "
                "A missing cell may have shifted the row.",
                line=row.line,
                column=titles[count] or count + 1,
            )
    return [index for index in range(width) if titles[index] or filled[index]]


def _check_slid_left(titles: list[str], body: list[Row], valued: set[int]) -> None:
    """Deleting a cell in a spreadsheet keeps the row's length, but slides its first answer into a column of text."""
    before, last = min(valued, default=0) - 1, max(valued, default=0)
    if before < 0 or len(valued) < 2:
        return
    slid = [row for row in body if _is_value(_cell(row.cells, before))]
    texts = sum(bool(_cell(row.cells, before)) for row in body)
    if len(slid) == 1 and texts > 3 and not _cell(slid[0].cells, last):
        raise TableError(
            "Line {line} has an answer in column “{column}”, and none at its end. A missing cell may have shifted the row.",
            line=slid[0].line,
            column=_cell(titles, before) or before + 1,
        )
