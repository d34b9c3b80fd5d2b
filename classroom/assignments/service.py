"""Setting, finding, changing and removing assignments."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date, datetime, time
from typing import Any, Self

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from classroom.accounts.tables import User
from classroom.assignments import readings
from classroom.assignments.tables import Assignment, Counts, Item, Kind, Stage
from classroom.classes.permissions import require_member, require_teacher
from classroom.db import now
from classroom.errors import ClassroomError, NotFoundError
from classroom.practice.drill import Drill
from classroom.scenes import library

MAX_ITEMS = 100
MAX_TITLE_CHARACTERS = 120
MAX_TEXT_CHARACTERS = 5_000


@dataclass(frozen=True)
class NewItem:
    text: str
    reading: str | None = None
    drill: str = "repeat"
    meaning: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, drill: Drill) -> Self:
        """A drill from the bank."""
        return cls(drill.text, drill.reading, drill.kind, drill.meaning, dict(drill.details))


@dataclass(frozen=True)
class Criterion:
    name: str
    points: int


@dataclass(frozen=True)
class Terms:
    """What a teacher can still change after students have begun."""

    title: str
    instructions: str = ""
    stage: str = Stage.AFTER
    opens_at: datetime | None = None
    """None opens it at once."""
    due_at: datetime | None = None
    counts: str = Counts.BEST
    weight: float = 1.0


def create(
    db: Session,
    actor: User,
    class_id: int,
    terms: Terms,
    *,
    items: Sequence[NewItem] = (),
    scene_id: str | None = None,
    rubric: Sequence[Criterion] = (),
) -> Assignment:
    """Set drills (`items`), a role play (`scene_id`) or a written task (`rubric`)."""
    school_class = require_teacher(db, actor, class_id)
    if bool(items) + bool(scene_id) + bool(rubric) != 1:
        raise ClassroomError("An assignment needs sentences to say, a role play or a rubric.")
    if len(items) > MAX_ITEMS:
        raise ClassroomError("An assignment can hold {most} sentences. Split this one up.", most=MAX_ITEMS)
    if any(not criterion.name.strip() or not 1 <= criterion.points <= 100 for criterion in rubric):
        raise ClassroomError("Give every criterion a name, and from 1 to 100 points.")
    if rubric and not terms.instructions.strip():
        raise ClassroomError("Say in the instructions what the students should write.")
    if scene_id and all(scene.id != scene_id for scene in library.for_class(db, actor, class_id)):
        raise NotFoundError("This scene does not exist any more.")
    for item in items:
        readings.check(school_class.lang, item.text, item.reading)
    assignment = Assignment(
        class_id=class_id,
        kind=Kind.DRILLS if items else Kind.SCENE if scene_id else Kind.WRITTEN,
        scene_id=scene_id,
        rubric=[asdict(criterion) for criterion in rubric],
        items=[Item(position=position, **asdict(item)) for position, item in enumerate(items)],
    )
    _apply(assignment, terms)
    db.add(assignment)
    db.flush()
    return assignment


def change(db: Session, actor: User, assignment_id: int, terms: Terms) -> None:
    _apply(owned(db, actor, assignment_id), terms)


def set_reading(db: Session, actor: User, item_id: int, reading: str) -> None:
    """Override an item's reading for attempts from now on. An empty one goes back to the dictionary."""
    item = get_item(db, actor, item_id)
    lang = require_teacher(db, actor, item.assignment.class_id).lang
    override = readings.override(lang, item.text, reading)
    readings.check(lang, item.text, override)
    item.reading = override


def remove(db: Session, actor: User, assignment_id: int) -> None:
    """Delete it with its written answers. Recordings stay, as free practice."""
    db.delete(owned(db, actor, assignment_id))
    db.flush()


def for_class(db: Session, actor: User, class_id: int) -> Sequence[Assignment]:
    """The newest first, with their items. A student gets only those that have opened."""
    require_member(db, actor, class_id)
    query = select(Assignment).where(Assignment.class_id == class_id).options(selectinload(Assignment.items))
    if actor.is_student:
        query = query.where(Assignment.opens_at <= now())
    return db.scalars(query.order_by(Assignment.opens_at.desc(), Assignment.id.desc())).all()


def get(db: Session, actor: User, assignment_id: int) -> Assignment:
    """For the class's teachers, and for its students once it has opened."""
    assignment = db.get(Assignment, assignment_id)
    if assignment is None or (actor.is_student and assignment.opens_at > now()):
        raise NotFoundError("This assignment does not exist any more.")
    require_member(db, actor, assignment.class_id)
    return assignment


def owned(db: Session, actor: User, assignment_id: int) -> Assignment:
    """For the class's teachers alone."""
    assignment = get(db, actor, assignment_id)
    require_teacher(db, actor, assignment.class_id)
    return assignment


def get_item(db: Session, actor: User, item_id: int) -> Item:
    item = db.get(Item, item_id)
    if item is None:
        raise NotFoundError("This assignment does not exist any more.")
    get(db, actor, item.assignment_id)
    return item


def start_of_day(day: date) -> datetime:
    """In the school's time zone, which is the server's."""
    return datetime.combine(day, time.min).astimezone()


def end_of_day(day: date) -> datetime:
    return datetime.combine(day, time(23, 59, 59)).astimezone()


def bounded(text: str, most: int = MAX_TEXT_CHARACTERS) -> str:
    """Typed text, trimmed, with plain line ends and without NUL, which PostgreSQL cannot store."""
    text = text.replace("\r\n", "\n").replace("\0", "").strip()
    if len(text) > most:
        raise ClassroomError("This text has {count} characters. The most is {most}.", count=len(text), most=most)
    return text


def _apply(assignment: Assignment, terms: Terms) -> None:
    opens_at = terms.opens_at or now()
    if not terms.title.strip():
        raise ClassroomError("Give the assignment a title.")
    if terms.due_at and terms.due_at <= opens_at:
        raise ClassroomError("The due date must come after the day on which the assignment opens.")
    if not 0 <= terms.weight <= 100:
        raise ClassroomError("A weight runs from 0 to 100.")
    assignment.title = bounded(terms.title, MAX_TITLE_CHARACTERS)
    assignment.instructions = bounded(terms.instructions)
    assignment.stage, assignment.counts = Stage(terms.stage), Counts(terms.counts)
    assignment.opens_at, assignment.due_at, assignment.weight = opens_at, terms.due_at, terms.weight
