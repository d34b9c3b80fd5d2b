from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from classroom.db import Base


class SchoolFramework(Base):
    """A school's own framework file. It lives in the database so that backups and other machines have it."""

    __tablename__ = "frameworks"

    id: Mapped[str] = mapped_column(String(48), primary_key=True)
    owner_id: Mapped[int] = mapped_column(ForeignKey("users.id"))
    text: Mapped[str]
