"""An evaluation, with everything that is needed to show it after its framework or model has changed."""

from datetime import date
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from classroom.frameworks.schema import Cuts, Text, wording
from classroom.grading.methods import WEIGHTS, Reason, method_label
from classroom.i18n import translate
from classroom.indicators.records import IndicatorValue, as_row
from evaluator.grades import Grades

GRADE_LABELS = {"excellent": "Excellent", "good": "Good", "passing": "Passing", "failing": "Failing"}


class Evaluation(BaseModel, frozen=True):
    format: Literal[1] = 1
    round: int
    first_day: date
    last_day: date
    closed: bool
    framework_id: str
    framework_name: Text
    dimension_names: dict[str, Text]
    indicators: tuple[IndicatorValue, ...]
    scorers: tuple[str, ...]
    """The versions of the speech scorer behind the indicators."""
    cuts: Cuts
    method: str = WEIGHTS
    model_id: int | None = None
    reason: Reason
    score: float | None = None
    """None when nothing was measured."""
    low: float | None = None
    high: float | None = None
    """The 90% interval."""
    unusual: bool = False
    """The indicators are far from anything that the model learned from."""

    @property
    def grades(self) -> Grades:
        return Grades(**self.cuts.model_dump())

    @property
    def grade(self) -> str | None:
        return None if self.score is None else self.grades.of(self.score)

    @property
    def possible_grades(self) -> tuple[str, ...]:
        """Every grade that the interval reaches, best first."""
        return () if self.low is None or self.high is None else self.grades.between(self.low, self.high)

    @property
    def row(self) -> dict[str, float]:
        return as_row(self.indicators)

    @property
    def weights(self) -> dict[str, float]:
        return {each.id: each.weight for each in self.indicators}

    @property
    def missing(self) -> list[IndicatorValue]:
        return [each for each in self.indicators if not each.parts]

    @property
    def coverage(self) -> float:
        """The share of the framework's weight that was measured."""
        return 1 - sum(each.weight for each in self.missing) / sum(self.weights.values())

    @property
    def basis(self) -> object:
        """Two scores can be compared as they stand only if this is equal."""
        measured = tuple((each.id, each.weight, *(part.source for part in each.parts)) for each in self.indicators)
        return self.framework_id, self.model_id, self.scorers, measured

    def indicator(self, indicator_id: str) -> IndicatorValue:
        return next(each for each in self.indicators if each.id == indicator_id)

    def dimensions(self, locale: str) -> list[tuple[str, float | None]]:
        """Each dimension's name, and the weighted mean of its measured indicators."""
        row, found = self.row, []
        for key, name in self.dimension_names.items():
            own = [each for each in self.indicators if each.dimension == key and each.parts]
            value = fmean([row[each.id] for each in own], [each.weight for each in own]) if own else None
            found.append((wording(name, locale), value))
        return found

    def grade_label(self, locale: str) -> str:
        return translate(GRADE_LABELS[self.grade], locale) if self.grade else "–"

    def method_label(self, locale: str) -> str:
        return method_label(self.method, locale)
