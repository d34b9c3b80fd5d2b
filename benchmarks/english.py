"""English scores against the experts' ratings of held-out speakers, through `classroom score`."""

import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
import numpy as np
from sklearn.metrics import precision_recall_curve

from benchmarks import folders
from speech.training.english import corpus
from speech.training.english.corpus import RatedSentence

Scored = tuple[RatedSentence, dict[str, Any]]

GROUPS: dict[str, Callable[[RatedSentence], bool]] = {
    "all": lambda _: True,
    "children": lambda sentence: sentence.child,
    "adults": lambda sentence: not sentence.child,
    "female": lambda sentence: sentence.female,
    "male": lambda sentence: not sentence.female,
}


def scored(sentences: Sequence[RatedSentence], *, dictionary: bool) -> list[Scored]:
    with tempfile.TemporaryDirectory() as folder:
        manifest = Path(folder, "manifest.tsv")
        with manifest.open("w", encoding="utf-8", newline="") as file:
            rows = [(each.path.resolve(), "en", each.text, "" if dictionary else each.reading) for each in sentences]
            csv.writer(file, delimiter="\t").writerows([("path", "lang", "text", "reading"), *rows])
        command = [sys.executable, "-m", "classroom", "score", "--manifest", str(manifest), "--json"]
        lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return list(zip(sentences, map(json.loads, lines), strict=True))


def agreement(results: Sequence[Scored]) -> dict[str, float]:
    """An omitted word counts as a score of 0, and so does each of its phones. Refused recordings are counted apart."""
    kept = [(sentence, result) for sentence, result in results if result["status"] == "scored"]
    words = [pair for sentence, result in kept for pair in zip(sentence.words, result["words"], strict=True)]
    pairs = {
        # The dictionary's reading of a word can have more or fewer phones than the experts rated.
        "phone": [
            (rating, word["units"][at]["score"] or 0)
            for rated, word in words
            if len(word["units"]) == len(rated.phones)
            for at, rating in enumerate(rated.phone_ratings)
        ],
        "word": [(rated.total, word["score"] or 0) for rated, word in words],
        "sentence": [(sentence.total, result["scores"]["overall"]) for sentence, result in kept],
        "fluency": [(sentence.fluency, result["scores"]["fluency"]) for sentence, result in kept],
        "prosody": [(sentence.prosody, result["scores"]["prosody"]) for sentence, result in kept],
    }
    poor = [rated.accuracy < 5 for rated, _ in words]
    precision, recall, _ = precision_recall_curve(poor, [-score for _, score in pairs["word"]])
    return {
        **{name: float(np.corrcoef(np.transpose(values))[0, 1]) for name, values in pairs.items()},
        "precision": float(precision[recall >= 0.73][-1]),
        "refused": 1 - len(kept) / len(results),
    }


@click.command()
@folders.DATA
@click.option("--every", default=1, help="Take every nth sentence.")
def main(data: Path, every: int) -> None:
    """Pearson correlations, and the precision on words rated under 5 at 73% recall."""
    sentences = corpus.load(data / "english/dev.jsonl")[::every]
    for dictionary in (False, True):
        results = scored(sentences, dictionary=dictionary)
        table = {name: agreement([pair for pair in results if member(pair[0])]) for name, member in GROUPS.items()}
        click.echo(f"{'dictionary' if dictionary else 'corpus phones':<14}" + "".join(f"{n:>10}" for n in table["all"]))
        for name, figures in table.items():
            click.echo(f"  {name:<12}" + "".join(f"{value:10.3f}" for value in figures.values()))


if __name__ == "__main__":
    main()
