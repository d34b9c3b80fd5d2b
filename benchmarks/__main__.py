"""Every speed benchmark, or those named, one after another. Leave the machine idle meanwhile."""

import subprocess
import sys

import click

SPEED = ("scoring", "interfaces", "feedback", "load", "large_school", "lessons", "evaluator_speed")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(SPEED))
def main(names: tuple[str, ...]) -> None:
    failed = []
    for name in names or SPEED:
        click.echo(f"\n## {name}")
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            failed.append(name)
    if failed:
        raise click.ClickException(f"These failed: {', '.join(failed)}")


main()
