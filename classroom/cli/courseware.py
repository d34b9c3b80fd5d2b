"""`classroom courseware`: audio files, a printable sheet and an Anki deck."""

from pathlib import Path

import click

from classroom.cli._progress import progress_bar
from classroom.i18n import LOCALES
from classroom.lines import read_lines


@click.command()
@click.argument("sentences", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", required=True, type=click.Choice(["en", "yue"]))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A new folder, or a file ending in .zip.")
@click.option("--title", help="For the sheet and the deck. The default is the list's file name.")
@click.option("--romanisation", type=click.Choice(["jyutping", "yale"]), default="jyutping", show_default=True)
@click.option("--locale", type=click.Choice(list(LOCALES)), default="en", show_default=True, help="Of the sheet.")
def command(sentences: Path, lang: str, out: Path, title: str | None, romanisation: str, locale: str) -> None:
    """Make audio files, a printable sheet and an Anki deck from the text file SENTENCES.

    Each line is a sentence, then optionally its meaning and its reading, with a tab or | before each.
    """
    from classroom.courseware import cards, service
    from classroom.web.notation import Notation

    zipped = out.suffix.lower() == ".zip"
    if not zipped and out.exists() and any(out.iterdir()):
        raise click.UsageError(f"{out} is not empty. Choose a new folder, so that nothing in it is overwritten.")
    listed = cards.parse(read_lines(sentences))
    if doubtful := cards.check(listed, lang):
        click.echo(f"Check the reading of: {', '.join(doubtful)}", err=True)
    with progress_bar("Speaking", "sentence") as progress:
        files = service.make(listed, title or sentences.stem[:100], Notation(lang, romanisation), locale, progress)
    if zipped:
        out.write_bytes(service.as_zip(files))
    else:
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
    click.echo(f"{len(listed)} sentences are in {out}")
