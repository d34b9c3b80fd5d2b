from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.db import NEVER_REUSE_IDS, Base, now

PRETEST = 0
"""The number of the test that comes before the groups are formed. The others count from 1."""


class Experiment(Base):
    __tablename__ = "experiments"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]
    groups: Mapped[list[Any]]
    """Their names. The others are compared with the first."""
    skills: Mapped[list[Any]]
    top_mark: Mapped[float]
    tests: Mapped[int]
    """How many follow the pre-test. It never changes: stopping when the marks look good makes chance look like a gain."""
    every_days: Mapped[int]
    starts_on: Mapped[date]
    grouped_at: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)

    classes: Mapped[list["ExperimentClass"]] = relationship(passive_deletes=True)

    def date_of(self, test: int) -> date:
        return self.starts_on + timedelta(test * self.every_days)


class ExperimentClass(Base):
    """A class whose students take part."""

    __tablename__ = "experiment_classes"

    experiment_id: Mapped[int] = mapped_column(ForeignKey("experiments.id", ondelete="CASCADE"), primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True, index=True)


class Participant(Base):
    """A student's place in a group. It outlasts their leaving the class, so that nobody is dropped for doing badly."""

    __tablename__ = "experiment_participants"

    experiment_id: Mapped[int] = mapped_column(ForeignKey("experiments.id", ondelete="CASCADE"), primary_key=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    group_index: Mapped[int]

    student: Mapped[User] = relationship()


class Mark(Base):
    __tablename__ = "experiment_marks"

    experiment_id: Mapped[int] = mapped_column(ForeignKey("experiments.id", ondelete="CASCADE"), primary_key=True)
    test: Mapped[int] = mapped_column(primary_key=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    skill: Mapped[str] = mapped_column(String(16), primary_key=True)
    value: Mapped[float]
