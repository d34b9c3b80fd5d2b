"""Learners' sentences played in simulated rooms, as examples for the lesson head."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

from speech import audio
from speech.audio import SAMPLE_RATE, Samples
from speech.languages.english.phones import VOWELS, bare
from speech.lesson.cells import CELL_SAMPLES, WINDOW_SAMPLES
from speech.spectrum import levels_db
from speech.training import augment

NOBODY, CROWD = -1, -2
_SPEEDS = (0.8, 0.9, 1.0, 1.1, 1.22)


@dataclass(frozen=True, eq=False)
class Room:
    sound: Samples
    speakers: NDArray[np.int64]
    """Who speaks in each cell. A speaker at another speed counts as another speaker."""
    syllables: NDArray[np.float32]
    """Each sentence's syllables, spread evenly over its cells."""


def rooms(manifest: Path, count: int) -> Iterator[Room]:
    """`manifest` is a split of speechocean762."""
    rng = np.random.default_rng(0)
    rows = [json.loads(line) for line in manifest.read_bytes().splitlines()]
    speakers = sorted({row["speaker"] for row in rows})
    # Teachers are adults, and half of the corpus is children.
    chances = np.array([1.0 if row["age"] > 15 else 0.4 for row in rows])
    decode = cache(lambda path: audio.decode(manifest.parent / path))
    crowd = [decode(row["path"]) for row in rows[:: len(rows) // 40]]
    for _ in range(count):
        sound, who = np.zeros(WINDOW_SAMPLES, np.float32), np.full(WINDOW_SAMPLES // CELL_SAMPLES, NOBODY)
        syllables = np.zeros(len(who), np.float32)
        gap = rng.choice([1, 5, 40, 1000], p=[0.4, 0.35, 0.18, 0.07])
        at = int(rng.exponential(gap))
        while at < len(who) - 3:
            row, speed = rows[rng.choice(len(rows), p=chances / chances.sum())], int(rng.integers(len(_SPEEDS)))
            voice, speaking = _utterance(decode(row["path"]), _SPEEDS[speed], rng)
            vowels = sum(bare(phone) in VOWELS for word in row["words"] for phone in word["phones"])
            cells = min(len(speaking), len(who) - at, int(rng.integers(3, 10)) if rng.random() < 0.15 else len(who))
            sound[at * CELL_SAMPLES : (at + cells) * CELL_SAMPLES] += voice[: cells * CELL_SAMPLES]
            who[at : at + cells][speaking[:cells]] = speakers.index(row["speaker"]) * len(_SPEEDS) + speed
            syllables[at : at + cells] = speaking[:cells] * vowels / speaking.sum()
            at += cells + int(rng.exponential(gap))
        if rng.random() < 0.04:
            sound += 0.3 * augment.babble(crowd, WINDOW_SAMPLES, rng, talkers=5)
            who[:] = CROWD
        yield Room(_room(sound + _clatter(rng), rng), who, syllables)


def _utterance(samples: Samples, speed: float, rng: np.random.Generator) -> tuple[Samples, NDArray[np.bool_]]:
    """A sentence from somewhere in the room, and the cells in which it is heard."""
    samples = augment.change_speed(samples, speed)
    levels = levels_db(samples[: len(samples) // CELL_SAMPLES * CELL_SAMPLES]).reshape(-1, 5).max(axis=1)
    loud = levels > max(levels.max() - 28, min(np.percentile(levels, 10) + 10, levels.max() - 10))
    speaking = ndimage.binary_closing(np.pad(loud, 4), np.ones(4))[4:-4]
    start, end = np.flatnonzero(speaking)[[0, -1]] + [0, 1]
    voice = samples[start * CELL_SAMPLES : end * CELL_SAMPLES] / augment.speech_level(samples)
    voice = signal.lfilter([1, rng.uniform(-0.5, 0.5)], [1], voice * 10 ** (rng.uniform(-16, 0) / 20))
    return voice.astype(np.float32), speaking[start:end]


def _clatter(rng: np.random.Generator) -> Samples:
    """Knocks, rustles, breaths, hums and bells."""
    sound = np.zeros(WINDOW_SAMPLES, np.float32)
    for _ in range(rng.poisson(4)):
        length = int(10 ** rng.uniform(-1.5, 0.7) * SAMPLE_RATE)
        if rng.random() < 0.3:
            phase = 2 * np.pi * 10 ** rng.uniform(1.7, 3.1) * np.arange(length) / SAMPLE_RATE
            event = sum(rng.random() * np.sin(harmonic * phase) / harmonic for harmonic in range(1, rng.integers(2, 7)))
        else:
            low_hz = 10 ** rng.uniform(1.5, 3.4)
            band = signal.butter(2, [low_hz, min(7500, low_hz * rng.uniform(1.5, 20))], "band", fs=SAMPLE_RATE)
            event = signal.lfilter(*band, rng.standard_normal(length))
        envelopes = (
            np.hanning(length),
            np.exp(-np.linspace(0, 7, length)),
            np.ones(length),
            rng.random(length // 400 + 1).repeat(400)[:length] ** 3,
        )
        event = event / np.std(event) * envelopes[rng.integers(4)] * 10 ** (rng.uniform(-32, -2) / 20)
        start = rng.integers(WINDOW_SAMPLES)
        sound[start : start + length] += event[: WINDOW_SAMPLES - start]
    return sound


def _room(sound: Samples, rng: np.random.Generator) -> Samples:
    for _ in range(rng.integers(3)):
        sound = augment.reverberate(sound, rng)
    hiss = augment.hiss(WINDOW_SAMPLES, rng)
    sound = sound + hiss / hiss.std() * 10 ** (rng.uniform(-60, -16) / 20)
    colour = np.interp(
        np.arange(WINDOW_SAMPLES // 2 + 1), np.geomspace(500, WINDOW_SAMPLES / 2, 10), rng.normal(0, 3, 10)
    )
    coloured = np.fft.irfft(np.fft.rfft(sound) * 10 ** (colour / 20)) * 10 ** (rng.uniform(-56, -10) / 20)
    return coloured.clip(-1, 1).astype(np.float32)
