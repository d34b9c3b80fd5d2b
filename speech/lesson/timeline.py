"""Which cells of a lesson hold speech, and which of those hold the teacher's."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from speech.lesson.cells import Cells

Mask = NDArray[np.bool_]

_BRIDGED_CELLS = 6
_SHORTEST_CELLS = 3
_REACH_DB = 30
"""Talk further below the loudest than this is from the next room, or a whisper to a neighbour."""
_LIKE_THE_SAMPLE, _SAME_VOICE = 0.62, 0.67


def speaking(cells: Cells) -> Mask:
    """A breath does not end a stretch of talk, and a knock does not start one."""
    heard = cells.speech > 0.8
    if heard.any():
        heard &= cells.level_db > np.percentile(cells.level_db[heard], 95) - _REACH_DB
    padded = np.pad(heard, _BRIDGED_CELLS)
    joined = ndimage.binary_closing(padded, np.ones(_BRIDGED_CELLS))
    return ndimage.binary_opening(joined, np.ones(_SHORTEST_CELLS))[_BRIDGED_CELLS:-_BRIDGED_CELLS]


def teacher(cells: Cells, speech: Mask, sample: Cells) -> Mask:
    """The cells of `speech` that are in the voice of `sample`."""
    voices = cells.voices * cells.speech[:, None]
    nearby = _unit(ndimage.gaussian_filter1d(voices, 7, axis=0))
    given = _unit(sample.speech @ sample.voices)
    # A few seconds show only one side of a voice. What is like them in the lesson shows the rest.
    found = _unit(voices[nearby @ given > _LIKE_THE_SAMPLE].sum(axis=0))
    return speech & (nearby @ _unit(given + found) > _SAME_VOICE)


def _unit(rows: NDArray[np.floating]) -> NDArray[np.floating]:
    return rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)
