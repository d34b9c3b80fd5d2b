"""A fitted model that gives scores, intervals and grades. It needs NumPy alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from evaluator.arrays import Array
from evaluator.errors import EvaluatorError
from evaluator.grades import DEFAULT_GRADES, Grades
from evaluator.metrics import Metrics
from evaluator.ratings import Row, as_matrix
from evaluator.scale import Scale
from evaluator.spread import Spread
from evaluator.surface import Surface
from evaluator.tables import Declared

LEVEL = 0.9
"""The coverage of every interval that a grader gives."""


@dataclass(frozen=True)
class Prediction:
    value: float
    low: float
    high: float
    """A 90% interval. All three are on the target's scale."""
    grade: str
    possible_grades: tuple[str, ...]
    """The grades that the interval reaches, best first."""
    missing: tuple[str, ...]
    unusual: bool
    """The row is far from the training rows, so the interval may not hold."""

    @property
    def near_cut(self) -> bool:
        return len(self.possible_grades) > 1


@dataclass(frozen=True)
class Calibration:
    """A conformal interval: `quantile` times a row's expected error, which grows with what is missing from it."""

    variance: float
    steepness: Array
    """The mean outer product of the model's gradient, for inputs in standard deviations."""
    quantile: float

    def expected_errors(self, spread: Spread, x: np.ndarray) -> np.ndarray:
        return np.sqrt(self.variance + spread.variance_from_gaps(x, self.steepness))


@dataclass(frozen=True)
class Grader:
    model: str
    """The model's name. For `auto`, the one that it chose."""
    settings: dict[str, float]
    curve: tuple[float, ...]
    """The optimiser's least loss after each step, in the target's squared units. Empty for an untuned model."""
    target: str
    scale: Scale
    indicators: tuple[str, ...]
    scales: tuple[Scale, ...]
    readings: dict[str, Declared]
    rows: int
    groups: int
    held_out: Metrics
    informative: bool
    """On held-out groups it clearly beats predicting the mean. A model that does not gives no advice."""
    spread: Spread
    calibration: Calibration
    ensemble: Surface
    """The model, then its bootstrap refits."""
    margins: tuple[float, float]
    """Multiples of an effect's standard error: for its interval, and for it to be clear among so many indicators."""

    @cached_property
    def _surface(self) -> Surface:
        return self.ensemble.member(0)

    def values(self, x: np.ndarray) -> np.ndarray:
        """The scores of rows, shape (rows, indicators), with NaN for what is missing."""
        return np.clip(self._surface(self.spread.fill(x))[:, 0], self.scale.low, self.scale.high)

    def predict(self, row: Row, grades: Grades = DEFAULT_GRADES) -> Prediction:
        prediction = self.predict_many([row], grades)[0]
        if prediction is None:
            raise EvaluatorError("Every indicator is missing, so there is nothing to grade.")
        return prediction

    def predict_many(
        self, rows: Sequence[Row] | np.ndarray, grades: Grades = DEFAULT_GRADES
    ) -> list[Prediction | None]:
        """A prediction for each row, or None where every indicator is missing."""
        x = as_matrix(rows, self.indicators)
        filled = self.spread.fill(x)
        values = self.values(filled)
        margins = self.calibration.quantile * self.calibration.expected_errors(self.spread, x)
        bounds = np.clip([values, values - margins, values + margins], self.scale.low, self.scale.high).T.tolist()
        predictions: list[Prediction | None] = []
        for (value, low, high), gaps, unusual in zip(bounds, np.isnan(x), self.spread.unusual(filled), strict=True):
            missing = tuple(self.indicators[index] for index in gaps.nonzero()[0])
            possible = grades.between(self.scale.percent(low), self.scale.percent(high))
            found = Prediction(value, low, high, grades.of(self.scale.percent(value)), possible, missing, bool(unusual))
            predictions.append(None if len(missing) == len(self.indicators) else found)
        return predictions
