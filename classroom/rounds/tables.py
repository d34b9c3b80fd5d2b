from datetime import date, datetime, timedelta

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.classes.tables import SchoolClass
from classroom.db import Base


class Round(Base):
    """An evaluation period. Each starts where the last one ended, so every moment belongs to exactly one."""

    __tablename__ = "rounds"
    __table_args__ = (UniqueConstraint("class_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    number: Mapped[int]
    starts_at: Mapped[datetime]
    ends_at: Mapped[datetime]
    """Exclusive. While the round is open, the time at which it is due to close."""
    closed: Mapped[bool] = mapped_column(default=False, index=True)

    school_class: Mapped[SchoolClass] = relationship()

    @property
    def first_day(self) -> date:
        return self.starts_at.astimezone().date()

    @property
    def last_day(self) -> date:
        return (self.ends_at - timedelta(microseconds=1)).astimezone().date()
