"""`classroom say`: the model voice."""

from pathlib import Path

import click


@click.command()
@click.argument("text")
@click.option("--lang", required=True, type=click.Choice(["en", "yue"]))
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The WAV file to write.")
@click.option("--reading", help="Jyutping, or ARPAbet with | between words, in place of the dictionary's reading.")
@click.option("--slow", is_flag=True, help="Speak slowly.")
@click.option(
    "--voice",
    help="Cantonese: bank, system (pyttsx3), built-in or espeak. English: piper, system or espeak. "
    "The default is the first of these that is installed.",
)
def command(text: str, lang: str, out: Path, reading: str | None, slow: bool, voice: str | None) -> None:
    """Write TEXT, spoken by the model voice, to a WAV file."""
    from speech.synthesis import say

    out.write_bytes(say(text, lang, reading=reading, slow=slow, voice=voice))
