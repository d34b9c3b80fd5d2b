"""The rows that a model learns from: indicators, a target, and whose class each row is."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

import numpy as np

from evaluator import folds
from evaluator.errors import EvaluatorError, TableError, TooFewRowsError
from evaluator.scale import PERCENT, Scale
from evaluator.spread import Spread
from evaluator.tables import Declared, Table
from evaluator.tables.words import fold

Row = Mapping[str, float | None]
"""A class's indicators by name. One that is absent, None or NaN is missing."""

LEAST_GROUPS = 3
"""Testing on one teacher must leave two, so that tuning can hold one out in turn."""


def least_rows(indicators: int) -> int:
    """The rows that a model of so many indicators needs: two for each number in a line, and enough for an interval."""
    return max(12, 2 * (indicators + 1))


def as_matrix(rows: Sequence[Row] | np.ndarray, indicators: Sequence[str]) -> np.ndarray:
    """Shape (rows, indicators), with NaN for what is missing. An array is taken to be in that form already."""
    if not isinstance(rows, np.ndarray):
        rows = np.array([[row.get(name) for name in indicators] for row in rows], dtype=float).reshape(
            -1, len(indicators)
        )
    if rows.ndim != 2 or rows.shape[1] != len(indicators) or (np.abs(rows) > 1e15).any():
        raise EvaluatorError("Each row needs {count} indicators, each a number or missing.", count=len(indicators))
    return rows.astype(float, copy=False)


def table_matrix(table: Table, names: Sequence[str], absent: Sequence[str] = ()) -> np.ndarray:
    """The named columns as (rows, names), with NaN for no answer and throughout the `absent` ones."""
    x = np.full((len(table.lines), len(names)), np.nan)
    for index, name in enumerate(names):
        if name not in absent:
            x[:, index] = table.numbers(name)
    return x


def absent_columns(table: Table, indicators: Sequence[str], target: str) -> list[str]:
    """A model's indicators that a table lacks. One that looks misspelt there is refused, as is a table with none."""
    found = {name: table.sheet.find(name) for name in (*indicators, target)}
    absent = [name for name in indicators if found[name] is None]
    if len(absent) == len(indicators):
        raise TableError("The table has none of the model's indicators: {names}.", names=", ".join(indicators))
    unused = [name for index, name in enumerate(table.header) if index not in found.values()]
    for name in absent:
        for close in get_close_matches(name, unused, cutoff=0.8):
            if re.findall(r"\d+", close) == re.findall(r"\d+", name):  # Q12 is no misspelling of Q13.
                raise TableError(
                    "There is no column “{name}”. If “{close}” is meant, rename it.", name=name, close=close
                )
    return absent


def pick_indicators(table: Table, besides: Sequence[str] = ()) -> list[str]:
    """The columns that can be indicators: ratings that vary, and are no sum or mean of their neighbours."""
    taken = {table.name(name) for name in besides}
    names = [name for name, role in zip(table.header, table.roles, strict=True) if role in ("rating", "overall")]
    ratings = {name for name, role in zip(table.header, table.roles, strict=True) if role == "rating"}
    x = table_matrix(table, names)
    varied = {name for name, column in zip(names, x.T, strict=True) if len(np.unique(column[~np.isnan(column)])) > 1}
    sums = {names[index] for index in _sum_columns(x[:: max(1, len(x) // 200)])}
    return [name for name in names if name in ratings & varied and name not in taken | sums]


def _sum_columns(x: np.ndarray) -> list[int]:
    """The columns that are, in nearly every row, the sum or the mean of a run of two or more others."""
    totals = np.column_stack([np.zeros(len(x)), np.nan_to_num(x).cumsum(axis=1)])
    counts = np.column_stack([np.zeros(len(x)), (~np.isnan(x)).cumsum(axis=1)])
    found: list[int] = []
    for index, column in enumerate(x.T):
        rows = ~np.isnan(column)
        if rows.sum() < 6:
            continue
        # A run ends just before the column or starts just after it, give or take another total or the target.
        for edge in range(max(0, index - 2), min(index + 3, x.shape[1]) + 1):
            others = np.arange(edge - 1) if edge <= index else np.arange(edge + 2, x.shape[1] + 1)
            sums, terms = (np.abs(both[rows][:, others] - both[rows][:, [edge]]) for both in (totals, counts))
            value = column[rows, None]
            # Whole-number answers often equal their neighbours' mean by agreeing with them, which makes no sum.
            means = np.abs(sums / np.maximum(terms, 1) - value) <= (0.051 if (value % 1).any() else -1)
            if ((np.abs(sums - value) <= 0.011).mean(axis=0) >= 0.95).any() or (means.mean(axis=0) >= 0.98).any():
                found.append(index)
                break
    return found


@dataclass(frozen=True)
class Ratings:
    indicators: tuple[str, ...]
    x: np.ndarray
    """(rows, indicators), with NaN for what is missing."""
    y: np.ndarray
    groups: np.ndarray | None
    """Each row's teacher, or its round where there is one teacher, as 0, 1, 2..."""
    scales: tuple[Scale, ...]
    scale: Scale
    """The target's."""
    target: str = "score"
    readings: Mapping[str, Declared] = field(default_factory=dict)
    """How the table's columns were read, so that later tables are read alike."""

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[Row] | np.ndarray,
        target: Sequence[float | None] | np.ndarray,
        indicators: Sequence[str],
        groups: Sequence[Hashable] | np.ndarray | None = None,
        *,
        scale: Scale = PERCENT,
        scales: Sequence[Scale] | None = None,
    ) -> "Ratings":
        """Rows without a target, or without any indicator, are left out. `scales` default to the target's `scale`."""
        x, y = as_matrix(rows, indicators), np.array(target, dtype=float)
        if y.shape != (len(x),) or np.isinf(y).any() or (groups is not None and len(groups) != len(x)):
            raise EvaluatorError("Each row needs one target and, if there are groups, one group.")
        kept = ~np.isnan(y) & ~np.isnan(x).all(axis=1)
        codes = None
        if groups is not None:
            numbers: dict[Hashable, int] = {}
            codes = np.array(
                [numbers.setdefault(g, len(numbers)) for g, keep in zip(groups, kept, strict=True) if keep]
            )
        return cls(tuple(indicators), x[kept], y[kept], codes, tuple(scales or [scale] * len(indicators)), scale)

    @classmethod
    def from_table(
        cls, table: Table, target: str, indicators: Sequence[str] | None = None, group: str | None = None
    ) -> "Ratings":
        """Without `indicators`, every rating column is one. Ids, times, sums and overall ratings never are."""
        outcome = table.column(target)
        reserved = [outcome.name, *([table.name(group)] if group else [])]
        names = list(dict.fromkeys(map(table.name, indicators))) if indicators else pick_indicators(table, reserved)
        if not names:
            raise TableError("The table has no columns of ratings to use as indicators.")
        if clash := next((name for name in reserved if [*names, *reserved].count(name) > 1), None):
            raise TableError("Column “{column}” can be only one of target, group and indicator.", column=clash)
        groups = [fold(cell).removesuffix(".0") for cell in table.texts(group)] if group else None
        for line, label, value in zip(table.lines, groups or [], outcome.values, strict=False):
            if not label and value is not None:
                raise TableError("Line {line}, column “{column}”: the group is blank.", line=line, column=reserved[1])
        columns = [table.column(name) for name in names]
        x = np.array([column.values for column in columns], dtype=float).T
        ratings = cls.from_rows(
            x, outcome.values, names, groups, scale=outcome.scale, scales=[c.scale for c in columns]
        )
        readings = {column.name: column.reading for column in columns if column.reading != Declared()}
        return replace(ratings, target=outcome.name, readings=readings)

    @property
    def codes(self) -> np.ndarray:
        return folds.group_codes(self.groups, len(self.y))

    def rows(self, chosen: np.ndarray) -> "Ratings":
        return replace(
            self, x=self.x[chosen], y=self.y[chosen], groups=None if self.groups is None else self.groups[chosen]
        )

    def only(self, indicators: Sequence[str]) -> "Ratings":
        columns = [self.indicators.index(name) for name in indicators]
        scales = tuple(self.scales[column] for column in columns)
        readings = {name: reading for name, reading in self.readings.items() if name in indicators}
        return replace(self, indicators=tuple(indicators), x=self.x[:, columns], scales=scales, readings=readings)

    def learn(self, estimator: Any) -> Callable[[np.ndarray], np.ndarray]:
        """Fit the estimator to these rows, and give its function of new rows, which may have gaps."""
        spread = Spread.of(self.x)
        if len(self.y) < 6:  # One group can hold nearly all of a small table, and leave this of it.
            return lambda x: np.full(len(x), self.y.mean())
        estimator.fit(spread.fill(self.x), self.y, self.groups)
        return lambda x: np.clip(estimator.predict(spread.fill(x)), self.scale.low, self.scale.high)

    def check(self) -> None:
        """Refuse what is too little to learn from."""
        if len(self.y) < (least := least_rows(len(self.indicators))):
            raise TooFewRowsError(
                "Too few rows: a model of {indicators} indicators needs at least {least} rated rows, and there are {rows}.",
                indicators=len(self.indicators),
                least=least,
                rows=len(self.y),
            )
        if self.groups is not None and (count := len(np.unique(self.groups))) < LEAST_GROUPS:
            raise TooFewRowsError(
                "Too few groups: checking a model needs at least {least} teachers or rounds, and there are {count}.",
                least=LEAST_GROUPS,
                count=count,
            )
        if np.ptp(self.y) == 0:
            raise EvaluatorError("Every row has the same “{target}”, so there is nothing to learn.", target=self.target)
        for name, present in zip(self.indicators, (~np.isnan(self.x)).sum(axis=0), strict=True):
            if present < 3:
                raise TooFewRowsError("Indicator “{name}” has fewer than three values. Leave it out.", name=name)
