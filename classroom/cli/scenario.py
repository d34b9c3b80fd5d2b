"""`classroom scenario`: list the scenes that come with the product, and check a scene file."""

import json
from pathlib import Path

import click


@click.group()
def command() -> None:
    """List the conversation scenes, or check a scene file of your own."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def list_scenes(as_json: bool) -> None:
    """List the scenes that come with Voice Classroom."""
    from speech.dialogue import shipped
    from speech.dialogue.lines import fill, localised
    from speech.dialogue.loading import parse_scene

    rows = []
    for scene in map(parse_scene, shipped.sources().values()):
        title = fill(scene, scene.title)
        rows.append({"id": scene.id, "lang": scene.lang, "title": title["text"], "english": localised(title, "en")})
    if as_json:
        click.echo(json.dumps(rows, ensure_ascii=False))
        return
    for row in rows:
        click.echo(f"{row['id']:22}{row['lang']:5}" + " / ".join(dict.fromkeys([row["title"], row["english"]])))


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--readings", "show_readings", is_flag=True, help="Also print how every piece of text will be read.")
def check(file: Path, show_readings: bool) -> None:
    """Check a scene file. Each fault is printed with its line, and makes the exit status 1."""
    from speech.dialogue import checks
    from speech.dialogue.loading import read_source

    report = checks.check(read_source(file))
    if (scene := report.scene) is None:
        for fault in report.faults:
            click.echo(f"{file}: {fault}", err=True)
        raise SystemExit(1)
    if show_readings:
        for line, text, reading in checks.reading_list(scene):
            click.echo(f"{line}\t{text}\t{reading}")
    click.echo(f"{scene.id}: no faults. Turns: {len(scene.turns)}. Goals: {len(scene.goals)}.")
