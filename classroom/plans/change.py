"""Did it change? The difference between two measurements, with its interval and verdict."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from enum import StrEnum
from math import sqrt
from statistics import fmean

from pydantic import BaseModel

from classroom.indicators.answers import PRIOR_ANSWERS, Answer

CONFIDENCE = 0.95
"""Two-sided: chance alone says "improved" 2.5% of the time, which leaves room below 5% for imperfect assumptions."""
DAY_SPREAD = 1.25
"""A whole class has good and bad days, which no number of students averages out. This is their spread, in points."""


class Verdict(StrEnum):
    IMPROVED = "improved"
    UNCLEAR = "no clear change"
    WORSE = "worse"


class Change(BaseModel, frozen=True):
    before: float
    after: float
    low: float
    high: float
    """The interval of `after - before`."""
    answers_before: int
    answers_after: int

    @property
    def gain(self) -> float:
        return self.after - self.before

    @property
    def verdict(self) -> Verdict:
        if self.low > 0:
            return Verdict.IMPROVED
        return Verdict.WORSE if self.high < 0 else Verdict.UNCLEAR


def compare(before: Iterable[Answer], after: Iterable[Answer], *, spread: float) -> Change | None:
    """Compare like with like: only origins that answered both times. None if there is no such origin.

    This is least squares with one level per origin. With one answer per student each time it is the paired t interval;
    with one origin it is the two-sample one. The variance is moderated towards `spread` squared.
    """
    from scipy.special import stdtrit

    earlier, later = _by_origin(before), _by_origin(after)
    pairs = [(values, later[origin]) for origin, values in earlier.items() if origin in later]
    if not pairs:
        return None
    weights = [len(old) * len(new) / (len(old) + len(new)) for old, new in pairs]
    gains = [fmean(new) - fmean(old) for old, new in pairs]
    gain, level = fmean(gains, weights), fmean([fmean(old) for old, _ in pairs], weights)
    count_before, count_after = (sum(len(pair[side]) for pair in pairs) for side in (0, 1))

    squares = sum(_squares(old) + _squares(new) for old, new in pairs)
    squares += sum(weight * (own - gain) ** 2 for weight, own in zip(weights, gains, strict=True))
    freedom = count_before + count_after - len(pairs) - 1 + PRIOR_ANSWERS
    variance = (squares + PRIOR_ANSWERS * spread**2) / freedom
    error = sqrt(variance / sum(weights) + 2 * DAY_SPREAD**2)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * error
    return Change(
        before=level,
        after=level + gain,
        low=gain - margin,
        high=gain + margin,
        answers_before=count_before,
        answers_after=count_after,
    )


def smallest_visible(count: int, spread: float) -> float:
    """About the true change that `count` answers each time would find in four cases out of five."""
    return 2.8 * sqrt(2 * spread**2 / count + 2 * DAY_SPREAD**2)


def _by_origin(answers: Iterable[Answer]) -> dict[Hashable, list[float]]:
    grouped = defaultdict(list)
    for answer in answers:
        grouped[answer.origin].append(answer.value)
    return grouped


def _squares(values: list[float]) -> float:
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)
