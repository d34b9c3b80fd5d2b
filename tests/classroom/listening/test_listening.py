from datetime import timedelta

import pytest

from classroom.assignments import progress
from classroom.assignments import service as assignments
from classroom.attempts import service as attempts
from classroom.db import now
from classroom.listening import recordings, sounds, students, targeted, trend
from classroom.practice import bank
from speech.result import Result, Unit, Word

DAY = timedelta(days=1)


def tones(*heard, expected="5"):
    """A result in which one tone was said several times."""
    units = [Unit("tone", expected, each, 50, "good" if each == expected else "wrong") for each in heard]
    words = tuple(Word("買", f"maai{expected}", 0, 1, 50, unit.verdict, (unit,)) for unit in units)
    return Result("scored", scores={"overall": 50}, words=words)


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


def concerns(db, klass):
    found = students.standings(db, klass.teacher, klass.id, progress.for_class(db, klass.teacher, klass.id))
    return {each.student.name: [concern.describe("en") for concern in each.concerns] for each in found}


def test_a_habit_is_counted_by_students_and_a_slip_is_not(db, build, klass):
    habits = {"a": "225", "b": "2225", "slip": "2555", "right": "55", "once": "2"}
    people = {name: build.student(klass, name) for name in habits}
    for name, heard in habits.items():
        build.attempt(people[name], klass, result=tones(*heard))
    build.attempt(klass.teacher, klass, result=tones(*"2222"))
    [weak] = sounds.for_class(db, klass.teacher, klass.id).weak
    assert weak.describe("en") == "2 of 4 students say tone 5 as tone 2"
    assert weak.student_ids == (people["b"].id, people["a"].id)


def test_no_substitute_is_named_where_students_disagree(db, build, klass):
    for heard in ("22", "33", "66"):
        build.attempt(build.student(klass), klass, result=tones(*heard))
    [weak] = sounds.for_class(db, klass.teacher, klass.id).weak
    assert weak.describe("en") == "3 of 3 students have trouble with tone 5"


def test_a_keen_student_does_not_outweigh_the_rest(db, build, klass):
    build.attempt(build.student(klass), klass, result=tones(*"2" * 30))
    build.attempt(build.student(klass), klass, result=tones(*"55"))
    shares = sounds.for_class(db, klass.teacher, klass.id).tones
    assert (shares["5", "2"], shares["5", "5"], shares["5", "1"]) == (0.5, 0.5, 0)


def test_old_and_overruled_errors_leave_the_map(db, build, klass):
    improved, misjudged = build.student(klass), build.student(klass)
    build.attempt(improved, klass, result=tones(*"2" * 40), created_at=now() - 9 * DAY)
    for _attempt in range(sounds.LATEST_ATTEMPTS):
        build.attempt(improved, klass, result=tones("5"))
    wrong = build.attempt(misjudged, klass, result=tones(*"22"))
    attempts.review(db, klass.teacher, wrong.id, comment=None, corrected_score=90)
    assert sounds.for_class(db, klass.teacher, klass.id).weak == []
    assert sounds.for_class(db, klass.teacher, klass.id, end=now() - DAY).weak[0].student_ids == (improved.id,)


def test_one_click_sets_one_drill_on_that_sound(db, build, klass):
    student = build.student(klass)
    build.attempt(student, klass, result=tones(*"22"))
    [weak] = sounds.for_class(db, klass.teacher, klass.id).weak
    drill = targeted.assign(db, klass.teacher, klass.id, weak)
    assert targeted.assign(db, klass.teacher, klass.id, weak) is drill
    assert assignments.for_class(db, student, klass.id) == [drill]
    said = [bank.sounds_in("yue", item) for item in drill.items]
    assert len(said) == 8 and all(each["tone", "5"] or each["tone", "2"] for each in said)


def test_each_concern_has_its_reason(db, build, klass):
    def practise(name, *batches, **fields):
        student = build.student(klass, name)
        for score, days in batches * 3:
            build.attempt(student, klass, score, created_at=now() - days * DAY, **fields)

    for name in ("fine", "also fine", "steady"):
        practise(name, (85, 20), (80, 1))
    practise("low", (45, 1))
    practise("falling", (95, 20), (70, 1))
    practise("quiet", (90, 10))
    practise("muffled", (None, 1), status="too_noisy")
    build.student(klass, "absent")
    found = concerns(db, klass)
    assert next(iter(found)) == "low"
    assert {name: reasons for name, reasons in found.items() if reasons} == {
        "low": ["Low scores: 45 on average"],
        "falling": ["Scores fell 20 points more than the class's"],
        "quiet": ["No practice for 10 days"],
        "muffled": ["3 recordings could not be heard: check the microphone"],
        "absent": ["Has not logged in yet"],
    }


def test_nobody_is_behind_in_a_holiday(db, build, klass):
    build.attempt(build.student(klass, "resting"), klass, created_at=now() - 10 * DAY)
    assert concerns(db, klass) == {"resting": []}


def test_the_trend_counts_students_equally_and_keeps_scorers_apart(db, build, klass):
    keen, other = build.student(klass), build.student(klass)
    for student, score in [(keen, 90)] * 5 + [(other, 50)]:
        build.attempt(student, klass, score, created_at=now() - 7 * DAY, scorer="old")
    build.attempt(other, klass, 60, scorer="old")
    build.attempt(other, klass, 95, scorer="new")
    weeks = trend.of_class(trend.by_student(db, klass.teacher, klass.id).values())
    assert [(week.scorer, week.score, week.attempts) for week in weeks] == [
        ("old", 70, 6),
        ("new", 95, 1),
        ("old", 60, 1),
    ]
    assert weeks[0].monday.weekday() == 0 and weeks[1].monday - weeks[0].monday == 7 * DAY


def test_recordings_are_found_by_the_score_that_counts(db, build, klass):
    student = build.student(klass)
    made = [build.attempt(student, klass, score) for score in (*range(70, 82), None)]
    attempts.review(db, klass.teacher, made[5].id, comment=None, corrected_score=10)
    lowest = recordings.Search(order="lowest")
    assert recordings.count(db, klass.teacher, klass.id, lowest) == 12
    assert recordings.page(db, klass.teacher, klass.id, lowest)[:2] == [made[5], made[0]]
    assert recordings.page(db, klass.teacher, klass.id, lowest, 2) == made[10:12]
    assert recordings.page(db, klass.teacher, klass.id, recordings.Search(order="unscored")) == [made[-1]]
