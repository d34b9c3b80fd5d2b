from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import NEVER_REUSE_IDS, Base, now


class PastTerms(Base):
    """One imported table of classes that were rated before the school used this product."""

    __tablename__ = "past_terms"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    """Of its rows, so that the same table counts once."""
    framework_id: Mapped[str] = mapped_column(String(48), primary_key=True)
    name: Mapped[str]
    size: Mapped[int]
    examples: Mapped[list[Any]] = mapped_column(deferred=True)


class Training(Base):
    """One run over a framework's expert ratings. The latest is in force."""

    __tablename__ = "trainings"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    framework_id: Mapped[str] = mapped_column(String(48), index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    examples: Mapped[int]
    weights: Mapped[dict[str, Any]]
    """The framework's indicators and weights at the time."""
    winner: Mapped[str | None]
    """The model that beat the fixed weights on held-out teachers, if one did."""
    report: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    """`report.Report`."""


class GradingModel(Base):
    """Kept for good, as past evaluations name it."""

    __tablename__ = "grading_models"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    training_id: Mapped[int] = mapped_column(ForeignKey("trainings.id", ondelete="CASCADE"), index=True)
    method: Mapped[str] = mapped_column(String(16))
    file: Mapped[bytes] = mapped_column(deferred=True)
