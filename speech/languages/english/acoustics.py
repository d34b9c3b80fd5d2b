"""The frame-by-frame inputs of the English heads."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from speech.encoder import side_by_side
from speech.hearing import Hearing
from speech.spectrum import FRAME_S, levels_db

_LAYERS = slice(2, 6)


@dataclass(frozen=True, eq=False)
class Frames:
    encoded: NDArray[np.floating[Any]]
    """Shape (frames, 2048): encoder layers 3 to 6 side by side."""
    prosody: NDArray[np.float32]
    """Shape (frames, 3): level in dB; semitones from the speaker's median, bridged where unvoiced; voicing, 0 to 1."""


def encoded(hearing: Hearing, start: int, end: int) -> NDArray[np.float32]:
    return side_by_side(hearing.features[_LAYERS, start:end])


def prosody(hearing: Hearing) -> NDArray[np.float32]:
    levels = levels_db(hearing.samples)
    times_s = (np.arange(len(levels)) + 0.5) * FRAME_S
    track = hearing.pitch
    voiced = track.semitones[track.voiced]
    pitch = np.interp(times_s, track.times_s[track.voiced], voiced - np.median(voiced)) if len(voiced) else 0 * times_s
    # The floor hides the room, which differs between recordings and says nothing of the speaker.
    columns = [levels.clip(min=-50), pitch.clip(-10, 10), np.interp(times_s, track.times_s, track.confidence)]
    return np.column_stack(columns).astype(np.float32)
