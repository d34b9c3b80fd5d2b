"""Splitting and resampling by teacher, so that no teacher's rows are on both sides of a test."""

import numpy as np
from numpy.typing import ArrayLike

_NEGLIGIBLE = 0.005
"""A share of the error that is no gain. Two nearly identical models differ by little, but very steadily."""


def group_codes(groups: ArrayLike | None, rows: int) -> np.ndarray:
    """Each row's group as 0, 1, 2... Without groups, or with only one, every row is its own."""
    codes = np.arange(rows) if groups is None else np.unique(np.asarray(groups), return_inverse=True)[1]
    return codes if codes.max() > 0 else np.arange(rows)


def test_masks(codes: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Shape (folds, rows), true where the fold tests the row. Whole groups are dealt at random into even folds."""
    sizes = np.bincount(codes)
    order = rng.permutation(np.flatnonzero(sizes))
    filled, fold_of = [0] * min(count, len(order)), np.zeros(len(sizes), dtype=int)
    # Groups large enough to upset the balance go first; the rest keep their random order.
    for group in order[np.argsort(-(sizes[order] * 4 * count // len(codes)), kind="stable")].tolist():
        fold_of[group] = fold = filled.index(min(filled))
        filled[fold] += int(sizes[group])
    return fold_of[codes] == np.arange(len(filled))[:, None]


def sample(rows: int, limit: int, rng: np.random.Generator) -> np.ndarray:
    """The positions of all rows, or of `limit` random ones, in order."""
    return np.arange(rows) if rows <= limit else np.sort(rng.choice(rows, limit, replace=False))


def bootstrap_weights(codes: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Shape (count, rows): a Bayesian bootstrap of whole groups (Rubin 1981), which never leaves a group out."""
    weights = rng.exponential(size=(count, codes.max() + 1))[:, codes]
    return weights / weights.mean(axis=1, keepdims=True)


def clustered_error(values: np.ndarray, codes: np.ndarray) -> float:
    """The standard error of the values' mean, allowing for rows of one group being alike."""
    groups = len(np.unique(codes))
    sums = np.bincount(codes, values - values.mean())
    return float(np.sqrt((sums**2).sum() * groups / max(groups - 1, 1)) / len(values))


def simplest_tied(errors: np.ndarray, codes: np.ndarray, tolerance: float = 1.0) -> int:
    """The first choice within `tolerance` standard errors of the best, from (choices, rows) errors, simplest first."""
    best = errors[errors.mean(axis=1).argmin()]
    slack = [max(tolerance * clustered_error(row, codes), _NEGLIGIBLE * best.mean()) for row in errors - best]
    return int(np.argmax((errors - best).mean(axis=1) <= slack))


def clearly_less(errors: np.ndarray, others: np.ndarray, codes: np.ndarray) -> bool:
    """Whether the errors are less than the others on the same rows, by a one-sided 5% test across groups."""
    from scipy.special import stdtrit

    gains = others - errors
    chance = stdtrit(max(len(np.unique(codes)) - 1, 1), 0.95) * clustered_error(gains, codes)
    return bool(gains.mean() > max(chance, _NEGLIGIBLE * others.mean()))
