from datetime import date, timedelta

import pytest

from classroom.assignments import attachments
from classroom.assignments import service as assignments
from classroom.classes import enrolment
from classroom.classes import service as classes
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.reports.spreadsheets import to_excel
from classroom.roster import listing, service, terms
from classroom.roster.service import Action

PEOPLE = [("陳大文", "007"), ("李小明", "012")]


def entries(text):
    return listing.read_pasted(text).entries()


def listed(db, klass):
    return {(each.name, each.number) for each in enrolment.students(db, klass.teacher, klass.id)}


@pytest.mark.parametrize(
    "content",
    [
        "Name,Student ID\n陳大文,007\n李小明,012\n".encode(),
        "4A 班名單\r\n\r\n序號;學號;姓名;性別\r\n1;007;陳大文;男\r\n2;012;李小明;男\r\n".encode("utf-8-sig"),
        "姓\t名\t学号\n陳\t大文\t007\n李\t小明\t012\n".encode("utf-16"),
        "007,陳大文\n012,李小明\n".encode(),
        to_excel([["Student number", "Student name"], ["007", "陳大文"], ["012", "李小明"]]),
    ],
    ids=["plain", "titled", "split names", "no header", "excel"],
)
def test_lists_as_schools_keep_them_give_the_same_students(content):
    assert [(each.name, each.number) for each in listing.read(content).entries()] == PEOPLE


def test_pasted_names_keep_their_commas_and_their_first_line():
    assert [each.name for each in entries("Chan, Tai Man\nLee, Siu Ming")] == ["Chan, Tai Man", "Lee, Siu Ming"]
    assert [each.name for each in entries("Class 4A\nName\nAmy")] == ["Amy"]


def test_unknown_headings_are_not_guessed_and_one_class_can_be_picked():
    found = listing.read(b"Learner,Tutor,Class\nAmy,Ms Ho,4A\nBen,Ms Ho,4B\n")
    with pytest.raises(ClassroomError, match="Choose the column"):
        found.entries()
    assert [each.name for each in found.entries(listing.Columns((0,)), "4B")] == ["Ben"]


def test_duplicates_are_skipped_and_namesakes_are_not(db, build):
    klass = build.school_class()
    build.student(klass, "Amy Chan")
    build.student(klass, "Ben", "2")
    rows = entries("Name\tNumber\nAMY  chan\t1\nBen\t2\nBen\t3\nCara\t4\nCara\t4")
    steps = service.preview(db, klass.teacher, klass.id, rows)
    assert [step.action for step in steps] == [Action.NUMBER, Action.IN_CLASS, Action.ADD, Action.ADD, Action.REPEATED]
    assert len(listed(db, klass)) == 2
    for _twice in range(2):
        service.import_students(db, klass.teacher, klass.id, rows)
        assert listed(db, klass) == {("Amy Chan", "1"), ("Ben", "2"), ("Ben", "3"), ("Cara", "4")}


@pytest.mark.parametrize("row", ["Ben\t1", "\t2", "Ben\t2.02401E+11", "B" * 101 + "\t2"])
def test_one_bad_row_stops_the_whole_import(db, build, row):
    klass = build.school_class()
    with pytest.raises(ClassroomError, match="line 3"):
        service.import_students(db, klass.teacher, klass.id, entries(f"Name\tNumber\nAmy\t1\n{row}\nCara\t3"))
    assert listed(db, klass) == set()


def test_an_account_is_reused_only_where_it_is_surely_the_same_student(db, build):
    old = build.school_class()
    new = build.school_class(old.teacher)
    known, _seat = build.student(old, "Amy", "20240001"), build.student(old, "Ben", "2")
    build.student(build.school_class(), "Cara", "20240003")
    removed = build.student(new, "Dan", "4")
    build.attempt(removed, new)
    enrolment.remove_student(db, new.teacher, new.id, removed.id)
    steps = service.preview(db, new.teacher, new.id, entries("Amy\t20240001\nBen\t2\nCara\t20240003\nDan\t4"))
    assert [step.student for step in steps] == [known, None, None, removed]


def test_renaming_keeps_students_distinguishable(db, build):
    klass = build.school_class()
    build.student(klass, "Amy", "1")
    ben = build.student(klass, "Ben")
    for name, number in (("amy", ""), ("Ben", "1")):
        with pytest.raises(ClassroomError):
            service.rename(db, klass.teacher, klass.id, ben.id, name, number)
    service.rename(db, klass.teacher, klass.id, ben.id, "Amy", "2")
    assert listed(db, klass) == {("Amy", "1"), ("Amy", "2")}


def test_a_course_is_copied_with_its_work_and_without_its_students(db, build):
    teacher = build.teacher()
    first, second = (terms.start_class(db, teacher, name, "en", "English", "Autumn") for name in ("4A", "4B"))
    classes.update_class(db, teacher, first.id, round_days=7)
    colleague = build.co_teacher(first)
    build.student(first)
    for weeks in (10, 8):
        opens_at = now() - timedelta(weeks=weeks)
        work = assignments.Terms(f"{weeks} ago", opens_at=opens_at, due_at=opens_at + timedelta(days=3), weight=2)
        original = assignments.create(db, teacher, first.id, work, items=[assignments.NewItem("Hi", "HH AY1")])
    original.items[0].voice = b"wav"
    attachments.attach(db, teacher, original.id, "notes.pdf", b"pdf")
    starts = date.today() + timedelta(days=30)

    copies = terms.copy_course(db, teacher, second.id, "Spring", starts, archive=True)

    assert [(each.name, each.course.term, each.archived) for each in copies] == [
        ("4A", "Spring", False),
        ("4B", "Spring", False),
    ]
    assert first.archived and copies[0].round_days == 7 and copies[0].join_code != first.join_code
    assert listed(db, copies[0]) == set()
    later, earlier = assignments.for_class(db, colleague, copies[0].id)
    assert [each.opens_at.astimezone().date() for each in (earlier, later)] == [starts, starts + timedelta(weeks=2)]
    assert later.due_at.astimezone().date() == starts + timedelta(days=17)
    item = later.items[0]
    assert (later.weight, item.reading, item.voice, later.materials[0].content) == (2, "HH AY1", b"wav", b"pdf")
    with pytest.raises(ClassroomError, match="already have"):
        terms.copy_course(db, teacher, first.id, "spring", starts)
    with pytest.raises(NotFoundError):
        terms.copy_course(db, build.teacher(), first.id, "Summer", starts)
