"""A class's students: those whom the teacher lists, and those who join with the code."""

import secrets
from collections.abc import Sequence

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from classroom.accounts import credentials, logins
from classroom.accounts.guessing import Throttle
from classroom.accounts.tables import Role, User
from classroom.classes.permissions import attends, require_teacher
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.db import insert_once
from classroom.errors import ClassroomError, NotAllowedError, NotFoundError
from classroom.fields import clean_name, lookup_key

MAX_JOINERS = 500
"""The code admits nobody once a class is this large."""

_WRONG_CODES = Throttle(free=100, longest_s=60, forget_s=600)
_codes_in_use: dict[str, set[str]] = {}
"""For each class code, the addresses that have given it correctly."""


def students(db: Session, actor: User, class_id: int) -> Sequence[User]:
    require_teacher(db, actor, class_id)
    return _enrolled(db, class_id)


def add_student(db: Session, actor: User, class_id: int, name: str, number: str | None = None) -> User:
    """List a student, who chooses a PIN on first entering."""
    require_teacher(db, actor, class_id)
    return _create(db, class_id, name=clean_name(name), number=number, locale=actor.locale)


def remove_student(db: Session, actor: User, class_id: int, student_id: int) -> None:
    """Take a student off the list. Their work stays until an administrator erases it."""
    require_teacher(db, actor, class_id)
    db.execute(delete(Enrolment).where(Enrolment.class_id == class_id, Enrolment.student_id == student_id))


def require_own_student(db: Session, actor: User, class_id: int, student_id: int) -> User:
    """A student of a class, for its teachers."""
    require_teacher(db, actor, class_id)
    student = db.get(User, student_id)
    if student is None or not attends(db, student, class_id):
        raise NotFoundError("This student is not in the class.")
    return student


def reset_pin(db: Session, actor: User, class_id: int, student_id: int) -> str:
    """Return a one-time PIN to hand to the student. With no PIN at all, any classmate could take the account."""
    student = require_own_student(db, actor, class_id, student_id)
    pin = f"{secrets.randbelow(10**6):06}"
    logins.set_secret(db, student.id, credentials.hash_secret(pin), temporary=True)
    return pin


def class_with_code(db: Session, code: str, address: str) -> SchoolClass:
    code = lookup_key(code).replace("-", "").upper()
    # When one student guesses wildly, the others behind the same address can still use their own class's code.
    familiar = address in _codes_in_use.get(code, ())
    if not familiar:
        _WRONG_CODES.charge(address)
    found = db.scalar(select(SchoolClass).where(SchoolClass.join_code == code, ~SchoolClass.archived))
    if found is None:
        raise NotFoundError("No class has that code. Check it with your teacher.")
    if not familiar:
        _WRONG_CODES.refund(address)
        _codes_in_use.setdefault(code, set()).add(address)
    return found


def find_student(db: Session, school_class: SchoolClass, name: str) -> User | None:
    """The student who goes by this name or number, or None for a newcomer whom the class would admit."""
    key = lookup_key(clean_name(name))
    everyone = _enrolled(db, school_class.id)
    found = [each for each in everyone if key in {lookup_key(each.name), lookup_key(each.number or "")}]
    if len(found) > 1:
        raise ClassroomError("Several students in this class have that name. Enter your student number instead.")
    if not found:
        _require_room(school_class, len(everyone))
    return found[0] if found else None


def enter(db: Session, school_class: SchoolClass, name: str, pin: str, new_pin: str, locale: str) -> User:
    """Identify a student, or admit a newcomer. Whoever has no PIN of their own yet sets `new_pin`."""
    student = find_student(db, school_class, name)
    if student and student.secret_hash:
        # The second of two taps on the form for a new PIN finds that PIN already set.
        logins.check_pin(student, pin or new_pin)
        if student.secret_is_temporary:
            logins.set_secret(db, student.id, credentials.hash_pin(new_pin))
        return student
    secret_hash = credentials.hash_pin(new_pin)
    # Lock the class and look again: a double tap must not make two students of one name.
    db.execute(update(SchoolClass).where(SchoolClass.id == school_class.id).values(id=SchoolClass.id))
    db.expire_all()
    student = find_student(db, school_class, name) or _create(db, school_class.id, name=clean_name(name))
    if student.secret_hash:
        logins.check_pin(student, new_pin)
    else:
        student.secret_hash, student.locale = secret_hash, locale
    return student


def join(db: Session, actor: User, school_class: SchoolClass) -> None:
    """Add a further class to the account of a student who is logged in."""
    if not actor.is_student:
        raise NotAllowedError("Only a student can join a class.")
    if attends(db, actor, school_class.id):
        return
    if find_student(db, school_class, actor.name):
        raise ClassroomError("This class already lists your name. Enter it below to go in under that name.")
    insert_once(db, Enrolment, class_id=school_class.id, student_id=actor.id)


def _require_room(school_class: SchoolClass, size: int) -> None:
    if not school_class.joining_open or size >= MAX_JOINERS:
        raise NotAllowedError("That name is not on this class's list. Check the spelling, or ask your teacher.")


def _enrolled(db: Session, class_id: int) -> Sequence[User]:
    query = select(User).join(Enrolment).where(Enrolment.class_id == class_id)
    return db.scalars(query.order_by(User.name, User.id)).all()


def _create(db: Session, class_id: int, **fields: object) -> User:
    student = User(role=Role.STUDENT, **fields)
    db.add(Enrolment(class_id=class_id, student=student))
    db.flush()
    return student
