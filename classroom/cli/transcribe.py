"""`classroom transcribe`: speech to text."""

import json
from pathlib import Path

import click

from classroom.cli._progress import progress_bar
from classroom.lines import read_lines


@click.command()
@click.argument("audio", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", required=True, type=click.Choice(["en", "yue"]))
@click.option(
    "--choices",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A text file with one choice a line. The answer is the line that was said, or none of them.",
)
@click.option("--model", help="A model from `classroom download --list`, in place of the best installed one.")
@click.option("--json", "as_json", is_flag=True, help='Print {"text": ...}.')
def command(audio: Path, lang: str, choices: Path | None, model: str | None, as_json: bool) -> None:
    """Print what was said in AUDIO."""
    from speech import dialogue, recognition

    if choices and model:
        raise click.UsageError("--choices is decided by the scoring model, so it cannot be used with --model.")
    answer: dict[str, str | None]
    if choices:
        answer = {"text": dialogue.choose(audio, lang, read_lines(choices))}
    else:
        with progress_bar("Transcribing", "s") as progress:
            transcript = recognition.transcribe(audio, lang, model=model, progress=progress)
        if transcript.text and model is None and not recognition.is_trustworthy(lang):
            click.echo("This is a rough guess: Whisper tends to turn Cantonese into written Chinese.", err=True)
        answer = {"text": transcript.text, "model": transcript.model}
    click.echo(json.dumps(answer, ensure_ascii=False) if as_json else answer["text"] or "")
