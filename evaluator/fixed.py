"""Scoring by a framework's visible weights, for as long as there are too few expert ratings to learn from."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from evaluator.errors import EvaluatorError
from evaluator.ratings import Row, as_matrix
from evaluator.scale import PERCENT, Scale


def weighted_mean(x: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weighted mean along the last axis, of the values that are not NaN. NaN where there are none."""
    present = ~np.isnan(x)
    with np.errstate(invalid="ignore"):
        return np.where(present, x, 0) @ weights / (present @ weights)


@dataclass(frozen=True)
class FixedWeights:
    """The weighted mean of the indicators that are present. They and the score share one scale."""

    weights: Mapping[str, float]
    scale: Scale = PERCENT

    def __post_init__(self) -> None:
        values = np.array(list(self.weights.values()), dtype=float)
        if not (np.isfinite(values).all() and (values >= 0).all() and values.any()):
            raise EvaluatorError("Weights cannot be negative, and at least one must be above zero.")

    @property
    def indicators(self) -> tuple[str, ...]:
        return tuple(self.weights)

    @property
    def scales(self) -> tuple[Scale, ...]:
        return (self.scale,) * len(self.weights)

    def values(self, x: np.ndarray) -> np.ndarray:
        """The scores of rows, shape (..., indicators), with NaN for what is missing."""
        return weighted_mean(np.asarray(x, dtype=float), np.array(list(self.weights.values()), dtype=float))

    def score(self, row: Row) -> float | None:
        """None where every indicator is missing."""
        value = float(self.values(as_matrix([row], self.indicators))[0])
        return None if np.isnan(value) else value
