import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats
from sklearn.decomposition import PCA
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.meta_analysis import effectsize_smd
from statsmodels.stats.multitest import multipletests

import evaluator
from evaluator import experiments
from tests.evaluator.files import planted

# Shrout and Fleiss (1979), table 2: six subjects, four judges.
JUDGES = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]


def groups(seed):
    rng = np.random.default_rng(seed)
    return [rng.normal(rng.uniform(60, 70), rng.uniform(4, 12), rng.integers(8, 40)) for _ in range(3)]


@pytest.mark.parametrize("seed", range(4))
def test_welch_anova_and_effect_size_agree_with_scipy_and_statsmodels(seed):
    a, b, c = groups(seed)
    ours, theirs = experiments.welch(a, b), stats.ttest_ind(a, b, equal_var=False)
    assert (ours.t, ours.p, ours.df) == pytest.approx((theirs.statistic, theirs.pvalue, theirs.df))
    assert (ours.difference.low, ours.difference.high) == pytest.approx(theirs.confidence_interval())
    found = experiments.anova([a, b, c])
    assert (found.f, found.p) == pytest.approx(tuple(stats.f_oneway(a, b, c)))
    g, variance = effectsize_smd(a.mean(), a.std(ddof=1), len(a), b.mean(), b.std(ddof=1), len(b))
    assert ours.effect.value == pytest.approx(g, abs=1e-3)
    assert ours.effect.high - ours.effect.low == pytest.approx(3.92 * variance**0.5, rel=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_adjusted_gains_are_statsmodels_ancova(seed):
    rng, before = np.random.default_rng(seed), groups(seed)
    after = [20 + 0.7 * marks + 3 * index + rng.normal(0, 4, len(marks)) for index, marks in enumerate(before)]
    frame = pd.concat(pd.DataFrame({"pre": before[at], "post": after[at], "arm": str(at)}) for at in range(3))
    ours, theirs = experiments.adjusted_gains(before, after), smf.ols("post ~ arm + pre", frame).fit()
    assert ours.anova.p == pytest.approx(anova_lm(theirs, typ=2).loc["arm", "PR(>F)"])
    last = ours.differences[1].difference
    assert (last.low, last.high) == pytest.approx(tuple(theirs.conf_int().loc["arm[T.2]"]))


def test_holm_agrees_with_statsmodels():
    p = np.random.default_rng(0).random(9) ** 3
    assert experiments.holm(p) == pytest.approx(multipletests(p, method="holm")[1])


def test_groups_start_with_equal_means_and_spreads():
    marks = np.random.default_rng(0).normal(65, 12, 150)
    dealt = experiments.balanced_groups(marks, 3, seed=0)
    parts = [marks[dealt == group] for group in range(3)]
    assert [len(part) for part in parts] == [50] * 3
    assert np.ptp([part.mean() for part in parts]) < 0.2 and np.ptp([part.std() for part in parts]) < 0.5


def test_agreement_matches_the_published_example():
    found = evaluator.rater_agreement(JUDGES)
    assert (found.icc, found.icc_of_mean) == pytest.approx((0.29, 0.62), abs=0.005)
    # Cronbach's alpha is their ICC(3,4).
    assert evaluator.cronbach_alpha(JUDGES) == pytest.approx(0.91, abs=0.005)


def test_experts_are_combined_by_the_weights_of_those_who_rated():
    assert evaluator.combine_experts([[80, 60, 70], [90, np.nan, 60]], [2, 1, 1]).tolist() == [72.5, 80]


def test_screening_keeps_one_of_two_near_copies():
    x = planted(300).x
    x[:, 1] = x[:, 0] + np.random.default_rng(0).normal(0, 0.5, 300)
    found = evaluator.screen("abcde", x, 0.95)
    assert len(found.kept) == 4 and set(found.kept) > set("cde")
    expected = PCA().fit(stats.zscore(x)).explained_variance_ratio_
    assert [component.share for component in found.components] == pytest.approx(expected)


def test_entropy_weights_favour_the_indicator_that_sets_a_few_apart():
    weights = evaluator.entropy_weights(np.array([[0, 0, 5], [0, 1, 5], [0, 1, 5], [1, 1, 5]], float))
    divergence = 1 - np.log(3) / np.log(4)
    assert weights == pytest.approx(np.array([1, divergence, 0]) / (1 + divergence))


def test_a_dimensions_influence_is_found_with_its_interval():
    found = evaluator.influence(planted(), {"language": ["clarity", "interaction"], "body": ["posture", "pace"]})
    assert found["language"].low > 0.6 and found["body"].low < 0 < found["body"].high
