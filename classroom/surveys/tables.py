"""No table here holds a student's id, an answer's time or one student's set of answers."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.db import NEVER_REUSE_IDS, Base
from classroom.rounds.tables import Round


class Survey(Base):
    """The questionnaire of one round. There is no second one, whose results could be subtracted from the first."""

    __tablename__ = "surveys"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    round_id: Mapped[int] = mapped_column(ForeignKey("rounds.id", ondelete="CASCADE"), unique=True)
    statements: Mapped[dict[str, Any]]
    """By indicator, as they were worded when it opened."""
    key_name: Mapped[str] = mapped_column(String(32))
    opened_at: Mapped[datetime]
    closed: Mapped[bool] = mapped_column(default=False, index=True)
    respondents: Mapped[int] = mapped_column(default=0)

    round: Mapped[Round] = relationship(lazy="joined")


class Tally(Base):
    """How many chose one step for one statement. All rows exist from the start, so their order tells nothing."""

    __tablename__ = "survey_tallies"

    survey_id: Mapped[int] = mapped_column(ForeignKey("surveys.id", ondelete="CASCADE"), primary_key=True)
    indicator: Mapped[str] = mapped_column(String(48), primary_key=True)
    step: Mapped[int] = mapped_column(primary_key=True)
    chosen: Mapped[int] = mapped_column(default=0)


class Receipt(Base):
    """Shows that somebody has answered, but not who: see `receipts`. Deleted when the questionnaire closes."""

    __tablename__ = "survey_receipts"
    __table_args__ = ({"sqlite_with_rowid": False},)

    survey_id: Mapped[int] = mapped_column(ForeignKey("surveys.id", ondelete="CASCADE"), primary_key=True)
    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
