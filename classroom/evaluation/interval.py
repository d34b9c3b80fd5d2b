"""How far a score from fixed weights could move with other students, visits and answers."""

from collections.abc import Hashable, Sequence

import numpy as np

from classroom.frameworks.sources import ABOUT
from classroom.indicators.answers import PRIOR_ANSWERS, Answers, Feed, feed
from classroom.indicators.records import IndicatorValue

DRAWS = 600
Z_90 = 1.645


def margin(indicators: Sequence[IndicatorValue], answers: Answers) -> float:
    """Half the width of the 90% interval, by Bayesian bootstrap.

    A student or an observer's form is resampled as a whole, in every indicator that it feeds. Resampling finds no
    spread in one rating or a few equal ones, so each source is topped up towards its usual spread.
    """
    total = sum(each.weight for each in indicators if each.parts)
    shares: dict[Feed, float] = {}
    for each in indicators:
        for part in each.parts:
            key = feed(part.source, each.id)
            shares[key] = shares.get(key, 0) + part.share * each.weight / total

    units: dict[Hashable, int] = {}
    rows = {key: [units.setdefault(answer.unit, len(units)) for answer in answers[key]] for key in shares}
    draws = np.random.default_rng(0).standard_exponential((len(units), DRAWS), dtype=np.float32)
    scores, top_up = np.zeros(DRAWS), 0.0
    for key, share in shares.items():
        values, weights = np.array([answer.value for answer in answers[key]], np.float32), draws[rows[key]]
        means = values @ weights / np.maximum(weights.sum(axis=0), 1e-12)
        scores += share * means
        count = len(values)
        variance = (count * values.var() + PRIOR_ANSWERS * ABOUT[key[0]].spread ** 2) / (count - 1 + PRIOR_ANSWERS)
        top_up += share**2 * max(variance / count - means.var(), 0)
    return Z_90 * float(np.sqrt(scores.var() + top_up))
