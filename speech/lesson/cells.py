"""A long recording as tenths of a second: whether someone speaks in each, how many syllables, and in what voice."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray

import assets
from speech import encoder, pitch, runtime
from speech.audio import SAMPLE_RATE, Samples
from speech.spectrum import FRAME_SAMPLES, levels_db, log_mel

CELL_S = 0.1
CELL_SAMPLES = round(CELL_S * SAMPLE_RATE)
WINDOW_SAMPLES = 10 * SAMPLE_RATE
HEAD_PATH = assets.ROOT / "heads" / "lesson.onnx"
LAYERS = 3
"""The encoder's later layers keep the words and forget the voice."""

_FRAMES = CELL_SAMPLES // FRAME_SAMPLES
_SILENT_DB = -90.0


@dataclass(frozen=True, eq=False)
class Cells:
    """One row for each cell."""

    speech: NDArray[np.float32]
    """The probability that someone speaks."""
    syllables: NDArray[np.float32]
    voices: NDArray[np.float32]
    """Summed over a second or so, the rows of one speaker point the same way."""
    semitones: NDArray[np.float32]
    """NaN where there is no pitch."""
    level_db: NDArray[np.floating]

    def between(self, start_s: float, end_s: float) -> "Cells":
        rows = slice(round(start_s / CELL_S), round(end_s / CELL_S))
        return Cells(*(getattr(self, field.name)[rows] for field in fields(self)))


def listen(blocks: Iterable[Samples], progress: Callable[[float], None] = lambda done_s: None) -> Cells:
    """Only one window of the sound is held at a time."""
    parts = []
    for window in _windows(blocks):
        parts.append(describe(window))
        progress((len(parts) - 1) * WINDOW_SAMPLES / SAMPLE_RATE + len(window) / SAMPLE_RATE)
    return Cells(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Cells)))


def describe(window: Samples) -> Cells:
    count = len(window) // CELL_SAMPLES
    # The head has only ever heard whole windows.
    whole = np.resize(window, WINDOW_SAMPLES)
    speech, syllables, voices = (output[0, :count] for output in _head().run(None, {"features": features(whole)[None]}))
    levels = levels_db(window[: count * CELL_SAMPLES]).reshape(count, _FRAMES).max(axis=1)
    speech = np.where(levels > _SILENT_DB, speech, np.float32(0))
    return Cells(speech, syllables, voices, _semitones(window, speech > 0.5), levels)


def features(window: Samples) -> NDArray[np.float32]:
    """The encoder's first layers side by side, averaged over each cell."""
    names = [f"layer{number + 1}" for number in range(LAYERS)]
    layers = np.concatenate(_encoder().run(names, {"mel": log_mel(window)[None]}), axis=2)
    return layers.reshape(-1, _FRAMES, layers.shape[2]).mean(axis=1)


def _semitones(window: Samples, speaking: NDArray[np.bool_]) -> NDArray[np.float32]:
    """The pitch at the middle of each cell."""
    if not speaking.any():
        return np.full(len(speaking), np.nan, np.float32)
    track = pitch.track(window * np.float32(0.1 / window.std()))
    middles = np.round((np.arange(len(speaking)) + 0.5) * CELL_S / pitch.STEP_S).astype(int)
    middles = middles.clip(max=len(track.pitch_hz) - 1)
    return np.where(track.voiced[middles] & speaking, track.semitones[middles], np.nan).astype(np.float32)


def _windows(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """At least one, however short the sound."""
    held, started = np.zeros(0, np.float32), False
    for block in blocks:
        held = np.concatenate([held, block])
        while len(held) >= WINDOW_SAMPLES:
            yield held[:WINDOW_SAMPLES]
            held, started = held[WINDOW_SAMPLES:], True
    if len(held) >= CELL_SAMPLES or not started:
        yield held


@cache
def _encoder() -> onnxruntime.InferenceSession:
    return runtime.session(encoder.prepare(layers=LAYERS))


@cache
def _head() -> onnxruntime.InferenceSession:
    return runtime.session(HEAD_PATH)
