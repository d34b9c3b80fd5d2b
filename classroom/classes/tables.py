from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.db import NEVER_REUSE_IDS, Base, now


class Course(Base):
    """Classes that are taught alike in one term."""

    __tablename__ = "courses"

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]
    term: Mapped[str] = mapped_column(default="")
    teacher_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)

    classes: Mapped[list["SchoolClass"]] = relationship(back_populates="course", order_by="SchoolClass.id")


class SchoolClass(Base):
    __tablename__ = "classes"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int | None] = mapped_column(ForeignKey("courses.id", ondelete="SET NULL"), index=True)
    teacher_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    """Who answers for the class. Co-teachers and observers are in `ClassStaff`."""
    name: Mapped[str]
    lang: Mapped[str] = mapped_column(String(8))
    framework_id: Mapped[str | None]
    """None takes the language's default framework."""
    grading_model: Mapped[str] = mapped_column(default="auto")
    join_code: Mapped[str] = mapped_column(String(16), unique=True)
    joining_open: Mapped[bool] = mapped_column(default=True)
    """Whether the code admits students who are not yet on the list."""
    tolerate_mergers: Mapped[bool] = mapped_column(default=True)
    romanisation: Mapped[str] = mapped_column(String(16), default="jyutping")
    nine_tone_labels: Mapped[bool] = mapped_column(default=False)
    round_days: Mapped[int] = mapped_column(default=14)
    grade_cuts: Mapped[list[Any] | None]
    """The lowest scores of the three upper grades, ascending. None takes the default cuts."""
    archived: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=now)

    course: Mapped[Course | None] = relationship(back_populates="classes", lazy="joined")
    teacher: Mapped[User] = relationship()


class ClassStaff(Base):
    """A co-teacher or an observer of a class. A teacher may be an observer in a colleague's class."""

    __tablename__ = "class_staff"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    role: Mapped[str] = mapped_column(String(16))

    user: Mapped[User] = relationship(lazy="joined")


class Enrolment(Base):
    __tablename__ = "enrolments"

    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)

    student: Mapped[User] = relationship()
