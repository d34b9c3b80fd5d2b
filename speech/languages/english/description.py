"""What the rater head sees of each expected phone in one sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.alignment import AlignedWord
from speech.ctc import normalised, substitutions
from speech.graph import LogProbs
from speech.languages.english.acoustics import Frames

_REACH_FRAMES = 6
_QUIET_DB = -40


@dataclass(frozen=True, eq=False)
class Description:
    """One row for each phone."""

    sounds: NDArray[np.int64]
    word: NDArray[np.int64]
    """Which of the sentence's words the phone is in."""
    edges: NDArray[np.int64]
    """The phone's frames, `[start, end)`."""
    pooled: NDArray[np.float32]
    """The encoder's mean over those frames."""
    measures: NDArray[np.float32]
    heard: NDArray[np.float64]
    """The probability of each phone having been said in this place; column 0 is none."""


def describe(frames: Frames, log_probs: LogProbs, words: Sequence[AlignedWord], *, first_frame: int = 0) -> Description:
    """`frames` and `log_probs` cover the sentence, from `first_frame` of the recording."""
    sounds = np.array([sound for word in words for sound in word.sounds])
    lengths = np.array([len(word.sounds) for word in words])
    word = np.repeat(np.arange(len(words)), lengths)
    starts, ends = (np.array([span for word in words for span in word.spans]) - first_frame).T
    first, last = np.diff(word, prepend=-1) > 0, np.diff(word, append=len(words)) > 0
    between = (ends[:-1] + starts[1:] + 1) // 2
    left = np.maximum(np.append(0, between), starts - _REACH_FRAMES)
    right = np.minimum(np.append(between, len(log_probs)), ends + _REACH_FRAMES)

    ratios = substitutions(
        _without_asides(
            log_probs, np.append(-_REACH_FRAMES, ends[last]), np.append(starts[first], len(log_probs) + _REACH_FRAMES)
        ),
        sounds.tolist(),
    )
    log_heard = normalised(ratios)
    own = (np.arange(len(sounds)), sounds)
    rivals = ratios.copy()
    rivals[own] = -np.inf
    fit = np.column_stack([
        np.maximum(log_heard, -14) / 7 + 1,
        np.exp(log_heard),
        np.maximum(log_heard[own], -14) / 3,
        np.exp(log_heard[own]) * 2,
        rivals.max(axis=1).clip(-14, 14) / 4,
        np.maximum(log_probs[starts, sounds], -14) / 4,
    ])  # fmt: skip

    following = np.append(starts[1:], len(log_probs))
    level, pitch, voicing = frames.prosody.T
    inside = _sums(np.column_stack([level / 10 + 3, pitch / 3, voicing]), left, right) / (right - left)[:, None]
    stray = _sums(np.column_stack([1 - np.exp(log_probs[:, 0]), level < _QUIET_DB, voicing]), ends, following)
    timing = np.column_stack([
        inside,
        (pitch[right - 1] - pitch[left]) / 3,
        np.log1p(stray),
        np.log1p(starts - np.append(0, ends[:-1])) - 1.5,
        np.log1p(following - ends) - 1.5,
        np.log(ends - starts),
        first,
        last,
        np.log(lengths[word]) - 1,
        np.full(len(sounds), 2 * np.log((ends[-1] - starts[0] + 5) / len(sounds)) - 4),
        np.full(len(sounds), pitch.std() / 2 - 1),
    ])  # fmt: skip
    pooled = np.array([frames.encoded[a:b].mean(axis=0, dtype=np.float32) for a, b in zip(left, right, strict=True)])
    measures = np.column_stack([fit, timing]).astype(np.float32)
    return Description(sounds, word, np.column_stack([left, right]) + first_frame, pooled, measures, np.exp(log_heard))


def _without_asides(log_probs: LogProbs, starts: NDArray[np.int64], ends: NDArray[np.int64]) -> LogProbs:
    """Silence in the gaps between words that hold a repeat or a filler, which would else count against the next sound."""
    cleaned = log_probs.copy()
    best = log_probs.argmax(axis=1)
    onsets = (best > 0) & (np.diff(best, prepend=0) != 0)
    for start, end in zip(starts + 2, np.maximum(ends - 2, 0), strict=True):
        gap = slice(max(0, start), end)
        if onsets[gap].sum() >= 2:
            cleaned[gap] = np.minimum(cleaned[gap], -8)
            cleaned[gap, 0] = 0
    return cleaned


def _sums(values: NDArray[np.floating], starts: NDArray[np.int64], ends: NDArray[np.int64]) -> NDArray[np.float64]:
    running = np.cumsum(np.pad(values, ((1, 0), (0, 0))), axis=0, dtype=np.float64)
    return running[ends] - running[starts]
