"""The records that indicators are made of."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, SQLColumnExpression

from classroom.frameworks.sources import Source


class Answer(NamedTuple):
    """One student's average, one observer's rating, one recording's score or one anonymous answer."""

    value: float
    origin: Hashable = None
    """Answers with the same origin can be compared over time: the same student, observer, passage or statement."""
    unit: Hashable = None
    """Answers from one student or one form share this, and are resampled together.

    Which anonymous answers belong together is unknown. They are joined by rank, which can only widen an interval.
    """


@dataclass(frozen=True)
class Span:
    """A class during a stretch of time, the end excluded."""

    class_id: int
    start: datetime
    end: datetime

    def holds(self, moment: SQLColumnExpression[datetime]) -> tuple[ColumnElement[bool], ColumnElement[bool]]:
        return moment >= self.start, moment < self.end


Feed = tuple[Source, str | None]
"""A source, with the indicator's id where the source rates each indicator separately."""
Answers = dict[Feed, list[Answer]]


@dataclass
class Evidence:
    answers: Answers = field(default_factory=dict)
    scorers: set[str] = field(default_factory=set)
    """The versions of the speech scorer behind the answers."""

    def add(
        self, source: Source, indicator_id: str | None, value: float | None, origin: Hashable, unit: Hashable
    ) -> None:
        if value is not None:
            self.answers.setdefault((source, indicator_id), []).append(Answer(value, origin, unit))

    def add_student(self, source: Source, student_id: int, value: float | None) -> None:
        self.add(source, None, value, student_id, ("student", student_id))


_RATED_SEPARATELY = {Source.OBSERVER, Source.QUESTIONNAIRE, Source.REFLECTION, Source.IMPORT}


def feed(source: Source, indicator_id: str) -> Feed:
    return source, indicator_id if source in _RATED_SEPARATELY else None


PRIOR_ANSWERS = 4
"""A source's usual spread counts as this many answers, so that two equal ratings do not look like certainty."""
