"""Word and character error of free transcription, and its speed.

`python -m benchmarks.transcription --lang en|yue [--model NAME] [--clips N]`. English is speechocean762's learners,
one sentence after another from different speakers; Cantonese is Common Voice.
"""

import csv
import json
import re
import resource
import time
from pathlib import Path

import click
import numpy as np

from benchmarks import folders
from speech import audio, recognition
from speech.errors import TextError
from speech.languages.cantonese.text import read as read_cantonese
from speech.languages.english.text import read as read_english


def clips(data: Path, lang: str, count: int) -> list[tuple[Path, str, str]]:
    """Each recording with its text and its group of speakers."""
    if lang == "en":
        rows = [json.loads(line) for line in (data / "english/dev.jsonl").read_bytes().splitlines()]
        found = [
            (data / "english" / row["path"], row["text"], "adults" if row["age"] > 15 else "children") for row in rows
        ]
    else:
        folder = data / "cantonese/sentences-commonvoice"
        table = csv.DictReader((folder / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t")
        found = [(folder / row["path"], row["text"], "natives") for row in table]
    return found[:: max(1, len(found) // count)][:count]


def units(text: str, lang: str) -> list[str]:
    """Words or characters, with figures spelled out and without case or punctuation."""
    try:
        prompt = (read_english if lang == "en" else read_cantonese)(text)
    except TextError:
        return text.split()
    return re.findall(r"[\w']+", " ".join(word.text for word in prompt).lower().replace("’", "'"))


def edits(truth: list[str] | str, heard: list[str] | str) -> int:
    row = list(range(len(heard) + 1))
    for number, wanted in enumerate(truth, 1):
        before, row = row, [number]
        for index, found in enumerate(heard):
            row.append(min(before[index] + (wanted != found), before[index + 1] + 1, row[-1] + 1))
    return row[-1]


def error_rate(pairs: list[tuple[list[str], list[str]]] | list[tuple[str, str]]) -> str:
    """With a 95% interval from resampling the recordings."""
    counts = np.array([(edits(truth, heard), len(truth)) for truth, heard in pairs])
    drawn = counts[np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))].sum(axis=1)
    low, high = np.percentile(drawn[:, 0] / drawn[:, 1], [2.5, 97.5])
    return f"{counts[:, 0].sum() / counts[:, 1].sum():.1%} ({low:.0%}-{high:.0%})"


@click.command(help=__doc__)
@folders.DATA
@click.option("--lang", required=True, type=click.Choice(["en", "yue"]))
@click.option("--model")
@click.option("--clips", "count", default=200)
@click.option("--show", is_flag=True, help="Print each transcript.")
def main(data: Path, lang: str, model: str | None, count: int, show: bool) -> None:
    groups: dict[str, list[tuple[list[str], list[str]]]] = {}
    started, duration_s = time.process_time(), 0.0
    for path, text, group in clips(data, lang, count):
        samples = audio.decode(path)
        duration_s += len(samples) / audio.SAMPLE_RATE
        transcript = recognition.transcribe(samples, lang, model=model)
        for name in ("all", group):
            groups.setdefault(name, []).append((units(text, lang), units(transcript.text, lang)))
        if show:
            print(text, "|", transcript.text, flush=True)
    speed, peak = (time.process_time() - started) / duration_s, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{transcript.model}: {speed:.2f} CPU seconds for each second of sound, {peak // 1024} MB")
    for name, pairs in groups.items():
        letters = error_rate([("".join(truth), "".join(heard)) for truth, heard in pairs])
        words = f", word error {error_rate(pairs)}" if lang == "en" else ""
        print(f"{name}, {len(pairs)} recordings: character error {letters}{words}")


if __name__ == "__main__":
    main()
