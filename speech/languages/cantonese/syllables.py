"""Each aligned syllable's frames, and how well every initial and final would fit there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.alignment import AlignedWord
from speech.ctc import normalised, substitutions
from speech.graph import LogProbs
from speech.languages.cantonese import edges
from speech.languages.cantonese.sounds import (
    ENDING_COLUMNS,
    FIRST_FINAL,
    INITIAL_COLUMNS,
    SEGMENTS,
    SYMBOLS,
    VOWEL_COLUMNS,
)
from speech.languages.cantonese.text.jyutping import INITIALS

_GROUP = 12
_NO_INITIAL = INITIALS.index("")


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
    return normalised(symbols), normalised(frames)


def examine(symbols: LogProbs, frames: LogProbs, words: Sequence[AlignedWord]) -> list[Syllable]:
    """One for each of `words`, in order."""
    fits = _substitutions(symbols, words)
    found = []
    for word, (initial, vowel, ending), (start, rhyme, end) in zip(words, fits, edges.find(frames, words), strict=True):
        onset = _initials(frames[max(0, min(start, rhyme - 1)) : max(1, rhyme)])
        found.append(
            Syllable(
                word.reading,
                start,
                rhyme,
                end,
                np.array([initial[INITIAL_COLUMNS], onset]),
                np.array([vowel[VOWEL_COLUMNS] + ending[ENDING_COLUMNS], _pooled(frames[rhyme:end, FIRST_FINAL:])]),
            )
        )
    return found


def _initials(onset: LogProbs) -> NDArray[np.float64]:
    """A missing initial has no frames of its own. Silence before the final, or another final, speaks for it."""
    initials = onset[:, 1:FIRST_FINAL].astype(np.float64)
    nothing = np.logaddexp(onset[:, 0], np.logaddexp.reduce(onset[:, FIRST_FINAL:], axis=1))
    initials[:, _NO_INITIAL] = np.logaddexp(initials[:, _NO_INITIAL], nothing - 1)
    return normalised(initials).mean(0)


def _pooled(finals: LogProbs) -> NDArray[np.float64]:
    """The later frames count for more, as only they have heard how the final ends."""
    return np.average(normalised(finals), axis=0, weights=np.arange(len(finals)) + 1 + len(finals) / 2)


def _substitutions(symbols: LogProbs, words: Sequence[AlignedWord]) -> NDArray[np.float64]:
    """Shape (words, 3, symbols). A group at a time, with a neighbour on each side, so that cost grows in step."""
    fits = []
    for first in range(0, len(words), _GROUP):
        low, high = max(0, first - 1), min(len(words), first + _GROUP + 1)
        start = max(words[low - 1].end if low else 0, words[low].start - edges.REACH_FRAMES)
        end = min(words[high].start if high < len(words) else len(symbols), words[high - 1].end + edges.REACH_FRAMES)
        sounds = [sound for word in words[low:high] for sound in word.sounds]
        fits.append(substitutions(symbols[start:end], sounds).reshape(high - low, 3, -1)[first - low :][:_GROUP])
    return np.concatenate(fits)
