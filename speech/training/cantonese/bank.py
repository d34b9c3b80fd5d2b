"""Recorded syllables taken apart with the WORLD vocoder (Morise et al. 2016), ready to be joined in other voices."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyworld
from numpy.typing import NDArray
from scipy.ndimage import binary_closing, label

from speech.audio import SAMPLE_RATE, decode

STEP_MS = 10
HZ = np.linspace(0, SAMPLE_RATE / 2, 257)
_SONORANTS = ("m", "n", "l", "j", "w")


@dataclass(frozen=True)
class Recorded:
    """One syllable without the silence round it, in steps of 10 ms."""

    path: Path
    reading: str
    first: int
    """The step of the recording at which the syllable starts."""
    envelope: NDArray[np.float16]
    """Log power, (steps, len(HZ))."""
    voiced_from: int
    rhyme_from: int


def analyse(path: Path, reading: str) -> Recorded | None:
    """The syllable in a recording, or None where no steady voice is found."""
    samples = decode(path).astype(np.float64)
    hz, times = pyworld.dio(samples, SAMPLE_RATE, f0_floor=60, f0_ceil=500, frame_period=STEP_MS, allowed_range=0.2)
    power = pyworld.cheaptrick(samples, hz, times, SAMPLE_RATE)[:, ::2]
    low, whole = (10 * np.log10(power[:, band].sum(1)) for band in (slice(3, 16), slice(3, None)))
    runs, count = label(binary_closing(np.pad((hz > 0) & (low > low.max() - 20), 2), np.ones(3))[2:-2])
    if count == 0:
        return None
    voiced = np.flatnonzero(runs == 1 + np.bincount(runs)[1:].argmax())
    start, end = voiced[0], voiced[-1] + 1
    if end - start < 5:
        return None
    quiet = whole.max() - 38 if len(whole) > 50 else whole.max() - 45
    first = start
    while first > 0 and whole[max(0, first - 2) : first].max() > quiet:
        first -= 1
    last = min(len(whole), end + 12)
    while end < last and whole[end] > whole.max() - 30:
        end += 1
    envelope = np.log(power[first:end] / power[first:end].sum(1).max() + 1e-12)
    voiced_from = rhyme_from = int(start - first)
    if reading.startswith(_SONORANTS) and reading[:-1] not in ("m", "ng"):
        voiced_from, rhyme_from = 0, _release(envelope)
    elif reading[0] in "aeoumn":
        voiced_from = rhyme_from = 0
    return Recorded(path, reading, int(first), envelope.astype(np.float16), voiced_from, rhyme_from)


def _release(envelope: NDArray[np.float64]) -> int:
    """Where a voiced initial opens into the vowel: the steepest rise of the formant region."""
    formants = envelope[:, 20:110].mean(1)
    earliest, latest = min(4, len(envelope) // 4), max(3, int(len(envelope) * 0.4))
    return earliest + 1 + int((formants[earliest + 2 : latest + 2] - formants[earliest:latest]).argmax())
