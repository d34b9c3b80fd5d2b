from datetime import date, timedelta

import pytest

from classroom.attempts import service as attempts
from classroom.attempts.tables import State
from classroom.db import now
from classroom.errors import ClassroomError
from classroom.evaluation import service as evaluations
from classroom.rounds import closing, schedule, service
from classroom.school import personal_data
from tests.support.rounds import close, current, observe


def begun(db, klass, days_ago):
    round_ = service.open_round(db, klass)
    round_.starts_at, round_.ends_at = (each - timedelta(days=days_ago) for each in (round_.starts_at, round_.ends_at))
    db.commit()
    return round_


def tick(db, klass):
    db.commit()
    schedule.tick(db)
    db.expire_all()
    return service.rounds(db, klass.teacher, klass.id)


def test_after_weeks_with_the_laptop_off_one_round_closes_and_one_opens(db, build):
    klass = build.school_class()
    student = build.student(klass)
    assert len(tick(db, klass)) == 1
    begun(db, klass, 75)
    build.attempt(student, klass, 60, created_at=now() - timedelta(days=70))
    build.attempt(student, klass, 90)
    tick(db, klass)
    first, second = tick(db, klass)
    assert (first.closed, second.closed, second.starts_at) == (True, False, first.ends_at)
    assert timedelta(days=6) < second.ends_at - now() < timedelta(days=22)
    [frozen] = evaluations.history(db, klass.teacher, klass.id)
    assert (frozen.row["student_pronunciation"], current(db, klass).row["student_pronunciation"]) == (60, 90)


def test_a_round_waits_for_its_last_recording_to_be_scored(db, build):
    klass = build.school_class()
    begun(db, klass, 15)
    waiting = build.attempt(build.student(klass), klass, state=State.QUEUED, created_at=now() - timedelta(days=5))
    assert len(tick(db, klass)) == 1
    with pytest.raises(ClassroomError, match="still being scored"):
        closing.close_now(db, klass.teacher, klass.id, 1)
    waiting.state = State.DONE
    assert len(tick(db, klass)) == 2


def test_an_ended_class_gets_no_more_empty_rounds(db, build):
    klass = build.school_class()
    klass.archived = True
    begun(db, klass, 40)
    assert len(tick(db, klass)) == 1


def test_a_double_click_closes_one_round(db, build):
    klass = build.school_class()
    for _ in range(2):
        closing.close_now(db, klass.teacher, klass.id, 1)
    assert current(db, klass).round == 2


def test_the_last_day_can_move_but_not_into_the_past(db, build):
    klass = build.school_class()
    service.reschedule(db, klass.teacher, klass.id, date.today() + timedelta(days=30))
    assert current(db, klass).last_day == date.today() + timedelta(days=30)
    with pytest.raises(ClassroomError):
        service.reschedule(db, klass.teacher, klass.id, date.today() - timedelta(days=1))


def test_a_past_evaluation_never_changes(db, build):
    klass = build.school_class(lang="yue")
    first, second = build.student(klass), build.student(klass)
    attempt = build.attempt(first, klass, 50)
    build.attempt(second, klass, 90)
    observe(db, klass, 4)
    frozen = close(db, klass)
    attempts.review(db, klass.teacher, attempt.id, comment=None, corrected_score=100)
    personal_data.erase(db, build.administrator(), second.id)
    klass.grade_cuts = [10, 20, 30]
    db.commit()
    assert evaluations.of_round(db, klass.teacher, klass.id, 1) == frozen
    assert (frozen.row["student_pronunciation"], frozen.grade) == (70, "good")
