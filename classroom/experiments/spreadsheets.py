"""Marks to and from spreadsheets. A sheet that is handed out for one test is read back as it is."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from classroom.errors import ClassroomError
from classroom.experiments.marks import Changes, MarkBook
from classroom.experiments.service import SKILLS, Member
from classroom.experiments.tables import PRETEST
from classroom.fields import lookup_key
from classroom.i18n import translate
from classroom.roster import listing
from evaluator.scale import Scale
from evaluator.tables import Declared, Sheet, Table, names, read_sheet

# Simplified characters match Traditional ones too.
_HEADINGS = {
    "listening": ("listening", "listen", "听力", "聆听", "听"),
    "speaking": ("speaking", "speak", "oral", "口语", "说话", "会话", "说"),
    "reading": ("reading", "read", "阅读", "读"),
    "writing": ("writing", "write", "写作", "作文", "写"),
}


@dataclass(frozen=True)
class Reading:
    changes: Changes
    strangers: list[str]
    """Those in the file who are not in the experiment."""


def test_name(test: int, locale: str) -> str:
    return translate("Pre-test", locale) if test == PRETEST else translate("Test {number}", locale, number=test)


def rows(book: MarkBook, tests: Sequence[int], locale: str) -> Iterator[list[object]]:
    """A heading, then a row for each student in each of these tests."""
    headings = ("Name", "Student number", "Group", "Test", *(SKILLS[skill] for skill in book.experiment.skills))
    yield [translate(heading, locale) for heading in headings]
    for test in tests:
        for member, marks in zip(book.members, book.marks[test].tolist(), strict=True):
            group = None if member.group is None else book.experiment.groups[member.group]
            # As decimals, which the spreadsheet writers do not round.
            cells = [None if math.isnan(mark) else Decimal(f"{mark:.10g}") for mark in marks]
            yield [member.student.name, member.student.number, group, test_name(test, locale), *cells]


def read(book: MarkBook, content: bytes) -> Reading:
    """One test's marks, from a table with a row for each student. An empty cell leaves a mark as it is."""
    people = listing.read(content)
    sheet, scale = read_sheet(content), Scale(0, book.experiment.top_mark)
    columns = {skill: name for skill in book.experiment.skills if (name := _column(sheet, skill))}
    if not columns or not (people.columns.name or people.columns.number is not None):
        raise ClassroomError("The table needs a column of names or student numbers, and one for each skill.")
    table = Table(sheet, dict.fromkeys(columns.values(), Declared(scale)))
    marks = {skill: table.column(name) for skill, name in columns.items()}
    if worded := next((column for column in marks.values() if column.scale != scale), None):
        raise ClassroomError("Column “{column}” needs marks in numbers.", column=worded.name)
    by_number, by_name = _lookups(book.members)
    entries = people.entries(
        listing.Columns(people.columns.name or (people.columns.number or 0,), people.columns.number)
    )
    changes: dict[tuple[int, str], float] = {}
    lines: dict[int, int] = {}
    strangers = []
    for row, entry in enumerate(entries):
        found = _find(entry, by_number, by_name)
        if not found:
            strangers.append(entry.name or entry.number or f"#{entry.line}")
            continue
        if len(found) > 1:
            text = "Line {line}: several students are called {name}. Add a column of student numbers."
            raise ClassroomError(text, line=entry.line, name=entry.name)
        student = found[0].student
        if lines.setdefault(student.id, entry.line) != entry.line:
            text = "Lines {first} and {line} are both for {name}. Give each test a table of its own."
            raise ClassroomError(text, first=lines[student.id], line=entry.line, name=student.name)
        changes |= {
            (student.id, skill): value for skill, each in marks.items() if (value := each.values[row]) is not None
        }
    return Reading(changes, strangers)


def _column(sheet: Sheet, skill: str) -> str | None:
    """The column that is named for the skill, such as “Oral”, or that starts so, as “Listening (25)” does."""
    index = sheet.find(*_HEADINGS[skill])
    if index is not None:
        return sheet.header[index]
    long_forms = tuple(heading for heading in _HEADINGS[skill] if len(heading) > 1)
    found = [name for name in sheet.header if names.key(name).startswith(long_forms)]
    if len(found) > 1:
        raise ClassroomError("“{first}” and “{second}” are the same skill. Keep one.", first=found[0], second=found[1])
    return found[0] if found else None


_Lookup = dict[str, list[Member]]


def _number_key(number: str) -> str:
    # Spreadsheets drop a number's leading zeros.
    return lookup_key(number).lstrip("0")


def _lookups(members: list[Member]) -> tuple[_Lookup, _Lookup]:
    by_number, by_name = defaultdict(list), defaultdict(list)
    for member in members:
        by_name[lookup_key(member.student.name)].append(member)
        if member.student.number:
            by_number[_number_key(member.student.number)].append(member)
    return by_number, by_name


def _find(entry: listing.Entry, by_number: _Lookup, by_name: _Lookup) -> list[Member]:
    """Who a row could be. Numbers repeat between classes and names within one, so each narrows the other."""
    numbered, named = by_number.get(_number_key(entry.number), []), by_name.get(lookup_key(entry.name), [])
    if numbered and named and not any(member in named for member in numbered):
        text = "Line {line}: the number {number} is not {name}'s."
        raise ClassroomError(text, line=entry.line, number=entry.number, name=entry.name)
    if named:
        return [member for member in named if member in numbered] or named
    # With an unknown name, the number may be a row count or another class's seat number, so it is not trusted alone.
    return numbered if entry.name in ("", entry.number) else []
