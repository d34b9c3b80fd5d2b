"""Tables from elsewhere, such as the school's own questionnaire, matched to a framework's indicators."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import require_teacher
from classroom.errors import ClassroomError
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework
from classroom.frameworks.sources import Source
from classroom.observations import service
from classroom.rounds.service import open_round
from classroom.surveys.service import LEAST_ANSWERS
from evaluator.scale import Scale
from evaluator.tables import Declared, Sheet, Table, TableError
from evaluator.tables.names import matches as named

MAX_ROWS = 10_000
SMALL_SCALE = 10


@dataclass(frozen=True)
class Match:
    """What one column measures, and its top mark."""

    column: str
    target: str | None
    top: float


def names_of(framework: Framework) -> dict[str, list[str]]:
    """The headings under which each indicator is recognised."""
    return {
        key: [key, *each.name.values(), *(each.statement or {}).values()] for key, each in framework.indicators.items()
    }


def propose(sheet: Sheet, names: Mapping[str, Iterable[str]]) -> list[Match]:
    """A first matching of the rating columns by their headings, for the user to check."""
    headings = [[heading] for heading in sheet.header]
    targets = {
        index: target
        for target, spellings in names.items()
        for spelling in spellings
        for wanted in {spelling, spelling.rstrip(".。")}
        for index in named(wanted, headings)
    }
    table = Table(sheet)
    matches = [
        Match(column, targets.get(index), _top(table, column, needed=index in targets))
        for index, (column, role) in enumerate(zip(table.header, table.roles, strict=True))
        if role in ("rating", "overall") or index in targets
    ]
    if not matches:
        raise ClassroomError("This table has no column of ratings.")
    # Items of one questionnaire share a scale, even where nobody gave one of them the top mark.
    items = [each for each in matches if each.target and each.top <= SMALL_SCALE and _is_item(table, each)]
    return [replace(each, top=max(item.top for item in items)) if each in items else each for each in matches]


def rows_of(sheet: Sheet, matches: Sequence[Match]) -> list[dict[str, float]]:
    """Each row's values from 0 to 100, by target. Columns with the same target are averaged."""
    used = [each for each in matches if each.target]
    if not used:
        raise ClassroomError("Say for at least one column which indicator it measures.")
    if len(sheet.rows) > MAX_ROWS:
        raise ClassroomError("This table has more than {most} rows.", most=MAX_ROWS)
    table = Table(sheet, {each.column: Declared(Scale(0, each.top)) for each in used})
    rows: list[dict[str, list[float]]] = [defaultdict(list) for _ in sheet.rows]
    for each in used:
        column = table.column(each.column)
        for row, value in zip(rows, column.values, strict=True):
            if value is not None:
                row[str(each.target)].append(column.scale.percent(value))
    return [{target: round(fmean(values), 4) for target, values in row.items()} for row in rows]


def import_table(
    db: Session, actor: User, class_id: int, name: str, sheet: Sheet, matches: Sequence[Match], *, from_students: bool
) -> None:
    """Add a table with one row per rater to the open round.

    Each indicator's values are kept sorted, so they cannot be matched with each other or with the file's rows.
    """
    school_class = require_teacher(db, actor, class_id)
    rows = rows_of(sheet, matches)
    points = {
        key: values
        for key in frameworks.of_class(db, school_class).indicators
        if (values := sorted(row[key] for row in rows if key in row))
    }
    if not points:
        raise ClassroomError("This table has no column of ratings.")
    if from_students and min(map(len, points.values())) < LEAST_ANSWERS:
        raise ClassroomError(
            "To keep students anonymous, each column needs {least} answers or more.", least=LEAST_ANSWERS
        )
    form_id = digest([open_round(db, school_class).id, points])
    if not service.store(db, actor, school_class, form_id, Source.IMPORT, points, notes=name):
        raise ClassroomError("This table has already been imported.")


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _top(table: Table, column: str, *, needed: bool) -> float:
    try:
        return table.column(column).scale.high
    except TableError:
        if needed:
            raise
        # A fault in a column that is not used must not stop the import. It is named if the column is chosen.
        return 100


def _is_item(table: Table, match: Match) -> bool:
    """Whether it holds one person's answers in each row, and not shares or averages."""
    return all(value is None or value.is_integer() for value in table.numbers(match.column))
