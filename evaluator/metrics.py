"""How close predictions are to the ratings."""

from dataclasses import dataclass

import numpy as np

from evaluator.grades import DEFAULT_GRADES, GRADES, Grades
from evaluator.scale import Scale


@dataclass(frozen=True)
class Metrics:
    r2: float
    mae: float
    accuracy: float | None
    """1 - MAPE, over the rows whose rating is not zero."""
    agreement: float
    """The share of rows that get the rating's grade."""
    agreement_by_grade: dict[str, float]
    """The same share among the rows of each rated grade that occurs."""


def measure(
    y: np.ndarray, predicted: np.ndarray, scale: Scale, grades: Grades = DEFAULT_GRADES, variance: float | None = None
) -> Metrics:
    """R² is measured against `variance`, by default that of `y`. A small fold needs the whole table's."""
    errors = np.abs(predicted - y)
    rated, given = (np.array([grades.of(scale.percent(value)) for value in side.tolist()]) for side in (y, predicted))
    return Metrics(
        r2=float(1 - (errors**2).mean() / (variance or y.var())),
        mae=float(errors.mean()),
        accuracy=float(1 - (errors[y != 0] / np.abs(y[y != 0])).mean()) if y.any() else None,
        agreement=float((rated == given).mean()),
        agreement_by_grade={
            grade: float((given[rated == grade] == grade).mean()) for grade in GRADES if grade in rated
        },
    )
