"""Encoded copies of the training sentences, kept on disk because encoding costs more than training."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from speech.audio import SAMPLE_RATE, Samples, decode
from speech.hearing import hear
from speech.languages.english import acoustics
from speech.languages.english.acoustics import Frames
from speech.training import augment
from speech.training.english.corpus import RatedSentence


def cached(folder: Path, recordings: Callable[[], Iterable[Samples]]) -> list[Frames]:
    """The frames of each recording, encoded once and then mapped from `folder`."""
    if not (folder / "index.npz").exists():
        folder.mkdir(parents=True, exist_ok=True)
        prosodies = []
        with (folder / "encoded.f16").open("wb") as file:
            for samples in tqdm(recordings(), desc=f"Encoding {folder.name}", mininterval=5):
                hearing = hear(samples)
                prosodies.append(acoustics.prosody(hearing))
                file.write(acoustics.encoded(hearing, 0, len(prosodies[-1])).astype(np.float16).tobytes())
        np.savez(folder / "index.npz", prosody=np.concatenate(prosodies), ends=np.cumsum([len(p) for p in prosodies]))
    index = np.load(folder / "index.npz")
    prosody, cuts = index["prosody"], index["ends"][:-1]
    encoded = np.asarray(np.memmap(folder / "encoded.f16", np.float16, "r")).reshape(len(prosody), -1)
    return [Frames(*pair) for pair in zip(np.split(encoded, cuts), np.split(prosody, cuts), strict=True)]


def learner_copy(sentences: Sequence[RatedSentence], folder: Path, copy: int) -> list[Frames]:
    """Copy 0 is the recordings as they are. Each later one has its own voice size, room and microphone."""

    def recordings() -> Iterable[Samples]:
        rng = np.random.default_rng(copy)
        voices = [decode(sentences[index].path) for index in rng.choice(len(sentences), 150)] if copy else []
        for sentence in sentences:
            samples = decode(sentence.path)
            yield (
                augment.degrade(augment.change_speed(samples, rng.uniform(0.92, 1.08)), voices, rng)
                if copy
                else samples
            )

    return cached(folder / f"copy{copy}", recordings)


def noises(folder: Path) -> list[Frames]:
    """Recordings with no speech: hiss, hum, tunes and knocks, steady or in bursts."""

    def recordings() -> Iterable[Samples]:
        rng = np.random.default_rng(0)
        for _ in range(120):
            length = int(rng.uniform(0.6, 3) * SAMPLE_RATE)
            beat = np.arange(length) / (rng.uniform(0.12, 1.5) * SAMPLE_RATE)
            pitch_hz = rng.uniform(50, 900) * 2 ** rng.normal(0, rng.choice([0, 0.3]), int(beat[-1]) + 1)
            phase = 2 * np.pi * np.cumsum(pitch_hz[beat.astype(int)]) / SAMPLE_RATE
            tune = sum(np.sin(k * phase) / k ** rng.uniform(0.5, 2) for k in range(1, rng.integers(2, 10)))
            sound = tune if rng.random() < 0.55 else augment.hiss(length, rng)
            sound = (sound * np.exp(-rng.choice([0, 4, 25]) * (beat % 1))).astype(np.float32)
            yield augment.mix(sound, augment.hiss(length, rng), rng.uniform(15, 60)) / np.abs(sound).max() / 2

    return cached(folder / "noises", recordings)
