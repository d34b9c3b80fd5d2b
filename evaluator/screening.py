"""Which indicators carry the information: principal components mapped back to names, and entropy weights."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from evaluator.errors import EvaluatorError, TooFewRowsError
from evaluator.ratings import Row, as_matrix
from evaluator.spread import Spread


@dataclass(frozen=True)
class Component:
    share: float
    """Of the standardised indicators' variance."""
    cumulative: float
    indicator: str | None
    """The kept indicator that stands for it. None for a component that was screened out."""
    loadings: dict[str, float]
    """Its correlation with each indicator."""


@dataclass(frozen=True)
class Screening:
    kept: tuple[str, ...]
    """One indicator for each kept component."""
    explained: float
    """The kept components' share of the variance."""
    explained_by_kept: float
    """The share that the kept indicators themselves account for, which is a little less."""
    components: tuple[Component, ...]
    importance: dict[str, float]
    """Each indicator's squared loadings on the kept components, weighted by their shares. They sum to 1."""
    entropy_weights: dict[str, float]


def screen(indicators: Sequence[str], rows: Sequence[Row] | np.ndarray, share: float = 0.9) -> Screening:
    """Keep the principal components that reach this share of the variance, and name an indicator for each.

    Each component in turn takes the indicator that loads on it most, once what the earlier choices already say is
    removed (after Jolliffe's B4), so that two near-copies are not both kept. Gaps are filled with expected values.
    """
    if not 0 < share <= 1:
        raise EvaluatorError("The share of variance must be above 0 and at most 1, such as 0.9.")
    x = as_matrix(rows, indicators)
    x = x[~np.isnan(x).all(axis=1)]
    if len(x) < 3 or not np.ptp(x := Spread.of(x).fill(x), axis=0).any():
        raise TooFewRowsError("Screening needs at least three rows, with indicators that vary.")
    z = (x - x.mean(axis=0)) / np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), np.inf)
    correlation = z.T @ z / len(z)
    variances, directions = np.linalg.eigh(correlation)
    variances, directions = np.maximum(variances[::-1], 0), directions[:, ::-1]
    loadings = directions * np.where(directions.sum(axis=0) < 0, -1, 1) * np.sqrt(variances)
    shares = variances / variances.sum()
    count = int(np.searchsorted(shares.cumsum(), share - 1e-9)) + 1

    kept, left = [], correlation.copy()
    for direction in directions.T[:count]:
        fresh = np.diag(left) > 1e-9
        kept.append(
            best := int(np.argmax(np.where(fresh, (direction @ left) ** 2 / np.maximum(np.diag(left), 1e-9), -1)))
        )
        left -= np.outer(left[best], left[best]) / left[best, best]
    importance = loadings[:, :count] ** 2 @ shares[:count]

    def named(values: np.ndarray) -> dict[str, float]:
        return dict(zip(indicators, values.tolist(), strict=True))

    names = tuple(indicators[index] for index in kept)
    return Screening(
        kept=names,
        explained=float(shares[:count].sum()),
        explained_by_kept=float(1 - np.trace(left) / np.trace(correlation)),
        components=tuple(
            Component(float(part), float(total), names[index] if index < count else None, named(loadings[:, index]))
            for index, (part, total) in enumerate(zip(shares, shares.cumsum(), strict=True))
        ),
        importance=named(importance / importance.sum()),
        entropy_weights=named(entropy_weights(x)),
    )


def entropy_weights(x: np.ndarray) -> np.ndarray:
    """Weights that sum to 1, higher for a column whose min-max scaled values are spread less evenly over the rows."""
    above = x - x.min(axis=0)
    varies = above.any(axis=0)
    shares = above / np.where(varies, above.sum(axis=0), 1)
    entropy = -(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=0) / np.log(len(x))
    divergence = np.where(varies, 1 - entropy, 0)
    return divergence / divergence.sum()
