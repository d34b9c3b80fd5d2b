"""From rated rows to a grader: fit, check on held-out groups, calibrate the interval, and bootstrap."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.special import stdtrit
from sklearn.base import clone

from evaluator import folds
from evaluator.grader import LEVEL, Calibration, Grader
from evaluator.metrics import measure
from evaluator.models import Auto, build
from evaluator.ratings import Ratings
from evaluator.spread import Spread
from evaluator.surface import Surface

Progress = Callable[[int, int], None]
"""Told the steps done and the steps in all."""

_FOLDS = 5
_ENOUGH_CALIBRATION_ROWS = 1500
_BOOTSTRAPS = 60


def fit(
    ratings: Ratings, model: str = "auto", *, seed: int = 0, published: bool = False, progress: Progress | None = None
) -> Grader:
    """Fit the named model. Its interval is cross-conformal: from the errors of models that never saw the row's group."""
    ratings.check()
    report = progress or (lambda done, total: None)
    rng, codes, y = np.random.default_rng(seed), ratings.codes, ratings.y
    masks = folds.test_masks(codes, _FOLDS, rng)
    # A large table needs no more folds than give enough errors, from enough groups.
    enough = [
        masks[:n].sum() >= _ENOUGH_CALIBRATION_ROWS and len(set(codes[masks[:n].any(axis=0)])) >= 30
        for n in range(len(masks))
    ]
    masks = masks[: [*enough, True].index(True)]
    steps = len(masks) + 2
    report(0, steps)

    spread = Spread.of(ratings.x)
    x = spread.fill(ratings.x)
    estimator = build(model, seed, published=published).fit(x, y, codes)
    if isinstance(estimator, Auto):
        model, estimator = estimator.name_, estimator.estimator_

    predicted, baseline = np.zeros((2, len(y)))
    for done, tested in enumerate(masks, 1):
        report(done, steps)
        train = ratings.rows(~tested)
        predicted[tested] = train.learn(clone(estimator))(ratings.x[tested])
        baseline[tested] = train.y.mean()
    held = masks.any(axis=0)
    errors = (predicted - y)[held]

    report(steps - 1, steps)
    weights = np.vstack([np.ones(len(y)), folds.bootstrap_weights(codes, _BOOTSTRAPS, rng)])
    ensemble = estimator.refit(x, y, weights)
    steepness = _steepness(estimator.surface_, x[folds.sample(len(x), 200, rng)], spread.deviation)
    groups = int(codes.max()) + 1
    grader = Grader(
        model=model,
        settings={name[:-1]: float(value) for name, value in vars(estimator).items() if _is_setting(name, value)},
        curve=tuple(estimator.curve_.tolist()),
        target=ratings.target,
        scale=ratings.scale,
        indicators=ratings.indicators,
        scales=ratings.scales,
        readings=dict(ratings.readings),
        rows=len(y),
        groups=groups,
        held_out=measure(y[held], predicted[held], ratings.scale, variance=y.var()),
        informative=folds.clearly_less(errors**2, (baseline - y)[held] ** 2, codes[held]),
        spread=spread,
        calibration=_calibrate(errors, ratings.x[held], spread, steepness),
        ensemble=ensemble,
        margins=effect_margins(codes, len(ratings.indicators)),
    )
    report(steps, steps)
    return grader


def _is_setting(name: str, value: object) -> bool:
    return name.endswith("_") and isinstance(value, float) and math.isfinite(value)


def _steepness(surface: Surface, x: np.ndarray, deviation: np.ndarray) -> np.ndarray:
    gradients = np.column_stack([surface(x + step) - surface(x - step) for step in np.diag(deviation / 2)])
    return gradients.T @ gradients / len(x)


def _calibrate(errors: np.ndarray, x: np.ndarray, spread: Spread, steepness: np.ndarray) -> Calibration:
    # The held-out errors include what those rows' own gaps caused, which a complete row is spared.
    total = max(float((errors**2).mean()), 1e-24)
    variance = max(total - float(spread.variance_from_gaps(x, steepness).mean()), total / 10)
    calibration = Calibration(variance, steepness, quantile=1.0)
    scores = np.sort(np.abs(errors) / calibration.expected_errors(spread, x))
    return replace(calibration, quantile=float(scores[math.ceil(LEVEL * (len(scores) + 1)) - 1]))


def effect_margins(codes: np.ndarray, indicators: int) -> tuple[float, float]:
    """Multiples of a bootstrap's standard error: for a 90% interval, and for a 5% test across all the indicators."""
    groups, rows = int(codes.max()) + 1, len(codes)
    # A bootstrap of few groups, or of few rows for each slope, varies too little (as a sandwich estimate does).
    small = math.sqrt((groups + 1) / (groups - 1) * rows / (rows - indicators - 1))
    free = min(groups - 1, _BOOTSTRAPS - 1)
    tail = (1 - LEVEL) / 2
    return small * float(stdtrit(free, 1 - tail)), small * float(stdtrit(free, 1 - tail / indicators))
