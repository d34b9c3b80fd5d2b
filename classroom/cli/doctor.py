import click

_MARKS = {"ok": "ok     ", "advice": "advice ", "problem": "PROBLEM"}


@click.command()
@click.pass_context
def command(context: click.Context) -> None:
    """Check the models, voices, disk, database and certificate, and say how to mend what is wrong."""
    from classroom.doctor import examine

    healthy = True
    for name, finding in examine():
        click.echo(f"{_MARKS[finding.level]} {name}: {finding.text}")
        healthy &= finding.level != "problem"
    context.exit(0 if healthy else 1)
