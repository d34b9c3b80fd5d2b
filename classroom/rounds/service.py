"""Finding and opening rounds. `closing` ends them."""

from datetime import date, datetime, time, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import require_staff, require_teacher
from classroom.classes.tables import SchoolClass
from classroom.db import insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from classroom.rounds.tables import Round


def open_round(db: Session, school_class: SchoolClass) -> Round:
    """The class's current round. The first one starts when the class was created."""
    query = select(Round).where(Round.class_id == school_class.id, ~Round.closed)
    if found := db.scalar(query):
        return found
    start = school_class.created_at
    begin(db, school_class, number=1, start=start, at=start)
    return db.scalars(query).one()


def begin(db: Session, school_class: SchoolClass, *, number: int, start: datetime, at: datetime) -> None:
    """Open a round. It ends at a local midnight of the class's rhythm that leaves at least half a round after `at`.

    So the weeks in which the laptop was off join this round, and do not become a series of empty ones.
    """
    length = timedelta(days=school_class.round_days)
    first_day = start.astimezone().date()
    periods = (at.astimezone().date() - first_day + length / 2) // length + 1
    ends_at = _midnight(first_day + max(periods, 1) * length)
    insert_once(db, Round, class_id=school_class.id, number=number, starts_at=start, ends_at=ends_at)


def rounds(db: Session, actor: User, class_id: int) -> list[Round]:
    """The class's rounds, the open one last."""
    open_round(db, require_staff(db, actor, class_id))
    return list(db.scalars(select(Round).where(Round.class_id == class_id).order_by(Round.number)))


def numbered(db: Session, school_class: SchoolClass, number: int | None) -> Round:
    """The round with this number, or the open one for None."""
    current = open_round(db, school_class)
    if number is None or number == current.number:
        return current
    if not 1 <= number < current.number:
        raise NotFoundError("This class has no round {number}.", number=number)
    return db.scalars(select(Round).where(Round.class_id == school_class.id, Round.number == number)).one()


def reschedule(db: Session, actor: User, class_id: int, last_day: date) -> None:
    """Move the end of the open round, for a holiday or an exam week."""
    current = open_round(db, require_teacher(db, actor, class_id))
    if not timedelta(0) <= last_day - now().astimezone().date() <= timedelta(days=366):
        raise ClassroomError("Choose a day between today and a year from now.")
    current.ends_at = _midnight(last_day + timedelta(days=1))


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time()).astimezone()
