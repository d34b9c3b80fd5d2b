"""Printable reports and spreadsheets, for a class's teachers."""

import math
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from classroom.assignments.routes import download
from classroom.attempts.tables import Attempt
from classroom.classes import enrolment
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import SchoolClass
from classroom.db import now
from classroom.dependencies import CurrentUser, Db, Id, Locale
from classroom.errors import NotFoundError
from classroom.i18n import translate
from classroom.listening import recordings
from classroom.reports import service, spreadsheets
from classroom.reports.exports import EXPORTS
from classroom.settings import get_settings
from classroom.web.pages import render
from classroom.web.tone_chart import tone_chart
from speech.result import Result, Word

router = APIRouter(prefix="/reports/{class_id}", tags=["reports"])

STUDENTS_A_PAGE = 50


@router.get("")
def class_report(request: Request, db: Db, user: CurrentUser, locale: Locale, class_id: Id) -> Response:
    school_class = require_teacher(db, user, class_id)
    return _printable(request, "reports/class.html", school_class, report=service.of_class(db, user, class_id, locale))


@router.get("/students")
def student_reports(
    request: Request, db: Db, user: CurrentUser, class_id: Id, page: Annotated[int, Query(ge=1, le=10_000)] = 1
) -> Response:
    everyone = [each.id for each in enrolment.students(db, user, class_id)]
    reports = service.of_students(db, user, class_id, everyone[(page - 1) * STUDENTS_A_PAGE : page * STUDENTS_A_PAGE])
    paging = {"page": page, "pages": math.ceil(len(everyone) / STUDENTS_A_PAGE)}
    return _printable(request, "reports/students.html", require_teacher(db, user, class_id), reports=reports, **paging)


@router.get("/students/{student_id}")
def student_report(request: Request, db: Db, user: CurrentUser, class_id: Id, student_id: Id) -> Response:
    enrolment.require_own_student(db, user, class_id, student_id)
    reports = service.of_students(db, user, class_id, [student_id])
    school_class = require_teacher(db, user, class_id)
    return _printable(request, "reports/students.html", school_class, reports=reports, page=1, pages=1)


@router.get("/tables/{name}.{suffix}")
def table(
    db: Db, user: CurrentUser, locale: Locale, class_id: Id, name: str, suffix: Literal["csv", "xlsx"]
) -> Response:
    school_class = require_teacher(db, user, class_id)
    if name not in EXPORTS:
        raise NotFoundError("There is no such page.")
    rows = EXPORTS[name].rows(db, user, class_id, locale)
    simulated = f" ({translate('simulated', locale)})" if get_settings().demo else ""
    title = f"{school_class.name} {translate(EXPORTS[name].title, locale)} {now().astimezone():%Y-%m-%d}{simulated}"
    if suffix == "csv":
        return download(spreadsheets.to_csv(rows), f"{title}.csv", "text/csv")
    return download(spreadsheets.to_excel(rows), f"{title}.xlsx", spreadsheets.EXCEL_TYPE)


def _printable(request: Request, template: str, school_class: SchoolClass, **context: object) -> Response:
    helpers = {"words_of": _words_of, "tone_chart": tone_chart, "playable": recordings.playable}
    return render(request, template, school_class=school_class, today=now(), **helpers, **context)  # type: ignore[arg-type]


def _words_of(attempt: Attempt) -> tuple[Word, ...]:
    return Result.from_dict(attempt.result).words if attempt.result else ()
