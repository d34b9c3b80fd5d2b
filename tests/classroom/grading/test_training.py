import random
from functools import partial
from statistics import fmean

import pytest

from classroom.errors import ClassroomError, NotAllowedError
from classroom.evaluation import service as evaluations
from classroom.frameworks import service as frameworks
from classroom.grading import examples, past_terms, schedule, service, training
from classroom.grading.methods import LEARNED, Reason
from classroom.observations import experts, imports
from evaluator.tables import read_sheet, to_csv
from tests.support.rounds import close, current, observe


@pytest.fixture
def klass(build):
    return build.school_class(build.administrator(), lang="yue")


@pytest.fixture
def framework(db, klass):
    return frameworks.of_class(db, klass)


@pytest.fixture
def add_terms(db, klass, framework):
    """Import the empty table, filled in with what `judge(row, teacher)` says of random classes."""

    def add(judge, rows=48, teachers=8):
        rng, table = random.Random(rows), [past_terms.headings(framework)]
        for index in range(rows):
            row = {key: rng.randint(40, 100) for key in framework.indicators}
            overall = round(judge(row, index % teachers) + rng.uniform(-2, 2), 1)
            speaking = round(fmean(row[each.id] for each in framework.dimensions[0].indicators) + rng.uniform(-3, 3), 1)
            table.append([f"Teacher {index % teachers}", *row.values(), overall, "", speaking, "", "", ""])
        sheet = read_sheet(to_csv(table).encode())
        matches = imports.propose(sheet, past_terms.names_of(framework))
        return past_terms.add(db, klass.teacher, framework.id, "terms.csv", sheet, matches, "teacher")

    return add


def by_interaction(row, teacher):
    return 0.9 * row["interaction"]


def test_with_enough_ratings_the_models_train_and_a_better_one_takes_over(db, klass, framework, add_terms, run_jobs):
    status = partial(service.status, db, klass.teacher, framework.id)
    observe(db, klass, 5, interaction=3)
    before = close(db, klass)
    assert add_terms(by_interaction, rows=10) == 10
    run_jobs()
    assert (status().rated, status().lacking, status().report) == (10, 20, None)
    with pytest.raises(ClassroomError, match="still needed"):
        service.request_training(db, klass.teacher, framework.id)

    add_terms(by_interaction, rows=30)
    assert status().is_training
    run_jobs()
    report = status().report
    assert {each.method for each in report.methods} == {*LEARNED, "weights", "mean"}
    assert report.by_teacher and report.components_kept and len(report.screened) == 14
    assert all(len(each.curve) > 1 for each in report.methods if each.method in ("cma-svr", "gwo-bpnn", "ga-rbf"))
    strongest = max(report.influences, key=lambda each: each.coefficient)
    assert (strongest.dimension, strongest.ability, strongest.clear) == ("language", "speaking", True)

    observe(db, klass, 5, interaction=3)
    shown = current(db, klass)
    assert (shown.method, shown.reason) == (status().winner, Reason.BETTER)
    assert before.score > 90 and shown.low < 54 < shown.high < 66
    assert evaluations.of_round(db, klass.teacher, klass.id, 1) == before
    both = evaluations.like_for_like(db, before, shown)
    assert both.after == both.before

    for method in ("ga-rbf", "weights"):
        service.set_method(db, klass.teacher, klass.id, method)
        assert (current(db, klass).method, current(db, klass).reason) == (method, Reason.CHOSEN)


@pytest.mark.parametrize("judged_by", ["the weights", "the teacher's name"])
def test_the_weights_stay_where_no_model_does_better_on_other_teachers(db, klass, framework, add_terms, judged_by):
    def judge(row, teacher):
        return fmean(row.values(), framework.weights.values()) if judged_by == "the weights" else 30 + 3 * teacher

    add_terms(judge)
    training.train(db, framework, ("ridge", "cma-svr"))
    observe(db, klass, 4)
    assert (current(db, klass).method, current(db, klass).reason) == ("weights", Reason.NO_BETTER)


def test_a_model_does_not_grade_a_class_of_which_little_is_known(db, klass, framework, add_terms):
    add_terms(by_interaction)
    training.train(db, framework, ("ridge",))
    observe(db, klass, posture=5)
    assert (current(db, klass).score, current(db, klass).reason) == (100, Reason.TOO_FEW_INDICATORS)


def test_observers_ratings_of_closed_rounds_become_examples_and_start_the_training(
    db, build, klass, framework, add_terms, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(service, "train_soon", lambda *arguments: None)
        add_terms(by_interaction, rows=29)
    observe(db, klass, 4)
    for overall in (70, 80):
        experts.rate(db, build.observer(klass), klass.id, None, overall, {"reading": overall + 10})
    for expected in (False, True):
        schedule.tick(db)
        assert service.status(db, klass.teacher, framework.id).is_training == expected
        close(db, klass)
    own = examples.supply(db, framework).examples[0]
    assert (own.overall, own.abilities, own.indicators["posture"]) == (75, {"reading": 85}, 80)


def test_with_one_teacher_rounds_are_held_out(db, framework, add_terms):
    add_terms(by_interaction, teachers=1)
    supply = examples.supply(db, framework)
    assert (supply.by_teacher, supply.lacking) == (False, 0)


def test_past_terms_count_once_can_be_taken_back_and_are_for_the_administrator(db, build, klass, framework, add_terms):
    add_terms(by_interaction)
    training.train(db, framework, ("ridge",))
    with pytest.raises(ClassroomError, match="already been imported"):
        add_terms(by_interaction)
    [table] = past_terms.imported(db, klass.teacher, framework.id)
    with pytest.raises(NotAllowedError):
        past_terms.remove(db, build.teacher(), framework.id, table.digest)
    past_terms.remove(db, klass.teacher, framework.id, table.digest)
    training.train(db, framework)
    observe(db, klass, 4)
    assert current(db, klass).reason == Reason.UNTRAINED
