"""The baselines that every other model has to beat."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from evaluator.fixed import weighted_mean
from evaluator.models.base import Regressor


class Ridge(Regressor):
    """A line through standardised inputs, with the penalty (`penalty_`) that has the least leave-one-out error."""

    trend = True
    random_state = 0


class WeightedMean(RegressorMixin, BaseEstimator):
    """The mean of the inputs that are present, under fixed weights (equal by default). It learns nothing."""

    def __init__(self, weights: ArrayLike | None = None) -> None:
        self.weights = weights

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        validate_data(self, X, y, y_numeric=True, ensure_all_finite="allow-nan")
        self.weights_ = np.ones(self.n_features_in_) if self.weights is None else np.asarray(self.weights, dtype=float)
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        check_is_fitted(self)
        x = validate_data(self, X, reset=False, dtype=np.float64, ensure_all_finite="allow-nan")
        return weighted_mean(x, self.weights_)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.regressor_tags.poor_score = True
        return tags
