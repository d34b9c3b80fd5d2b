"""The pitch of a voice over time."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from swift_f0 import FRAME_PERIOD, SwiftF0

from speech.audio import SAMPLE_RATE, Samples

STEP_S: float = FRAME_PERIOD


@dataclass(frozen=True, eq=False)
class PitchTrack:
    """One value every `STEP_S`, the first at time 0. The pitch means nothing where the frame is not voiced."""

    pitch_hz: NDArray[np.float64]
    confidence: NDArray[np.float64]
    loudness_db: NDArray[np.float64]

    @property
    def times_s(self) -> NDArray[np.float64]:
        return np.arange(len(self.pitch_hz), dtype=np.float64) * STEP_S

    @property
    def voiced(self) -> NDArray[np.bool_]:
        return self.confidence >= 0.5

    @property
    def semitones(self) -> NDArray[np.float64]:
        """Semitones above 100 Hz."""
        return 12 * np.log2(self.pitch_hz / 100)


@cache
def _detector() -> SwiftF0:
    return SwiftF0(threads=1, spin=False)


def track(samples: Samples) -> PitchTrack:
    """Pitch by SwiftF0, limited to what speaking voices reach, from a man's creak to a child's call."""
    found = _detector().detect(samples, SAMPLE_RATE, fmin=50, fmax=800)
    return PitchTrack(found.pitch_hz, found.confidence, found.loudness_db)
