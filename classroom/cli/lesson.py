"""`classroom lesson`: who talks when in a lesson recording."""

import json
from pathlib import Path

import click

from classroom.cli._progress import progress_bar

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_LINES = {
    "duration_s": "Length: {:.0f} s",
    "silence_share": "Silence: {:.0%}",
    "teacher_share": "Teacher talk: {:.0%}",
    "other_share": "Other talk: {:.0%}",
    "turns": "Turns from the teacher to others: {}",
    "wait_s": "Median wait before them: {:.1f} s",
    "syllables_per_minute": "Teacher's pace: {:.0f} syllables a minute",
    "pitch_spread_semitones": "Teacher's pitch variety: {:.1f} semitones",
}


@click.command()
@click.argument("audio", type=_FILE)
@click.option("--teacher", type=_FILE, help="A recording of the teacher's voice alone, 10 seconds or so.")
@click.option(
    "--teacher-at",
    "span",
    type=(float, float),
    metavar="START END",
    help="Or the seconds of AUDIO in which only she speaks.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the timeline and every figure as JSON.")
def command(audio: Path, teacher: Path | None, span: tuple[float, float] | None, as_json: bool) -> None:
    """Find teacher talk, other talk and silence in AUDIO, a lesson of up to three hours."""
    from speech.lesson import analyse

    if teacher and span:
        raise click.UsageError("Give --teacher or --teacher-at, not both.")
    with progress_bar("Listening", "s") as progress:
        found = analyse(audio, teacher=teacher or span, progress=progress).to_dict()
    if as_json:
        click.echo(json.dumps(found))
        return
    click.echo("\n".join(line.format(found[name]) for name, line in _LINES.items() if found[name] is not None))
    if found["teacher"] is None:
        click.echo("To tell the teacher's talk from the rest, add --teacher or --teacher-at.", err=True)
