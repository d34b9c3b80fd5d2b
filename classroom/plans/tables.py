from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.assignments.tables import Assignment
from classroom.classes.tables import SchoolClass
from classroom.db import NEVER_REUSE_IDS, Base


class Stage(StrEnum):
    PLAN = "plan"
    """The starting point is being measured."""
    DO = "do"
    CHECK = "check"
    """The same thing is being measured again."""
    ACT = "act"
    """The verdict is in, and awaits the teacher's decision."""
    DONE = "done"


class Decision(StrEnum):
    ADOPT = "adopt"
    ADJUST = "adjust"
    DROP = "drop"


class Plan(Base):
    __tablename__ = "plans"
    __table_args__ = (UniqueConstraint("class_id", "running_for"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    previous_id: Mapped[int | None] = mapped_column(ForeignKey("plans.id", ondelete="SET NULL"))
    """The plan whose decision opened this one."""
    indicator_id: Mapped[str] = mapped_column(String(48))
    running_for: Mapped[str | None] = mapped_column(String(48))
    """The indicator until the plan is done. Two plans for one indicator at a time could not be told apart."""
    name: Mapped[dict[str, Any]]
    source: Mapped[str] = mapped_column(String(32))
    """Where before and after are measured. It is fixed beforehand, so that nobody can pick the kindest."""
    target: Mapped[float]
    """The gain that is aimed for, in points over the starting point."""
    action: Mapped[str]
    locale: Mapped[str] = mapped_column(String(8))
    """Of its assignments' titles."""
    work: Mapped[dict[str, Any]]
    """`work.Work`."""
    due_round: Mapped[int]
    extended: Mapped[bool] = mapped_column(default=False)
    stage: Mapped[str] = mapped_column(String(8), default=Stage.PLAN)
    created_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    result: Mapped[dict[str, Any] | None]
    """`measuring.Result`, written once."""
    decision: Mapped[str | None] = mapped_column(String(8))
    note: Mapped[str] = mapped_column(default="")

    school_class: Mapped[SchoolClass] = relationship()
    assignments: Mapped[list["PlanAssignment"]] = relationship(lazy="selectin", cascade="all, delete-orphan")

    def assignment_ids(self, stage: Stage) -> list[int]:
        return [each.assignment_id for each in self.assignments if each.stage == stage]


class PlanAssignment(Base):
    __tablename__ = "plan_assignments"

    plan_id: Mapped[int] = mapped_column(ForeignKey("plans.id", ondelete="CASCADE"), primary_key=True)
    assignment_id: Mapped[int] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    stage: Mapped[str] = mapped_column(String(8))

    assignment: Mapped[Assignment] = relationship()
