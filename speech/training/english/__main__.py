"""Rebuilds the English heads."""

from functools import partial
from pathlib import Path

import click
from tqdm import trange

import assets
from speech.languages.english.judging import RATER
from speech.languages.english.language import PHONE_HEAD
from speech.training import ctc_head
from speech.training.english import corpus, material, rater

PANEL = 8


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--work", required=True, type=click.Path(path_type=Path), help="Keeps the costly steps. It takes 8 GB.")
@click.option("--out", default=assets.ROOT / "heads", type=click.Path(file_okay=False, path_type=Path))
def main(data: Path, work: Path, out: Path) -> None:
    """Train on DATA/english/train.jsonl, the training split of speechocean762."""
    stock = material.Material(corpus.load(data / "english/train.jsonl"), work)
    learners, natives = stock.rated()
    draw = partial(material.epoch, learners, natives)
    panel = rater.Panel([rater.train(draw, seed=seed) for seed in trange(PANEL, desc="Raters")])
    out.mkdir(parents=True, exist_ok=True)
    rater.export(panel, learners[0].true[0], out / RATER.name)
    ctc_head.export(stock.phone_head(), out / PHONE_HEAD.name)


if __name__ == "__main__":
    main()
