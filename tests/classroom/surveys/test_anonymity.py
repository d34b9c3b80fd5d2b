import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from classroom.db import Base, get_engine, transaction
from classroom.errors import ClassroomError
from classroom.evaluation import advice
from classroom.surveys import receipts, schedule, service
from classroom.surveys.tables import Receipt, Tally
from tests.support.rounds import ask, close, current, observe


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


@pytest.fixture
def students(build, klass):
    return [build.student(klass) for _ in range(6)]


def results(db, klass, number=None):
    return service.results(db, klass.teacher, klass.id, number)


def test_a_student_answers_once_and_nobody_else_can(db, build, client, klass, students):
    survey = service.open_questionnaire(db, klass.teacher, klass.id)
    path, own = f"/questionnaires/{survey.id}", client(students[0])
    assert path in own.get("/practice").text
    for wrong in ({}, {"rate:satisfaction": "6"}, {"rate:posture": "3"}):
        assert own.post(path, data=wrong).status_code == 400
    assert own.post(path, data={"rate:satisfaction": "2", "rate:clarity": ""}).status_code == 303
    assert "already answered" in own.post(path, data={"rate:satisfaction": "5"}).text
    assert "have been counted" in own.get(path).text
    assert path not in own.get("/practice").text
    for other in (klass.teacher, build.student(build.school_class())):
        assert client(other).post(path, data={"rate:satisfaction": "5"}).status_code == 404
    assert db.execute(select(Tally.indicator, Tally.step, Tally.chosen).where(Tally.chosen > 0)).all() == [
        ("satisfaction", 2, 1)
    ]


def test_answers_sent_at_the_same_moment_count_once_each(db, klass, students):
    survey = service.open_questionnaire(db, klass.teacher, klass.id)
    db.commit()

    def send(student):
        try:
            with transaction() as own:
                service.answer(own, student, survey.id, {"satisfaction": 4})
        except ClassroomError:
            return False
        return True

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(send, sorted(students * 3, key=id))) == 6
    db.expire_all()
    service.close_questionnaire(db, klass.teacher, klass.id)
    assert results(db, klass) == {"satisfaction": {1: 0, 2: 0, 3: 0, 4: 6, 5: 0}}


def test_nothing_shows_while_it_is_open_and_it_closes_for_good(db, klass, students):
    observe(db, klass, clarity=5)
    before = current(db, klass)
    survey = ask(db, klass, students[:5], satisfaction=[1, 2, 2, 4, 5], clarity=1)
    assert results(db, klass) == {}
    assert current(db, klass) == before

    service.close_questionnaire(db, klass.teacher, klass.id)
    db.commit()
    shown = current(db, klass)
    assert (shown.row["satisfaction"], shown.row["clarity"]) == (56, 60)
    assert shown.indicator("satisfaction").origin("en") == "Anonymous questionnaire (Answers: 5)"
    assert service.open_questionnaire(db, klass.teacher, klass.id).closed
    with pytest.raises(ClassroomError, match="has closed"):
        service.answer(db, students[5], survey.id, {"satisfaction": 5})
    assert not receipts.has_key(survey.key_name) and not db.scalars(select(Receipt)).all()


def test_fewer_than_five_answers_reach_no_figure_and_are_erased(db, klass, students):
    ask(db, klass, students, satisfaction=4, attention=[1, 1, 1, 1, None, None])
    evaluation = close(db, klass)
    assert evaluation.row == {"satisfaction": 80}
    assert list(results(db, klass, 1)) == ["satisfaction"]
    assert set(db.scalars(select(Tally.indicator))) == {"satisfaction"}
    [suggestion] = advice.suggestions(db, klass.teacher, klass.id, evaluation, "en")
    assert suggestion.evidence[0].startswith("6 of 6 students agree")

    ask(db, klass, students[:4], satisfaction=1)
    assert (close(db, klass).score, results(db, klass, 2)) == (None, {})


def test_the_database_is_the_same_whoever_gave_which_answer(db, klass, students):
    survey = service.open_questionnaire(db, klass.teacher, klass.id)
    db.commit()

    def contents(answers):
        for student, steps in answers:
            service.answer(db, student, survey.id, dict(zip(("satisfaction", "clarity"), steps, strict=True)))
        found = {table.name: set(map(repr, db.execute(select(table)))) for table in Base.metadata.sorted_tables}
        db.rollback()
        return found

    first, second = students[:2]
    assert contents([(first, (1, 2)), (second, (5, 4))]) == contents([(second, (1, 4)), (first, (5, 2))])


def test_the_file_keeps_neither_the_order_of_answers_nor_earlier_tallies(db, home, klass, students):
    ask(db, klass, students, satisfaction=3)
    db.commit()
    if get_engine().dialect.name == "sqlite":
        assert (home / "classroom.db-wal").stat().st_size == 0
        with closing(sqlite3.connect(home / "classroom.db")) as file, pytest.raises(sqlite3.OperationalError):
            file.execute("SELECT rowid FROM survey_receipts")
    assert not {"student_id", "user_id", "created_at"} & {column.name for column in Receipt.__table__.columns}


def test_a_questionnaire_that_comes_back_from_a_backup_cannot_be_answered_twice(db, klass, students):
    survey = ask(db, klass, students[:1], satisfaction=3)
    receipts.destroy_key(survey.key_name)
    assert not service.can_answer(db, students[0], survey)
    schedule.tick(db)
    assert survey.closed
