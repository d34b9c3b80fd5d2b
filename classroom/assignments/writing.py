"""Short written tasks: handed in by students, marked by rubric."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, contains_eager, joinedload

from classroom.accounts.tables import User
from classroom.assignments import service
from classroom.assignments.tables import Assignment, Kind, Writing
from classroom.classes.permissions import require_student, require_teacher
from classroom.classes.tables import Enrolment
from classroom.db import insert_once, now
from classroom.errors import ClassroomError, NotFoundError


def hand_in(db: Session, actor: User, assignment_id: int, text: str) -> Writing:
    """Store the actor's answer, which can be replaced until it is marked."""
    assignment = service.get(db, actor, assignment_id)
    require_student(db, actor, assignment.class_id)
    if assignment.kind != Kind.WRITTEN:
        raise NotFoundError("This assignment is not a written task.")
    if not (text := service.bounded(text)):
        raise ClassroomError("Write your answer first.")
    insert_once(db, Writing, assignment_id=assignment_id, student_id=actor.id, text=text)
    writing = db.scalars(select(Writing).filter_by(assignment_id=assignment_id, student_id=actor.id)).one()
    if writing.text != text:
        if writing.points is not None:
            raise ClassroomError("Your teacher has marked this answer, so it cannot be changed.")
        writing.text, writing.submitted_at = text, now()
    return writing


def own(db: Session, actor: User, assignment_id: int) -> Writing | None:
    return db.scalar(select(Writing).filter_by(assignment_id=assignment_id, student_id=actor.id))


def for_assignment(db: Session, actor: User, assignment_id: int) -> Sequence[Writing]:
    """The answers, those that wait for a mark first."""
    service.owned(db, actor, assignment_id)
    query = select(Writing).filter_by(assignment_id=assignment_id).options(joinedload(Writing.student))
    return db.scalars(query.order_by(Writing.score.is_not(None), Writing.submitted_at)).all()


def unmarked(db: Session, actor: User, class_id: int) -> Sequence[Writing]:
    require_teacher(db, actor, class_id)
    query = (
        select(Writing)
        .join(Assignment)
        .join(Enrolment, (Enrolment.student_id == Writing.student_id) & (Enrolment.class_id == class_id))
        .where(Assignment.class_id == class_id, Writing.score.is_(None))
        .options(contains_eager(Writing.assignment))
    )
    return db.scalars(query.order_by(Writing.submitted_at)).all()


def mark(db: Session, actor: User, writing_id: int, points: Sequence[float], comment: str = "") -> None:
    """Give points for each criterion, in the rubric's order. The score is their share of the total, out of 100."""
    writing = db.get(Writing, writing_id)
    if writing is None:
        raise NotFoundError("This answer does not exist any more.")
    most = [criterion["points"] for criterion in service.owned(db, actor, writing.assignment_id).rubric]
    if len(points) != len(most) or not all(0 <= given <= top for given, top in zip(points, most, strict=True)):
        raise ClassroomError("Give points for every criterion, from 0 to its maximum.")
    writing.points, writing.score = list(points), 100 * sum(points) / sum(most)
    writing.comment = service.bounded(comment)
