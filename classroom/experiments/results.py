"""What an experiment's marks show: each group's curve, and whether it differs from the first group."""

import contextlib
from dataclasses import dataclass
from enum import Enum

import numpy as np

from classroom.experiments.marks import MarkBook
from classroom.experiments.tables import PRETEST
from evaluator import experiments as statistics
from evaluator.errors import TooFewRowsError
from evaluator.experiments import AdjustedGains, Anova, Difference, Estimate

OVERALL = "overall"
"""The mean of the skills, for a student who has them all. The verdict rests on it."""
_LEVEL = 0.05
_ENOUGH_MARKED = 0.5


class Verdict(Enum):
    AHEAD = "Ahead"
    UNCLEAR = "No clear difference"
    BEHIND = "Behind"


@dataclass(frozen=True)
class Summary:
    """One group's marks in one test."""

    test: int
    group: int
    students: int
    mean: Estimate
    deviation: float


@dataclass(frozen=True)
class Contrast:
    """A group against the first."""

    group: int
    adjusted: Difference
    """Allowing for each student's pre-test."""
    welch: Difference
    """The plain difference of the marks."""
    p: float
    """That of `adjusted`, allowing for the other comparisons: between groups overall, or in any single skill."""

    @property
    def verdict(self) -> Verdict:
        if self.p >= _LEVEL:
            return Verdict.UNCLEAR
        return Verdict.AHEAD if self.adjusted.difference.value > 0 else Verdict.BEHIND


@dataclass(frozen=True)
class Outcome:
    gains: AdjustedGains
    anova: Anova
    contrasts: list[Contrast]


def measures(book: MarkBook) -> list[str]:
    skills = book.experiment.skills
    return [OVERALL, *skills] if len(skills) > 1 else [OVERALL]


def curve(book: MarkBook, measure: str) -> list[Summary]:
    """Every test in which a group has two marks or more."""
    return [
        Summary(test, group, len(known), statistics.mean_interval(known), float(known.std(ddof=1)))
        for test in range(len(book.marks))
        for group, marks in enumerate(_by_group(book, test, measure))
        if len(known := marks[~np.isnan(marks)]) > 1
    ]


def balance(book: MarkBook) -> Anova | None:
    """Whether the groups differed at the start. None where all the marks are alike."""
    with contextlib.suppress(TooFewRowsError):
        return statistics.anova(_by_group(book, PRETEST, OVERALL))
    return None


def latest_test(book: MarkBook) -> int | None:
    """The last test after the pre-test in which half of every group is marked."""
    for test in range(len(book.marks) - 1, PRETEST, -1):
        groups = _by_group(book, test, OVERALL)
        if all(len(marks) and (~np.isnan(marks)).mean() >= _ENOUGH_MARKED for marks in groups):
            return test
    return None


def outcomes(book: MarkBook, test: int) -> dict[str, Outcome]:
    """By measure, leaving out any whose marks are too few or too alike to be tested."""
    found = {}
    for measure in measures(book):
        before, after = _by_group(book, PRETEST, measure), _by_group(book, test, measure)
        with contextlib.suppress(TooFewRowsError):
            plain = [statistics.welch(marks, after[0]) for marks in after[1:]]
            found[measure] = statistics.adjusted_gains(before, after), statistics.anova(after), plain
    p_values: dict[tuple[str, int], float] = {}
    for family in ([OVERALL], book.experiment.skills):
        raw = {
            (measure, index): difference.p
            for measure in family
            if measure in found
            for index, difference in enumerate(found[measure][0].differences)
        }
        p_values |= dict(zip(raw, statistics.holm(list(raw.values())), strict=True))
    return {
        measure: Outcome(
            gains,
            anova,
            [Contrast(i + 1, each, plain[i], p_values[measure, i]) for i, each in enumerate(gains.differences)],
        )
        for measure, (gains, anova, plain) in found.items()
    }


def _by_group(book: MarkBook, test: int, measure: str) -> list[np.ndarray]:
    marks = book.marks[test]
    values = marks.mean(axis=1) if measure == OVERALL else marks[:, book.experiment.skills.index(measure)]
    groups = book.groups
    return [values[groups == group] for group in range(len(book.experiment.groups))]
