"""Statistics for teaching experiments: balanced groups, tests of difference, and effect sizes with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize, special

from evaluator.errors import TooFewRowsError

_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Difference:
    """One group's mean less another's."""

    difference: Estimate
    t: float
    df: float
    p: float
    effect: Estimate
    """The difference in standard deviations of the marks, corrected for small samples (Hedges' g)."""


@dataclass(frozen=True)
class Anova:
    f: float
    df: tuple[float, float]
    p: float
    eta_squared: float
    """The share of the variance that lies between the groups; after the pre-test, of what that leaves."""


@dataclass(frozen=True)
class AdjustedGains:
    gains: tuple[Estimate, ...]
    """Each group's gain, had all the groups started from the same pre-test mean."""
    anova: Anova
    differences: tuple[Difference, ...]
    """Each later group against the first."""


def balanced_groups(pretest: ArrayLike, count: int, *, seed: int | None = None) -> np.ndarray:
    """Each student's group, from 0. Sizes differ by at most one, and pre-test means and spreads by little.

    `pretest` is (students,), or (students, skills) to balance each skill as well as their mean. Neighbours in rank are
    dealt to different groups at random, which keeps it a randomised experiment. Of many such deals the most even is
    kept (rerandomisation: Morgan and Rubin 2012).
    """
    skills = np.column_stack([np.asarray(pretest, dtype=float)])
    if not np.isfinite(skills).all():
        raise TooFewRowsError("Every student needs a pre-test mark.")
    if count < 2 or len(skills) < 2 * count:
        raise TooFewRowsError("An experiment needs at least two groups, with two students in each.")
    rng = np.random.default_rng(seed)
    order = np.lexsort((rng.random(len(skills)), skills.mean(axis=1)))
    skills = skills[order] - skills.mean(axis=0)
    blocks = np.tile(np.arange(count), (max(100, min(5000, 10**6 // len(order))), math.ceil(len(order) / count), 1))
    deals = rng.permuted(blocks, axis=2).reshape(len(blocks), -1)[:, : len(order)]
    members = deals[:, None] == np.arange(count)[:, None]
    means = members @ np.column_stack([skills.mean(axis=1) ** 2, skills]) / members.sum(axis=2, keepdims=True)
    overall = means[..., 1:].mean(axis=2)
    spreads = np.sqrt(np.maximum(means[..., 0] - overall**2, 0))
    uneven = 2 * overall.var(axis=1) + spreads.var(axis=1) + means[..., 1:].var(axis=1).mean(axis=1) / 2
    groups = np.zeros(len(order), dtype=int)
    groups[order] = deals[uneven.argmin()]
    return groups


def mean_interval(marks: ArrayLike) -> Estimate:
    (sample,) = _groups([marks], least=1, varied=False)
    return _estimate(sample.mean(), sample.std(ddof=1) / math.sqrt(len(sample)), len(sample) - 1)


def welch(first: ArrayLike, second: ArrayLike) -> Difference:
    """Welch's t-test of `first` less `second`, which does not assume equal spreads."""
    a, b = _groups([first, second])
    parts = np.array([a.var(ddof=1) / len(a), b.var(ddof=1) / len(b)])
    df = parts.sum() ** 2 / (parts[0] ** 2 / (len(a) - 1) + parts[1] ** 2 / (len(b) - 1))
    return _difference(a.mean() - b.mean(), math.sqrt(parts.sum()), df, hedges_g(a, b))


def hedges_g(first: ArrayLike, second: ArrayLike) -> Estimate:
    """The standardised difference of means, with the exact interval from the noncentral t distribution."""
    a, b = _groups([first, second])
    df, per_t = len(a) + len(b) - 2, math.sqrt(1 / len(a) + 1 / len(b))
    t = (a.mean() - b.mean()) / _pooled_deviation([a, b]) / per_t
    reach = 2 + 2.5 * math.sqrt(1 + t**2 / df)

    def bound(share: float) -> float:
        # Far in a tail SciPy gives NaN, where the probability is 0 or 1.
        def excess(centre: float) -> float:
            return float(np.nan_to_num(special.nctdtr(df, centre, t), nan=float(centre < t))) - share

        return optimize.brentq(excess, t - reach, t + reach) * per_t

    return Estimate(float(t * per_t * _correction(df)), bound(1 - _TAIL), bound(_TAIL))


def anova(groups: Sequence[ArrayLike]) -> Anova:
    """One-way analysis of variance."""
    samples = _groups(groups)
    marks = np.concatenate(samples)
    within = sum(sample.var() * len(sample) for sample in samples)
    return _f_test(marks.var() * len(marks), within, len(samples) - 1, len(marks) - len(samples))


def adjusted_gains(pretests: Sequence[ArrayLike], posttests: Sequence[ArrayLike]) -> AdjustedGains:
    """Analysis of covariance, given each group's paired marks. A student who lacks either mark is left out.

    Raw gains favour a group that started low, because low marks are partly bad luck. These do not.
    """
    pairs = [np.array([before, after], dtype=float) for before, after in zip(pretests, posttests, strict=True)]
    pairs = [pair[:, ~np.isnan(pair).any(axis=0)] for pair in pairs]
    afters = _groups([pair[1] for pair in pairs])
    before, after = np.concatenate(pairs, axis=1)
    count = len(pairs)
    centred = (before - before.mean())[:, None]
    design = np.hstack([np.repeat(np.eye(count), [len(group) for group in afters], axis=0), centred])
    solution, _, rank, _ = np.linalg.lstsq(design, after)
    df, within = len(after) - int(rank), float(((after - design @ solution) ** 2).sum())
    if df < 1 or within < 1e-12 * after.var() or (rank == count and centred.any()):
        raise TooFewRowsError("The marks are too few, or too alike, to be tested.")
    covariance = np.linalg.pinv(design.T @ design) * within / df
    line = np.hstack([np.ones_like(centred), centred])
    total = float(((after - line @ np.linalg.lstsq(line, after)[0]) ** 2).sum())
    deviation, free = _pooled_deviation(afters), len(after) - count
    differences = []
    for group in range(1, count):
        value = solution[group] - solution[0]
        error = math.sqrt(covariance[group, group] + covariance[0, 0] - 2 * covariance[0, group])
        g = value / deviation * _correction(free)
        effect = _estimate(g, math.sqrt((error / deviation) ** 2 + g**2 / (2 * free)), df)
        differences.append(_difference(value, error, df, effect))
    gains = (
        _estimate(solution[group] - before.mean(), math.sqrt(covariance[group, group]), df) for group in range(count)
    )
    return AdjustedGains(tuple(gains), _f_test(total, within, count - 1, df), tuple(differences))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, adjusted by Holm's method for their number."""
    order = np.argsort(p_values)
    adjusted = np.zeros(len(order))
    adjusted[order] = np.minimum(np.maximum.accumulate(np.sort(p_values) * np.arange(len(order), 0, -1)), 1)
    return adjusted.tolist()


def _groups(groups: Sequence[ArrayLike], least: int = 2, varied: bool = True) -> list[np.ndarray]:
    samples = [values[~np.isnan(values)] for values in (np.asarray(group, dtype=float) for group in groups)]
    if len(samples) < least or min(map(len, samples)) < 2 or (varied and not any(map(np.ptp, samples))):
        raise TooFewRowsError("The marks are too few, or too alike, to be tested.")
    return samples


def _pooled_deviation(samples: Sequence[np.ndarray]) -> float:
    return math.sqrt(np.average([sample.var(ddof=1) for sample in samples], weights=[len(s) - 1 for s in samples]))


def _correction(df: float) -> float:
    return math.exp(math.lgamma(df / 2) - math.lgamma((df - 1) / 2)) / math.sqrt(df / 2)


def _estimate(value: float, error: float, df: float) -> Estimate:
    margin = special.stdtrit(df, 1 - _TAIL) * error
    return Estimate(float(value), float(value - margin), float(value + margin))


def _difference(value: float, error: float, df: float, effect: Estimate) -> Difference:
    t = float(value / error)
    return Difference(_estimate(value, error, df), t, float(df), float(2 * special.stdtr(df, -abs(t))), effect)


def _f_test(total: float, within: float, between_df: int, within_df: int) -> Anova:
    between = max(total - within, 0.0)
    f = float(between / between_df / (within / within_df))
    return Anova(f, (between_df, within_df), float(special.fdtrc(between_df, within_df, f)), float(between / total))
