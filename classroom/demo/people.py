"""The demo's accounts. None has a password that anyone knows: the demo page lets a visitor in as one of them."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.errors import NotFoundError
from classroom.settings import get_settings

TEACHER = "simulated-teacher"
OBSERVER = "simulated-observer"


def require_demo() -> None:
    if not get_settings().demo:
        raise NotFoundError("This server is not the demo.")


def classes(db: Session) -> list[SchoolClass]:
    """The demo teacher's classes."""
    require_demo()
    query = select(SchoolClass).join(SchoolClass.teacher).where(User.username == TEACHER, ~SchoolClass.archived)
    return list(db.scalars(query.order_by(SchoolClass.id)))


def find(db: Session, role: Role, class_id: int | None) -> User:
    """The demo's teacher or observer, or the first student of one of her classes."""
    require_demo()
    query = select(User).where(User.active)
    if role == Role.STUDENT:
        own = [each.id for each in classes(db) if class_id in (None, each.id)]
        query = query.join(Enrolment).where(Enrolment.class_id.in_(own)).order_by(User.id)
    else:
        query = query.where(User.username == (OBSERVER if role == Role.OBSERVER else TEACHER))
    if user := db.scalar(query.limit(1)):
        return user
    raise NotFoundError("This account has been removed from the demo.")
