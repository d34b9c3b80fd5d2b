"""Language expression by student: the mean of their scored plays in a period."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from sqlalchemy import Row, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes import permissions
from classroom.classes.tables import Enrolment
from classroom.scenes.make_up import PARTS
from classroom.scenes.tables import Play

__all__ = ["PARTS", "Expression", "by_student", "for_class"]


@dataclass(frozen=True)
class Expression:
    score: float
    parts: Mapping[str, float]
    """By the keys of `PARTS`, each the mean of the plays in which it was measured."""
    plays: int
    turns: int
    scorers: frozenset[str]
    """The versions of the scorer that judged the fluency."""


def for_class(
    db: Session, actor: User, class_id: int, start: datetime | None = None, end: datetime | None = None
) -> dict[int, Expression]:
    """The class's teachers see every student, and a student only their own."""
    permissions.require_member(db, actor, class_id)
    return by_student(db, class_id, start, end, only=actor.id if actor.is_student else None)


def by_student(
    db: Session, class_id: int, start: datetime | None = None, end: datetime | None = None, *, only: int | None = None
) -> dict[int, Expression]:
    """By student id, for plays last spoken in from `start` up to `end`. The caller checks who may see them."""
    enrolled = select(Enrolment.student_id).filter_by(class_id=class_id)
    query = select(Play.student_id, Play.expression, Play.make_up, Play.answers, Play.scorer).where(
        Play.class_id == class_id, Play.expression.is_not(None), Play.student_id.in_([only] if only else enrolled)
    )
    if start:
        query = query.where(Play.spoke_at >= start)
    if end:
        query = query.where(Play.spoke_at < end)
    plays: defaultdict[int, list[Row]] = defaultdict(list)
    for row in db.execute(query):
        plays[row.student_id].append(row)
    return {student_id: _mean(rows) for student_id, rows in plays.items()}


def _mean(plays: list[Row]) -> Expression:
    measured = {key: [play.make_up["parts"][key] for play in plays if key in play.make_up["parts"]] for key in PARTS}
    return Expression(
        score=fmean(play.expression for play in plays),
        parts={key: fmean(values) for key, values in measured.items() if values},
        plays=len(plays),
        turns=sum(play.answers for play in plays),
        scorers=frozenset(play.scorer for play in plays if play.scorer),
    )
