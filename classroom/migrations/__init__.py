"""The schema's history. After changing a table, `python -m classroom.migrations "What changed"` writes the step."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from classroom.errors import ClassroomError

FOLDER = Path(__file__).parent


def history() -> list[str]:
    """The revisions that this release knows, the newest first."""
    return [script.revision for script in ScriptDirectory(str(FOLDER)).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """The revision of the data, or None for an empty database."""
    return MigrationContext.configure(connection).get_current_revision()


def refuse_newer(revision: str | None) -> None:
    if revision is not None and revision not in history():
        raise ClassroomError("This data was written by a newer Voice Classroom. Install that release to open it.")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config


def upgrade(engine: Engine, revision: str = "head") -> None:
    """Migrate in one transaction, so that an interruption leaves nothing half done."""
    with engine.connect() as connection:
        try:
            if engine.dialect.name == "sqlite":
                # SQLite alters a table by copying and dropping it, which would cascade into its children.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(alembic_config(connection), revision)
            connection.commit()
        finally:
            # A connection without foreign keys must not return to the pool.
            connection.invalidate()
