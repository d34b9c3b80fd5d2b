"""Write the migration that leads from the last one to the tables as they now stand."""

import click
from alembic import command
from sqlalchemy import create_engine

from classroom import migrations


@click.command()
@click.argument("message")
def main(message: str) -> None:
    # A scratch database, so that the developer's own data plays no part.
    with create_engine("sqlite://").connect() as connection:
        config = migrations.alembic_config(connection)
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=f"{len(migrations.history()) + 1:04}")


if __name__ == "__main__":
    main()
