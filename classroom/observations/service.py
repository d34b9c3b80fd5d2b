"""Observers' forms and teachers' reflections."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments.service import bounded
from classroom.classes.permissions import require_staff, require_teacher, teaches
from classroom.classes.tables import SchoolClass
from classroom.db import insert_once, now
from classroom.errors import ClassroomError, NotFoundError
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import POINTS_PER_STEP, STEPS, Source
from classroom.observations.tables import Observation
from classroom.rounds.service import numbered, open_round

MAX_PRESENT = 2_000


def observe(
    db: Session,
    actor: User,
    class_id: int,
    form_id: str,
    steps: Mapping[str, int],
    *,
    heads_up: Sequence[int] = (),
    present: int | None = None,
    notes: str = "",
    at: datetime | None = None,
) -> None:
    """Record one lesson: ratings from 1 to 5 by indicator, and how many of those `present` looked up at each count."""
    school_class = require_staff(db, actor, class_id)
    if not steps and not heads_up:
        raise ClassroomError("Rate at least one indicator, or count heads.")
    head_up = None
    if heads_up:
        if present is None or not 1 <= present <= MAX_PRESENT:
            raise ClassroomError("Enter how many students are present.")
        if not all(0 <= count <= present for count in heads_up):
            raise ClassroomError("A count of heads must lie between 0 and the {present} present.", present=present)
        head_up = 100 * sum(heads_up) / (present * len(heads_up))
    points = _points(db, school_class, Source.OBSERVER, steps)
    store(db, actor, school_class, form_id, Source.OBSERVER, points, head_up=head_up, notes=notes, at=at)


def reflect(
    db: Session,
    actor: User,
    class_id: int,
    form_id: str,
    steps: Mapping[str, int],
    *,
    notes: str = "",
    at: datetime | None = None,
) -> None:
    """Record a teacher's own view of her teaching."""
    school_class = require_teacher(db, actor, class_id)
    if not steps and not notes.strip():
        raise ClassroomError("Rate at least one indicator, or write something.")
    points = _points(db, school_class, Source.REFLECTION, steps)
    store(db, actor, school_class, form_id, Source.REFLECTION, points, notes=notes, at=at)


def store(
    db: Session,
    author: User,
    school_class: SchoolClass,
    form_id: str,
    source: Source,
    points: Mapping[str, Sequence[float]],
    *,
    head_up: float | None = None,
    notes: str = "",
    at: datetime | None = None,
) -> bool:
    """False if this form has been stored before."""
    if school_class.archived:
        raise ClassroomError("This class has ended.")
    values = {
        "source": source,
        "points": points,
        "head_up": head_up,
        "notes": bounded(notes),
        "created_at": at or now(),
    }
    return insert_once(db, Observation, class_id=school_class.id, author_id=author.id, form_id=form_id, **values)


def of_round(db: Session, actor: User, class_id: int, number: int | None = None) -> list[Observation]:
    """Oldest first. Teachers see everything; an observer sees only her own, so that her view stays her own."""
    round_ = numbered(db, require_staff(db, actor, class_id), number)
    found = between(db, class_id, round_.starts_at, round_.ends_at)
    return found if teaches(db, actor, class_id) else [each for each in found if each.author_id == actor.id]


def between(db: Session, class_id: int, start: datetime, end: datetime) -> list[Observation]:
    within = (Observation.class_id == class_id, Observation.created_at >= start, Observation.created_at < end)
    return list(db.scalars(select(Observation).where(*within).order_by(Observation.created_at, Observation.id)))


def withdraw(db: Session, actor: User, observation_id: int) -> None:
    """Take back one's own entry, while its round is open."""
    found = db.get(Observation, observation_id)
    if found is None or found.author_id != actor.id:
        raise NotFoundError("This entry does not exist, or is not yours.")
    if found.created_at < open_round(db, require_staff(db, actor, found.class_id)).starts_at:
        raise ClassroomError("This round has closed, and its evaluation cannot change.")
    db.delete(found)
    db.flush()


def _points(db: Session, school_class: SchoolClass, source: Source, steps: Mapping[str, int]) -> dict[str, list[float]]:
    asked = {indicator.id for indicator in frameworks.of_class(db, school_class).fed_by(source)}
    if not all(key in asked and step in STEPS for key, step in steps.items()):
        raise ClassroomError("This form does not match the class's framework. Open it again.")
    return {key: [step * POINTS_PER_STEP] for key, step in steps.items()}
