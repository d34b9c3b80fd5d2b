"""Where the benchmarks find the public data, and Cantonese heads that never heard a speaker."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click

import assets
from speech import languages
from speech.languages.cantonese.heads import Heads
from speech.languages.cantonese.language import Cantonese

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
DATA = click.option(
    "--data", envvar="CLASSROOM_TEST_DATA", required=True, type=FOLDER, help="The public data's folder."
)
HEADS = click.option(
    "--heads",
    multiple=True,
    type=FOLDER,
    help="A folder of Cantonese heads, once for each fold. Default: the shipped ones.",
)

_heads = cache(Heads)


def use_heads_new_to(speaker: str, folders: Sequence[Path]) -> bool:
    """Score Cantonese with the first of these heads that did not learn from the speaker. False if they all did."""
    scorer = languages.get("yue")
    assert isinstance(scorer, Cantonese)
    for heads in map(_heads, folders or [assets.ROOT / "heads"]):
        if speaker not in heads.tables["speakers"]:
            scorer.heads = heads
            return True
    return False
