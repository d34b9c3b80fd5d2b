"""What the wall shows of a class: counts alone, never a name or one student's score."""

from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import progress, service
from classroom.assignments.tables import Stage
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.db import now
from classroom.listening.recordings import IS_PRACTICE
from classroom.network import service as network

MOST_ASSIGNMENTS = 3


@dataclass(frozen=True)
class Bar:
    title: str
    finished: int


@dataclass(frozen=True)
class Wall:
    students: int
    joined: int
    """Those who have chosen a PIN."""
    speakers_today: int
    recordings_today: int
    bars: list[Bar]


def join_url(school_class: SchoolClass) -> str:
    return network.student_url(f"/join/{school_class.join_code}")


def wall(db: Session, actor: User, class_id: int) -> Wall:
    require_teacher(db, actor, class_id)
    today = now()
    enrolled = select(Enrolment.student_id).where(Enrolment.class_id == class_id)
    heads = select(func.count(), func.count(User.secret_hash)).where(User.id.in_(enrolled))
    spoken = select(func.count(Attempt.student_id.distinct()), func.count()).where(
        Attempt.class_id == class_id,
        Attempt.created_at >= service.start_of_day(today.astimezone().date()),
        Attempt.student_id.in_(enrolled),
        IS_PRACTICE,
    )
    running = [
        each for each in service.for_class(db, actor, class_id) if each.opens_at <= today <= (each.due_at or today)
    ]
    shown = [each.id for each in sorted(running, key=lambda each: each.stage != Stage.IN)[:MOST_ASSIGNMENTS]]
    completions = sorted(
        progress.for_class(db, actor, class_id, shown), key=lambda each: shown.index(each.assignment.id)
    )
    bars = [Bar(each.assignment.title, each.finished) for each in completions]
    return Wall(*db.execute(heads).one(), *db.execute(spoken).one(), bars)
