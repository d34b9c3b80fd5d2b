"""Opening the data: one server at a time, and a schema that matches this release."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import ArgumentError, DBAPIError

from classroom import features, migrations
from classroom.backup import archives
from classroom.db import get_engine
from classroom.errors import ClassroomError
from classroom.settings import get_settings


@contextmanager
def exclusive_use() -> Iterator[None]:
    """Hold the data folder. The system lets go of it when the process ends, however it ends."""
    home = get_settings().folder()
    if os.name == "posix" and home.stat().st_uid == os.getuid():
        home.chmod(home.stat().st_mode & 0o7700)
    try:
        held = FileLock(home / "server.lock").acquire(timeout=0)
    except Timeout as error:
        raise ClassroomError("Voice Classroom is already running on {folder}. Stop it first.", folder=home) from error
    with held:
        yield


@contextmanager
def plain_database_errors() -> Iterator[None]:
    """Turn a database that cannot be opened into one line that says what to do."""
    try:
        yield
    except ImportError as error:
        if error.name != "psycopg":
            raise
        raise ClassroomError("PostgreSQL needs an extra: pip install 'voice-classroom[cluster]'") from error
    except ArgumentError as error:
        raise ClassroomError("CLASSROOM_DATABASE_URL should read postgresql://USER:PASSWORD@HOST/NAME.") from error
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", None) in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
            raise ClassroomError("The database is damaged. Run: classroom restore --replace BACKUP") from error
        reason = str(error.orig).partition("\n")[0]
        raise ClassroomError("The database cannot be used: {reason}", reason=reason) from error


def current_revision() -> str | None:
    """The data's revision, or None where there is no data yet. Data from a newer release is refused."""
    with plain_database_errors():
        engine = get_engine()
        if engine.dialect.name == "sqlite" and not Path(str(engine.url.database)).exists():
            return None
        with engine.connect() as connection:
            revision = migrations.revision_of(connection)
    migrations.refuse_newer(revision)
    return revision


def migrate() -> Path | None:
    """Bring the data up to this release. Returns the backup that was made first, if there was anything to change."""
    revision, backup = current_revision(), None
    if revision != migrations.history()[0]:
        if revision is not None:
            backup = get_settings().folder("backups") / f"before-upgrade-{archives.stamp()}.zip"
            archives.write(backup, with_files=False)
        with plain_database_errors():
            migrations.upgrade(get_engine())
    features.modules("tables")
    return backup


def require_current() -> None:
    """For the commands that work beside a server, and so must not migrate."""
    revision = current_revision()
    if revision is None:
        raise ClassroomError("There is no data in {folder} yet. Run: classroom serve", folder=get_settings().home)
    if revision != migrations.history()[0]:
        raise ClassroomError("The data is from an older release. Run classroom serve once, which upgrades it.")
    features.modules("tables")
