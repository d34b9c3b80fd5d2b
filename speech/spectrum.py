"""Frame levels and Whisper's log-mel spectrogram."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from speech.audio import SAMPLE_RATE, Samples

FRAME_S = 0.02
FRAME_SAMPLES = 320
_WINDOW = 400
_HOP = 160


def levels_db(samples: Samples) -> NDArray[np.float32]:
    """The mean power of each whole 20 ms frame, in dB below full scale, without any constant offset."""
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    return 10 * np.log10(frames.var(axis=1) + 1e-12)


def log_mel(samples: Samples, *, bands: int = 80) -> NDArray[np.float32]:
    """Whisper's input for just these samples, shape (bands, len // 160). Radford et al. 2022."""
    padded = np.pad(samples, _WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    spectrum = np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))
    mel = np.log10(np.maximum(_mel_filters(bands) @ (spectrum.real**2 + spectrum.imag**2).T, 1e-10))
    return (np.maximum(mel, mel.max() - 8) + 4) / 4


@cache
def _mel_filters(bands: int) -> NDArray[np.float32]:
    """Slaney's filter bank. librosa has it too, but takes longer to import than a recording takes to score."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / log_step, bands + 2)
    edges_hz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))[:, None]
    bins_hz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)
    low, centre, high = edges_hz[:-2], edges_hz[1:-1], edges_hz[2:]
    triangles = np.minimum((bins_hz - low) / (centre - low), (high - bins_hz) / (high - centre)).clip(min=0)
    return (triangles * 2 / (high - low)).astype(np.float32)
