"""Questions that students send before class."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from classroom.accounts.tables import User
from classroom.assignments import service
from classroom.assignments.tables import Question
from classroom.classes.permissions import require_member, require_student, require_teacher
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError

MAX_CHARACTERS = 1_000
MAX_WAITING = 10


def ask(db: Session, actor: User, class_id: int, text: str, assignment_id: int | None = None) -> Question:
    """Send a question. Sent twice, as by a double tap, it arrives once."""
    require_student(db, actor, class_id)
    if assignment_id is not None and service.get(db, actor, assignment_id).class_id != class_id:
        raise NotFoundError("This assignment does not exist any more.")
    if not (text := service.bounded(text, MAX_CHARACTERS)):
        raise ClassroomError("Write your question first.")
    waiting = {each.text: each for each in for_class(db, actor, class_id, answered=False)}
    if text in waiting:
        return waiting[text]
    if len(waiting) >= MAX_WAITING:
        raise ClassroomError(
            "You have {count} questions waiting. Ask again once they are answered.", count=len(waiting)
        )
    question = Question(class_id=class_id, student_id=actor.id, assignment_id=assignment_id, text=text)
    db.add(question)
    db.flush()
    return question


def for_class(db: Session, actor: User, class_id: int, *, answered: bool | None = None) -> Sequence[Question]:
    """The newest first. A student gets only their own."""
    require_member(db, actor, class_id)
    query = select(Question).where(Question.class_id == class_id).order_by(Question.id.desc())
    if actor.is_student:
        query = query.where(Question.student_id == actor.id)
    if answered is not None:
        query = query.where(Question.answered_at.is_not(None) if answered else Question.answered_at.is_(None))
    return db.scalars(query.options(joinedload(Question.student), joinedload(Question.assignment))).all()


def answer(db: Session, actor: User, question_id: int, text: str = "") -> None:
    """Reply to the student. With no text, the question was dealt with in class."""
    question = db.get(Question, question_id)
    if question is None:
        raise NotFoundError("This question does not exist any more.")
    require_teacher(db, actor, question.class_id)
    question.answer, question.answered_at = service.bounded(text), now()
