"""Progress over time. Scores from two versions of the scorer are never joined by a line or compared."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean

from classroom.practice.history import Mark

TREND_DAYS = 56


@dataclass(frozen=True)
class Habit:
    today: int
    """Scored recordings."""
    streak: int
    """Days in a row. Today does not break it until it is over."""
    week: tuple[tuple[date, bool], ...]
    """The last seven days, and whether each had practice."""


@dataclass(frozen=True)
class Gain:
    """The first try at a drill against the first try on the latest day, over the drills said on several days."""

    drills: int
    before: float
    after: float


def habit(marks: Sequence[Mark], today: date) -> Habit:
    days = Counter(mark.day for mark in marks)
    day, streak = today if today in days else today - timedelta(1), 0
    while day in days:
        day, streak = day - timedelta(1), streak + 1
    week = (today - timedelta(back) for back in range(6, -1, -1))
    return Habit(days[today], streak, tuple((each, each in days) for each in week))


def trend(marks: Sequence[Mark], today: date) -> list[list[tuple[date, float]]]:
    """Each day's mean score, as one series for each stretch with the same scorer."""
    recent = [mark for mark in marks if (today - mark.day).days < TREND_DAYS]
    return [
        [(day, fmean(mark.score for mark in of_day)) for day, of_day in groupby(stretch, key=lambda mark: mark.day)]
        for _, stretch in groupby(recent, key=lambda mark: mark.scorer)
    ]


def gain(marks: Sequence[Mark]) -> Gain | None:
    first_of_day: dict[str, dict[date, float]] = defaultdict(dict)
    for mark in marks:
        if mark.key and mark.scorer == marks[-1].scorer:
            first_of_day[mark.key].setdefault(mark.day, mark.score)
    repeated = [list(scores.values()) for scores in first_of_day.values() if len(scores) > 1]
    if not repeated:
        return None
    return Gain(len(repeated), fmean(scores[0] for scores in repeated), fmean(scores[-1] for scores in repeated))
