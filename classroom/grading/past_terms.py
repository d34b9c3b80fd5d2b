"""Importing expert ratings from before the school used this product: one row per class and term."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments.service import bounded
from classroom.classes.permissions import require_administrator
from classroom.db import insert_once
from classroom.errors import ClassroomError
from classroom.fields import lookup_key
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework
from classroom.grading import service
from classroom.grading.examples import Example
from classroom.grading.tables import PastTerms
from classroom.i18n import LOCALES, translate
from classroom.observations import imports
from classroom.observations.experts import ABILITIES
from evaluator.tables import Sheet, Table

# The colon keeps these apart from any indicator's id.
OVERALL = ":overall"
RATINGS = {OVERALL: "Expert rating", **{f":{key}": label for key, label in ABILITIES.items()}}


def names_of(framework: Framework) -> dict[str, list[str]]:
    """The headings that are recognised. An indicator wins over an ability of the same name."""
    ratings = {key: [key[1:], *(translate(label, locale) for locale in LOCALES)] for key, label in RATINGS.items()}
    ratings[OVERALL] += ["总评", "总体评价", "综合评分"]
    return ratings | imports.names_of(framework)


def headings(framework: Framework) -> list[str]:
    """Of an empty table to fill in."""
    return ["teacher", *framework.indicators, *(key.removeprefix(":") for key in RATINGS)]


def teacher_column(sheet: Sheet) -> int | None:
    """The column that names the teacher, if its heading says so."""
    return sheet.find("teacher", "instructor", "教师", "教師", "老师", "老師")


def add(
    db: Session,
    actor: User,
    framework_id: str,
    name: str,
    sheet: Sheet,
    matches: Sequence[imports.Match],
    teacher_column: str,
) -> int:
    """Returns how many rows had an expert rating. They affect every teacher's grade, hence the administrator."""
    require_administrator(actor)
    framework = frameworks.entry(db, framework_id).framework
    if not any(each.target == OVERALL for each in matches):
        raise ClassroomError("Say which column holds the expert rating.")
    known, examples = framework.indicators, []
    for row, teacher, line in zip(
        imports.rows_of(sheet, matches), Table(sheet).texts(teacher_column), sheet.rows, strict=True
    ):
        if OVERALL not in row:
            continue
        if not lookup_key(teacher):
            raise ClassroomError("Line {line} names no teacher.", line=line.line)
        example = Example(
            teacher=lookup_key(teacher),
            period=f"line {line.line}",
            indicators={key: value for key, value in row.items() if key in known},
            overall=row[OVERALL],
            abilities={key: row[f":{key}"] for key in ABILITIES if f":{key}" in row},
        )
        examples.append(example.model_dump())
    if not any(each["indicators"] for each in examples):
        raise ClassroomError("Say for at least one column which indicator it measures.")
    digest = imports.digest(sorted(imports.digest(each | {"period": ""}) for each in examples))
    values = {"name": bounded(name), "size": len(examples), "examples": examples}
    if not insert_once(db, PastTerms, digest=digest, framework_id=framework_id, **values):
        raise ClassroomError("This table has already been imported.")
    service.train_soon(db, framework_id)
    return len(examples)


def imported(db: Session, actor: User, framework_id: str) -> Sequence[PastTerms]:
    require_administrator(actor)
    return db.scalars(select(PastTerms).where(PastTerms.framework_id == framework_id).order_by(PastTerms.name)).all()


def remove(db: Session, actor: User, framework_id: str, digest: str) -> None:
    require_administrator(actor)
    db.execute(delete(PastTerms).filter_by(framework_id=framework_id, digest=digest))
    service.train_soon(db, framework_id)
