import csv
from dataclasses import replace
from statistics import fmean

import pytest

from classroom.errors import ClassroomError
from classroom.frameworks import service as frameworks
from classroom.observations import imports, service
from evaluator.errors import TableError
from evaluator.tables import read_sheet
from tests.support.rounds import current

ITEMS = ("clarity", "interaction", "attention")


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


@pytest.fixture
def add(db, klass):
    """`add(bytes)` imports a table as it was matched. `targets` stand for the user's own choices."""

    def add_table(content, targets=None, from_students=True):
        sheet = read_sheet(content)
        matches = imports.propose(sheet, imports.names_of(frameworks.of_class(db, klass)))
        if targets:
            matches = [replace(each, target=target) for each, target in zip(matches, targets, strict=True)]
        imports.import_table(db, klass.teacher, klass.id, "table", sheet, matches, from_students=from_students)
        return current(db, klass).row

    return add_table


@pytest.mark.parametrize(
    "name",
    [
        "excel-semicolons.csv",
        "google-forms.csv",
        "microsoft-forms.xlsx",
        "qualtrics.csv",
        "wenjuanxing-gbk.csv",
        "wenjuanxing.xlsx",
    ],
)
def test_each_survey_tools_export_gives_the_same_indicators(add, corpus, name):
    rows = list(csv.DictReader((corpus / "exports/expected.csv").read_text("utf-8").splitlines()))
    expected = {key: 20 * fmean(float(row[key]) for row in rows if row[key]) for key in ITEMS}
    chosen = [*ITEMS, None] if name.startswith("wenjuanxing") else None
    assert add((corpus / "exports" / name).read_bytes(), chosen) == pytest.approx(expected)


def test_headings_are_found_in_any_language_and_each_column_keeps_its_scale(add):
    table = "1、課堂互動,Q2. I stay focused through most of the lesson,Head-up rate,clarity\n"
    table += "7,1,0.8,85\n" + "4,1,0.9,85\n" * 4
    assert add(table.encode()) == pytest.approx(
        {"interaction": 2300 / 35, "attention": 100 / 7, "head_up": 88, "clarity": 85}, abs=0.001
    )


def test_students_answers_need_five_and_are_kept_apart_from_each_other(db, klass, add):
    with pytest.raises(ClassroomError, match="5 answers or more"):
        add(b"clarity,attention\n1,1\n2,2\n3,3\n4,4\n5,\n")
    add(b"name,clarity,attention\nAnn,5,1\nBo,4,2\nCy,3,3\nDi,2,4\nEd,1,5\n")
    [entry] = service.of_round(db, klass.teacher, klass.id)
    assert entry.points == {"clarity": [20, 40, 60, 80, 100], "attention": [20, 40, 60, 80, 100]}
    with pytest.raises(ClassroomError, match="already been imported"):
        add(b"clarity;attention\n1;5\n2;4\n3;3\n4;2\n5;1\n")
    assert add(b"posture\n4\n5\n", from_students=False)["posture"] == 90


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"clarity\n4\n5\n4\nabout 3\n5\n4\n", "Line 5"),
        (b"name,remark\nAnn,fine\n", "no column of ratings"),
        (b"unknown,other\n4,5\n3,4\n", "which indicator"),
        (b"clarity,attention\n" + b"4,5\n" * (imports.MAX_ROWS + 1), "more than"),
    ],
    ids=["word", "text", "unmatched", "long"],
)
def test_a_table_that_cannot_be_used_says_why_and_adds_nothing(db, klass, add, content, message):
    with pytest.raises((ClassroomError, TableError), match=message):
        add(content)
    assert current(db, klass).row == {}
