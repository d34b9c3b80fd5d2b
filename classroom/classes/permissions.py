"""Who may do what in a class. Being an administrator opens no colleague's class."""

from sqlalchemy import ColumnElement, exists, false, or_, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import Role, User
from classroom.classes.tables import ClassStaff, Enrolment, SchoolClass
from classroom.errors import NotAllowedError, NotFoundError

Condition = ColumnElement[bool]


def taught_by(user: User) -> Condition:
    """A filter on `SchoolClass`: the user is its teacher or a co-teacher."""
    return or_(SchoolClass.teacher_id == user.id, _on_staff(user, Role.TEACHER)) if user.is_teacher else false()


def observed_by(user: User) -> Condition:
    return _on_staff(user, Role.OBSERVER)


def attended_by(user: User) -> Condition:
    enrolled = exists().where(Enrolment.class_id == SchoolClass.id, Enrolment.student_id == user.id)
    return enrolled.correlate(SchoolClass)


def _on_staff(user: User, role: Role) -> Condition:
    member = exists().where(
        ClassStaff.class_id == SchoolClass.id, ClassStaff.user_id == user.id, ClassStaff.role == role
    )
    return member.correlate(SchoolClass)


def teaches(db: Session, user: User, class_id: int) -> bool:
    return _find(db, class_id, taught_by(user)) is not None


def observes(db: Session, user: User, class_id: int) -> bool:
    return _find(db, class_id, observed_by(user)) is not None


def attends(db: Session, user: User, class_id: int) -> bool:
    return _find(db, class_id, attended_by(user)) is not None


def require_teacher(db: Session, actor: User, class_id: int) -> SchoolClass:
    """The class, for its teacher or a co-teacher."""
    return _require(db, class_id, taught_by(actor))


def require_staff(db: Session, actor: User, class_id: int) -> SchoolClass:
    """The class, for its teachers and observers."""
    return _require(db, class_id, or_(taught_by(actor), observed_by(actor)))


def require_student(db: Session, actor: User, class_id: int) -> SchoolClass:
    """The class, for a student who is enrolled in it."""
    return _require(db, class_id, attended_by(actor))


def require_member(db: Session, actor: User, class_id: int) -> SchoolClass:
    """The class, for its students and teachers."""
    return _require(db, class_id, or_(taught_by(actor), attended_by(actor)))


def require_administrator(actor: User) -> None:
    if not actor.is_administrator:
        raise NotAllowedError("Only an administrator can do this.")


def require_teaching_role(actor: User) -> None:
    """For what belongs to no class yet, such as creating one."""
    if not actor.is_teacher:
        raise NotAllowedError("Only a teacher can do this.")


def _find(db: Session, class_id: int, condition: Condition) -> SchoolClass | None:
    return db.scalar(select(SchoolClass).where(SchoolClass.id == class_id, condition))


def _require(db: Session, class_id: int, condition: Condition) -> SchoolClass:
    found = _find(db, class_id, condition)
    if found is None:
        # The same answer as for a class that does not exist, so that nobody can list other people's classes.
        raise NotFoundError("This class does not exist, or is not one of yours.")
    return found
