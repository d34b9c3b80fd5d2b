import click


@click.command("reset-password")
@click.argument("username")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The server's port.")
def command(username: str, port: int) -> None:
    """Print a one-time link on which a member of staff chooses a new password."""
    from classroom.accounts.service import reset_password_from_console
    from classroom.backup import opening
    from classroom.db import transaction
    from classroom.network import service
    from classroom.network.state import NETWORK

    opening.require_current()
    with transaction() as db:
        path = reset_password_from_console(db, username)
    NETWORK.port = port
    click.echo(service.url(path))
