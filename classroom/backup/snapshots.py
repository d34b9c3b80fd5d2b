"""A snapshot is the whole database at one moment, as an SQLite file, whichever kind of database is in use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from sqlalchemy import (
    JSON,
    URL,
    Column,
    Connection,
    Engine,
    MetaData,
    NullPool,
    Table,
    create_engine,
    event,
    func,
    select,
)
from sqlalchemy.exc import DatabaseError

from classroom import migrations
from classroom.db import get_engine
from classroom.errors import ClassroomError

_BATCH = 1_000
_DAMAGED = "The database in this backup is damaged."


def take(path: Path) -> None:
    """Safe while the server is running."""
    engine = get_engine()
    if engine.dialect.name == "sqlite":
        with closing(sqlite3.connect(str(engine.url.database))) as live, closing(sqlite3.connect(path)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        return
    with engine.connect().execution_options(isolation_level="REPEATABLE READ") as source:
        if (revision := migrations.revision_of(source)) in migrations.history():
            migrations.upgrade(_engine(path), revision)
        else:
            _plain_copy_of_tables(source).create_all(_engine(path))
        with _engine(path).begin() as target:
            _copy(source, target)


def check(path: Path) -> None:
    """Refuse a snapshot that is damaged, or that a newer release wrote."""
    with _reading(path) as snapshot:
        revision = migrations.revision_of(snapshot)
        if revision is None or snapshot.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
            raise ClassroomError(_DAMAGED)
    migrations.refuse_newer(revision)


def end_logins(path: Path) -> None:
    """A login or link that was withdrawn after the snapshot must not come back with it."""
    with closing(sqlite3.connect(path)) as snapshot:
        snapshot.executescript("DELETE FROM logins; DELETE FROM invitations;")


def load_into_postgresql(path: Path) -> None:
    """Replace the database's contents, in one transaction."""
    with _reading(path) as source, get_engine().begin() as target:
        _tables(target).drop_all(target)
        command.upgrade(migrations.alembic_config(target), str(migrations.revision_of(source)))
        _copy(source, target)
        for table in _tables(target).sorted_tables:
            if (column := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, column.name)
                target.execute(select(func.setval(sequence, func.max(column))))


def _engine(path: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)


@contextmanager
def _reading(path: Path) -> Iterator[Connection]:
    try:
        with _engine(path).connect() as connection:
            yield connection
    except DatabaseError as error:
        if isinstance(error.orig, sqlite3.Error):
            raise ClassroomError(_DAMAGED) from error
        raise


def _tables(connection: Connection) -> MetaData:
    """The tables as the database has them, which before a migration is not as the code has them."""
    metadata = MetaData()

    @event.listens_for(metadata, "column_reflect")
    def keep_nulls(_inspector: object, _table: object, column: dict[str, Any]) -> None:
        if isinstance(column["type"], JSON):
            column["type"] = JSON(none_as_null=True)

    metadata.reflect(connection)
    return metadata


def _plain_copy_of_tables(source: Connection) -> MetaData:
    """For setting a newer release's data aside, whose migrations this release does not have."""
    plain = MetaData()
    for table in _tables(source).sorted_tables:
        Table(
            table.name,
            plain,
            *(Column(each.name, each.type.as_generic(), primary_key=each.primary_key) for each in table.c),
        )
    return plain


def _copy(source: Connection, target: Connection) -> None:
    originals = _tables(source).tables
    for table in _tables(target).sorted_tables:
        original = originals[table.name]
        target.execute(table.delete())
        rows = source.execute(select(original).order_by(*original.primary_key).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
