"""A recording made ready to judge: trimmed, levelled, and passed once through the encoder and the pitch tracker."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from speech import audio, encoder, pitch
from speech.audio import SAMPLE_RATE, Samples, Source
from speech.noise import Noise, measure
from speech.result import Seconds
from speech.spectrum import FRAME_S, FRAME_SAMPLES, levels_db

_MARGIN_FRAMES = 12
_SPEECH_LEVEL_DB = -20.0
_SILENT_DB = -75.0


@dataclass(frozen=True, eq=False)
class Hearing:
    """Frames and pitch times count from the start of `samples`, which is `offset_s` into the recording."""

    samples: Samples
    offset_s: Seconds
    duration_s: Seconds
    """Of the whole recording."""
    silent: bool
    contrast_db: float
    """How far the loud frames stand above the quiet ones: about the signal-to-noise ratio, plus 6 dB."""

    @cached_property
    def features(self) -> encoder.Features:
        return encoder.encode(self.samples)

    @cached_property
    def pitch(self) -> pitch.PitchTrack:
        return pitch.track(self.samples)

    @cached_property
    def noise(self) -> Noise:
        return measure(self)

    def time_s(self, frame: float) -> Seconds:
        """When an encoder frame starts in the recording."""
        return round(min(self.offset_s + float(frame) * FRAME_S, self.duration_s), 2)


def hear(source: Source | Samples) -> Hearing:
    """Decode a recording and drop the silence at its ends. The costly passes run when first asked for."""
    samples = source if isinstance(source, np.ndarray) else audio.decode(source)
    duration_s = len(samples) / SAMPLE_RATE
    shortest = 2 * _MARGIN_FRAMES * FRAME_SAMPLES
    samples = np.pad(samples, (0, max(0, shortest - len(samples))))
    levels = levels_db(samples)
    # A median over 100 ms, so that a click is not taken for the voice.
    steady = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(levels, 2, "edge"), 5), axis=1)
    loud = float(np.median(steady[steady > steady.max() - 12]))
    # Digital silence, which recorders put before the first sound, says nothing about the room.
    audible = levels[levels > loud - 70]
    floor = float(np.percentile(audible, 5))
    # The voice stands above the room. In a clip cut tight, the floor is the voice's own quiet part.
    active = np.flatnonzero(steady > min(max(floor + 8, loud - 32), loud - 15))
    start, end = max(0, active[0] - _MARGIN_FRAMES), active[-1] + 1 + _MARGIN_FRAMES
    kept = samples[start * FRAME_SAMPLES : end * FRAME_SAMPLES]
    silent = loud < _SILENT_DB
    gain = 1.0 if silent else 10 ** ((_SPEECH_LEVEL_DB - loud) / 20)
    return Hearing((kept - kept.mean()) * np.float32(gain), float(start * FRAME_S), duration_s, silent, loud - floor)
