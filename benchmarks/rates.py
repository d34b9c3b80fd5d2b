"""Percentages with their intervals."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.stats import binomtest

Trials = Sequence[tuple[str, bool]]
"""Each trial's speaker, and whether it was a hit."""


def rate(trials: Trials) -> str:
    """With a 95% interval: a bootstrap over speakers, or Wilson's where there are too few for that."""
    if not trials:
        return "–"
    counts, hits = Counter(speaker for speaker, _ in trials), Counter(speaker for speaker, hit in trials if hit)
    low, high = binomtest(hits.total(), len(trials)).proportion_ci(method="wilson")
    if len(counts) >= 10 and 0 < hits.total() < len(trials):
        by_speaker = [(hits[name], counts[name]) for name in counts]
        drawn = np.random.default_rng(0).choice(by_speaker, (2_000, len(counts))).sum(1)
        low, high = np.percentile(drawn[:, 0] / drawn[:, 1], [2.5, 97.5])
    return f"{100 * hits.total() / len(trials):.1f} ({100 * low:.0f}–{100 * high:.0f})"
