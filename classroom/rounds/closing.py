"""Closing a round: its questionnaire closes, its evaluation freezes, the next round opens, and plans move on."""

from datetime import datetime

from sqlalchemy import ColumnElement, exists, or_, select, update
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts.tables import Attempt, State
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import SchoolClass
from classroom.db import now
from classroom.errors import ClassroomError
from classroom.evaluation import service as evaluations
from classroom.observations.tables import Observation
from classroom.plans import stages
from classroom.rounds import service
from classroom.rounds.tables import Round
from classroom.surveys import service as surveys


def close_now(db: Session, actor: User, class_id: int, number: int, *, at: datetime | None = None) -> None:
    """Close a round ahead of time. It is named by its number, so that a double click does not close the next too."""
    round_ = service.numbered(db, require_teacher(db, actor, class_id), number)
    if db.scalar(select(Round.id).where(Round.id == round_.id, ~Round.closed, _awaits_scores())):
        raise ClassroomError("Some recordings are still being scored. Try again in a moment.")
    close(db, round_, at or now())


def overdue(db: Session, at: datetime) -> list[int]:
    """The ids of the rounds to close. One waits for its last recordings to be scored, and an ended class rests."""
    used = or_(
        exists().where(Attempt.class_id == Round.class_id, Attempt.created_at >= Round.starts_at),
        exists().where(Observation.class_id == Round.class_id, Observation.created_at >= Round.starts_at),
    )
    due = (~Round.closed, Round.ends_at <= at, ~_awaits_scores(), or_(~SchoolClass.archived, used))
    return list(db.scalars(select(Round.id).join(SchoolClass).where(*due).order_by(Round.id)))


def close(db: Session, round_: Round, at: datetime) -> None:
    """Does nothing if the round has closed meanwhile."""
    claim = update(Round).where(Round.id == round_.id, ~Round.closed).values(closed=True).returning(Round.id)
    if db.scalar(claim) is None:
        return
    db.refresh(round_)
    round_.ends_at = min(round_.ends_at, at)
    if survey := surveys.find(db, round_):
        surveys.close(db, survey)
    evaluations.freeze(db, round_)
    service.begin(db, round_.school_class, number=round_.number + 1, start=round_.ends_at, at=at)
    stages.after_round(db, round_, at)
    db.flush()


def _awaits_scores() -> ColumnElement[bool]:
    queued = (Attempt.state == State.QUEUED, Attempt.class_id == Round.class_id, Attempt.created_at < Round.ends_at)
    return exists().where(*queued)
