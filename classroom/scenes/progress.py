"""Who has played what. The callers check who may see it."""

from collections.abc import Collection, Sequence

from sqlalchemy import Row, select
from sqlalchemy.orm import Session

from classroom.scenes.tables import Play


def finished_plays(db: Session, assignment_ids: Collection[int]) -> Sequence[Row]:
    """Rows of `assignment_id`, `student_id`, `finished_at` and `score` (None for a partner), oldest first."""
    query = select(Play.assignment_id, Play.student_id, Play.finished_at, Play.expression.label("score"))
    finished = query.where(Play.assignment_id.in_(assignment_ids), Play.finished_at.is_not(None))
    return db.execute(finished.order_by(Play.finished_at, Play.id)).all()
