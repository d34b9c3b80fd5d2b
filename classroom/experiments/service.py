"""Setting an experiment up, and who takes part in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes import permissions
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.errors import ClassroomError, NotFoundError
from classroom.experiments.tables import Experiment, ExperimentClass, Participant
from classroom.fields import clean_name, lookup_key

SKILLS = {"listening": "Listening", "speaking": "Speaking", "reading": "Reading comprehension", "writing": "Writing"}
MOST_GROUPS = 6
MOST_TESTS = 26
MOST_DAYS = 366
HIGHEST_TOP_MARK = 1000


@dataclass(frozen=True)
class Design:
    """The defaults are the Engineering English study's: four skills, every two weeks for ten weeks."""

    title: str
    groups: Sequence[str]
    starts_on: date
    skills: Sequence[str] = tuple(SKILLS)
    top_mark: float = 100
    tests: int = 5
    every_days: int = 14


@dataclass(frozen=True)
class Member:
    student: User
    group: int | None
    """None until the groups are formed."""


def create(db: Session, actor: User, class_ids: Sequence[int], design: Design) -> Experiment:
    if not class_ids:
        raise ClassroomError("Choose at least one class.")
    for class_id in class_ids:
        permissions.require_teacher(db, actor, class_id)
    groups = [clean_name(name) for name in design.groups if name.strip()]
    if not 2 <= len(set(map(lookup_key, groups))) == len(groups) <= MOST_GROUPS:
        raise ClassroomError("Name from 2 to {most} groups, each differently.", most=MOST_GROUPS)
    if not (skills := [skill for skill in SKILLS if skill in design.skills]):
        raise ClassroomError("Choose at least one skill.")
    for value, most in (design.tests, MOST_TESTS), (design.every_days, MOST_DAYS), (design.top_mark, HIGHEST_TOP_MARK):
        if not 1 <= value <= most:
            raise ClassroomError("{value} is not between 1 and {most}.", value=value, most=most)
    experiment = Experiment(
        title=clean_name(design.title),
        groups=groups,
        skills=skills,
        top_mark=design.top_mark,
        tests=design.tests,
        every_days=design.every_days,
        starts_on=design.starts_on,
        classes=[ExperimentClass(class_id=class_id) for class_id in set(class_ids)],
    )
    db.add(experiment)
    db.flush()
    return experiment


def for_class(db: Session, actor: User, class_id: int) -> Sequence[Experiment]:
    """The newest first."""
    permissions.require_teacher(db, actor, class_id)
    query = select(Experiment).where(Experiment.classes.any(class_id=class_id), _open_to(actor))
    return db.scalars(query.order_by(Experiment.id.desc())).all()


def require(db: Session, actor: User, experiment_id: int) -> Experiment:
    experiment = db.scalar(select(Experiment).where(Experiment.id == experiment_id, _open_to(actor)))
    if experiment is None:
        raise NotFoundError("This experiment does not exist, or is not one of yours.")
    return experiment


def remove(db: Session, actor: User, experiment_id: int) -> None:
    db.execute(delete(Experiment).where(Experiment.id == require(db, actor, experiment_id).id))


def members(db: Session, experiment: Experiment) -> list[Member]:
    """By name: the students of its classes, and once the groups are formed, those who were put in one."""
    if experiment.grouped_at:
        placed = select(User, Participant.group_index).join(Participant).filter_by(experiment_id=experiment.id)
        return [Member(*row) for row in db.execute(placed.order_by(User.name, User.id))]
    classes = select(ExperimentClass.class_id).filter_by(experiment_id=experiment.id)
    enrolled = select(User).where(User.id.in_(select(Enrolment.student_id).where(Enrolment.class_id.in_(classes))))
    return [Member(student, None) for student in db.scalars(enrolled.order_by(User.name, User.id))]


def _open_to(actor: User) -> ColumnElement[bool]:
    """The actor teaches every one of its classes, since it shows the marks of them all."""
    taught = select(SchoolClass.id).where(permissions.taught_by(actor))
    return Experiment.classes.any() & ~Experiment.classes.any(ExperimentClass.class_id.not_in(taught))
