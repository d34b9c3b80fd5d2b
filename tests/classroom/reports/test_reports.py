import csv
import io
from datetime import timedelta

import openpyxl
import pytest

from classroom.assignments import service as assignments
from classroom.assignments import writing
from classroom.db import now
from classroom.reports import first_and_last, gradebook
from classroom.reports.exports import EXPORTS

DAY = timedelta(days=1)
FORMULA = '=HYPERLINK("x","陳")'


@pytest.fixture
def klass(build):
    return build.school_class()


def work(db, klass, *, due_days, weight=1, **content):
    terms = assignments.Terms("Work", "Do it.", opens_at=now() - 9 * DAY, due_at=now() + due_days * DAY, weight=weight)
    content = content or {"items": [assignments.NewItem("One"), assignments.NewItem("Two")]}
    return assignments.create(db, klass.teacher, klass.id, terms, **content)


def test_marks_are_weighted_and_missing_work_counts_only_once_due(db, build, klass):
    amy, _ben = build.student(klass, "Amy"), build.student(klass, "Ben")
    plan = [
        (work(db, klass, due_days=-1, weight=3), [80]),
        (work(db, klass, due_days=1), [90, 70]),
        (work(db, klass, due_days=1), [10]),
        (work(db, klass, due_days=-1, weight=0), [5, 5]),
    ]
    for assignment, scores in plan:
        for item, score in zip(assignment.items, scores, strict=False):
            build.attempt(amy, klass, score, assignment_id=assignment.id, item_id=item.id, created_at=now() - 2 * DAY)
    essay = work(db, klass, due_days=-1, rubric=[assignments.Criterion("Content", 5)])
    writing.hand_in(db, amy, essay.id, "Not marked yet.")
    first, second = gradebook.for_class(db, klass.teacher, klass.id).lines
    assert (first.marks, first.total, first.late) == ((40, 80, None, 5, None), (3 * 40 + 80) / 4, 1)
    assert (second.marks, second.total) == ((0, None, None, 0, 0), 0)


@pytest.mark.parametrize("name", ["gradebook", "students", "attempts"])
def test_spreadsheets_keep_chinese_and_zeros_and_run_no_formulas(build, client, klass, name):
    build.attempt(build.student(klass, FORMULA, "007"), klass, comment="@SUM(1)\x0b")
    teacher = client(klass.teacher)
    teacher.cookies["locale"] = "zh-Hant"
    text = teacher.get(f"/reports/{klass.id}/tables/{name}.csv").content.decode()
    heading, row = csv.reader(io.StringIO(text, newline=""))
    assert heading[:2] == ["\ufeff學號", "姓名"] and row[:2] == ["007", f"'{FORMULA}"]
    assert not any(cell.startswith(("=", "@")) for cell in row)
    sheet = openpyxl.load_workbook(io.BytesIO(teacher.get(f"/reports/{klass.id}/tables/{name}.xlsx").content)).active
    assert (sheet["A2"].value, sheet["B2"].value) == ("007", FORMULA)
    assert "f" not in {cell.data_type for cells in sheet.iter_rows() for cell in cells}


def test_reports_exports_and_the_projector_are_for_the_teachers_of_the_class(build, client, klass):
    student, stranger = build.student(klass), build.student(build.school_class())
    tables = [f"/tables/{name}.{suffix}" for name in EXPORTS for suffix in ("csv", "xlsx")]
    paths = [f"/reports/{klass.id}{end}" for end in ("", "/students", f"/students/{student.id}", *tables)]
    paths.append(f"/projector/{klass.id}")
    expected = [(klass.teacher, 200), (build.co_teacher(klass), 200), (None, 303)]
    expected += [(each, 404) for each in (student, build.observer(klass), build.teacher(), build.administrator())]
    for user, status in expected:
        visitor = client(user)
        assert {path: visitor.get(path).status_code for path in paths} == dict.fromkeys(paths, status)
    assert client(klass.teacher).get(f"/reports/{klass.id}/students/{stranger.id}").status_code == 404


def test_first_and_last_prefers_the_same_words_unless_they_are_close_in_time(db, build, klass):
    def record(student, *plan):
        return [
            build.attempt(student, klass, item_key=key, text=key, created_at=now() - days * DAY) for key, days in plan
        ]

    amy, ben, cara = (build.student(klass) for _student in range(3))
    hers = record(amy, ("a", 60), ("b", 55), ("b", 30), ("b", 5), ("c", 1))
    his = record(ben, ("a", 60), ("b", 30), ("b", 29), ("c", 1))
    record(cara, ("a", 3))
    pairs = first_and_last.pairs(db, klass.teacher, klass.id, [amy.id, ben.id, cara.id])
    assert {student: (pair.first, pair.last, pair.same_words) for student, pair in pairs.items()} == {
        amy.id: (hers[1], hers[3], True),
        ben.id: (his[0], his[3], False),
    }


def test_a_students_report_has_both_recordings_and_no_classmate(build, client, klass):
    student = build.student(klass, "<b>Amy</b>")
    build.attempt(build.student(klass, "Classmate"), klass)
    first = build.attempt(student, klass, recording="a", created_at=now() - 30 * DAY, scorer="old")
    last = build.attempt(student, klass, recording="b", comment="Much clearer", reviewed_at=now())
    page = client(klass.teacher).get(f"/reports/{klass.id}/students/{student.id}").text
    assert page.index(f"/api/attempts/{first.id}/audio") < page.index(f"/api/attempts/{last.id}/audio")
    assert "Much clearer" in page and "&lt;b&gt;Amy" in page and "The scorer was updated in between" in page
    assert "Classmate" not in page
