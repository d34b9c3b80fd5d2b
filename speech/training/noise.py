"""Rebuilds the noise meter: `python -m speech.training.noise DATA`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import click
import numpy as np
import torch
from numpy.typing import NDArray
from scipy import signal
from torch import nn
from tqdm import tqdm

from speech import noise
from speech.audio import SAMPLE_RATE, Samples, decode
from speech.hearing import hear
from speech.training import augment
from speech.training.english import corpus

Example = tuple[NDArray[np.float32], float]
"""A recording's summary, and the voice's lead in dB: NaN where nobody speaks."""


def examples(sentences: Sequence[Path], syllables: Sequence[Path], rng: np.random.Generator) -> Iterator[Example]:
    talkers = [hear(sentences[index]).samples for index in rng.choice(len(sentences), 200)]
    while True:
        if rng.random() < 0.1:
            samples, lead_db = _not_speech(rng), np.nan
        else:
            samples, lead_db = _in_noise(_voice(sentences, syllables, rng), talkers, rng)
        samples = signal.lfilter([1, rng.uniform(-0.6, 0.6)], [1], samples).astype(np.float32)
        samples *= 0.5 / np.abs(samples).max()
        if rng.random() < 0.12:
            samples = augment.clip(samples, rng.uniform(0.08, 0.5))
        if rng.random() < 0.2:
            samples = augment.narrow_band(samples)
        yield noise.summary(hear(samples)), lead_db


def _voice(sentences: Sequence[Path], syllables: Sequence[Path], rng: np.random.Generator) -> Samples:
    """A sentence, a scrap of one cut tight, a lone syllable, or syllables joined into brisk speech."""
    kind = rng.random()
    if kind < 0.4:
        lone = [decode(syllables[index]) for index in rng.choice(len(syllables), 1 if kind < 0.3 else 4)]
        samples = augment.change_speed(np.concatenate(lone), rng.uniform(0.95, 1.4))
    else:
        samples = hear(sentences[int(rng.integers(len(sentences)))]).samples[: 4 * SAMPLE_RATE]
        if kind < 0.55:
            samples = samples[len(samples) // 4 :][: int(rng.uniform(0.5, 1.3) * SAMPLE_RATE)]
        samples = augment.change_speed(samples, rng.uniform(0.9, 1.25))
    samples = np.pad(samples, rng.integers(8_000, size=2) * (rng.random() < 0.7))
    return augment.reverberate(samples, rng) if rng.random() < 0.3 else samples


def _in_noise(samples: Samples, talkers: Sequence[Samples], rng: np.random.Generator) -> tuple[Samples, float]:
    kind, lead_db = rng.random(), rng.uniform(-6, 28)
    if kind < 0.25:
        return samples, noise.QUIET_DB
    if kind < 0.4:
        return augment.mix(samples, augment.hiss(len(samples), rng), lead_db), lead_db
    count = 1 if kind < 0.72 else int(rng.integers(2, 10))
    room = augment.babble(talkers, len(samples), rng, talkers=count)
    # Where the neighbour is the louder, it is still two voices at once.
    return augment.mix(samples, room, lead_db), abs(lead_db) if count == 1 else lead_db


def _not_speech(rng: np.random.Generator) -> Samples:
    """Hiss, or the notes of a hum, a beep or a tune; steady, or coming in bursts."""
    times = np.arange(int(rng.uniform(0.6, 3) * SAMPLE_RATE)) / SAMPLE_RATE
    hiss = augment.hiss(len(times), rng)
    sound = hiss / hiss.std()
    if rng.random() < 0.65:
        notes = np.exp(rng.uniform(np.log(50), np.log(900))) * 2 ** (rng.integers(12, size=30) / 12)
        phase = 2 * np.pi * notes[(times * rng.choice([0, 2, 5])).astype(int)].cumsum() / SAMPLE_RATE
        partials = [np.sin(phase * order) / order ** rng.uniform(0.5, 2) for order in range(1, rng.choice([2, 4, 9]))]
        sound = np.sum(partials, axis=0) + sound * 10 ** rng.uniform(-4, -0.5)
    if rng.random() < 0.5:
        sound *= np.exp(-(times * rng.uniform(0.7, 6) % 1) * rng.uniform(2, 30)) + 10 ** rng.uniform(-3, -1)
    return sound.astype(np.float32)


def train(found: Sequence[Example], *, steps: int = 2_500) -> dict[str, NDArray[np.float16]]:
    torch.manual_seed(0)
    features, lead_db = (torch.tensor(np.array(part), dtype=torch.float32) for part in zip(*found, strict=True))
    mean, scale = features.mean(0), features.std(0) + 1e-3
    first, second = nn.Linear(features.shape[1], 48), nn.Linear(48, 2)
    network = nn.Sequential(nn.Dropout(0.3), first, nn.ReLU(), second)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = 1e-3 * (1 - step / steps)
        rows = torch.randint(len(features), (64,))
        guess, speech = (network((features[rows] - mean) / scale[None]) * 10).T
        spoken = ~lead_db[rows].isnan()
        loss = nn.functional.smooth_l1_loss(guess[spoken], lead_db[rows][spoken], beta=3)
        optimiser.zero_grad()
        (loss + 3 * nn.functional.binary_cross_entropy_with_logits(speech, spoken.float())).backward()
        optimiser.step()
    weights = {"first": (first.weight / scale).T, "first_bias": first.bias - first.weight @ (mean / scale)}
    weights |= {"second": second.weight.T * 10, "second_bias": second.bias * 10}
    return {name: values.detach().numpy().astype(np.float16) for name, values in weights.items()}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--count", default=3_000, help="How many examples to make.")
@click.option("--out", default=noise.WEIGHTS, type=click.Path(dir_okay=False, path_type=Path))
def main(data: Path, count: int, out: Path) -> None:
    """Train on the English training split and the Cantonese syllables in DATA, mixed with noise at known levels."""
    sentences = [sentence.path for sentence in corpus.load(data / "english" / "train.jsonl")]
    made = examples(sentences, sorted(data.glob("cantonese/syllables-*/audio/*")), np.random.default_rng(0))
    np.savez(out, allow_pickle=False, **train(list(tqdm(islice(made, count), total=count))))


if __name__ == "__main__":
    main()
