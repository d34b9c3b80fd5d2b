"""Real speech, aligned by an earlier head and cut into phrases; and copies of it in other voices and rooms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from speech.alignment import Leniency, align
from speech.audio import Samples
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.languages.cantonese import mergers
from speech.languages.cantonese.sounds import indices, segments, sounds
from speech.languages.cantonese.syllables import Syllable, examine, outputs
from speech.prompt import Prompt
from speech.spectrum import FRAME_SAMPLES
from speech.training import augment
from speech.training.cantonese import voices
from speech.training.cantonese.examples import UNLABELLED, Labelled, encoded, in_a_room, stacked

_NO_SKIPPING = Leniency(skipped_word=30)
_PAUSE_FRAMES = 12
_LONGEST_PHRASE = 30
_MARGIN_FRAMES = 6


@dataclass(frozen=True, eq=False)
class Take:
    """A phrase: syllables with their frames in `hearing`, and the frames `[start, end)` that hold it."""

    speaker: str
    hearing: Hearing
    syllables: Sequence[Syllable]
    start: int
    end: int


def phrases(speaker: str, hearing: Hearing, prompt: Prompt, head: Callable[[np.ndarray], LogProbs]) -> list[Take]:
    """A sentence stays whole. A conversation is cut at its pauses, where the speaker may change."""
    symbols, frames = outputs(head(stacked(hearing)))
    words = [word for word in align(symbols, prompt, sounds, _NO_SKIPPING).words if word]
    syllables = [_as_said(each) for each in examine(symbols, frames, words)] if words else []
    if len(syllables) <= _LONGEST_PHRASE:
        return [Take(speaker, hearing, syllables, 0, len(frames))] if syllables else []
    gaps = np.array([after.start - before.end for before, after in pairwise(syllables)])
    groups = np.split(np.arange(len(syllables)), 1 + np.flatnonzero(gaps >= _PAUSE_FRAMES))
    return [_part(speaker, hearing, syllables, group[0], group[-1] + 1) for group in groups if len(group) > 1]


def _as_said(syllable: Syllable) -> Syllable:
    """A transcript says nei5 where most speakers say lei5. Trained on that, the head could not tell n from l."""

    def fit(reading: str) -> float:
        initial, final = indices(reading)
        return float(syllable.initials[1, initial] + syllable.finals[1, final])

    return replace(syllable, reading=max([syllable.reading, *mergers.variants(syllable.reading)], key=fit))


def _part(speaker: str, hearing: Hearing, syllables: Sequence[Syllable], first: int, last: int) -> Take:
    start = max(syllables[first].start - _MARGIN_FRAMES, syllables[first - 1].end if first else 0)
    end = min([syllables[last - 1].end + _MARGIN_FRAMES, *(each.start for each in syllables[last : last + 1])])
    return Take(speaker, hearing, syllables[first:last], start, min(end, len(hearing.samples) // FRAME_SAMPLES))


def copies(take: Take, talkers: Sequence[Samples], rng: np.random.Generator) -> Iterator[Labelled]:
    """Endless copies: the phrase or a few syllables of it, at another speed or, more slowly, in another voice."""
    while True:
        part, convert = take, rng.random() < 0.55
        if convert and rng.random() < 0.4:
            first = int(rng.integers(len(take.syllables)))
            last = min(len(take.syllables), first + int(rng.integers(1, 4)))
            part = _part(take.speaker, take.hearing, take.syllables, first, last)
        samples, labels = part.hearing.samples[part.start * FRAME_SAMPLES : part.end * FRAME_SAMPLES], _labels(part)
        if convert:
            stretch = rng.uniform(0.95, 1.6) if part is take else rng.uniform(1.3, 2.8)
            samples, labels = voices.convert(samples, labels, stretch, rng)
        else:
            speed = rng.integers(82, 119) / 100
            samples, labels = (
                augment.change_speed(samples, speed),
                labels[np.arange(0, len(labels) - 0.5, speed).astype(int)],
            )
        samples, labels = in_a_room(samples, labels, talkers, rng)
        yield encoded(samples, [each.reading for each in part.syllables], labels)


def _labels(take: Take) -> voices.Labels:
    labels = np.zeros(take.end, np.int64)
    for syllable in take.syllables:
        # A syllable squeezed into a frame or two was slurred away, or misplaced.
        slurred = syllable.end - syllable.rhyme < 3
        initial, final = (UNLABELLED, UNLABELLED) if slurred else segments(syllable.reading)
        labels[syllable.start : syllable.rhyme], labels[syllable.rhyme : syllable.end] = initial, final
    return labels[take.start :].repeat(2)
