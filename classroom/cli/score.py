"""`classroom score`: one recording, or a manifest of many."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from speech.manifest import Entry
    from speech.result import Result

_COLUMNS = ("path", "lang", "text", "reading", "speaker")
_ROWS_FOR_A_WORKER = 20


@click.command()
@click.argument("audio", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(["en", "yue"], case_sensitive=False), help="English or Cantonese.")
@click.option("--text", help="What the speaker was asked to say.")
@click.option("--reading", help="Overrides the dictionary: Jyutping, or ARPAbet with | between words.")
@click.option(
    "--manifest",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A TSV file with the columns path, lang, text, and optionally reading and speaker.",
)
@click.option("--workers", type=click.IntRange(1, 256), help="Processes for a manifest. Default: up to one a core.")
@click.option("--json", "as_json", is_flag=True, help="Print each result as one line of JSON.")
def command(
    audio: Path | None,
    lang: str | None,
    text: str | None,
    reading: str | None,
    manifest: Path | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Score a recording sound by sound. One that cannot be judged gets a status and a message."""
    if manifest and not (audio or lang or text or reading):
        _score_manifest(manifest, workers, as_json)
    elif audio and lang and text is not None and not manifest:
        from speech import score

        result = score(audio, lang, text, reading=reading)
        click.echo(json.dumps(result.to_dict(), ensure_ascii=False) if as_json else _report(result, lang))
    else:
        raise click.UsageError("Give either AUDIO with --lang and --text, or --manifest alone.")


def _score_manifest(manifest: Path, workers: int | None, as_json: bool) -> None:
    from tqdm import tqdm

    from speech.manifest import Entry, score_all

    rows = _read_manifest(manifest)
    entries = [row for _, row in rows if isinstance(row, Entry)]
    workers = workers or min(os.cpu_count() or 1, 8, len(entries) // _ROWS_FOR_A_WORKER)
    results = score_all(entries, workers=workers)
    for path, row in tqdm(rows, desc="Scoring", unit=" recordings", delay=2):
        result = next(results) if isinstance(row, Entry) else row
        if as_json:
            click.echo(json.dumps({**result.to_dict(), "path": path}, ensure_ascii=False))
        else:
            click.echo(f"{path}\t{result.status}\t{result.scores.get('overall', result.message)}")


def _read_manifest(manifest: Path) -> list[tuple[str, "Entry | Result"]]:
    """Each row's path as written, with its entry or the reason why it is none."""
    from evaluator.tables import read_rows
    from speech.manifest import Entry
    from speech.result import Result

    rows = read_rows(manifest)
    for position, header in enumerate(rows):
        names = [cell.lower() for cell in header.cells]
        if set(_COLUMNS[:3]) <= set(names):
            rows = rows[position + 1 :]
            break
    else:
        raise click.ClickException(f"{manifest.name} needs a header with path, lang and text.")
    entries: list[tuple[str, Entry | Result]] = []
    for row in rows:
        cells = dict(zip(names, row.cells, strict=False))
        path, lang, text, reading, speaker = (cells.get(name, "") for name in _COLUMNS)
        if missing := [name for name in _COLUMNS[:3] if not cells.get(name)]:
            entries.append((path, Result("unreadable", f"Line {row.line} has no {' or '.join(missing)}.")))
        elif any(row.cells[len(names) :]):
            entries.append((path, Result("unreadable", f"Line {row.line} has more cells than the header.")))
        else:
            audio = manifest.parent / path.replace("\\", "/")
            entries.append((path, Entry(audio, lang.lower(), text, reading or None, speaker or None)))
    return entries


def _report(result: "Result", lang: str) -> str:
    from speech import languages

    if result.status != "scored":
        return f"{result.status}: {result.message}"
    lines = ["  ".join(f"{name} {value:.0f}" for name, value in result.scores.items())]
    for word in result.words:
        score = "" if word.score is None else f"{word.score:.0f}"
        stress = "  (stress on the wrong syllable)" if word.stress == "wrong" else ""
        lines.append(f"{score:>4} {word.verdict:<8} {word.text}  {word.reading}{stress}")
        lines += [
            f"{'':14}{languages.get(lang).advise(word, unit, 'en')}" for unit in word.units if unit.verdict == "wrong"
        ]
    return "\n".join(lines)
