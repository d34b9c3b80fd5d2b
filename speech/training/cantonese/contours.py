"""Pitch contours of made-up speakers. The voice chases each tone's target and arrives late (Xu and Wang 2001)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d
from scipy.signal import lfilter, lfilter_zi

STEP_S = 0.01

# Each tone's target at the start, middle and end of a syllable, in semitones from the speaker's middle.
_TARGETS = np.array(
    [[3.6, 3.6, 3.6], [-2.6, -1.5, 4], [0.3, 0, -0.3], [-3, -4.5, -6], [-2.4, -2, 0.3], [-1.2, -1.6, -2]]
)


@dataclass(frozen=True)
class Style:
    targets: NDArray[np.float64]
    lag_s: float
    declination: float
    """Semitones lost over a phrase."""


def random_style(rng: np.random.Generator) -> Style:
    targets = _TARGETS * rng.lognormal(0.05, 0.25) + rng.normal(0, 0.4, _TARGETS.shape)
    return Style(targets, rng.uniform(0.015, 0.035), rng.uniform(0, 3))


def contour(tones: Sequence[int], steps: Sequence[int], style: Style, rng: np.random.Generator) -> NDArray[np.float64]:
    """Semitones from the speaker's middle, every 10 ms, for syllables of so many steps. Tones count from 0."""
    target = np.concatenate(
        [
            np.interp(np.linspace(0, 2, count), range(3), style.targets[tone]) + rng.normal(0, 0.5)
            for tone, count in zip(tones, steps, strict=True)
        ]
    )
    target += np.linspace(0.5, -0.5, len(target)) * style.declination
    pole = np.exp(-STEP_S / style.lag_s)
    numerator, denominator = [(1 - pole) ** 2], [1, -2 * pole, pole**2]
    chased = lfilter(numerator, denominator, target, zi=lfilter_zi(numerator, denominator) * target[0])[0]
    return chased + gaussian_filter1d(rng.normal(0, 0.35, len(target)), 3)
