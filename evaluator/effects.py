"""Which indicators' rise goes with a better score, and the least change that reaches the next grade.

For a learned model these are associations. Indicators rise together in real classes, and a table cannot say which of
them is the cause.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from evaluator.fixed import FixedWeights
from evaluator.grader import Grader
from evaluator.grades import DEFAULT_GRADES, Grades
from evaluator.ratings import Row, as_matrix

Scorer = Grader | FixedWeights
STEPS = (0.05, 0.10, 0.15)
_MOST_ROWS = 1000


@dataclass(frozen=True)
class Effect:
    indicator: str
    step: float
    """The rise, as a share of the indicator's value. It stops at the top of the scale."""
    change: float
    low: float
    high: float
    """The change in the score, with a 90% bootstrap interval. Fixed weights are exact, so all three are equal."""
    clear: bool
    """A gain that chance does not explain, allowing for how many indicators were tried. Advise on these alone."""


@dataclass(frozen=True)
class Route:
    grade: str
    value: float
    raises: dict[str, float]
    """The value that each indicator has to reach, the most effective first."""


def sensitivity(scorer: Scorer, rows: Sequence[Row] | np.ndarray, steps: Sequence[float] = STEPS) -> list[Effect]:
    """The mean change in these rows' scores when one indicator rises, for each indicator and step, the best first.

    Give one row for one class. An indicator has no effect in a row where it is missing. Of over a thousand rows, an
    even sample is used.
    """
    x = as_matrix(rows, scorer.indicators)
    x = x[:: max(len(x) - 1, 0) // _MOST_ROWS + 1]
    present = ~np.isnan(x)
    x, present = x[present.any(axis=1)], present[present.any(axis=1)]
    x, width = _filled(scorer, x), x.shape[1]
    tops = np.array([scale.high for scale in scorer.scales])
    rises = np.maximum(np.minimum(np.abs(x) * np.array(steps)[:, None, None], tops - x), 0)
    totals = np.zeros((len(steps), width, len(scorer.ensemble.bias) if isinstance(scorer, Grader) else 1))
    for row, (values, known) in enumerate(zip(x, present, strict=True)):
        raised = values + np.where(known, rises[:, row], 0)[:, :, None] * np.eye(width)
        scores = _scores(scorer, np.vstack([values, raised.reshape(-1, width)]))
        totals += (scores[1:] - scores[0]).reshape(totals.shape)
    counts = present.sum(axis=0)
    means = totals / np.maximum(counts, 1)[:, None]
    changes = np.where(np.abs(means[..., 0]) > 1e-12 * scorer.scale.high, means[..., 0], 0)
    if isinstance(scorer, Grader):
        errors = means[..., 1:].std(axis=-1, ddof=1)
        margins, clear = scorer.margins[0] * errors, (changes > scorer.margins[1] * errors) & scorer.informative
    else:
        margins, clear = np.zeros_like(changes), changes > 0
    table = np.stack([changes, changes - margins, changes + margins], axis=-1).tolist()
    return [
        Effect(scorer.indicators[column], step, *table[index][column], clear=bool(clear[index, column]))  # type: ignore[misc]
        for column in np.argsort(-changes.sum(axis=0), kind="stable").tolist()
        if counts[column]
        for index, step in enumerate(steps)
    ]


def next_grade(scorer: Scorer, row: Row, grades: Grades = DEFAULT_GRADES, *, limit: float = 0.15) -> Route | None:
    """The least total rise that reaches the next grade. None at the top grade, or where no realistic rise does.

    Realistic: only indicators with a clear effect rise, each by at most the share `limit` of its scale, and for a
    learned model no higher than it has seen. The search is greedy, which is exact for fixed weights and for a line.
    """
    helpful = {effect.indicator for effect in sensitivity(scorer, [row]) if effect.clear}
    start = _filled(scorer, as_matrix([row], scorer.indicators))[0]
    if isinstance(scorer, FixedWeights):
        # A share of zero is no rise, but an indicator that stands at zero can still help.
        helpful |= {name for name, value in zip(scorer.indicators, start, strict=True) if value == 0}
    if not helpful or not (goal := grades.next_up(scorer.scale.percent(float(scorer.values(start[None])[0])))):
        return None
    cut = scorer.scale.at_percent(goal[1])
    spans = np.array([scale.high - scale.low for scale in scorer.scales])
    tops = np.minimum(start + limit * spans, [scale.high for scale in scorer.scales])
    if isinstance(scorer, Grader):
        tops = np.minimum(tops, scorer.spread.highest)
    open_columns = [
        index for index, name in enumerate(scorer.indicators) if name in helpful and tops[index] > start[index]
    ]
    current, raises = start.copy(), {}
    while open_columns:
        # Each open indicator, raised in a hundred steps to its top.
        paths = np.tile(current, (len(open_columns), 101, 1))
        for path, column in zip(paths, open_columns, strict=True):
            path[:, column] = np.linspace(current[column], tops[column], 101)
        values = scorer.values(paths.reshape(-1, len(current))).reshape(len(paths), -1)
        stops = np.where(
            (values >= cut - 1e-12).any(axis=1), (values >= cut - 1e-12).argmax(axis=1), values.argmax(axis=1)
        )
        gains = values[np.arange(len(paths)), stops] - values[:, 0]
        rates = gains / (np.maximum(stops, 1) * (tops - current)[open_columns] / spans[open_columns])
        # Among equals, the lowest indicator has the most room to improve.
        best = min(
            np.flatnonzero(np.isclose(rates, rates.max(), atol=0)), key=lambda i: (current / spans)[open_columns[i]]
        )
        if gains[best] <= 0:
            break
        column, current = open_columns.pop(best), paths[best, stops[best]]
        raises[scorer.indicators[column]] = float(current[column])
        if (value := float(values[best, stops[best]])) >= cut - 1e-12:
            return Route(goal[0], value, raises)
    return None


def _filled(scorer: Scorer, x: np.ndarray) -> np.ndarray:
    # Filled once, so that a missing indicator does not move along with the one that is raised.
    return scorer.spread.fill(x) if isinstance(scorer, Grader) else x


def _scores(scorer: Scorer, x: np.ndarray) -> np.ndarray:
    if isinstance(scorer, Grader):
        return np.clip(scorer.ensemble(x), scorer.scale.low, scorer.scale.high)
    return scorer.values(x)[:, None]
