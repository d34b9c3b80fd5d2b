"""How each dimension of a framework goes with an outcome, such as one of the five learning abilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluator import folds
from evaluator.fitting import effect_margins
from evaluator.fixed import weighted_mean
from evaluator.models.base import standardiser, weighted_ridge
from evaluator.ratings import Ratings
from evaluator.spread import Spread


@dataclass(frozen=True)
class Influence:
    coefficient: float
    """Standard deviations of the target for one of the dimension, with the other dimensions held still."""
    low: float
    high: float
    """A 90% interval, from a bootstrap of groups. It is an association, not a cause."""


def influence(ratings: Ratings, dimensions: Mapping[str, Sequence[str]], *, seed: int = 0) -> dict[str, Influence]:
    """Regress the target on the means of the dimensions' indicators. A dimension with no values is left out."""
    members = {name: np.isin(ratings.indicators, list(indicators)) * 1.0 for name, indicators in dimensions.items()}
    means = {name: weighted_mean(ratings.x, weights) for name, weights in members.items()}
    means = {name: values for name, values in means.items() if not np.isnan(values).all()}
    if not means:
        return {}
    x = np.column_stack(list(means.values()))
    replace(ratings, indicators=tuple(means), x=x).check()
    both = np.column_stack([Spread.of(x).fill(x), ratings.y])
    centre, spread = standardiser(both)
    both = (both - centre) / spread
    resamples = folds.bootstrap_weights(ratings.codes, 200, np.random.default_rng(seed))
    slopes = weighted_ridge(both[:, :-1], both[:, -1], np.vstack([np.ones(len(x)), resamples]), penalty=0.1)[1]
    margins = effect_margins(ratings.codes, len(means))[0] * slopes[:, 1:].std(axis=1, ddof=1)
    return {
        name: Influence(slope, slope - margin, slope + margin)
        for name, slope, margin in zip(means, slopes[:, 0].tolist(), margins.tolist(), strict=True)
    }
