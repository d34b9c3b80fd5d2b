"""What the sound head learns from: made-up and real speech, degraded and encoded."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pycantonese
from numpy.typing import NDArray

from speech.audio import Samples
from speech.encoder import side_by_side
from speech.hearing import Hearing, hear
from speech.languages.cantonese.sounds import LAYERS, sounds
from speech.languages.cantonese.text.jyutping import is_syllable
from speech.languages.english.acoustics import Frames
from speech.spectrum import FRAME_S, FRAME_SAMPLES
from speech.training import augment
from speech.training.cantonese import english, voices
from speech.training.cantonese.bank import Recorded
from speech.training.ctc_head import Example
from speech.training.english.corpus import RatedSentence

UNLABELLED = -100


@dataclass(frozen=True, eq=False)
class Labelled(Example):
    frames: NDArray[np.int64]
    """Each frame's column of the frame output, or `UNLABELLED`."""


def stacked(hearing: Hearing) -> NDArray[np.float16]:
    return side_by_side(hearing.features[LAYERS]).astype(np.float16)


def encoded(samples: Samples, readings: Sequence[str], labels: voices.Labels) -> Labelled:
    """A recording as the scorer will hear it."""
    hearing = hear(samples)
    features = stacked(hearing)
    frames = np.pad(labels, (0, 100))[2 * round(hearing.offset_s / FRAME_S) + 1 :: 2][: len(features)]
    return Labelled(features, tuple(sound for reading in readings for sound in sounds(reading)), frames)


def in_a_room(
    samples: Samples, labels: voices.Labels, talkers: Sequence[Samples], rng: np.random.Generator
) -> tuple[Samples, voices.Labels]:
    """With some silence at each end, or none, and a random room and microphone."""
    before, after = rng.integers(0, 20, 2) * (rng.random(2) < 0.85)
    samples = np.pad(samples, (before * FRAME_SAMPLES, after * FRAME_SAMPLES))
    if rng.random() < 0.8:
        samples = augment.mix(samples, augment.hiss(len(samples), rng), rng.uniform(28, 60))
    if rng.random() < 0.12:
        samples = augment.mix(samples, augment.babble(talkers, len(samples), rng, talkers=1), rng.uniform(13, 28))
    if rng.random() < 0.6:
        samples = augment.degrade(samples, talkers, rng)
    return samples, np.pad(labels, (2 * before, 2 * after))


def made_up(
    bank: Sequence[Recorded], text: Sequence[str], talkers: Sequence[Samples], rng: np.random.Generator, *, lone: bool
) -> Iterator[Labelled]:
    """An endless mix of slow `lone` syllables, or of those with words and sentences. `text` is running speech."""
    index = defaultdict(list)
    for syllable in bank:
        index[syllable.reading[:-1]].append(syllable)
    while True:
        shares = [0.55, 0.45, 0, 0] if lone else [0.15, 0.35, 0.15, 0.35]
        kind = rng.choice(["recording", "syllable", "word", "sentence"], p=shares)
        count = int({"word": rng.integers(2, 4), "sentence": rng.integers(4, 15)}.get(kind, 1))
        chosen = [bank[each] for each in rng.integers(len(bank), size=count)]
        if rng.random() < 0.55:
            start = int(rng.integers(len(text) - count))
            for at, reading in enumerate(text[start : start + count]):
                # Any tone will do, as the pitch is made anew.
                if (takes := index.get(reading[:-1])) and (count > 1 or rng.random() < 0.4):
                    chosen[at] = takes[rng.integers(len(takes))]
        if kind == "recording":
            spoken = voices.replay(chosen[0], rng)
        else:
            fastest, slowest = {"syllable": (0.3, 1.2), "word": (0.22, 0.65), "sentence": (0.15, 0.38)}[kind]
            spoken = voices.speak(chosen, fastest * (slowest / fastest) ** rng.random(), rng)
        samples, labels = in_a_room(*spoken, talkers, rng)
        yield encoded(samples, [syllable.reading for syllable in chosen], labels)


def in_english(sentence: RatedSentence, frames: Frames) -> Example:
    """Both languages' heads read the same layers."""
    return Example(frames.encoded, tuple(sound for word in sentence.words for sound in english.sounds(word.phones)))


def running_text() -> list[str]:
    """The syllables of the whole Hong Kong Cantonese Corpus, in order."""
    spelt = "".join(token.jyutping or "" for token in pycantonese.hkcancor().tokens())
    return list(filter(is_syllable, re.findall("[a-z]+[1-6]", spelt)))
