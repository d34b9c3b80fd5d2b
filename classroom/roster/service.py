"""Putting a list of students into a class: all of them, or none."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.attempts.tables import Attempt
from classroom.classes import enrolment
from classroom.classes.permissions import taught_by
from classroom.classes.tables import Enrolment, SchoolClass
from classroom.errors import ClassroomError
from classroom.fields import clean_name, lookup_key
from classroom.roster.listing import Entry

MAX_NUMBER = 40
SCHOOL_WIDE_NUMBER = 5
"""A shorter number may be a seat in a class, which a namesake in another class can share."""


class Action(Enum):
    ADD = "Will be added"
    REUSE = "Already has an account, and keeps it"
    NUMBER = "Already in the class: gets this number"
    IN_CLASS = "Skipped: already in the class"
    REPEATED = "Skipped: listed twice"
    PROBLEM = "Problem"


@dataclass(frozen=True)
class Step:
    """What importing would do with one row."""

    entry: Entry
    action: Action
    student: User | None = None
    problem: ClassroomError | None = None

    @property
    def changes(self) -> bool:
        return self.action in (Action.ADD, Action.REUSE, Action.NUMBER)


@dataclass
class _Seat:
    """Someone who is in the class, or will be by an earlier row."""

    name: str
    number: str
    student: User | None = None


class _Register:
    """The class as it grows, row by row."""

    def __init__(self, students: Sequence[User]) -> None:
        self.by_name: dict[str, list[_Seat]] = defaultdict(list)
        self.by_number: dict[str, _Seat] = {}
        for student in students:
            self._seat(_Seat(student.name, student.number or "", student))

    def place(self, entry: Entry) -> Step:
        namesakes = self.by_name[lookup_key(entry.name)]
        holder = self.by_number.get(lookup_key(entry.number))
        if holder and holder not in namesakes:
            raise ClassroomError("The number {number} belongs to {name}.", number=entry.number, name=holder.name)
        if same := holder or (namesakes[0] if namesakes and not entry.number else None):
            return Step(entry, Action.IN_CLASS if same.student else Action.REPEATED)
        if unnumbered := next((seat for seat in namesakes if not seat.number), None):
            if unnumbered.student is None:
                raise ClassroomError("{name} is listed both with and without a number.", name=entry.name)
            unnumbered.number = entry.number
            self.by_number[lookup_key(entry.number)] = unnumbered
            return Step(entry, Action.NUMBER, unnumbered.student)
        self._seat(_Seat(entry.name, entry.number))
        return Step(entry, Action.ADD)

    def _seat(self, seat: _Seat) -> None:
        self.by_name[lookup_key(seat.name)].append(seat)
        if seat.number:
            self.by_number[lookup_key(seat.number)] = seat


def preview(db: Session, actor: User, class_id: int, entries: Sequence[Entry]) -> list[Step]:
    register = _Register(enrolment.students(db, actor, class_id))
    accounts = _known_accounts(db, actor, class_id)
    steps = []
    for entry in entries:
        if not entry.name and not entry.number:
            continue
        try:
            step = register.place(Entry(entry.line, clean_name(entry.name), _clean_number(entry.number)))
        except ClassroomError as problem:
            step = Step(entry, Action.PROBLEM, problem=problem)
        account = accounts.get((lookup_key(entry.name), lookup_key(entry.number)))
        steps.append(Step(step.entry, Action.REUSE, account) if account and step.action is Action.ADD else step)
    return steps


def import_students(db: Session, actor: User, class_id: int, entries: Sequence[Entry]) -> None:
    """Carry out the preview. One row with a problem stops them all."""
    steps = preview(db, actor, class_id, entries)
    if wrong := [step.entry.line for step in steps if step.problem]:
        raise ClassroomError("Nobody was added, because line {line} has a problem. Correct it first.", line=wrong[0])
    for step in steps:
        name, number = step.entry.name, step.entry.number or None
        if step.action is Action.NUMBER and step.student:
            step.student.number = number
        elif step.changes:
            student = step.student or User(role=Role.STUDENT, name=name, number=number, locale=actor.locale)
            db.add(Enrolment(class_id=class_id, student=student))
    db.flush()


def rename(db: Session, actor: User, class_id: int, student_id: int, name: str, number: str) -> None:
    """Correct a student's name or number, which must still tell them from their classmates."""
    student = enrolment.require_own_student(db, actor, class_id, student_id)
    entry = Entry(0, clean_name(name), _clean_number(number))
    others = [each for each in enrolment.students(db, actor, class_id) if each.id != student_id]
    if _Register(others).place(entry).action is not Action.ADD:
        raise ClassroomError("Another student is called {name}. Give each of them a number.", name=entry.name)
    student.name, student.number = entry.name, entry.number or None


def _clean_number(text: str) -> str:
    number = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", number, re.IGNORECASE):
        raise ClassroomError(
            "The spreadsheet has shortened this number to {number}. Format the column as text and save it again.",
            number=number,
        )
    if len(number) > MAX_NUMBER or not number.isprintable():
        raise ClassroomError("A student number has at most {most} characters, on one line.", most=MAX_NUMBER)
    return number


def _known_accounts(db: Session, actor: User, class_id: int) -> dict[tuple[str, str], User]:
    """By name and number: students who once practised in this class, and those of the actor's other classes."""
    once_here = User.id.in_(select(Attempt.student_id).where(Attempt.class_id == class_id))
    elsewhere = User.id.in_(select(Enrolment.student_id).join(SchoolClass).where(taught_by(actor)))
    query = select(User, once_here).where(User.role == Role.STUDENT, or_(once_here, elsewhere)).order_by(once_here)
    return {
        (lookup_key(student.name), lookup_key(student.number or "")): student
        for student, returning in db.execute(query)
        if returning or len(student.number or "") >= SCHOOL_WIDE_NUMBER
    }
