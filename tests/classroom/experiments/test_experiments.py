from datetime import date

import numpy as np
import pytest

from classroom.errors import ClassroomError, NotFoundError
from classroom.experiments import marks, results, service, spreadsheets
from classroom.experiments.results import OVERALL, Verdict
from evaluator.tables import to_csv


@pytest.fixture
def trial(db, build):
    """A teacher, and her experiment on 30 students who have had the pre-test."""
    room = build.school_class()
    students = [build.student(room, f"Student {number:02}", f"{number:03}") for number in range(30)]
    design = service.Design("Role play", ["Usual", "Same again", "New"], date(2027, 1, 4), ["listening", "speaking"])
    experiment = service.create(db, room.teacher, [room.id], design)
    levels = np.random.default_rng(0).normal(60, 8, 30)
    pretest = {(each.id, skill): level for each, level in zip(students, levels, strict=True) for skill in design.skills}
    marks.save(db, room.teacher, experiment.id, 0, pretest)
    return room.teacher, experiment.id


def test_groups_start_level_and_only_a_true_gain_comes_out_ahead(db, trial):
    marks.form_groups(db, *trial)
    book, rng = marks.book(db, *trial), np.random.default_rng(1)
    assert np.bincount(book.groups).tolist() == [10, 10, 10] and results.balance(book).p > 0.9
    later = {
        (member.student.id, skill): before[0] + 5 + 6 * (member.group == 2) + rng.normal(0, 3)
        for member, before in zip(book.members, book.marks[0], strict=True)
        for skill in book.experiment.skills
    }
    marks.save(db, *trial, 1, later)
    book = marks.book(db, *trial)
    same, new = results.outcomes(book, results.latest_test(book))[OVERALL].contrasts
    assert (same.verdict, new.verdict) == (Verdict.UNCLEAR, Verdict.AHEAD)
    assert new.adjusted.difference.low < 6 < new.adjusted.difference.high
    with pytest.raises(ClassroomError, match="cannot change"):
        marks.undo_groups(db, *trial)


def test_marks_come_from_a_sheet_as_a_teacher_saves_it(db, trial):
    book = marks.book(db, *trial)
    sheet = "第一次測驗成績\n學號;姓名;聆聽;口語\n7;Student 07;71,5;80\n99;Nobody;1;2\n".encode()
    found, student = spreadsheets.read(book, sheet), book.members[7].student.id
    assert found.changes == {(student, "listening"): 71.5, (student, "speaking"): 80}
    assert found.strangers == ["Nobody"]


@pytest.mark.parametrize("locale", ["en", "zh-Hans", "zh-Hant"])
def test_an_exported_sheet_reads_back(db, trial, locale):
    book = marks.book(db, *trial)
    found = spreadsheets.read(book, to_csv(spreadsheets.rows(book, [0], locale)).encode())
    assert list(found.changes.values()) == pytest.approx(book.marks[0].ravel())


def test_a_mark_past_the_top_saves_nothing_and_another_teacher_sees_nothing(db, build, trial):
    before = marks.book(db, *trial)
    first, second = (member.student.id for member in before.members[:2])
    with pytest.raises(ClassroomError, match="Student 01 has a mark of 101"):
        marks.save(db, *trial, 0, {(first, "speaking"): 1, (second, "speaking"): 101})
    assert np.array_equal(marks.book(db, *trial).marks, before.marks, equal_nan=True)
    with pytest.raises(NotFoundError):
        marks.book(db, build.teacher(), trial[1])
