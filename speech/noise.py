"""How far a voice stands above the room, read from the encoder's pass. Loudness alone cannot tell a neighbour's voice."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

import assets
from speech.spectrum import levels_db

if TYPE_CHECKING:
    from speech.hearing import Hearing

WEIGHTS = assets.ROOT / "heads" / "noise.npz"
QUIET_DB = 30.0
"""Any greater lead reads as this."""


@dataclass(frozen=True)
class Noise:
    lead_db: float
    """The voice's level above babble, another voice or a steady noise."""
    is_speech: bool
    """False for hiss, hum, beeps and knocks."""


def measure(hearing: "Hearing") -> Noise:
    weights = _weights()
    hidden = np.maximum(summary(hearing) @ weights["first"] + weights["first_bias"], 0)
    lead_db, speech = hidden @ weights["second"] + weights["second_bias"]
    return Noise(min(float(lead_db), QUIET_DB), bool(speech > 0))


def summary(hearing: "Hearing") -> NDArray[np.float32]:
    """Two layers' means over the louder and the quieter half of the frames, and how the levels are spread."""
    levels = levels_db(hearing.samples)
    halves = np.array_split(np.argsort(levels), 2)
    means = [hearing.features[layer, half].mean(axis=0) for layer in (1, 3) for half in halves]
    spread = np.percentile(levels, [3, 10, 25, 50, 75]) - levels.max()
    return np.concatenate([*means, spread.clip(min=-60), [min(hearing.contrast_db, 50)]], dtype=np.float32)


@cache
def _weights() -> dict[str, NDArray[np.float32]]:
    with np.load(WEIGHTS) as file:
        return {name: values.astype(np.float32) for name, values in file.items()}
