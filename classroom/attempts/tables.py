from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, ForeignKey, Index, String, UniqueConstraint, func, text
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.classes.tables import SchoolClass
from classroom.db import NEVER_REUSE_IDS, Base, now

SCORE_NAMES = ("overall", "accuracy", "fluency", "prosody", "completeness", "tone")
_SCORED = ("created_at", "status", "overall", "corrected_score")
_HAS_RECORDING = text("recording IS NOT NULL")


class State(StrEnum):
    QUEUED = "queued"
    DONE = "done"
    """It was judged. `status` says whether that gave scores, or a reason why there are none."""
    FAILED = "failed"
    """The scorer broke on it."""


class Attempt(Base):
    """One recording by one speaker, with its result. The rows in the state `queued` are the scoring queue."""

    __tablename__ = "attempts"
    __table_args__ = (
        UniqueConstraint("student_id", "upload_id"),
        Index(None, "class_id", "created_at"),
        Index(None, "student_id", "created_at"),
        # These two hold all that the teachers' totals read, which spares a visit to each row and its long result.
        Index("ix_attempts_marks", "assignment_id", "student_id", "item_id", *_SCORED),
        Index("ix_attempts_practice", "class_id", "student_id", *_SCORED, "fluency", "scorer", "kind"),
        Index(None, "state"),
        Index(None, "created_at", sqlite_where=_HAS_RECORDING, postgresql_where=_HAS_RECORDING),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    upload_id: Mapped[str] = mapped_column(String(64))
    """Chosen by the browser, so that a retried upload counts once."""
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    """The speaker: a teacher, for her own read-aloud."""
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id", ondelete="SET NULL"))
    item_id: Mapped[int | None] = mapped_column(ForeignKey("assignment_items.id", ondelete="SET NULL"), index=True)
    kind: Mapped[str] = mapped_column(String(32), default="drill")
    """The activity, which decides how the recording is judged: see `attempts.judging`."""
    item_key: Mapped[str] = mapped_column(default="")
    """Attempts with the same key answer the same item, and can be compared."""
    lang: Mapped[str] = mapped_column(String(8))
    created_at: Mapped[datetime] = mapped_column(default=now)
    recording: Mapped[str | None]
    """The file's path inside the recordings folder. None once it has expired."""

    state: Mapped[str] = mapped_column(String(8), default=State.QUEUED)
    crashes: Mapped[int] = mapped_column(default=0)
    """How many workers died while they held it."""
    status: Mapped[str | None] = mapped_column(String(16))
    scored_at: Mapped[datetime | None]
    scorer: Mapped[str | None]
    duration_s: Mapped[float | None]
    overall: Mapped[float | None]
    accuracy: Mapped[float | None]
    fluency: Mapped[float | None]
    prosody: Mapped[float | None]
    completeness: Mapped[float | None]
    tone: Mapped[float | None]

    corrected_score: Mapped[float | None]
    comment: Mapped[str | None]
    reviewed_at: Mapped[datetime | None]

    # The long columns come last, so that SQLite reads a class's scores without passing over them.
    text: Mapped[str] = mapped_column(default="")
    reading: Mapped[str | None]
    context: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """What the attempt's kind needs in order to judge it."""
    outcome: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """What the kind found besides the result, such as the line that was recognised."""
    result: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    """`speech.result.Result.to_dict()`."""

    student: Mapped[User] = relationship()
    school_class: Mapped[SchoolClass] = relationship()

    @hybrid_property
    def score(self) -> float | None:
        """The score that counts: the teacher's correction, if she made one."""
        return self.overall if self.corrected_score is None else self.corrected_score

    @score.inplace.expression
    @classmethod
    def _score_in_sql(cls) -> ColumnElement[float | None]:
        return func.coalesce(cls.corrected_score, cls.overall)


class Voice(Base):
    """What is known so far of one speaker's pitch range."""

    __tablename__ = "voices"

    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    pitch_range: Mapped[dict[str, Any]]
