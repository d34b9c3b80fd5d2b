"""Decides whether a recording can be judged against its prompt at all."""

from dataclasses import dataclass

import numpy as np

from speech.alignment import Alignment
from speech.graph import LogProbs
from speech.hearing import Hearing
from speech.result import Status

_VOICED_FRAMES = 3
_WORD_SOUNDS = 6


@dataclass(frozen=True)
class Limits:
    lead_db: float
    """With the voice less far above the room, this language's verdicts are not to be trusted."""
    agreement: float
    """Below this, the recording is of another text."""
    misfit: float
    """Above this, the recording is none of the answers that a scene or a list allows."""


def has_speech(hearing: Hearing) -> bool:
    return not hearing.silent and hearing.pitch.voiced.sum() >= _VOICED_FRAMES and hearing.noise.is_speech


def of_recording(hearing: Hearing, limits: Limits) -> Status | None:
    if not has_speech(hearing):
        return "no_speech"
    return "too_noisy" if hearing.noise.lead_db < limits.lead_db else None


def of_reading(log_probs: LogProbs, alignment: Alignment, limits: Limits) -> Status | None:
    best = log_probs.argmax(axis=1)
    heard = int(((best > 0) & (np.diff(best, prepend=0) != 0)).sum())
    if not any(alignment.words):
        return "off_script" if heard else "no_speech"
    # A short word with every sound wrong is still an attempt at that word.
    if alignment.asked <= _WORD_SOUNDS and heard <= alignment.asked + _WORD_SOUNDS // 2:
        return None
    return "off_script" if agreement(log_probs, alignment, heard) < limits.agreement else None


def agreement(log_probs: LogProbs, alignment: Alignment, heard: int) -> float:
    """The share of sounds that the recording and the text have in common. A near miss counts in part.

    What was left out counts against it only a little, so that the start of a long passage is still that passage.
    """
    relative = log_probs - log_probs.max(axis=1, keepdims=True)
    fits = [
        relative[start:end, sound].max()
        for word in filter(None, alignment.words)
        for sound, (start, end) in zip(word.sounds, word.spans, strict=True)
    ]
    return float(2 * np.exp(np.divide(fits, 3)).sum() / (heard + len(fits) + min(alignment.skipped, len(fits)) / 2))
