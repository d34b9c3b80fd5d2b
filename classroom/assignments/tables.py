from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.db import NEVER_REUSE_IDS, Base, now


class Kind(StrEnum):
    DRILLS = "drills"
    SCENE = "scene"
    WRITTEN = "written"


class Stage(StrEnum):
    BEFORE = "before"
    IN = "in"
    AFTER = "after"


class Counts(StrEnum):
    """Which of a student's attempts at an item gives the mark."""

    BEST = "best"
    LATEST = "latest"
    FIRST = "first"


KIND_LABELS: dict[str, str] = {Kind.DRILLS: "Speaking drills", Kind.SCENE: "Role play", Kind.WRITTEN: "Written task"}
STAGE_LABELS: dict[str, str] = {Stage.BEFORE: "Before class", Stage.IN: "In class", Stage.AFTER: "After class"}
COUNTS_LABELS: dict[str, str] = {
    Counts.BEST: "The best attempt counts",
    Counts.LATEST: "The latest attempt counts",
    Counts.FIRST: "The first attempt counts",
}


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    title: Mapped[str]
    instructions: Mapped[str] = mapped_column(default="")
    kind: Mapped[str] = mapped_column(String(16), default=Kind.DRILLS)
    stage: Mapped[str] = mapped_column(String(8), default=Stage.AFTER)
    opens_at: Mapped[datetime] = mapped_column(default=now)
    """Students see it from then on."""
    due_at: Mapped[datetime | None]
    counts: Mapped[str] = mapped_column(String(8), default=Counts.BEST)
    weight: Mapped[float] = mapped_column(default=1.0)
    """In the gradebook. Zero makes it practice only."""
    scene_id: Mapped[str | None]
    rubric: Mapped[list[Any]] = mapped_column(default=list)
    """A written task's criteria, each `{"name": ..., "points": ...}`."""
    target: Mapped[str | None]
    """The key of the weak sound for which it was made, if any."""
    created_at: Mapped[datetime] = mapped_column(default=now)

    items: Mapped[list["Item"]] = relationship(
        back_populates="assignment", order_by="Item.position", cascade="all, delete-orphan", passive_deletes=True
    )
    materials: Mapped[list["Material"]] = relationship(
        order_by="Material.id", cascade="all, delete-orphan", passive_deletes=True
    )


class Item(Base):
    """One thing to say."""

    __tablename__ = "assignment_items"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"), index=True)
    position: Mapped[int] = mapped_column(default=0)
    text: Mapped[str]
    reading: Mapped[str | None]
    """Overrides the dictionary's."""
    drill: Mapped[str] = mapped_column(String(32), default="repeat")
    """The kind of drill."""
    meaning: Mapped[str] = mapped_column(default="")
    details: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Whatever else this kind of drill needs, such as the question to answer."""
    voice_s: Mapped[float | None]
    """The length of `voice`. None where the teacher has made no recording."""
    voice: Mapped[bytes | None] = mapped_column(deferred=True)
    """The teacher's own model recording, as WAV."""

    assignment: Mapped[Assignment] = relationship(back_populates="items")

    @property
    def voice_url(self) -> str | None:
        return f"/assignments/items/{self.id}/voice" if self.voice_s else None


class Material(Base):
    """A file that goes with an assignment."""

    __tablename__ = "assignment_materials"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    content: Mapped[bytes] = mapped_column(deferred=True)

    @property
    def url(self) -> str:
        return f"/assignments/materials/{self.id}"


class Writing(Base):
    """A student's answer to a written task."""

    __tablename__ = "writings"
    __table_args__ = (UniqueConstraint("assignment_id", "student_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[int] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    submitted_at: Mapped[datetime] = mapped_column(default=now)
    points: Mapped[list[Any] | None]
    """One number for each criterion of the rubric. None until it is marked."""
    score: Mapped[float | None]
    comment: Mapped[str] = mapped_column(default="")
    text: Mapped[str]

    assignment: Mapped[Assignment] = relationship()
    student: Mapped[User] = relationship()


class Question(Base):
    """What a student would like explained in class. Only the student and the teachers see it."""

    __tablename__ = "student_questions"

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id", ondelete="SET NULL"))
    text: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    answer: Mapped[str] = mapped_column(default="")
    answered_at: Mapped[datetime | None]
    """Set with an empty answer, it was dealt with in class."""

    student: Mapped[User] = relationship()
    assignment: Mapped[Assignment | None] = relationship()
