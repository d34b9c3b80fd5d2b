"""The model that cross-validation prefers."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils import check_consistent_length, check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from evaluator import folds
from evaluator.models.registry import build

_SELECTION_ROWS = 1000


class Auto(RegressorMixin, BaseEstimator):
    """Cross-validates the `candidates`, which are model names from the simplest up, and fits the one that it prefers.

    That is the simplest within a standard error of the best: `name_`, fitted as `estimator_`. `errors_` has each
    candidate's mean squared error.
    """

    def __init__(
        self, candidates: Sequence[str] = ("ridge", "ga-rbf", "gwo-bpnn", "cma-svr"), random_state: int | None = 0
    ) -> None:
        self.candidates, self.random_state = candidates, random_state

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        x, target = validate_data(self, X, y, y_numeric=True, dtype=np.float64, ensure_min_samples=6)
        check_consistent_length(x, groups)
        seed = int(check_random_state(self.random_state).randint(2**31 - 1))
        rng, codes = np.random.default_rng(seed), folds.group_codes(groups, len(x))
        rows = folds.sample(len(x), _SELECTION_ROWS, rng)
        errors = np.zeros((len(self.candidates), len(x)))
        for tested in folds.test_masks(folds.group_codes(codes[rows], len(rows)), 5, rng):
            train, test = rows[~tested], rows[tested]
            for index, name in enumerate(self.candidates):
                if len(train) >= 3:
                    fitted = build(name, seed).fit(x[train], target[train], codes[train])
                    errors[index, test] = (fitted.predict(x[test]) - target[test]) ** 2
        self.errors_ = dict(zip(self.candidates, errors[:, rows].mean(axis=1).tolist(), strict=True))
        self.name_ = self.candidates[folds.simplest_tied(errors[:, rows], codes[rows])]
        self.estimator_ = build(self.name_, seed).fit(x, target, codes)
        self.curve_ = self.estimator_.curve_
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        return self.estimator_.predict(validate_data(self, X, reset=False, dtype=np.float64))
