"""Lesson recordings expire like any other. Their figures stay."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.db import after_commit
from classroom.lessons import files
from classroom.lessons.tables import Lesson
from classroom.school import retention


def tick(db: Session) -> None:
    cutoff = retention.cutoff(db)
    # By the files' own age too, for those that no lesson names any more, as when its class was deleted.
    expired = [path.name for path in files.folder().iterdir() if path.stat().st_mtime < cutoff.timestamp()]
    for lesson in db.scalars(select(Lesson).where(Lesson.recording.is_not(None), Lesson.created_at < cutoff)).all():
        expired += filter(None, (lesson.recording, lesson.sample))
        lesson.recording = lesson.sample = None
    after_commit(db, lambda: files.remove(*expired))
