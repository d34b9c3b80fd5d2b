"""A student in one of their classes, with their own choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes import permissions
from classroom.classes.service import classes_of
from classroom.classes.tables import SchoolClass
from classroom.db import insert_once
from classroom.dependencies import CurrentUser, Db
from classroom.errors import ClassroomError, NotAllowedError, NotFoundError
from classroom.practice.drill import LEVEL_LABELS
from classroom.practice.tables import Preferences
from classroom.web.notation import Notation

ROMANISATIONS = {"jyutping": "Jyutping", "yale": "Yale"}


@dataclass(frozen=True)
class Learner:
    user: User
    school_class: SchoolClass
    classes: Sequence[SchoolClass]
    preferences: Preferences

    @property
    def lang(self) -> str:
        return self.school_class.lang

    @property
    def notation(self) -> Notation:
        return _notation(self.preferences, self.school_class)


def learner_of(db: Session, actor: User, class_id: int | None = None) -> Learner:
    """In the given class, else in the one that they chose last. A class that has ended gives way to one that runs."""
    if not actor.is_student:
        raise NotAllowedError("These pages are for students.")
    classes = classes_of(db, actor, archived=True)
    if not classes:
        raise NotFoundError("You are not in a class. Ask your teacher for its code.")
    preferences = _preferences(db, actor)
    if class_id is None:
        chosen = min(classes, key=lambda each: (each.archived, each.id != preferences.class_id, -each.id))
    else:
        chosen = permissions.require_student(db, actor, class_id)
    return Learner(actor, chosen, [each for each in classes if not each.archived], preferences)


def notation_for(db: Session, actor: User, school_class: SchoolClass) -> Notation:
    return _notation(_preferences(db, actor), school_class)


def choose_class(db: Session, actor: User, class_id: int) -> None:
    permissions.require_student(db, actor, class_id)
    _stored(db, actor).class_id = class_id


def set_preferences(
    db: Session, actor: User, *, romanisation: str | None, nine_tone_labels: bool | None, level: int | None
) -> None:
    if romanisation not in (None, *ROMANISATIONS) or level not in (None, *LEVEL_LABELS):
        raise ClassroomError("Choose one of the options shown.")
    stored = _stored(db, actor)
    stored.romanisation, stored.nine_tone_labels, stored.level = romanisation, nine_tone_labels, level


def _preferences(db: Session, actor: User) -> Preferences:
    return db.get(Preferences, actor.id) or Preferences(student_id=actor.id)


def _stored(db: Session, actor: User) -> Preferences:
    insert_once(db, Preferences, student_id=actor.id)
    return db.get_one(Preferences, actor.id)


def _notation(own: Preferences, school_class: SchoolClass) -> Notation:
    nine = school_class.nine_tone_labels if own.nine_tone_labels is None else own.nine_tone_labels
    return Notation(school_class.lang, own.romanisation or school_class.romanisation, nine)


def _current(db: Db, user: CurrentUser) -> Learner:
    return learner_of(db, user)


CurrentLearner = Annotated[Learner, Depends(_current, scope="function")]
