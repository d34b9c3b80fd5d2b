"""Lesson analysis against the annotated speaker turns of nine 30 s meeting clips, and its speed on a long recording.

In each clip, every speaker with enough talk is the "teacher" in turn. Her first seconds alone are the sample, and are
left out of the count, as is overlapping talk.
"""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np

from benchmarks import folders
from benchmarks.scoring import command
from speech import audio
from speech.lesson import analyse, cells
from speech.lesson.result import Span
from speech.lesson.timeline import Mask
from speech.training import augment

CELLS = 300
SAMPLE_CELLS = 45


def mask(spans: Sequence[Span]) -> Mask:
    middles = (np.arange(CELLS) + 0.5) * cells.CELL_S
    return np.any([np.zeros(CELLS, bool), *((start <= middles) & (middles < end) for start, end in spans)], axis=0)


def annotated(data: Path) -> Iterator[tuple[Path, list[Mask]]]:
    """Each clip, with the cells in which each of its speakers talks."""
    turns: dict[str, dict[str, list[Span]]] = defaultdict(lambda: defaultdict(list))
    for fields in map(str.split, (data / "meetings/turns.rttm").read_text().splitlines()):
        turns[fields[1]][fields[7]].append((float(fields[3]), float(fields[3]) + float(fields[4])))
    for name, speakers in turns.items():
        yield data / f"meetings/{name}.opus", [mask(spans) for spans in speakers.values()]


def detection(data: Path) -> float:
    return float(np.mean([mask(analyse(path).speech) == np.any(each, axis=0) for path, each in annotated(data)]))


def teachers(data: Path) -> Iterator[tuple[Mask, Mask]]:
    """For each "teacher", over the cells of one voice that were found to be speech: was it hers, and was it called so."""
    for path, speakers in annotated(data):
        alone, samples = np.sum(speakers, axis=0) == 1, audio.decode(path)
        for hers in speakers:
            if (hers & alone).sum() >= SAMPLE_CELLS:
                given = np.flatnonzero(hers & alone)[:SAMPLE_CELLS]
                sample = samples[: CELLS * cells.CELL_SAMPLES].reshape(CELLS, -1)[given].ravel()
                found = analyse(path, teacher=audio.to_wav(sample))
                counted = alone & mask(found.speech) & ~np.isin(np.arange(CELLS), given)
                yield hers[counted], mask(found.teacher or ())[counted]


@click.command(help=__doc__)
@folders.DATA
@click.option("--minutes", default=45, type=click.IntRange(20, 180), help="Of the long recording.")
def main(data: Path, minutes: int) -> None:
    click.echo(f"Speech or not: {detection(data):.1%} of frames agree")
    pairs = list(teachers(data))
    truth, found = (np.concatenate(side) for side in zip(*pairs, strict=True))
    click.echo(
        f"Teacher or other: {(truth == found).mean():.1%} of {len(truth) * cells.CELL_S:.0f} s, for {len(pairs)} teachers "
        f"(hers {found[truth].mean():.1%} of {truth.sum() * cells.CELL_S:.0f} s, others' {1 - found[~truth].mean():.1%})"
    )
    errors = [abs(hers.mean() - called.mean()) for hers, called in pairs]
    click.echo(f"Her share of the talk is off by {np.mean(errors):.1%} on average, and {max(errors):.1%} at worst")
    clips = np.concatenate([audio.decode(path) for path, _ in annotated(data)])
    with tempfile.TemporaryDirectory() as folder:
        for length in (minutes / 10, minutes):
            long, path = np.resize(clips, round(length * 60 * audio.SAMPLE_RATE)), Path(folder, "lesson.mp3")
            path.write_bytes(augment.encode(long, "mp3", "libmp3lame", rate=audio.SAMPLE_RATE, bit_rate=32_000))
            click.echo(f"{length:4.1f} minutes: {command('lesson', path, '--teacher-at', 60, 90, '--json', runs=1)}")


if __name__ == "__main__":
    main()
