import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import evaluator
from evaluator import FixedWeights, Grades, ModelFileError, TooFewRowsError, model_file
from tests.evaluator.files import NAMES, planted

USUAL = dict.fromkeys(NAMES, 70.0)


@pytest.fixture(scope="module")
def grader():
    return evaluator.fit(planted(), "cma-svr")


def advice(ratings):
    found = evaluator.sensitivity(evaluator.fit(ratings, "ridge"), ratings.x[:30])
    return {effect.indicator for effect in found if effect.clear}


@pytest.mark.parametrize("share_missing", [0, 0.3])
def test_the_interval_holds_nine_ratings_in_ten(grader, share_missing):
    new = planted(2000, seed=1)
    x = np.where(np.random.default_rng(0).random(new.x.shape) < share_missing, np.nan, new.x)
    held = [each.low <= y <= each.high for each, y in zip(grader.predict_many(x), new.y, strict=True) if each]
    assert 0.85 <= np.mean(held) <= 0.95


def test_a_missing_indicator_is_named_and_widens_the_interval_as_far_as_it_matters(grader):
    whole, minor, major = (grader.predict(USUAL | gap) for gap in ({}, {"pace": None}, {"clarity": None}))
    assert (whole.missing, major.missing) == ((), ("clarity",))
    assert whole.high - whole.low <= minor.high - minor.low < (major.high - major.low) / 1.3


def test_a_grade_near_a_cut_and_a_class_unlike_any_other_say_so(grader):
    near, clear = (grader.predict(USUAL | {"clarity": value}) for value in (80, 65))
    assert near.possible_grades == ("good", "passing") and near.near_cut and not clear.near_cut
    assert grader.predict(USUAL | {"posture": 5}).unusual and not clear.unusual


@pytest.mark.parametrize(
    ("score", "grade"), [(90, "excellent"), (89.9, "good"), (75, "good"), (60, "passing"), (59, "failing")]
)
def test_grades(score, grade):
    assert Grades().of(score) == grade


def test_too_few_rows_or_teachers_are_refused_with_the_number_needed():
    with pytest.raises(TooFewRowsError, match="at least 12 rated rows, and there are 8"):
        evaluator.fit(planted(8, rows_per_teacher=1))
    with pytest.raises(TooFewRowsError, match="at least 3 teachers"):
        evaluator.fit(planted(40, rows_per_teacher=20))


def test_sensitivity_measures_a_planted_effect(grader):
    effects = evaluator.sensitivity(grader, [USUAL])
    assert [effect.indicator for effect in effects[:6]] == ["clarity"] * 3 + ["interaction"] * 3
    for effect in effects[:3]:
        assert effect.low < effect.change < effect.high
        assert effect.change == pytest.approx(0.5 * 70 * effect.step, rel=0.15)


@pytest.mark.parametrize("shared", [0, 0.7])
def test_advice_names_the_causes_and_not_what_merely_moves_with_them(shared):
    found = [advice(planted(240, shared=shared, seed=seed)) for seed in range(10)]
    assert sum(each == {"clarity", "interaction"} for each in found) >= 8


def test_pure_noise_gives_no_advice():
    assert sum(bool(advice(planted(60, slopes=(0,) * 5, seed=seed))) for seed in range(40)) <= 2


def test_a_rise_stops_at_the_top_of_the_scale():
    effects = evaluator.sensitivity(FixedWeights({"a": 1, "b": 1}), [{"a": 98, "b": 60}])
    assert [(each.indicator, round(each.change, 6)) for each in effects] == [
        *(("b", 1.5), ("b", 3), ("b", 4.5)),
        *[("a", 1)] * 3,
    ]


def test_the_least_change_that_reaches_the_next_grade(grader):
    route = evaluator.next_grade(grader, USUAL)
    assert route.grade == "good" and list(route.raises) == ["clarity"]
    assert grader.predict(USUAL | route.raises).grade == "good"
    assert grader.predict(USUAL | {"clarity": route.raises["clarity"] - 0.5}).grade == "passing"
    assert evaluator.next_grade(FixedWeights({"a": 1}), {"a": 30}) is None


def test_compare_says_when_the_line_wins():
    comparison = evaluator.compare(planted(100), ["svr", "cma-svr"])
    assert comparison.best == "ridge" and comparison.beats("ridge", "mean")
    assert comparison.results["mean"].r2.mean < 0.05 < 0.6 < comparison.results["ridge"].r2.mean


def test_compare_gives_nothing_for_recognising_a_teacher():
    """Each teacher's rows are near-copies, and her rating is luck. A split by row would look perfect."""
    rng, teachers = np.random.default_rng(0), np.arange(150) // 5
    x = rng.uniform(40, 100, (30, 5))[teachers] + rng.normal(0, 0.2, (150, 5))
    y = rng.uniform(50, 100, 30)[teachers]
    by_row, by_teacher = (
        evaluator.compare(evaluator.Ratings.from_rows(x, y, NAMES, groups), ["svr"]).results["svr"].r2.mean
        for groups in (None, teachers)
    )
    assert by_row > 0.7 and by_teacher < 0.2


@pytest.mark.parametrize("name", ["ridge", "cma-svr", "gwo-bpnn", "ga-rbf"])
def test_a_model_file_is_json_and_predicts_as_before(name):
    fitted = evaluator.fit(planted(40), name)
    data = evaluator.to_bytes(fitted)
    assert json.loads(data)["version"] == 1
    assert evaluator.from_bytes(data).predict(USUAL) == fitted.predict(USUAL)


def test_a_file_from_a_later_release_or_with_a_changed_number_is_refused(grader):
    document = json.loads(evaluator.to_bytes(grader))
    with pytest.raises(ModelFileError, match="format version 2"):
        evaluator.from_bytes(json.dumps(document | {"version": 2}).encode())
    document["model"]["rows"] += 1
    with pytest.raises(ModelFileError, match="damaged"):
        evaluator.from_bytes(json.dumps(document).encode())


def places(node):
    for key in node if isinstance(node, dict) else range(min(2, len(node))):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_any_forged_model_file_is_refused_or_still_predicts(pytestconfig):
    original = evaluator.to_bytes(evaluator.fit(planted(20), "svr"))

    @settings(max_examples=300 * pytestconfig.getoption("--fuzz"), derandomize=True, deadline=None, database=None)
    @given(st.integers(0, 1000), st.sampled_from([None, "", -1, 0, 1e300, [], [[]], {}, [1.5], True, "x" * 99]))
    def forge(at, value):
        document = json.loads(original)
        found = list(places(document["model"]))
        node, key = found[at % len(found)]
        node[key] = value
        document["sha256"] = model_file._checksum(document["model"])
        try:
            forged = evaluator.from_bytes(json.dumps(document).encode())
        except evaluator.EvaluatorError:
            return
        assert forged.predict(USUAL).grade in evaluator.GRADES

    with np.errstate(all="ignore"):
        forge()
