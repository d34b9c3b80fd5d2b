from datetime import timedelta

import pytest

from classroom.attempts import service as attempts
from classroom.attempts.tables import Attempt
from classroom.classes import enrolment
from classroom.db import now
from classroom.lessons.tables import Lesson
from classroom.observations import read_aloud
from classroom.observations import service as observations
from classroom.practice.drill import Drill, Line
from classroom.practice.tables import Rating
from classroom.rounds.service import open_round
from tests.support.rounds import close, current, observe


def test_each_student_counts_equally_however_often_they_practise(db, build):
    klass = build.school_class(lang="yue")
    keen, other, _idle = (build.student(klass) for _ in range(3))
    for _ in range(9):
        build.attempt(keen, klass, 100)
    low = build.attempt(other, klass, 40)
    shown = current(db, klass)
    assert shown.row == pytest.approx({"student_pronunciation": 70, "language_expression": 70, "discussion": 200 / 3})
    assert shown.indicator("student_pronunciation").origin("en") == "Scores in practice (Students: 2)"
    assert shown.indicator("discussion").origin("zh-Hant") == "練習天數 (學生：3 人)"

    attempts.review(db, klass.teacher, low.id, comment=None, corrected_score=60)
    assert current(db, klass).row["student_pronunciation"] == 80
    enrolment.remove_student(db, klass.teacher, klass.id, keen.id)
    assert current(db, klass).row["student_pronunciation"] == 60


def test_other_classes_earlier_rounds_and_refused_recordings_do_not_count(db, build):
    klass, other = build.school_class(), build.school_class()
    student = build.student(klass)
    build.attempt(student, klass, 10)
    close(db, klass)
    build.attempt(build.student(other), other, 20)
    build.attempt(student, klass, None, status="no_speech")
    assert current(db, klass).row == {}
    build.attempt(student, klass, 90)
    assert current(db, klass).row["student_pronunciation"] == 90


def test_participation_counts_days_and_spares_those_who_joined_late(db, build):
    klass = build.school_class()
    student = build.student(klass)
    open_round(db, klass).starts_at = now() - timedelta(days=13)
    build.attempt(student, klass)
    assert current(db, klass).row["participation"] == 100
    enrolment_row = db.get_one(enrolment.Enrolment, (klass.id, student.id))
    enrolment_row.created_at = now() - timedelta(days=20)
    for _ in range(3):
        build.attempt(student, klass, created_at=now() - timedelta(days=5))
    assert current(db, klass).row["participation"] == 50


def test_sources_are_mixed_by_their_shares_and_a_missing_one_leaves_the_others(db, build):
    klass = build.school_class(lang="yue")
    observe(db, klass, interaction=3)
    assert current(db, klass).row == {"interaction": 60}
    for indicators in ({"interaction": 90, "intonation": 50}, {"intonation": 70}, None):
        build.keep(Lesson(class_id=klass.id, title="Lesson", taught_at=now(), indicators=indicators))
    shown = current(db, klass)
    assert shown.row == pytest.approx({"interaction": 70, "teacher_intonation": 60})
    assert (
        shown.indicator("interaction").origin("en") == "Observers (Observations: 1); Lesson recordings (Recordings: 1)"
    )


def test_self_and_peer_ratings_and_the_reflection_feed_their_own_indicators(db, build):
    klass = build.school_class()
    first, second = build.student(klass), build.student(klass)
    for rater, value in ((first, 90), (second, 50)):
        build.keep(Rating(class_id=klass.id, student_id=first.id, rater_id=rater.id, value=value))
    observations.reflect(db, klass.teacher, klass.id, "form", {"strategies": 2})
    assert current(db, klass).row == {"independent_learning": 90, "language_expression": 50, "strategies": 40}


def test_the_teachers_read_aloud_is_scored_and_counts_for_her_alone(
    db, build, client, score_queued, monkeypatch, cantonese_clip
):
    klass = build.school_class(lang="yue")
    student, teacher = build.student(klass), client(klass.teacher)
    passage, following = read_aloud.passage(db, klass.teacher, klass.id, 1)
    assert passage.text in teacher.get(f"/read-aloud/{klass.id}/1").text
    # The corpus has nobody reading the bank's passages.
    spoken = Drill("yue", "passage", Line(cantonese_clip.text, cantonese_clip.reading))
    monkeypatch.setattr(read_aloud, "passage", lambda *arguments: (spoken, following))
    upload = {"data": {"upload_id": "first-upload"}, "files": {"audio": cantonese_clip.path.read_bytes()}}
    attempt_id = teacher.post(f"/api/read-aloud/{klass.id}/1", **upload).raise_for_status().json()["id"]
    score_queued()
    attempt = db.get_one(Attempt, attempt_id)
    assert current(db, klass).row == {"teacher_pronunciation": attempt.overall, "teacher_intonation": attempt.prosody}
    assert client(student).get(f"/api/attempts/{attempt_id}").status_code == 404
