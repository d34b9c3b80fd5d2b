"""What the estimators share: standardising, an optional linear trend, and refitting under row weights."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils import check_consistent_length, check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from evaluator import folds
from evaluator.surface import Surface, Units

_PENALTIES = np.logspace(-3, 4, 29)


def standardiser(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's mean and standard deviation, with 1 for a constant column."""
    centre, spread = values.mean(axis=0), values.std(axis=0)
    return centre, np.where(spread > 1e-12 * np.abs(centre), spread, 1.0)


def weighted_ridge(x: np.ndarray, y: np.ndarray, weights: np.ndarray, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    """A ridge regression for each row of `weights`: biases (members,) and slopes (inputs, members).

    `y` is (rows,), or (members, rows) to give each its own target.
    """
    design = np.column_stack([np.ones(len(x)), x])
    ridge = np.diag(np.r_[1e-12, np.full(x.shape[1], penalty)])
    solutions = []
    for member, target in zip(weights, np.broadcast_to(y, weights.shape), strict=True):
        weighted = design.T * member
        solutions.append(np.linalg.solve(weighted @ design + ridge, weighted @ target))
    return np.array(solutions)[:, 0], np.array(solutions)[:, 1:].T


def best_penalty(x: np.ndarray, y: np.ndarray) -> float:
    """The ridge penalty with the least leave-one-out error, which has a closed form. `x` and `y` are centred."""
    squares, directions = np.linalg.eigh(x.T @ x)
    scores = x @ directions
    inverse = 1 / (np.maximum(squares, 0)[:, None] + _PENALTIES)
    leverage = scores**2 @ inverse + 1 / len(x)
    errors = (y[:, None] - scores @ (inverse * (scores.T @ y)[:, None])) / np.maximum(1 - leverage, 1e-9)
    return float(_PENALTIES[(errors**2).mean(axis=0).argmin()])


def most_cautious(errors: np.ndarray) -> int:
    """The first setting within half a standard error of the best, from (settings, rows) errors, gentlest first."""
    return folds.simplest_tied(errors, np.arange(errors.shape[1]), tolerance=0.5)


@dataclass(frozen=True)
class Problem:
    """What the trend leaves for the units to learn, in standard units, for each member of an ensemble."""

    x: np.ndarray
    targets: np.ndarray
    """(members, rows)"""
    weights: np.ndarray
    """(members, rows): zero where a member may not learn from the row."""

    def rows(self, chosen: np.ndarray) -> "Problem":
        return Problem(self.x[chosen], self.targets[:, chosen], self.weights[:, chosen])

    def members(self, chosen: slice) -> "Problem":
        return Problem(self.x, self.targets[chosen], self.weights[chosen])

    def pooled(self) -> "Problem":
        """The folds of a validation as one problem, on all rows."""
        targets = (self.targets * self.weights).sum(axis=0) / self.weights.sum(axis=0)
        return Problem(self.x, targets[None], np.ones((1, len(self.x))))

    def held_out_errors(self, predictions: np.ndarray) -> np.ndarray:
        """The squared errors of (..., members, rows) predictions on the rows that each member did not learn from."""
        return ((predictions - self.targets) ** 2)[..., self.weights == 0]


class Regressor(RegressorMixin, BaseEstimator):
    """A model of standardised inputs. Subclasses tune and fit the units; this class does the rest.

    With `trend`, the units learn only what a ridge regression leaves. On rating tables a line is hard to beat, and this
    way a model that finds nothing more is no worse than the line.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = {}
    # Tuning and the units see at most so many random rows, which bounds time and memory. The trend sees them all.
    _TUNING_ROWS: ClassVar[int] = 600
    _FITTING_ROWS: ClassVar[int] = 2000
    _FOLDS: ClassVar[int] = 4

    trend: bool
    random_state: int | None

    @classmethod
    def published(cls, **overrides: Any) -> Self:
        """The model with the settings of the study that it comes from."""
        return cls(**{**cls.PUBLISHED, **overrides})

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """Tune and fit. With `groups` (each row's teacher), validation keeps each group on one side."""
        inputs, target = validate_data(self, X, y, y_numeric=True, dtype=np.float64, ensure_min_samples=3)
        check_consistent_length(inputs, groups)
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31 - 1))
        self._centre, self._spread = standardiser(inputs)
        self._level, self._unit = standardiser(target)
        x, standard = (inputs - self._centre) / self._spread, (target - self._level) / self._unit
        self.penalty_ = best_penalty(x, standard) if self.trend else np.inf
        everything = np.ones((1, len(x)))
        self._left = 1.0
        self._left = float(standardiser(self._trend(x, standard, everything)[2].targets[0])[1])
        self._fitting = folds.sample(len(x), self._FITTING_ROWS, rng)
        tuning = folds.sample(len(x), self._TUNING_ROWS, rng)
        codes = folds.group_codes(None if groups is None else np.asarray(groups)[tuning], len(tuning))
        training = np.ones((min(self._FOLDS, codes.max() + 1), len(x)))
        training[:, tuning] = ~folds.test_masks(codes, self._FOLDS, rng)
        self.curve_ = np.zeros(0)
        self._tune(self._trend(x, standard, training)[2].rows(tuning), rng)
        self.surface_ = self.refit(inputs, target, everything)
        return self

    def refit(self, x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> Surface:
        """The model fitted again to the same rows with the tuned settings, once for each row of `weights`."""
        bias, slopes, left = self._trend((x - self._centre) / self._spread, (y - self._level) / self._unit, weights)
        offsets, units = self._fit_units(left.rows(self._fitting))
        return Surface(
            self._centre,
            self._spread,
            self._level + self._unit * (bias + self._left * offsets),
            self._unit * slopes,
            replace(units, weights=self._unit * self._left * units.weights),
        )

    def predict(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        return self.surface_(validate_data(self, X, reset=False, dtype=np.float64))[:, 0]

    def _trend(self, x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, Problem]:
        if self.trend:
            bias, slopes = weighted_ridge(x, y, weights, self.penalty_)
        else:
            bias, slopes = np.zeros(len(weights)), np.zeros((x.shape[1], len(weights)))
        return bias, slopes, Problem(x, (y - (x @ slopes + bias).T) / self._left, weights)

    def _on_target_scale(self, squared_errors: np.ndarray) -> np.ndarray:
        return squared_errors * (self._unit * self._left) ** 2

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        """Choose the settings, given a problem whose members are folds."""

    def _fit_units(self, problem: Problem) -> tuple[np.ndarray, Units]:
        """Each member's offset, and the units."""
        return np.zeros(len(problem.weights)), Units.none(problem.x.shape[1], len(problem.weights))
