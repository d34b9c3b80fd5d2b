from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import NEVER_REUSE_IDS, Base, now


class Lesson(Base):
    __tablename__ = "lessons"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), index=True)
    title: Mapped[str]
    taught_at: Mapped[datetime]
    """Decides the round that it counts in."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    recording: Mapped[str | None] = mapped_column(String(64))
    """A file in the lessons folder. None once it has expired."""
    sample: Mapped[str | None] = mapped_column(String(64))
    """A file of the teacher's voice alone."""
    sample_span_s: Mapped[list[Any] | None]
    """Or else the start and end of a stretch of the recording in which only she speaks."""
    analysis: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    indicators: Mapped[dict[str, Any] | None]
    """The analysis's own, copied here so that a round is evaluated without reading the timelines."""
