from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import Base, now


class JobState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Job(Base):
    """The latest request under one key."""

    __tablename__ = "jobs"

    key: Mapped[str] = mapped_column(primary_key=True)
    function: Mapped[str]
    """`module:name`."""
    arguments: Mapped[dict[str, Any]]
    state: Mapped[str] = mapped_column(String(8), default=JobState.QUEUED)
    error: Mapped[str | None]
    queued_at: Mapped[datetime] = mapped_column(default=now)
