"""A drill on one weak sound, assigned in one click."""

from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service
from classroom.assignments.tables import Assignment
from classroom.classes.permissions import require_teacher
from classroom.db import now
from classroom.errors import ClassroomError
from classroom.i18n import translate
from classroom.listening.sounds import WeakSound
from classroom.practice import bank

DAYS_TO_DO = 7


def running(db: Session, actor: User, class_id: int) -> dict[str, Assignment]:
    """By the sound's key, the targeted drills that are not yet due."""
    require_teacher(db, actor, class_id)
    query = select(Assignment).where(Assignment.class_id == class_id, Assignment.due_at > now())
    return {each.target: each for each in db.scalars(query) if each.target}


def assign(db: Session, actor: User, class_id: int, sound: WeakSound, locale: str = "en") -> Assignment:
    """Set the drill for a week, with its title in `locale`. While one for this sound is running, that is returned."""
    lang = require_teacher(db, actor, class_id).lang
    if existing := running(db, actor, class_id).get(sound.key):
        return existing
    items = [service.NewItem.of(drill) for drill in bank.targeted(lang, sound.kind, sound.expected, sound.heard)]
    items = items or [service.NewItem(word) for word in sound.examples]
    if not items:
        raise ClassroomError("The bank has no drill for this sound. Paste sentences of your own.")
    title = translate("Practise {sound}", locale, sound=sound.name(locale))
    terms = service.Terms(title, due_at=service.end_of_day(now().astimezone().date() + timedelta(DAYS_TO_DO)))
    assignment = service.create(db, actor, class_id, terms, items=items)
    assignment.target = sound.key
    return assignment
