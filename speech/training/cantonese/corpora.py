"""Lists the recordings of a corpus: a manifest as `classroom score` reads it, or a Common Voice download."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from speech.errors import SpeechError, TextError
from speech.languages.cantonese.text import read
from speech.prompt import Prompt


@dataclass(frozen=True)
class Recording:
    path: Path
    speaker: str
    prompt: Prompt

    @property
    def readings(self) -> list[str]:
        return [word.readings[0] for word in self.prompt if word.readings]


def recordings(folder: Path, *, limit: int | None = None) -> list[Recording]:
    """Rows whose text cannot be read, or whose audio is missing, are left out. `limit` keeps as many voices as it can."""
    if (folder / "manifest.tsv").is_file():
        rows = _rows(folder / "manifest.tsv", "path", "speaker", "text")
        listed = [(folder / row["path"], row["speaker"], row["text"], row.get("reading")) for row in rows]
    elif (folder / "validated.tsv").is_file():
        rows = _rows(folder / "validated.tsv", "path", "client_id", "sentence")
        listed = [(folder / "clips" / row["path"], row["client_id"], row["sentence"], None) for row in rows]
    else:
        raise SpeechError(f"{folder} has neither a manifest.tsv nor Common Voice's validated.tsv.")
    if limit is not None:
        seen: Counter[str] = Counter()
        turns = []
        for row in listed:
            seen[row[1]] += 1
            turns.append(seen[row[1]])
        listed = [listed[at] for at in sorted(range(len(listed)), key=turns.__getitem__)]
    found: list[Recording] = []
    for path, speaker, text, reading in listed:
        if len(found) == limit:
            break
        try:
            if path.is_file():
                found.append(Recording(path, speaker, read(text, reading)))
        except TextError:
            continue
    if not found:
        raise SpeechError(f"{folder} lists no recording that exists and has a Cantonese text.")
    return found


def _rows(path: Path, *columns: str) -> list[dict[str, str]]:
    # Common Voice does not escape the quotation marks in its sentences.
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        if missing := [name for name in columns if name not in (reader.fieldnames or ())]:
            raise SpeechError(f"{path} has no column {' or '.join(missing)}.")
        return list(reader)
