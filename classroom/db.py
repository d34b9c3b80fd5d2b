"""The database: the base of every table, and the one way to open a transaction."""

import errno
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any, ClassVar

from sqlalchemy import JSON, URL, DateTime, Dialect, Engine, MetaData, TypeDecorator, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.orm import DeclarativeBase, Session

from classroom.errors import ClassroomError
from classroom.settings import get_settings

NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
"""Table arguments for rows whose ids appear in addresses and file names."""


class DiskFullError(ClassroomError):
    status = 507

    def __init__(self) -> None:
        super().__init__("The server's disk is full, so this was not saved. Free some space on it, then try again.")


def now() -> datetime:
    return datetime.now(UTC)


class UTCDateTime(TypeDecorator[datetime]):
    """Stores UTC and returns aware times, which SQLite alone does not."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        datetime: UTCDateTime,
        dict[str, Any]: JSON(none_as_null=True),
        list[Any]: JSON(none_as_null=True),
    }


def database_url() -> URL:
    settings = get_settings()
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.folder() / "classroom.db"))
    url = make_url(settings.database_url)
    return url.set(drivername="postgresql+psycopg") if url.drivername in {"postgres", "postgresql"} else url


@cache
def get_engine() -> Engine:
    url = database_url()
    on_sqlite = url.get_backend_name() == "sqlite"
    engine = create_engine(
        url,
        json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
        pool_size=10,
        # A request keeps its connection between threads, so a cap below the number of requests could deadlock them.
        max_overflow=-1 if on_sqlite else 70,
        pool_pre_ping=not on_sqlite,
        hide_parameters=True,
    )
    event.listen(engine, "handle_error", _name_full_disk)
    if on_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver begins a transaction only at the first write. Reads thus see the latest commit, as on PostgreSQL,
    # and a writer waits for its turn instead of failing on a stale snapshot.
    connection.executescript(
        "PRAGMA busy_timeout = 30000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )


@contextmanager
def transaction() -> Iterator[Session]:
    """One use case: committed at the end, rolled back on any exception. Loaded rows stay readable afterwards."""
    try:
        with Session(get_engine(), expire_on_commit=False) as db:
            yield db
            db.commit()
    except OSError as error:
        if is_disk_full(error):
            raise DiskFullError from error
        raise


def _name_full_disk(context: ExceptionContext) -> None:
    if is_disk_full(context.original_exception):
        raise DiskFullError


def is_disk_full(cause: BaseException | None) -> bool:
    return (
        getattr(cause, "errno", None) in {errno.ENOSPC, errno.EDQUOT}
        or getattr(cause, "sqlite_errorcode", None) in {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE}
        or getattr(cause, "sqlstate", None) == "53100"
    )


def after_commit(db: Session, action: Callable[[], object]) -> None:
    """Do something that cannot be rolled back, such as deleting a file, only once the transaction has committed."""
    db.connection()
    db.info.setdefault("after_commit", []).append(action)


@event.listens_for(Session, "after_commit")
def _run_actions(db: Session) -> None:
    for action in db.info.pop("after_commit", ()):
        action()


@event.listens_for(Session, "after_rollback")
def _drop_actions(db: Session) -> None:
    db.info.pop("after_commit", None)


def clear_log() -> None:
    """Empty SQLite's write-ahead log, which keeps each earlier state of the rows that changed, in order."""
    if get_engine().dialect.name == "sqlite":
        with get_engine().connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def insert_once(db: Session, table: type[Base], **values: object) -> bool:
    """Insert a row unless it breaks a unique constraint, safely against concurrent requests. True if it was new."""
    insert = sqlite.insert if db.get_bind().dialect.name == "sqlite" else postgresql.insert
    statement = insert(table).values(**values).on_conflict_do_nothing().returning(*table.__table__.primary_key)
    return db.execute(statement).first() is not None
