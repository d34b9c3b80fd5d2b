import random
from statistics import fmean

import pytest
from sqlalchemy import event

from classroom.db import get_engine
from classroom.errors import ClassroomError
from classroom.evaluation import advice, interval, service
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import Source
from classroom.grading.methods import Reason
from classroom.indicators.answers import Evidence
from classroom.indicators.records import values_of
from tests.support.results import result, word
from tests.support.rounds import close, current, observe


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


def test_on_day_one_the_grade_is_the_weighted_mean_and_says_so_and_names_what_is_missing(db, klass):
    assert (current(db, klass).score, current(db, klass).grade) == (None, None)
    observe(db, klass, interaction=3, posture=5)
    shown = current(db, klass)
    assert shown.score == pytest.approx((10 * 60 + 3 * 100) / 13)
    assert (shown.grade, shown.method_label("en"), shown.reason) == ("passing", "Fixed weights", Reason.UNTRAINED)
    assert shown.low < shown.score - 10 and len(shown.possible_grades) > 1
    assert len(shown.missing) == 12 and shown.coverage == pytest.approx(0.13)
    assert shown.dimensions("en") == [("Language", None), ("Behaviour", pytest.approx(shown.score)), ("Emotion", None)]


def test_the_interval_holds_the_true_score_nine_times_in_ten_though_a_students_answers_move_together(db, klass):
    rng, framework, held = random.Random(0), frameworks.of_class(db, klass), []
    for _ in range(300):
        evidence = Evidence()
        for student in range(25):
            level = rng.gauss(70, 12)
            for source in (Source.PRONUNCIATION, Source.FLUENCY):
                evidence.add_student(source, student, rng.gauss(level, 3))
        values = values_of(framework, evidence.answers)
        measured = [each for each in values if each.parts]
        score = fmean([each.value for each in measured], [each.weight for each in measured])
        held.append(abs(score - 70) <= interval.margin(values, evidence.answers))
    assert 0.84 < fmean(held) < 0.95


def test_raising_an_indicator_moves_the_score_by_its_weight(db, klass):
    observe(db, klass, interaction=3, posture=4, organisation=5)
    shown = current(db, klass)
    changes = {(each.indicator, each.step): each.change for each in advice.effects(db, shown)}
    assert [changes["interaction", step] for step in (0.05, 0.10, 0.15)] == pytest.approx([1.5, 3, 4.5])
    assert changes["organisation", 0.15] == 0
    assert service.what_if(db, shown, {"posture": 100}) == pytest.approx(shown.score + 3)
    assert [each.indicator_id for each in advice.ranking(db, shown)] == ["interaction", "posture"]


def test_a_suggestion_names_the_confused_tone_and_who_confuses_it(db, build, klass):
    for said in ("maai2", "maai2", "maai2", "maai5"):
        student = build.student(klass)
        for _ in range(3):
            build.attempt(student, klass, result=result(word("買", "maai5", said), overall=50))
    first, *_ = advice.suggestions(db, klass.teacher, klass.id, current(db, klass), "en")
    assert (first.indicator.id, first.sound.expected) == ("student_pronunciation", "5")
    assert first.evidence[0].startswith("3 of 4 students say tone 5 as tone 2")
    assert "drill" in first.action


def test_rounds_are_compared_only_on_what_was_measured_alike(db, build, klass):
    student = build.student(klass)
    observe(db, klass, posture=3)
    build.attempt(student, klass, 50, scorer="old")
    first = close(db, klass)
    observe(db, klass, posture=3, interaction=5)
    build.attempt(student, klass, 95, scorer="new")
    second = current(db, klass)
    both = service.like_for_like(db, first, second)
    assert second.score > first.score + 20
    assert (both.after - both.before, both.indicators) == (0, 2)


def test_the_schools_average_needs_three_colleagues_and_counts_each_once(db, build, klass):
    for steps, expected in (([5, 5, 5], None), ([3], None), ([1], 60)):
        other = build.school_class(lang="yue")
        for step in steps:
            observe(db, other, step)
            close(db, other)
        assert service.school_average(db, klass.teacher, "cantonese") == expected


def test_only_the_classs_teachers_see_its_evaluation(db, build, klass):
    assert service.current(db, build.co_teacher(klass), klass.id).round == 1
    for other in (build.teacher(), build.observer(klass), build.student(klass)):
        with pytest.raises(ClassroomError):
            service.current(db, other, klass.id)


def test_a_larger_class_takes_no_more_queries(db, build, klass):
    counts, statements = [], []
    event.listen(get_engine(), "before_cursor_execute", lambda *arguments: statements.append(None))
    for added in (2, 20):
        for _ in range(added):
            build.attempt(build.student(klass), klass)
            observe(db, klass, 4)
        statements.clear()
        advice.suggestions(db, klass.teacher, klass.id, current(db, klass), "en")
        counts.append(len(statements))
    assert counts[0] == counts[1] < 30
