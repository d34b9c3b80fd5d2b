from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.accounts.tables import User
from classroom.attempts.tables import Attempt
from classroom.classes.tables import SchoolClass
from classroom.db import NEVER_REUSE_IDS, Base, now


class Help(StrEnum):
    """How much a student is shown, the most first."""

    READ = "read"
    HINTS = "hints"
    NONE = "none"


class Side(StrEnum):
    GUEST = "guest"
    PARTNER = "partner"
    """Says the partner's lines in place of the computer: in the tea house, the waiter."""


class Verdict(StrEnum):
    UNDERSTOOD = "understood"
    UNCLEAR = "unclear"
    LATE = "late"
    """The conversation had moved on."""
    SKIPPED = "skipped"
    """The student was stuck, and took an example unspoken."""


class SceneFile(Base):
    """Each version of a scene that was uploaded or played, so that an edit never changes a conversation under way."""

    __tablename__ = "scene_files"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    source: Mapped[bytes]


class OwnScene(Base):
    """A scene that a teacher added. Every class that she teaches in its language can play it."""

    __tablename__ = "own_scenes"

    scene_id: Mapped[str] = mapped_column(primary_key=True)
    """The teacher's id, a full stop and the file's id, so that colleagues' scenes never collide."""
    teacher_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    lang: Mapped[str] = mapped_column(String(8))
    digest: Mapped[str] = mapped_column(ForeignKey("scene_files.digest"))


class Conversation(Base):
    """One run through a scene, by one student or by a table of them."""

    __tablename__ = "conversations"
    __table_args__ = (Index(None, "class_id", "updated_at"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    owner_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    """The one who plays alone. A table belongs to nobody."""
    table_number: Mapped[int | None]
    scene_id: Mapped[str]
    digest: Mapped[str] = mapped_column(ForeignKey("scene_files.digest"))
    step: Mapped[int] = mapped_column(default=0)
    """How many answers have been taken."""
    turn_since: Mapped[int] = mapped_column(default=0)
    """The step at which the scene's present turn began."""
    version: Mapped[int] = mapped_column(default=0)
    """Rises with every change that a page should show."""
    updated_at: Mapped[datetime] = mapped_column(default=now)
    finished_at: Mapped[datetime | None]
    state: Mapped[dict[str, Any]]
    """`speech.dialogue.play.State`."""
    pending: Mapped[dict[str, Any] | None]
    """While the student who plays the partner has yet to reply: the state from before, which the guests still see."""

    school_class: Mapped[SchoolClass] = relationship()
    plays: Mapped[list["Play"]] = relationship(back_populates="conversation", order_by="Play.id", passive_deletes=True)


class Play(Base):
    """One student's part in a conversation, with its language-expression score."""

    __tablename__ = "plays"
    __table_args__ = (
        UniqueConstraint("conversation_id", "student_id"),
        Index(None, "class_id", "spoke_at"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    conversation_id: Mapped[int] = mapped_column(ForeignKey("conversations.id", ondelete="CASCADE"))
    student_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    class_id: Mapped[int] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignments.id", ondelete="SET NULL"), index=True)
    scene_id: Mapped[str]
    side: Mapped[str] = mapped_column(String(8), default=Side.GUEST)
    present: Mapped[bool] = mapped_column(default=True)
    help: Mapped[str] = mapped_column(String(8))
    help_seen: Mapped[str] = mapped_column(String(8))
    """The most help shown since the last answer was taken, so that a quick look counts."""
    spoke_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    """Set for those who had their say in a conversation that reached its end."""
    answers: Mapped[int] = mapped_column(default=0)
    expression: Mapped[float | None]
    """None until there are enough answers to judge, and for the partner, who only reads."""
    scorer: Mapped[str | None]
    make_up: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """`make_up.MakeUp`."""

    conversation: Mapped[Conversation] = relationship(back_populates="plays")
    student: Mapped[User] = relationship()
    turns: Mapped[list["Turn"]] = relationship(back_populates="play", order_by="Turn.id", passive_deletes=True)


class Turn(Base):
    """One thing that a student said in a conversation, and the reply."""

    __tablename__ = "scene_turns"

    id: Mapped[int] = mapped_column(primary_key=True)
    play_id: Mapped[int] = mapped_column(ForeignKey("plays.id", ondelete="CASCADE"), index=True)
    attempt_id: Mapped[int | None] = mapped_column(ForeignKey("attempts.id", ondelete="SET NULL"), unique=True)
    step: Mapped[int]
    verdict: Mapped[str] = mapped_column(String(12))
    status: Mapped[str | None] = mapped_column(String(16))
    """The score result's."""
    help: Mapped[str] = mapped_column(String(8))
    response_s: Mapped[float | None]
    fluency: Mapped[float | None]
    scorer: Mapped[str | None]
    goal: Mapped[str | None]
    pattern: Mapped[str | None]
    """Which of the scene's ways to say something it was."""
    text: Mapped[str] = mapped_column(default="")
    replies: Mapped[list[Any]] = mapped_column(default=list)

    play: Mapped[Play] = relationship(back_populates="turns")
    attempt: Mapped[Attempt | None] = relationship()
