from typing import Any

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import Base


class FrozenEvaluation(Base):
    """Written once, when its round closes. It holds class averages only, so erasing a student need not touch it."""

    __tablename__ = "evaluations"

    round_id: Mapped[int] = mapped_column(ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True)
    framework_id: Mapped[str] = mapped_column(String(48), index=True)
    score: Mapped[float | None]
    record: Mapped[dict[str, Any]]
    """`records.Evaluation`."""
