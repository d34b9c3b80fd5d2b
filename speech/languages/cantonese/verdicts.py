"""From how likely the expected sound or tone is to a score and a verdict."""

import numpy as np

from speech.result import Verdict

GOOD_SCORE = 80.0
FAIR_SCORE = 50.0


def grade(log_prob: float, *, likeliest: bool, wrong_below: float) -> tuple[float, Verdict]:
    """`good` where nothing else is likelier, `wrong` only on strong evidence, and `fair` between the two."""
    if log_prob < wrong_below:
        return round(float(np.interp(log_prob, [2 * wrong_below, wrong_below], [5, FAIR_SCORE - 10])), 1), "wrong"
    if likeliest:
        return round(float(np.interp(np.exp(log_prob), [0.2, 0.9], [GOOD_SCORE + 5, 100])), 1), "good"
    return round(float(np.interp(log_prob, [wrong_below, -1], [FAIR_SCORE, GOOD_SCORE - 1])), 1), "fair"
