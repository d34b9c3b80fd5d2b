"""Where each syllable really starts and ends. CTC marks only a sound's core, and a tone is heard in the whole final."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from speech.alignment import AlignedWord
from speech.graph import LogProbs
from speech.languages.cantonese.sounds import FIRST_FINAL, SEGMENTS, segments
from speech.languages.cantonese.text.jyutping import is_checked, split

REACH_FRAMES = 70
_LENGTHS = np.arange(100, 0, -1)
_NEVER = -1e9


def find(frames: LogProbs, words: Sequence[AlignedWord]) -> list[tuple[int, int, int]]:
    """For each word, the frames at which its initial starts, its final starts, and it ends.

    The best cut of the frame output into pauses, initials and finals, where a final is expected to last about as long
    as the speaker's pace gives it. Each word stays near its place in the alignment, so cost grows in step.
    """
    # Any initial counts a little for the expected one, and any final too: a wrong sound must not move the edges.
    kinds = np.logaddexp.reduceat(frames, [0, 1, FIRST_FINAL], axis=1)
    lenient = np.logaddexp(frames, kinds.repeat([1, FIRST_FINAL - 1, SEGMENTS - FIRST_FINAL], axis=1) - 2)
    # Sounds that belong to no word, such as an "um", may stand in the pauses.
    pauses = _totals(np.maximum(lenient[:, 0], -3))
    pace = float(np.median(np.diff([word.start for word in words]))) if len(words) > 2 else None
    low, ended, stages = 0, np.zeros(1), []
    for word in words:
        times = np.arange(max(0, word.start - REACH_FRAMES), min(len(frames), word.end + REACH_FRAMES) + 1)
        free = np.maximum.accumulate(ended)[(times - low).clip(0, len(ended) - 1)] + pauses[times]
        away = np.maximum(word.start - 3 - times[:-1], times[:-1] - word.end - 3).clip(0, 10)
        initial, final = (_totals(lenient[times[:-1], column] - 0.02 * away) for column in segments(word.reading))
        opened = free - initial
        rhymed = np.maximum.accumulate(opened) + initial - final
        by_length = sliding_window_view(np.append(np.full(len(_LENGTHS), _NEVER), rhymed[:-1]), len(_LENGTHS))
        by_length = by_length + _length_fit(word.reading, pace)
        low, ended = int(times[0]), by_length.max(axis=1) + final - pauses[times]
        stages.append((low, opened, _LENGTHS[by_length.argmax(axis=1)], ended))
    found, start = [], len(frames)
    for low, opened, lengths, ended in reversed(stages):
        end = int(ended[: start - low + 1].argmax())
        rhyme = end - int(lengths[end])
        start = low + int(opened[: rhyme + 1].argmax())
        found.append((start, low + rhyme, low + end))
    return found[::-1]


def _totals(values: NDArray[np.floating]) -> NDArray[np.float64]:
    return np.append(0, values.cumsum(dtype=np.float64))


def _length_fit(reading: str, pace: float | None) -> NDArray[np.float64]:
    """For each of `_LENGTHS`, in nats. A final is often drawn out, and seldom squeezed."""
    usual = min(pace or 12, 16) * 0.62 * (0.6 if is_checked(split(reading)[1]) else 1)
    ratio = np.log(_LENGTHS / usual)
    return -np.where(ratio < 0, 20, 6 if pace and pace < 16 else 0) * ratio**2
