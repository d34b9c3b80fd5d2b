from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Set the present data aside, in the data folder's backups.")
def command(file: Path, replace: bool) -> None:
    """Put a backup in place. Stop the server first."""
    from classroom.backup import archives, opening
    from classroom.cli._progress import progress_bar
    from classroom.settings import get_settings

    with opening.exclusive_use(), opening.plain_database_errors(), progress_bar("Restoring", "file") as progress:
        aside = archives.restore(file, replace=replace, progress=progress)
    click.echo(f"Restored into {get_settings().folder()}. Everyone logs in again.")
    if aside:
        click.echo(f"What it replaced is in {aside}")
