"""An experiment's marks, and the groups that are formed from the first of them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.experiments import service
from classroom.experiments.service import Member
from classroom.experiments.tables import PRETEST, Experiment, Mark, Participant

LEAST_IN_GROUP = 3

Changes = Mapping[tuple[int, str], float | None]
"""Marks by student id and skill. None takes a mark away."""


@dataclass(frozen=True)
class MarkBook:
    experiment: Experiment
    members: list[Member]
    marks: np.ndarray
    """(tests, members, skills), from the pre-test on, with NaN where there is no mark."""

    def complete(self, test: int) -> np.ndarray:
        """Whether each member has a mark in every skill."""
        return ~np.isnan(self.marks[test]).any(axis=1)

    @property
    def groups(self) -> np.ndarray:
        return np.array([member.group for member in self.members])

    @property
    def started(self) -> bool:
        """A test after the pre-test has a mark."""
        return not np.isnan(self.marks[PRETEST + 1 :]).all()


def book(db: Session, actor: User, experiment_id: int) -> MarkBook:
    experiment = service.require(db, actor, experiment_id)
    members = service.members(db, experiment)
    rows = {member.student.id: row for row, member in enumerate(members)}
    marks = np.full((experiment.tests + 1, len(members), len(experiment.skills)), np.nan)
    query = select(Mark.test, Mark.student_id, Mark.skill, Mark.value).filter_by(experiment_id=experiment.id)
    for test, student_id, skill, value in db.execute(query):
        if student_id in rows:
            marks[test, rows[student_id], experiment.skills.index(skill)] = value
    return MarkBook(experiment, members, marks)


def save(db: Session, actor: User, experiment_id: int, test: int, changes: Changes) -> None:
    """All of the changes or none. Other marks stay, so that two teachers can each enter their own."""
    experiment = _locked(db, actor, experiment_id)
    if not PRETEST <= test <= (experiment.tests if experiment.grouped_at else PRETEST):
        raise ClassroomError("Later tests are marked once the groups are formed.")
    names = {member.student.id: member.student.name for member in service.members(db, experiment)}
    for (student_id, skill), value in changes.items():
        if student_id not in names or skill not in experiment.skills:
            raise NotFoundError("This student or skill is not in the experiment.")
        if value is not None and not 0 <= value <= experiment.top_mark:
            text = "{name} has a mark of {value:g}, which is not between 0 and {top:g}."
            raise ClassroomError(text, name=names[student_id], value=value, top=experiment.top_mark)
    for skill in experiment.skills:
        where = {"experiment_id": experiment.id, "test": test, "skill": skill}
        given = {student_id: value for (student_id, each), value in changes.items() if each == skill}
        db.execute(delete(Mark).filter_by(**where).where(Mark.student_id.in_(given)))
        if rows := [where | {"student_id": key, "value": value} for key, value in given.items() if value is not None]:
            db.execute(insert(Mark), rows)


def form_groups(db: Session, actor: User, experiment_id: int) -> None:
    """Deal the students who have a whole pre-test into groups. Doing it twice changes nothing."""
    from evaluator.experiments import balanced_groups

    experiment = _locked(db, actor, experiment_id)
    if experiment.grouped_at:
        return
    marks = book(db, actor, experiment_id)
    ready = np.flatnonzero(marks.complete(PRETEST))
    if len(ready) < (least := LEAST_IN_GROUP * len(experiment.groups)):
        text = "These groups need at least {least} students with a whole pre-test, and there are {count}."
        raise ClassroomError(text, least=least, count=len(ready))
    # Seeded by the experiment, so that undoing and dealing again is no way to pick the groups.
    groups = balanced_groups(marks.marks[PRETEST, ready], len(experiment.groups), seed=experiment.id)
    db.add_all(
        Participant(experiment_id=experiment.id, student_id=marks.members[row].student.id, group_index=group)
        for row, group in zip(ready.tolist(), groups.tolist(), strict=True)
    )
    experiment.grouped_at = now()
    db.flush()


def undo_groups(db: Session, actor: User, experiment_id: int) -> None:
    """Go back to the pre-test, to take in a student who missed it."""
    experiment = _locked(db, actor, experiment_id)
    if book(db, actor, experiment_id).started:
        raise ClassroomError("The groups cannot change once a later test has marks.")
    db.execute(delete(Participant).filter_by(experiment_id=experiment.id))
    experiment.grouped_at = None


def _locked(db: Session, actor: User, experiment_id: int) -> Experiment:
    """The experiment as it is now, with other writers kept waiting."""
    experiment = service.require(db, actor, experiment_id)
    db.execute(update(Experiment).filter_by(id=experiment.id).values(id=Experiment.id))
    db.refresh(experiment)
    return experiment
