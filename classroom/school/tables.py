from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import Base

DEFAULT_RECORDING_DAYS = 365


class School(Base):
    """The choices that are made in the dashboard. The table has at most one row."""

    __tablename__ = "school"

    id: Mapped[int] = mapped_column(primary_key=True)
    recording_days: Mapped[int] = mapped_column(default=DEFAULT_RECORDING_DAYS)
    lan: Mapped[bool] = mapped_column(default=False)
    """A teacher has let phones in, which holds across restarts."""
    backed_up_at: Mapped[datetime | None]
