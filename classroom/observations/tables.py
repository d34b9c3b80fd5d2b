from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.db import NEVER_REUSE_IDS, Base


class Observation(Base):
    """One observer's form, one reflection, or one imported table."""

    __tablename__ = "observations"
    __table_args__ = (Index(None, "class_id", "created_at"), UniqueConstraint("author_id", "form_id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    author_id: Mapped[int] = mapped_column(ForeignKey("users.id"))
    form_id: Mapped[str] = mapped_column(String(64))
    """Made when the form is shown, so that sending it twice counts once."""
    source: Mapped[str] = mapped_column(String(16))
    created_at: Mapped[datetime]
    points: Mapped[dict[str, Any]]
    """`indicator -> values from 0 to 100`: one from a form, many from a table."""
    head_up: Mapped[float | None]
    """The percentage of heads that were up, over all of the lesson's counts."""
    notes: Mapped[str] = mapped_column(default="")

    author: Mapped[User] = relationship(lazy="joined")


class ExpertRating(Base):
    """An observer's overall score for a class and round: what the models learn to predict."""

    __tablename__ = "expert_ratings"

    round_id: Mapped[int] = mapped_column(ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True)
    rater_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    overall: Mapped[float]
    abilities: Mapped[dict[str, Any]]
