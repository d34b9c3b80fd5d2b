from datetime import date, datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import Base, now


class Preferences(Base):
    """A student's own choices. None follows the class's setting, or for the level, the student's scores."""

    __tablename__ = "practice_preferences"

    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    class_id: Mapped[int | None] = mapped_column(ForeignKey("classes.id", ondelete="SET NULL"))
    """The class in view, for a student of several."""
    romanisation: Mapped[str | None] = mapped_column(String(16))
    nine_tone_labels: Mapped[bool | None]
    level: Mapped[int | None]


class Rating(Base):
    """How well a student speaks, in their own view or a partner's. One rater's last word on a day stands."""

    __tablename__ = "practice_ratings"
    __table_args__ = (
        UniqueConstraint("class_id", "student_id", "rater_id", "day"),
        Index(None, "class_id", "created_at"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    """Who was rated."""
    rater_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    """The same as `student_id` in a self-assessment."""
    day: Mapped[date] = mapped_column(default=date.today)
    created_at: Mapped[datetime] = mapped_column(default=now)
    value: Mapped[float]
    """The mean of the marks, from 0 to 100."""
    marks: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """From 1 to 5, for each of `ratings.CRITERIA`."""


class EarRound(Base):
    """One round of telling minimal pairs apart by ear."""

    __tablename__ = "practice_ear_rounds"
    __table_args__ = (UniqueConstraint("student_id", "round_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    round_id: Mapped[str] = mapped_column(String(64))
    """Made with the page, so that a retry counts once."""
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    unit_id: Mapped[str]
    correct: Mapped[int]
    asked: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
