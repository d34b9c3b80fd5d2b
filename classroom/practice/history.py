"""A student's own past attempts, from which their level, streak and review queue are worked out afresh."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from classroom.attempts.tables import Attempt
from classroom.db import now
from classroom.practice.learner import Learner

RESULTS_KEPT_IN_MIND = 400
"""At the daily goal that is seven weeks, and the review queue's longest path takes a month."""
COMMENTS_SHOWN_FOR = timedelta(days=14)


@dataclass(frozen=True, slots=True)
class Mark:
    """A scored attempt, without its words."""

    day: date
    key: str
    score: float
    scorer: str | None


@dataclass(frozen=True, slots=True)
class Spoken:
    """A scored attempt's words, in their stored form."""

    attempt_id: int
    day: date
    words: Sequence[dict[str, Any]]


def day_of(moment: datetime) -> date:
    """In the school's time zone, which is the server's."""
    return moment.astimezone().date()


def marks(db: Session, learner: Learner) -> list[Mark]:
    """Oldest first."""
    columns = select(Attempt.created_at, Attempt.item_key, Attempt.score, Attempt.scorer)
    rows = db.execute(columns.where(_own(learner), Attempt.score.is_not(None)).order_by(Attempt.created_at))
    return [Mark(day_of(row.created_at), row.item_key, row.score, row.scorer) for row in rows]


def spoken(db: Session, learner: Learner) -> list[Spoken]:
    """Oldest first. An open answer is left out, since the words that it was judged against are only a guess."""
    query = select(Attempt.id, Attempt.created_at, Attempt.result)
    query = query.where(_own(learner), Attempt.overall.is_not(None), Attempt.kind != "open")
    rows = db.execute(query.order_by(Attempt.created_at.desc()).limit(RESULTS_KEPT_IN_MIND)).all()
    return [Spoken(row.id, day_of(row.created_at), (row.result or {}).get("words", ())) for row in reversed(rows)]


def recordings(db: Session, learner: Learner, *, skip: int, count: int) -> Sequence[Attempt]:
    """Newest first."""
    query = select(Attempt).where(_own(learner), Attempt.kind != "voice-check")
    return db.scalars(query.order_by(Attempt.created_at.desc(), Attempt.id.desc()).offset(skip).limit(count)).all()


def lately_reviewed(db: Session, learner: Learner, count: int = 3) -> Sequence[Attempt]:
    """Those on which the teacher has lately left a comment or a score of her own."""
    reviewed = Attempt.comment.is_not(None) | Attempt.corrected_score.is_not(None)
    query = select(Attempt).where(_own(learner), reviewed, Attempt.reviewed_at > now() - COMMENTS_SHOWN_FOR)
    return db.scalars(query.order_by(Attempt.reviewed_at.desc()).limit(count)).all()


def _own(learner: Learner) -> ColumnElement[bool]:
    return (Attempt.student_id == learner.user.id) & (Attempt.lang == learner.lang)
