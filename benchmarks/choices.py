"""Picking the line that was said from twenty, refusing lists without it, and telling lines that differ in one word.

This is what `classroom transcribe --choices` and the scenes do. English is speechocean762's held-out learners.
Cantonese is Common Voice: give `--heads` as for `benchmarks.cantonese`.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from tqdm import tqdm

from benchmarks import folders
from benchmarks.rates import rate
from speech.dialogue import choose
from speech.hearing import hear
from speech.training.cantonese.corpora import recordings
from speech.training.english import corpus

NUMBERS = {
    "en": ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    "yue": ("jat1", "loeng5", "saam1", "sei3", "ng5", "luk6", "cat1", "baat3", "gau2", "sap6"),
}


@dataclass(frozen=True)
class Spoken:
    path: Path
    speaker: str
    words: tuple[str, ...]


def spoken(data: Path, lang: str) -> list[Spoken]:
    if lang == "en":
        rated = corpus.load(data / "english/dev.jsonl")
        return [Spoken(each.path, each.speaker, tuple(each.text.lower().split())) for each in rated]
    found = recordings(data / "cantonese/sentences-commonvoice")
    return [Spoken(each.path, each.speaker, tuple(each.readings)) for each in found]


def lists(
    said: Spoken, everyone: Sequence[Spoken], lang: str, rng: random.Random
) -> Iterator[tuple[str, list[str], str | None]]:
    """Each trial's measure, its lines, and the right answer."""
    line = " ".join(said.words)
    others = [" ".join(each.words) for each in rng.sample([each for each in everyone if each.words != said.words], 20)]
    yield "right line of 20", rng.sample([line, *others[1:]], 20), line
    yield "other lines rejected", others, None

    def changed(at: int, word: str) -> list[str]:
        return rng.sample([line, " ".join([*said.words[:at], word, *said.words[at + 1 :]])], 2)

    at = rng.randrange(len(said.words))
    yield (
        "one word differs",
        changed(at, rng.choice([w for w in " ".join(others).split() if w != said.words[at]])),
        line,
    )
    for at, word in enumerate(said.words):
        if word in NUMBERS[lang]:
            yield "one number differs", changed(at, rng.choice([each for each in NUMBERS[lang] if each != word])), line


@click.command(help=__doc__)
@folders.DATA
@folders.HEADS
@click.option("--most", default=400, help="Recordings in each language. Fewer are each given several lists.")
def main(data: Path, heads: Sequence[Path], most: int) -> None:
    for lang in NUMBERS:
        everyone, rng, trials = spoken(data, lang), random.Random(0), defaultdict(list)
        for said in tqdm(rng.sample(everyone, min(most, len(everyone))), lang, delay=2, leave=False):
            if lang == "yue" and not folders.use_heads_new_to(said.speaker, heads):
                continue
            hearing = hear(said.path)
            for _ in range(max(1, most // len(everyone) // 2)):
                for measure, lines, right in lists(said, everyone, lang, rng):
                    trials[measure].append((said.speaker, choose(hearing, lang, lines) == right))
        for measure, found in trials.items():
            click.echo(f"{lang:4}{measure:22}{len(found):5} trials  {rate(found)}")


if __name__ == "__main__":
    main()
