"""Courses, classes and their staff."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import delete, or_, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.classes import permissions
from classroom.classes.tables import ClassStaff, Course, SchoolClass
from classroom.errors import ClassroomError, NotFoundError
from classroom.fields import clean_name
from classroom.rounds import service as rounds
from speech.languages import LANGUAGES

# Without the characters that look alike on a projector: 0 O, 1 I L, 2 Z, 5 S, 8 B.
_CODE_CHARACTERS = "ACDEFGHJKMNPQRTUVWXY34679"
_CODE_LENGTH = 8
_Cut = Annotated[float, Field(gt=0, lt=100)]


class ClassSettings(BaseModel):
    """What a teacher can choose for a class. `SchoolClass` explains the fields."""

    model_config = ConfigDict(extra="forbid", from_attributes=True)

    framework_id: str | None = None
    grading_model: str = "auto"
    joining_open: bool = True
    tolerate_mergers: bool = True
    romanisation: Literal["jyutping", "yale"] = "jyutping"
    nine_tone_labels: bool = False
    round_days: int = Field(14, ge=1, le=366)
    grade_cuts: Annotated[list[_Cut], Field(min_length=3, max_length=3)] | None = None
    archived: bool = False


def classes_of(db: Session, actor: User, *, archived: bool = False) -> Sequence[SchoolClass]:
    """The classes that someone teaches, observes or attends. `archived` adds those of past terms."""
    mine = or_(permissions.taught_by(actor), permissions.observed_by(actor), permissions.attended_by(actor))
    query = select(SchoolClass).where(mine).order_by(SchoolClass.archived, SchoolClass.name, SchoolClass.id)
    return db.scalars(query if archived else query.where(~SchoolClass.archived)).all()


def courses_of(db: Session, actor: User) -> Sequence[Course]:
    mine = or_(Course.teacher_id == actor.id, Course.classes.any(permissions.taught_by(actor)))
    return db.scalars(select(Course).where(mine).order_by(Course.id.desc())).all()


def create_course(db: Session, actor: User, title: str, term: str = "") -> Course:
    permissions.require_teaching_role(actor)
    course = Course(title=clean_name(title), term=clean_name(term) if term.strip() else "", teacher_id=actor.id)
    db.add(course)
    db.flush()
    return course


def create_class(
    db: Session, actor: User, name: str, lang: str, *, course_id: int | None = None, **settings: object
) -> SchoolClass:
    """`settings` are fields of `ClassSettings`."""
    permissions.require_teaching_role(actor)
    if lang not in LANGUAGES:
        raise ClassroomError("That language cannot be taught here.")
    if course_id is not None and course_id not in {course.id for course in courses_of(db, actor)}:
        raise NotFoundError("This course does not exist, or is not one of yours.")
    school_class = SchoolClass(
        name=clean_name(name),
        lang=lang,
        course_id=course_id,
        teacher_id=actor.id,
        join_code=_unused_code(db),
        **_checked(settings),
    )
    db.add(school_class)
    db.flush()
    rounds.open_round(db, school_class)
    return school_class


def settings_of(school_class: SchoolClass) -> dict[str, object]:
    return ClassSettings.model_validate(school_class).model_dump()


def update_class(
    db: Session, actor: User, class_id: int, *, name: str | None = None, **settings: object
) -> SchoolClass:
    school_class = permissions.require_teacher(db, actor, class_id)
    changes = _checked(settings_of(school_class) | settings) | ({} if name is None else {"name": clean_name(name)})
    for field, value in changes.items():
        setattr(school_class, field, value)
    return school_class


def renew_join_code(db: Session, actor: User, class_id: int) -> str:
    """Replace a code that has got out. Students who are logged in stay so."""
    school_class = permissions.require_teacher(db, actor, class_id)
    school_class.join_code = _unused_code(db)
    return school_class.join_code


def staff_of(db: Session, actor: User, class_id: int) -> Sequence[ClassStaff]:
    """The co-teachers and observers."""
    permissions.require_staff(db, actor, class_id)
    return db.scalars(select(ClassStaff).where(ClassStaff.class_id == class_id).order_by(ClassStaff.user_id)).all()


def add_staff(db: Session, actor: User, class_id: int, user_id: int, role: str) -> None:
    """Make a colleague a co-teacher (`teacher`) or an `observer`, or change which of the two they are."""
    school_class = permissions.require_teacher(db, actor, class_id)
    user = db.get(User, user_id)
    if user is None or user.is_student or not user.active:
        raise NotFoundError("There is no such member of staff.")
    if user.id == school_class.teacher_id:
        raise ClassroomError("{name} is this class's own teacher.", name=user.name)
    if role != Role.OBSERVER and not (role == Role.TEACHER and user.is_teacher):
        raise ClassroomError("{name} can only observe.", name=user.name)
    db.merge(ClassStaff(class_id=class_id, user_id=user_id, role=role))
    db.flush()


def remove_staff(db: Session, actor: User, class_id: int, user_id: int) -> None:
    permissions.require_teacher(db, actor, class_id)
    db.execute(delete(ClassStaff).where(ClassStaff.class_id == class_id, ClassStaff.user_id == user_id))


def without_teacher(db: Session, actor: User) -> Sequence[SchoolClass]:
    """The classes whose teacher has been disabled or no longer teaches."""
    permissions.require_administrator(actor)
    gone = or_(~User.active, User.role == Role.OBSERVER)
    return db.scalars(select(SchoolClass).join(SchoolClass.teacher).where(gone).order_by(SchoolClass.name)).all()


def hand_over(db: Session, actor: User, class_id: int, teacher_id: int) -> None:
    """Give a class that has lost its teacher to another."""
    school_class = next((each for each in without_teacher(db, actor) if each.id == class_id), None)
    if school_class is None:
        raise NotFoundError("This class does not exist, or is not one of yours.")
    teacher = db.get(User, teacher_id)
    if teacher is None or not (teacher.is_teacher and teacher.active):
        raise NotFoundError("There is no such member of staff.")
    db.execute(delete(ClassStaff).where(ClassStaff.class_id == class_id, ClassStaff.user_id == teacher_id))
    school_class.teacher = teacher


def _checked(settings: dict[str, object]) -> dict[str, object]:
    try:
        checked = ClassSettings.model_validate(settings)
    except ValidationError as error:
        first = error.errors()[0]
        raise ClassroomError("{field}: {reason}.", field=first["loc"][0], reason=first["msg"]) from error
    if checked.grade_cuts and checked.grade_cuts != sorted(set(checked.grade_cuts)):
        raise ClassroomError("Each grade must start above the one before it.")
    return checked.model_dump()


def _unused_code(db: Session) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))
        if db.scalar(select(SchoolClass.id).where(SchoolClass.join_code == code)) is None:
            return code
