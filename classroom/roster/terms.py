"""Starting a class, and copying a course to the next term."""

from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from classroom.accounts.tables import User
from classroom.assignments.tables import Assignment, Item, Material
from classroom.classes import service as classes
from classroom.classes.permissions import require_teacher, taught_by
from classroom.classes.tables import SchoolClass
from classroom.db import Base
from classroom.errors import ClassroomError
from classroom.fields import lookup_key


def start_class(db: Session, actor: User, name: str, lang: str, course: str = "", term: str = "") -> SchoolClass:
    """Create a class in the actor's course of this title and term, which is made if need be."""
    course = course.strip() or name
    same = (each for each in classes.courses_of(db, actor) if _same(each.title, course) and _same(each.term, term))
    found = next(same, None) or classes.create_course(db, actor, course, term)
    if any(_same(each.name, name) for each in classes.classes_of(db, actor) if each.course_id == found.id):
        raise ClassroomError("This course already has a class called {name}.", name=name)
    return classes.create_class(db, actor, name, lang, course_id=found.id)


def course_classes(db: Session, actor: User, class_id: int) -> list[SchoolClass]:
    """The classes that the actor teaches in this class's course."""
    school_class = require_teacher(db, actor, class_id)
    if school_class.course_id is None:
        return [school_class]
    query = select(SchoolClass).where(SchoolClass.course_id == school_class.course_id, taught_by(actor))
    return list(db.scalars(query.order_by(SchoolClass.id)))


def parallel_classes(db: Session, actor: User, class_id: int) -> list[SchoolClass]:
    """The course's other current classes that could take the same assignment."""
    lang = require_teacher(db, actor, class_id).lang
    siblings = course_classes(db, actor, class_id)
    return [each for each in siblings if each.id != class_id and each.lang == lang and not each.archived]


def copy_course(
    db: Session, actor: User, class_id: int, term: str, starts: date, *, archive: bool = False
) -> list[SchoolClass]:
    """Copy this class's course with its classes, settings, staff and assignments, and none of its students.

    All dates move by one number of days, so that the course's first assignment opens on `starts`.
    """
    originals = course_classes(db, actor, class_id)
    title = originals[0].course.title if originals[0].course else originals[0].name
    if not term.strip():
        raise ClassroomError("Give the new term a name.")
    if any(_same(each.title, title) and _same(each.term, term) for each in classes.courses_of(db, actor)):
        raise ClassroomError("You already have {course} in {term}.", course=title, term=term)
    course = classes.create_course(db, actor, title, term)
    copies = {}
    for original in originals:
        settings = classes.settings_of(original) | {"archived": False, "joining_open": True}
        copy = classes.create_class(db, actor, original.name, original.lang, course_id=course.id, **settings)
        staff = [(each.user, each.role) for each in classes.staff_of(db, actor, original.id)]
        for user, role in [(original.teacher, "teacher"), *staff]:
            if user.active and user.id != actor.id:
                classes.add_staff(db, actor, copy.id, user.id, role if user.is_teacher else "observer")
        original.archived = original.archived or archive
        copies[original.id] = copy
    # A targeted drill answered last term's students, so it stays behind.
    assignments = _with_content(db, Assignment.class_id.in_(copies), Assignment.target.is_(None))
    shift = starts - min((each.opens_at.astimezone().date() for each in assignments), default=starts)
    db.add_all(_copy(each, copies[each.class_id].id, shift) for each in assignments)
    db.flush()
    return list(copies.values())


def copy_assignment(db: Session, actor: User, assignment_id: int, class_id: int) -> Assignment:
    """Set the same work, on the same dates, for another class."""
    target = require_teacher(db, actor, class_id)
    found = _with_content(db, Assignment.id == assignment_id)
    if not found or require_teacher(db, actor, found[0].class_id).lang != target.lang:
        raise ClassroomError("Only an assignment in the same language can be copied to this class.")
    copy = _copy(found[0], class_id, timedelta())
    db.add(copy)
    db.flush()
    return copy


def _same(one: str, other: str) -> bool:
    return lookup_key(one) == lookup_key(other)


def _with_content(db: Session, *conditions: Any) -> list[Assignment]:
    content = (
        selectinload(Assignment.items).undefer(Item.voice),
        selectinload(Assignment.materials).undefer(Material.content),
    )
    return list(db.scalars(select(Assignment).where(*conditions).options(*content).order_by(Assignment.id)))


def _copy(original: Assignment, class_id: int, shift: timedelta) -> Assignment:
    dates = {"opens_at": _moved(original.opens_at, shift), "due_at": original.due_at and _moved(original.due_at, shift)}
    return Assignment(
        **_values(original) | dates,
        class_id=class_id,
        items=[Item(**_values(item)) for item in original.items],
        materials=[Material(**_values(material)) for material in original.materials],
    )


def _moved(moment: datetime, shift: timedelta) -> datetime:
    """The same time on the wall clock, across a change to or from summer time."""
    return (moment.astimezone().replace(tzinfo=None) + shift).astimezone()


def _values(row: Base) -> dict[str, Any]:
    own = (column.name for column in row.__table__.columns if not column.primary_key and not column.foreign_keys)
    return {name: getattr(row, name) for name in own if name != "created_at"}
