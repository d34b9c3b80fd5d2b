"""Self-assessment, and the assessment of a partner."""

from collections.abc import Mapping, Sequence
from datetime import date
from statistics import fmean

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes import permissions
from classroom.classes.tables import Enrolment
from classroom.db import insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from classroom.practice.tables import Rating

CRITERIA = {"clarity": "Easy to understand", "fluency": "Spoke without stopping", "expression": "Found the right words"}
STEPS = {1: "Not yet", 2: "A little", 3: "Partly", 4: "Mostly", 5: "Fully"}
LEAST_PARTNERS = 3
"""Below this, a student could tell what each partner gave, and partners would not be frank."""


def rate(db: Session, actor: User, class_id: int, student_id: int, marks: Mapping[str, int]) -> None:
    """Rate oneself or a classmate. A second rating of the same person on the same day replaces the first."""
    if permissions.require_student(db, actor, class_id).archived:
        raise ClassroomError("This class has ended.")
    if db.get(Enrolment, (class_id, student_id)) is None:
        raise NotFoundError("Choose a partner from your class.")
    if marks.keys() != CRITERIA.keys() or not STEPS.keys() >= set(marks.values()):
        raise ClassroomError("Give an answer on every line.")
    whose = {"class_id": class_id, "student_id": student_id, "rater_id": actor.id, "day": date.today()}
    given = {"marks": dict(marks), "value": 25 * (fmean(marks.values()) - 1), "created_at": now()}
    if not insert_once(db, Rating, **whose, **given):
        db.execute(update(Rating).filter_by(**whose).values(given))


def classmates(db: Session, actor: User, class_id: int) -> Sequence[User]:
    permissions.require_student(db, actor, class_id)
    query = select(User).join(Enrolment).where(Enrolment.class_id == class_id, User.id != actor.id)
    return db.scalars(query.order_by(User.name)).all()


def received(db: Session, actor: User, class_id: int) -> dict[str, dict[str, float]]:
    """The actor's mean marks by criterion, under `self` and `partners`, from each rater's latest rating."""
    ratings = db.scalars(select(Rating).filter_by(class_id=class_id, student_id=actor.id).order_by(Rating.day))
    latest = {rating.rater_id: rating.marks for rating in ratings if rating.marks}
    groups = {"self": [latest.pop(actor.id)] if actor.id in latest else []}
    groups["partners"] = list(latest.values()) if len(latest) >= LEAST_PARTNERS else []
    return {
        name: {criterion: fmean(marks[criterion] for marks in group) for criterion in CRITERIA}
        for name, group in groups.items()
        if group
    }
