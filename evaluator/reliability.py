"""Whether items or raters agree, and one rating from several. Tables are (subjects, items or raters), NaN for gaps."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from evaluator.errors import EvaluatorError, TooFewRowsError
from evaluator.fixed import FixedWeights


@dataclass(frozen=True)
class Agreement:
    alpha: float
    """Krippendorff's alpha for interval data. It uses every subject with two or more ratings."""
    icc: float | None
    """ICC(2,1) of Shrout and Fleiss: the absolute agreement of single raters."""
    icc_of_mean: float | None
    """ICC(2,k): the reliability of the raters' mean."""
    kendall_w: float | None
    """Agreement on the order, corrected for ties. These three need two subjects that every rater rated."""


def cronbach_alpha(table: ArrayLike) -> float:
    """The items' internal consistency, on the rows that have them all."""
    x = _complete(np.asarray(table, dtype=float))
    if min(x.shape) < 2 or not np.ptp(x.sum(axis=1)):
        raise TooFewRowsError("Cronbach's alpha needs two items and two complete rows whose totals differ.")
    items = x.shape[1]
    return float(items / (items - 1) * (1 - x.var(axis=0).sum() / x.sum(axis=1).var()))


def rater_agreement(table: ArrayLike) -> Agreement:
    x = np.asarray(table, dtype=float)
    x = x[(~np.isnan(x)).sum(axis=1) >= 2]
    if len(x) < 2 or np.nanmin(x) == np.nanmax(x):
        raise TooFewRowsError("Agreement needs two subjects with two ratings each, and ratings that differ.")
    counts = (~np.isnan(x)).sum(axis=1)
    alpha = float(1 - np.average(np.nanvar(x, axis=1, ddof=1), weights=counts) / np.nanvar(x, ddof=1))
    x = _complete(x)
    if len(x) < 2 or not np.ptp(x.sum(axis=1)):
        return Agreement(alpha, None, None, None)
    from scipy.stats import rankdata

    subjects, raters = x.shape
    between, by_rater = raters * x.mean(axis=1).var(ddof=1), subjects * x.mean(axis=0).var(ddof=1)
    residuals = x - x.mean(axis=0) - x.mean(axis=1, keepdims=True) + x.mean()
    error = (residuals**2).sum() / ((subjects - 1) * (raters - 1))
    lenience = (by_rater - error) / subjects
    ranks = rankdata(x, axis=0)
    return Agreement(
        alpha,
        icc=float((between - error) / (between + (raters - 1) * error + raters * lenience)),
        icc_of_mean=float((between - error) / (between + lenience)) if between + lenience > 0 else None,
        kendall_w=float(ranks.sum(axis=1).var() / (raters * ranks.var(axis=0).sum())),
    )


def combine_experts(table: ArrayLike, weights: ArrayLike | None = None) -> np.ndarray:
    """Each subject's weighted mean over the experts who rated it; NaN where none did. Weights are equal by default."""
    x = np.asarray(table, dtype=float)
    given = np.ones(x.shape[-1]) if weights is None else np.asarray(weights, dtype=float)
    if given.shape != x.shape[-1:]:
        raise EvaluatorError("Give one weight for each of the {count} experts.", count=x.shape[-1])
    return FixedWeights({str(expert): weight for expert, weight in enumerate(given)}).values(x)


def _complete(x: np.ndarray) -> np.ndarray:
    return x[~np.isnan(x).any(axis=1)]
