"""Where each aligned syllable really starts and ends, and how well every initial and final would fit there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.alignment import AlignedWord
from speech.ctc import substitutions
from speech.graph import LogProbs
from speech.languages.cantonese.sounds import (
    ENDING_COLUMNS,
    INITIAL_COLUMNS,
    SEGMENTS,
    SYMBOLS,
    VOWEL_COLUMNS,
    segments,
)

_FIRST_FINAL = 1 + len(INITIAL_COLUMNS)
_REACH_FRAMES = 70
_GROUP = 12


@dataclass(frozen=True, eq=False)
class Syllable:
    """Frames `[start, rhyme)` hold the initial and `[rhyme, end)` the final."""

    reading: str
    start: int
    rhyme: int
    end: int
    initials: NDArray[np.float64]
    """Two opinions of each initial, as log-likelihoods: the CTC output's and the frame output's. Shape (2, INITIALS)."""
    finals: NDArray[np.float64]


def outputs(joint: LogProbs) -> tuple[LogProbs, LogProbs]:
    """The head's columns as its CTC output and its frame output."""
    symbols, frames = joint[:, : len(SYMBOLS)], joint[:, len(SYMBOLS) : len(SYMBOLS) + SEGMENTS]
    return _normalised(symbols), _normalised(frames)


def examine(symbols: LogProbs, frames: LogProbs, words: Sequence[AlignedWord]) -> list[Syllable]:
    """One for each of `words`, in order."""
    fits = _substitutions(symbols, words)
    # Any initial counts a little for the expected one, and any final too: a wrong sound must not move the edges.
    kinds = np.logaddexp.reduceat(frames, [0, 1, _FIRST_FINAL], axis=1)
    lenient = np.logaddexp(frames, kinds.repeat([1, _FIRST_FINAL - 1, SEGMENTS - _FIRST_FINAL], axis=1) - 2)
    found: list[Syllable] = []
    for index, (initial, vowel, ending) in enumerate(fits):
        start, rhyme, end = _edges(lenient, words, index, found[-1].end if found else 0)
        onset = frames[max(0, min(start, rhyme - 1)) : max(1, rhyme), 1:_FIRST_FINAL]
        found.append(
            Syllable(
                words[index].reading,
                start,
                rhyme,
                end,
                np.array([initial[INITIAL_COLUMNS], _normalised(onset).mean(0)]),
                np.array([vowel[VOWEL_COLUMNS] + ending[ENDING_COLUMNS], _pooled(frames[rhyme:end, _FIRST_FINAL:])]),
            )
        )
    return found


def _normalised(log_probs: LogProbs) -> LogProbs:
    return log_probs - np.logaddexp.reduce(log_probs, axis=1, keepdims=True)


def _pooled(finals: LogProbs) -> NDArray[np.float64]:
    """The later frames count for more, as only they have heard how the final ends."""
    return np.average(_normalised(finals), axis=0, weights=np.arange(len(finals)) + 1 + len(finals) / 2)


def _substitutions(symbols: LogProbs, words: Sequence[AlignedWord]) -> NDArray[np.float64]:
    """Shape (words, 3, symbols). A group at a time, with a neighbour on each side, so that cost grows in step."""
    fits = []
    for first in range(0, len(words), _GROUP):
        low, high = max(0, first - 1), min(len(words), first + _GROUP + 1)
        start = max(words[low - 1].end if low else 0, words[low].start - _REACH_FRAMES)
        end = min(words[high].start if high < len(words) else len(symbols), words[high - 1].end + _REACH_FRAMES)
        sounds = [sound for word in words[low:high] for sound in word.sounds]
        fits.append(substitutions(symbols[start:end], sounds).reshape(high - low, 3, -1)[first - low :][:_GROUP])
    return np.concatenate(fits)


def _edges(frames: LogProbs, words: Sequence[AlignedWord], index: int, taken: int) -> tuple[int, int, int]:
    """The best cut of the frames from `taken` up to the next syllable's vowel."""
    word = words[index]
    low = min(max(taken, word.start - _REACH_FRAMES), len(frames) - 1)
    following = words[index + 1] if index + 1 < len(words) else None
    high = max(low + 1, min(following.spans[1][1] if following else len(frames), word.end + _REACH_FRAMES))
    window = frames[low:high].astype(np.float64)
    # Sounds that belong to no word, such as an "um", may stand in the pauses.
    pause = np.maximum(window[:, 0], -3)
    own = window[:, segments(word.reading)].T
    away = np.maximum(word.start - 3 - np.arange(low, high), np.arange(low, high) - word.end - 3).clip(0, 10)
    stages = [pause, *(own - 0.05 * away), pause, *(window[:, segments(following.reading)].T if following else ())]
    best, entries = np.append(0, np.full(len(window), -np.inf)), []
    for stage, fit in enumerate(stages):
        total = np.append(0, fit.cumsum())
        entry = best - total
        entries.append(entry)
        reached = np.maximum.accumulate(entry)
        # Only the final has to be there.
        best = total + (np.append(-np.inf, reached[:-1]) if stage == 2 else reached)
    cuts = [len(window)]
    for stage in reversed(range(len(stages))):
        cuts.insert(0, int(entries[stage][: cuts[0] + (stage != 2)].argmax()))
    return low + cuts[1], low + cuts[2], low + cuts[3]
