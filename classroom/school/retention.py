"""Recordings expire after the period that the school sets. Their scores stay."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts import recordings
from classroom.attempts.tables import Attempt, State
from classroom.classes.permissions import require_administrator
from classroom.db import after_commit, now
from classroom.errors import ClassroomError
from classroom.school import service

MAX_DAYS = 3650
_BATCH = 2_000
_STRAY_AFTER_S = 24 * 3600


def cutoff(db: Session) -> datetime:
    """Recordings from before this moment have expired."""
    return now() - timedelta(days=service.get(db).recording_days)


def would_expire(db: Session, actor: User, days: int) -> int:
    require_administrator(actor)
    return db.scalars(select(func.count(Attempt.id)).where(_kept_from_before(now() - timedelta(days=days)))).one()


def set_days(db: Session, actor: User, days: int) -> None:
    require_administrator(actor)
    if not 1 <= days <= MAX_DAYS:
        raise ClassroomError("Recordings can be kept for 1 to {limit} days.", limit=MAX_DAYS)
    service.change(db, recording_days=days)


def expire(db: Session) -> None:
    """Delete one batch of expired recordings, so that uploads never wait long for the database."""
    expired = db.execute(select(Attempt.id, Attempt.recording).where(_kept_from_before(cutoff(db))).limit(_BATCH)).all()
    if expired:
        db.execute(update(Attempt).where(Attempt.id.in_([row.id for row in expired])).values(recording=None))
        after_commit(db, lambda: recordings.remove(*(row.recording for row in expired)))


def sweep(db: Session) -> None:
    """Let the files expire that no attempt names, as after a crash between writing a file and its row.

    They get the same period as any recording: with the wrong database in use, every file would look like one.
    """
    before = cutoff(db).timestamp() - _STRAY_AFTER_S
    old = {
        f"{path.parent.name}/{path.name}"
        for path in recordings.folder().glob("*/*")
        if path.is_file() and path.stat().st_mtime < before
    }
    if old:
        recordings.remove(*old - set(db.scalars(select(Attempt.recording).where(Attempt.recording.is_not(None)))))


def _kept_from_before(moment: datetime) -> ColumnElement[bool]:
    return Attempt.recording.is_not(None) & (Attempt.created_at < moment) & (Attempt.state != State.QUEUED)
