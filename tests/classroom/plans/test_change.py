import random
from statistics import fmean

import pytest
from scipy import stats

from benchmarks import verdicts
from classroom.indicators.answers import Answer
from classroom.plans import change
from classroom.plans.change import Verdict


def test_without_its_cautions_it_is_the_paired_and_the_two_sample_t_interval(monkeypatch):
    monkeypatch.setattr(change, "PRIOR_ANSWERS", 0)
    monkeypatch.setattr(change, "DAY_SPREAD", 0)
    rng = random.Random(0)
    before, after = ([rng.gauss(mean, 9) for _ in range(12)] for mean in (60, 66))
    paired = change.compare(*([Answer(v, who) for who, v in enumerate(side)] for side in (before, after)), spread=9)
    assert (paired.low, paired.high) == pytest.approx(stats.ttest_rel(after, before).confidence_interval())
    apart = change.compare(map(Answer, before), map(Answer, after[:7]), spread=9)
    assert (apart.low, apart.high) == pytest.approx(stats.ttest_ind(after[:7], before).confidence_interval())


def test_a_kinder_observer_or_abler_newcomers_are_no_change():
    before = [Answer(40, "strict"), Answer(40, "strict"), Answer(90, "kind")]
    after = [Answer(40, "strict"), *[Answer(90, "kind")] * 9, *[Answer(100, "new")] * 9]
    assert change.compare(before, after, spread=14).gain == 0
    assert change.compare(before, [Answer(100, "new")], spread=14) is None


@pytest.mark.parametrize(
    ("count", "spread", "assumed"), [(2, 14, 14), (2, 20, 14), (5, 25, 18), (30, 6, 6), (200, 25, 18)]
)
def test_chance_alone_is_seldom_called_improved_even_if_answers_vary_more_than_assumed(count, spread, assumed):
    rng = random.Random(count)

    def verdict():
        sides = ([Answer(rng.gauss(day, spread)) for _ in range(count)] for day in (rng.gauss(70, 1), rng.gauss(70, 1)))
        return change.compare(*sides, spread=assumed).verdict

    assert fmean(verdict() == Verdict.IMPROVED for _ in range(1000)) <= 0.05


def test_along_the_whole_path_a_class_with_no_true_change_is_seldom_called_improved(db):
    outcomes = [verdicts.follow(db, verdicts.Scenario(students=10, visits=2), seed) for seed in range(60)]
    assert all(each.verdict for each in outcomes) and len({each.source for each in outcomes}) >= 3
    assert fmean(each.verdict == Verdict.IMPROVED for each in outcomes) <= 0.05


@pytest.mark.parametrize(("indicator", "gain"), [("student_pronunciation", 8), ("satisfaction", 25)])
def test_along_the_whole_path_a_real_gain_is_found(db, indicator, gain):
    scenario = verdicts.Scenario(weak={indicator: 35}, gain=gain)
    assert [verdicts.follow(db, scenario, seed).verdict for seed in range(4)] == [Verdict.IMPROVED] * 4
