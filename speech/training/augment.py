"""What rooms, phones and codecs do to a voice."""

import io
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import av
import numpy as np
from scipy import signal

from speech.audio import SAMPLE_RATE, Samples, decode
from speech.spectrum import levels_db

FORMATS: dict[str, dict[str, Any]] = {
    "WebM": {"container": "webm", "codec": "libopus", "rate": 48_000, "bit_rate": 32_000},
    "Ogg": {"container": "ogg", "codec": "libopus", "rate": 48_000, "layout": "stereo", "bit_rate": 64_000},
    "M4A": {"container": "mp4", "codec": "aac", "rate": 44_100, "bit_rate": 64_000},
    "MP3": {"container": "mp3", "codec": "libmp3lame", "rate": 22_050, "bit_rate": 48_000},
    "FLAC": {"container": "flac", "codec": "flac", "rate": 48_000, "layout": "stereo"},
    "WAV, 8 kHz": {"container": "wav", "codec": "pcm_s16le", "rate": 8_000},
}
"""What browsers, phones and recorders make, as arguments of `encode`."""


def speech_level(samples: Samples) -> float:
    """The RMS of the frames within 25 dB of the loudest, so that pauses do not count."""
    levels = levels_db(samples)
    return float(np.sqrt(np.mean(10 ** (levels[levels > levels.max() - 25] / 10))))


def mix(samples: Samples, noise: Samples, snr_db: float) -> Samples:
    """Add `noise`, `snr_db` below the speech."""
    gain = speech_level(samples) / (noise.std() + 1e-9) / 10 ** (snr_db / 20)
    return (samples + gain * noise).astype(np.float32)


def babble(voices: Sequence[Samples], length: int, rng: np.random.Generator, *, talkers: int = 8) -> Samples:
    """Several of `voices` at once, equally loud, each from a random point."""
    chosen = (voices[index] for index in rng.choice(len(voices), talkers))
    tracks = [np.resize(np.roll(voice, rng.integers(len(voice))), length) / speech_level(voice) for voice in chosen]
    return np.sum(tracks, axis=0, dtype=np.float32)


def hiss(length: int, rng: np.random.Generator) -> Samples:
    """Steady noise, between white and brown."""
    return signal.lfilter([1], [1, -rng.uniform(0, 0.98)], rng.standard_normal(length)).astype(np.float32)


def reverberate(samples: Samples, rng: np.random.Generator) -> Samples:
    """A room with 0.15 to 0.7 s of reverberation, and the microphone near the speaker."""
    times = np.linspace(0, 1, int(rng.uniform(0.15, 0.7) * SAMPLE_RATE))
    response = rng.standard_normal(len(times)) * 10 ** (-3 * times)
    response *= 10 ** (-rng.uniform(3, 18) / 20) / np.linalg.norm(response)
    response[0] = 1
    return signal.fftconvolve(samples, response)[: len(samples)].astype(np.float32)


def change_speed(samples: Samples, factor: float) -> Samples:
    """Faster and higher, as from a shorter vocal tract, where `factor` is above 1."""
    return signal.resample_poly(samples, 100, round(100 * factor)).astype(np.float32)


def narrow_band(samples: Samples) -> Samples:
    """As if recorded at 8 kHz."""
    return signal.resample_poly(signal.resample_poly(samples, 1, 2), 2, 1)[: len(samples)].astype(np.float32)


def clip(samples: Samples, share: float) -> Samples:
    """Cut the wave off at `share` of its peak."""
    limit = share * np.abs(samples).max()
    return samples.clip(-limit, limit)


def encode(
    samples: Samples, container: str, codec: str, *, rate: int, layout: str = "mono", bit_rate: int = 0
) -> bytes:
    """The recording as a file in another format."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format=container) as output:
        track = output.add_stream(codec, rate=rate, layout=layout)
        assert isinstance(track, av.AudioStream)
        if bit_rate:
            track.cctx.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, 0, Fraction(1, SAMPLE_RATE)
        output.mux([*track.encode(frame), *track.encode(None)])
    return buffer.getvalue()


def degrade(samples: Samples, voices: Sequence[Samples], rng: np.random.Generator) -> Samples:
    """A random room, noise, microphone and codec, none so bad that a listener would rate the speech otherwise."""
    if rng.random() < 0.3:
        samples = reverberate(samples, rng)
    if rng.random() < 0.4:
        samples = mix(samples, babble(voices, len(samples), rng, talkers=int(rng.integers(3, 10))), rng.uniform(10, 28))
    elif rng.random() < 0.5:
        samples = mix(samples, hiss(len(samples), rng), rng.uniform(12, 40))
    samples = signal.lfilter([1, rng.uniform(-0.6, 0.6)], [1], samples).astype(np.float32)
    samples = 0.5 * samples / np.abs(samples).max()
    if rng.random() < 0.2:
        samples = clip(samples, rng.uniform(0.08, 0.5))
    if rng.random() < 0.3:
        samples = narrow_band(samples)
    if rng.random() < 0.15:
        samples = decode(encode(samples, "mp3", "libmp3lame", rate=SAMPLE_RATE, bit_rate=24_000))
    return samples
