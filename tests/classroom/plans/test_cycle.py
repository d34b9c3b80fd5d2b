import random
from datetime import timedelta

import pytest

from classroom.assignments import service as assignments
from classroom.db import now
from classroom.errors import ClassroomError
from classroom.frameworks.sources import Source
from classroom.plans import schedule, service, stages
from classroom.plans.change import Verdict
from classroom.plans.service import Proposal
from classroom.plans.tables import Decision, Stage
from classroom.rounds.service import open_round
from classroom.scenes.simulation import simulate_play
from classroom.surveys import service as surveys
from tests.support.rounds import ask, close, observe


@pytest.fixture
def klass(build):
    return build.school_class(lang="yue")


@pytest.fixture
def students(build, klass):
    return [build.student(klass) for _ in range(6)]


@pytest.fixture
def make(db, klass):
    return lambda indicator, **choices: service.create(db, klass.teacher, klass.id, Proposal(indicator, **choices))


@pytest.fixture
def say(db, build, klass, students):
    """`say(plan, score)`: the class says two sentences of the plan's present assignment."""

    def say_them(plan, score, who=students, **columns):
        assignment = assignments.owned(db, klass.teacher, *plan.assignment_ids(plan.stage))
        for index, student in enumerate(who):
            for item in assignment.items[:2]:
                build.attempt(student, klass, score + index, assignment_id=assignment.id, item_key=item.text, **columns)
        return assignment

    return say_them


def test_a_plan_goes_round_by_itself_and_its_decision_opens_the_next(db, klass, make, say):
    plan = make("student_pronunciation")
    with pytest.raises(ClassroomError, match="more answers"):
        service.start(db, klass.teacher, plan.id)
    check = say(plan, 60)
    close(db, klass)
    assert (plan.stage, plan.due_round) == (Stage.DO, 2)
    practice = say(plan, 99)
    assert not {each.text for each in check.items} & {each.text for each in practice.items}

    schedule.tick(db)
    assert plan.stage == Stage.DO
    stages.begin_due_checks(db, open_round(db, klass).ends_at - timedelta(days=1))
    say(plan, 72)
    say(plan, 20)
    with pytest.raises(ClassroomError, match="Wait for the verdict"):
        service.act(db, klass.teacher, plan.id, Decision.ADOPT, None)
    close(db, klass)
    found = service.result_of(plan).change
    assert (plan.stage, found.verdict, found.before, found.gain) == (Stage.ACT, Verdict.IMPROVED, 62.5, 12)

    following = service.act(db, klass.teacher, plan.id, Decision.ADJUST, Proposal("student_pronunciation"))
    assert (plan.stage, following.stage, following.previous_id, following.due_round) == (
        Stage.DONE,
        Stage.PLAN,
        plan.id,
        4,
    )
    with pytest.raises(ClassroomError, match="already moved on"):
        service.act(db, klass.teacher, plan.id, Decision.DROP, None)


def test_the_low_ratings_that_chose_a_plan_are_not_its_starting_point(db, klass, make):
    for _ in range(8):
        observe(db, klass, interaction=1)
    plan = make("interaction")
    assert service.progress(db, klass.teacher, plan.id).answers == 0
    for _ in range(2):
        for _ in range(8):
            observe(db, klass, interaction=4)
        close(db, klass)
    assert (service.result_of(plan).change.gain, service.verdict_label(plan, "en")) == (0, "No clear change")


def test_a_questionnaire_that_was_already_seen_is_not_the_starting_point_and_a_fall_is_called_worse(
    db, klass, students, make
):
    ask(db, klass, students, satisfaction=1)
    surveys.close_questionnaire(db, klass.teacher, klass.id)
    plan = make("satisfaction")
    close(db, klass)
    assert (plan.stage, plan.due_round, len(surveys.waiting(db, students[0]))) == (Stage.PLAN, 3, 1)
    for step in (5, 2):
        ask(db, klass, students, satisfaction=step)
        close(db, klass)
    assert (service.result_of(plan).change.gain, service.verdict_label(plan, "en")) == (-60, "Worse")


def test_a_new_scorer_never_looks_like_learning(db, klass, make, say):
    plan = make("student_pronunciation")
    say(plan, 50, scorer="old")
    service.start(db, klass.teacher, plan.id)
    service.begin_check(db, klass.teacher, plan.id)
    say(plan, 90, scorer="new")
    close(db, klass)
    assert service.verdict_label(plan, "en") == "Too little evidence"


def test_weak_students_who_miss_the_check_do_not_raise_it(db, build, klass, students, make, say):
    plan = make("student_pronunciation")
    say(plan, 80)
    say(plan, 10, [build.student(klass) for _ in range(4)])
    service.start(db, klass.teacher, plan.id)
    service.begin_check(db, klass.teacher, plan.id)
    say(plan, 80)
    close(db, klass)
    assert service.result_of(plan).change.gain == 0


def test_a_check_that_was_missed_gets_one_more_round(db, klass, make, say):
    plan = make("student_pronunciation")
    say(plan, 60)
    close(db, klass)
    close(db, klass)
    assert (plan.stage, plan.due_round, plan.result) == (Stage.CHECK, 3, None)
    close(db, klass)
    assert (plan.stage, service.verdict_label(plan, "en")) == (Stage.ACT, "Too little evidence")


def test_language_expression_is_checked_by_playing_one_scene_before_and_after(db, klass, students, make):
    plan, rng = make("language_expression", scene_id="morning-tea"), random.Random(0)
    for ability in (0.1, 0.95):
        [assignment_id] = plan.assignment_ids(plan.stage)
        for student in students:
            simulate_play(db, student, klass.id, "morning-tea", now(), ability, rng, assignment_id=assignment_id)
        if plan.stage == Stage.PLAN:
            service.start(db, klass.teacher, plan.id)
            service.begin_check(db, klass.teacher, plan.id)
    close(db, klass)
    assert service.verdict_label(plan, "en") == "Improved"


@pytest.mark.parametrize(
    ("indicator", "choices", "message"),
    [
        ("posture", {}, "already has a plan"),
        ("nothing", {}, "cannot measure"),
        ("clarity", {"source": Source.SCENES}, "cannot measure"),
        ("clarity", {"target": 0}, "Aim for"),
        ("clarity", {"due_round": 0}, "Aim for"),
    ],
)
def test_a_plan_that_could_not_be_checked_is_refused(make, indicator, choices, message):
    make("posture")
    with pytest.raises(ClassroomError, match=message):
        make(indicator, **choices)


def test_plans_are_for_the_classs_teachers(db, build, klass, make):
    plan = make("posture")
    for other in (build.teacher(), build.observer(klass), build.student(klass)):
        with pytest.raises(ClassroomError):
            service.act(db, other, plan.id, Decision.DROP, None)
    assert plan.stage == Stage.PLAN
