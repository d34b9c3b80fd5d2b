from pathlib import Path

import click


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
def command(file: Path | None) -> None:
    """Write the database and the recordings to one file. Safe while the server runs.

    FILE may be a folder. Without it, the backup goes into the current one.
    """
    from classroom.backup import archives, opening, service
    from classroom.cli._progress import progress_bar

    file = file or Path()
    if file.is_dir():
        file /= f"voice-classroom-{archives.stamp()}.zip"
    if not file.parent.is_dir():
        raise click.ClickException(f"The folder {file.parent} does not exist.")
    opening.require_current()
    with progress_bar("Backing up", "file") as progress:
        service.back_up(file, progress)
    click.echo(file)
