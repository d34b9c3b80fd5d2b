"""Cantonese sounds and tones named and caught, on native speech with changed prompts, in quiet and in noise.

Only speakers that the heads did not learn from are scored. Give `--heads` once for each fold that
`python -m speech.training.cantonese --fold` made, and every speaker is scored by heads that never heard them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from benchmarks import folders
from benchmarks.changed_prompts import Outcome, Trial, moved_pitch, outcomes
from benchmarks.rates import rate
from speech.audio import Samples, decode
from speech.hearing import hear
from speech.languages.cantonese.text.jyutping import TONES
from speech.training import augment
from speech.training.cantonese.corpora import Recording, recordings
from speech.voice_range import VoiceRange

ROOMS = {"quiet": None, "babble-20": (8, 20), "babble-10": (8, 10), "babble-0": (8, 0)}
ROOMS |= {"neighbour-20": (1, 20), "neighbour-10": (1, 10), "neighbour-0": (1, 0)}
MEASURES = (
    *("scored", "initial named", "final named", "sound caught", "near pair caught", "false alarms on sounds"),
    *(
        "tone named",
        "tone caught",
        "false alarms on tones",
        "moved pitch caught",
        "omitted in error",
        "other text refused",
    ),
)

Tally = dict[str, list[tuple[str, Outcome]]]
"""For each measure, the speaker and the outcome of every trial."""


def measure(
    chosen: Sequence[Recording],
    heads: Sequence[Path],
    room: str,
    talkers: Sequence[Recording],
    existing: Sequence[str],
    share: float,
) -> Tally:
    rng = np.random.default_rng(0)
    voices = {each.path: decode(each.path) for each in talkers} if ROOMS[room] else {}
    hearings = [
        hear(_in_room(decode(each.path), room, [voice for path, voice in voices.items() if path != each.path], rng))
        for each in chosen
    ]
    ranges = defaultdict(list)
    for each, hearing in zip(chosen, hearings, strict=True):
        ranges[each.speaker].append(VoiceRange.of(hearing.pitch))
    tally: Tally = defaultdict(list)
    for each in tqdm(chosen, desc=room, delay=2, leave=False):
        folders.use_heads_new_to(each.speaker, heads)
        trial = Trial(hearings.pop(0), each.readings, VoiceRange.pooled(ranges[each.speaker]))
        found = [*outcomes(trial, existing, rng, share=share), *moved_pitch(trial, rng, most=round(4 * share) or 1)]
        for outcome in (*found, *_other_text(trial, chosen, rng)):
            tally[outcome.measure].append((each.speaker, outcome))
    return tally


def _in_room(samples: Samples, room: str, voices: Sequence[Samples], rng: np.random.Generator) -> Samples:
    if (noise := ROOMS[room]) is None:
        return samples
    samples = np.pad(samples, 4_000)
    return augment.mix(samples, augment.babble(voices, len(samples), rng, talkers=noise[0]), noise[1])


def _other_text(trial: Trial, chosen: Sequence[Recording], rng: np.random.Generator) -> Iterator[Outcome]:
    for index in rng.permutation(len(chosen))[:3]:
        if len(other := chosen[index].readings) > 1 and other != trial.readings:
            yield Outcome("other text refused", Trial(trial.hearing, other, trial.voice).scored().status != "scored")


def _report(name: str, tallies: dict[str, Tally]) -> None:
    first = next(iter(tallies.values()))
    rows = [[f"{name}, % (95% interval)", "trials", *tallies], ["---"] * (2 + len(tallies))]
    rows += [
        [
            each,
            str(len(first[each])),
            *(rate([(speaker, found.hit) for speaker, found in tally[each]]) for tally in tallies.values()),
        ]
        for each in MEASURES
        if first[each]
    ]
    pairs = Counter((outcome.said, outcome.heard) for _, outcome in first["tone named"])
    matrix = [["said \\ named", *TONES, "none"], ["---"] * 8]
    matrix += [[said, *(str(pairs[said, heard]) for heard in (*TONES, None))] for said in TONES]
    for table in (rows, matrix):
        click.echo("".join(f"| {' | '.join(row)} |\n" for row in table))


@click.command(help=__doc__)
@folders.DATA
@folders.HEADS
@click.option(
    "--corpus", "corpora", multiple=True, type=folders.FOLDER, help="Default: the sentences and syllables in --data."
)
@click.option(
    "--room", "rooms", multiple=True, type=click.Choice(list(ROOMS)), help="With the voice's lead in dB. Default: all."
)
@click.option("--most", default=300, help="Recordings from each corpus.")
@click.option("--share", default=1.0, help="The share of syllables whose prompt is changed.")
def main(
    data: Path, heads: Sequence[Path], corpora: Sequence[Path], rooms: Sequence[str], most: int, share: float
) -> None:
    data /= "cantonese"
    talkers = recordings(data / "sentences-commonvoice")
    existing = sorted({each.readings[0][:-1] for each in recordings(data / "syllables-wong")})
    for corpus in corpora or [data / "sentences-commonvoice", *sorted(data.glob("syllables-*"))]:
        unheard = [each for each in recordings(corpus) if folders.use_heads_new_to(each.speaker, heads)]
        chosen = [unheard[index] for index in np.random.default_rng(0).permutation(len(unheard))[:most]]
        if chosen:
            _report(
                corpus.name, {room: measure(chosen, heads, room, talkers, existing, share) for room in rooms or ROOMS}
            )
        else:
            click.echo(
                f"{corpus.name}: the heads learnt from every speaker here. Train them with --fold to measure it.\n"
            )


if __name__ == "__main__":
    main()
