from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.db import NEVER_REUSE_IDS, Base, now


class Role(StrEnum):
    ADMINISTRATOR = "administrator"
    """A teacher who also looks after accounts, backups and the network."""
    TEACHER = "teacher"
    OBSERVER = "observer"
    STUDENT = "student"


class User(Base):
    __tablename__ = "users"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    role: Mapped[str] = mapped_column(String(16))
    name: Mapped[str]
    username: Mapped[str | None] = mapped_column(unique=True)
    """Staff log in with it. Students have none: they give a class code and their name."""
    number: Mapped[str | None] = mapped_column(index=True)
    """A student's number on the school's roster."""
    secret_hash: Mapped[str | None]
    """Of the password or PIN. None until its owner chooses one."""
    secret_is_temporary: Mapped[bool] = mapped_column(default=False)
    """The PIN came from a teacher's reset, and serves only to choose a new one."""
    locale: Mapped[str] = mapped_column(String(8), default="en")
    active: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def is_student(self) -> bool:
        return self.role == Role.STUDENT

    @property
    def is_teacher(self) -> bool:
        return self.role in {Role.TEACHER, Role.ADMINISTRATOR}

    @property
    def is_administrator(self) -> bool:
        return self.role == Role.ADMINISTRATOR


class Login(Base):
    """One browser's login. Only the hash of its cookie is kept, so a copy of the database opens no door."""

    __tablename__ = "logins"

    token_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    expires_at: Mapped[datetime]

    user: Mapped[User] = relationship()


class Invitation(Base):
    """A one-time link on which a member of staff chooses a password. With no user, it creates the first account."""

    __tablename__ = "invitations"

    token_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    expires_at: Mapped[datetime]

    user: Mapped[User | None] = relationship()
