import os
import socket

import click


@click.command()
@click.option(
    "--processes", type=click.IntRange(1, 256), help="How many attempts to score at once. Default: one a core."
)
def command(processes: int | None) -> None:
    """Score attempts for a server on another machine, through PostgreSQL, Redis and a shared data folder."""
    from classroom.attempts import cluster
    from classroom.backup import opening
    from classroom.processes import ChildError

    cluster.celery_app()
    opening.require_current()
    try:
        cluster.run_worker(processes or os.cpu_count() or 1, f"{os.getpid()}@{socket.gethostname()}")
    except ChildError as error:
        raise click.ClickException(str(error)) from error
