"""An indicator's value, and how it is made up from its sources."""

from collections.abc import Iterable
from statistics import fmean

from pydantic import BaseModel

from classroom.frameworks.schema import Framework, Indicator, Text, wording
from classroom.frameworks.sources import ABOUT, Source
from classroom.i18n import translate
from classroom.indicators.answers import Answers, feed


class Part(BaseModel, frozen=True):
    """What one source says."""

    source: Source
    value: float
    answers: int
    share: float
    """Of the indicator's value. The shares of the sources that have answers add up to 1."""

    def origin(self, locale: str) -> str:
        about = ABOUT[self.source]
        return f"{translate(about.label, locale)} ({translate(about.counted, locale, count=self.answers)})"


class IndicatorValue(BaseModel, frozen=True):
    id: str
    name: Text
    dimension: str
    weight: float
    parts: tuple[Part, ...]
    """Empty for a missing indicator."""

    @property
    def value(self) -> float | None:
        return sum(part.value * part.share for part in self.parts) if self.parts else None

    def label(self, locale: str) -> str:
        return wording(self.name, locale)

    def origin(self, locale: str) -> str:
        """Where the value comes from, with the number of answers."""
        return "; ".join(part.origin(locale) for part in self.parts) or translate("Missing", locale)


def values_of(framework: Framework, answers: Answers) -> tuple[IndicatorValue, ...]:
    return tuple(
        IndicatorValue(
            id=each.id, name=each.name, dimension=dimension.id, weight=each.weight, parts=_parts(each, answers)
        )
        for dimension in framework.dimensions
        for each in dimension.indicators
    )


def as_row(indicators: Iterable[IndicatorValue]) -> dict[str, float]:
    """The indicators that have a value, as the evaluator takes them."""
    return {each.id: value for each in indicators if (value := each.value) is not None}


def _parts(indicator: Indicator, answers: Answers) -> tuple[Part, ...]:
    shares = {**indicator.sources}
    shares.setdefault(Source.IMPORT, max(shares.values()))
    given = {source: found for source in shares if (found := answers.get(feed(source, indicator.id)))}
    total = sum(shares[source] for source in given)
    return tuple(
        Part(source=source, value=fmean(a.value for a in found), answers=len(found), share=shares[source] / total)
        for source, found in given.items()
    )
