"""A source-filter vocoder, after WORLD (Morise et al. 2016): a syllable's sounds are kept and its pitch is chosen."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from speech.audio import SAMPLE_RATE, Samples
from speech.result import Seconds

STEP_S = 0.005
POINTS = 96
SILENCE = -22.0
"""The log power of no sound."""

Envelopes = NDArray[np.float64]
"""Log power, shape (frames, POINTS), at frequencies spaced like the ear's."""

_STEP = round(STEP_S * SAMPLE_RATE)
_FFT = 1024
_BINS_HZ = np.fft.rfftfreq(_FFT, 1 / SAMPLE_RATE)
_POINTS_HZ = 1000 * (np.geomspace(1, 1 + SAMPLE_RATE / 2000, POINTS) - 1)
_TO_BINS = np.array([np.interp(_BINS_HZ, _POINTS_HZ, row) for row in np.eye(POINTS)])
_BREATH = np.interp(_BINS_HZ, [0, 2500, 4500, 8000], [0.0005, 0.01, 0.15, 0.7])
"""The share of a voiced sound's power that is noise."""
_NOISE_HZ = 400.0
_HIGH_PASS = np.log(np.clip(_BINS_HZ / 70, 0.1, 1))
_DELAY = 16
"""Samples, so that the ringing before a pulse does not wrap round to the end of its response."""


@dataclass(frozen=True, eq=False)
class Shape:
    """A syllable without its tone: the voiceless start, which may last no time, then the voiced rest."""

    onset: Envelopes
    onset_s: Seconds
    voiced: Envelopes
    voiced_s: Seconds


def analyse(samples: Samples, *, voiceless_start: bool) -> Shape:
    """The shape of one syllable, spoken alone in a quiet place by a man."""
    samples = np.pad(samples, _FFT // 2)
    period = _period(samples)
    sharp, smooth = _power(samples, 160, 250.0), _power(samples, 3 * period, SAMPLE_RATE / period)
    level = 10 * np.log10(smooth[:, _BINS_HZ > 60].sum(axis=1))
    periodic = (_periodicity(samples, period) > 0.6) & (level > level.max() - 25)
    voice = int(sliding_window_view(np.pad(periodic, (0, 7)), 8).all(axis=1).argmax())
    end = max(np.flatnonzero(level > level.max() - 22)[-1] + 1, voice + 2)
    start = voice
    if voiceless_start:
        # Back from the voice to where the hiss sinks into the room's noise.
        hiss = 10 * np.log10(sharp[:, _BINS_HZ > 700].sum(axis=1))
        threshold = max(hiss.max() - 52, np.percentile(hiss[:voice], 10) + 9 if voice > 20 else -np.inf)
        quiet = np.flatnonzero(
            sliding_window_view(np.pad(hiss, (2, 0), "edge")[: voice + 3], 3).max(axis=1) < threshold
        )
        start = max(0, min(quiet[-1] + 1 if len(quiet) else 0, voice - 1))
    else:
        start = voice = min(voice, int((level > level.max() - 25).argmax()))
    return Shape(
        _envelopes(sharp[start : max(voice, start + 1)]),
        (voice - start) * STEP_S,
        _envelopes(smooth[voice:end]),
        (end - voice) * STEP_S,
    )


def stretch(envelopes: Envelopes, frames: int, *, share: float = 1.0) -> Envelopes:
    """The first `share` of the envelopes, drawn out or squeezed to so many frames."""
    return _at(envelopes, np.linspace(0, share * (len(envelopes) - 1), frames))


def synthesise(envelopes: Envelopes, pitch_hz: NDArray[np.float64], voiced: NDArray[np.bool_]) -> Samples:
    """Sound from one envelope, pitch and voicing a frame: a minimum-phase pulse and a burst of noise each period."""
    length = len(envelopes) * _STEP
    positions = np.arange(length) / _STEP
    is_voiced = np.repeat(voiced, _STEP)
    rate_hz = np.where(is_voiced, np.interp(positions, np.arange(len(pitch_hz)), pitch_hz), _NOISE_HZ)
    cycles = np.cumsum(rate_hz) / SAMPLE_RATE
    times = np.interp(np.arange(int(cycles[-1])), cycles, np.arange(length))
    starts = times.astype(int)
    periods = np.diff(starts, append=starts[-1] + _STEP)[:, None]

    cepstra = np.fft.irfft(_at(envelopes, times / _STEP) @ _TO_BINS / 2 + _HIGH_PASS)
    cepstra[:, 1 : _FFT // 2] *= 2
    cepstra[:, _FFT // 2 + 1 :] = 0
    noise_share = np.where(is_voiced[starts, None], _BREATH, 1.0)
    # Pulses fall between samples; rounding them would be heard as hoarseness.
    pulses = np.sqrt(periods * (1 - noise_share)) * np.exp(
        -2j * np.pi * np.outer(times - starts + _DELAY, _BINS_HZ) / SAMPLE_RATE
    )
    noise = np.random.default_rng(0).standard_normal((len(starts), _FFT)) * (np.arange(_FFT) < periods)
    source = pulses + np.fft.rfft(noise) * np.sqrt(noise_share)
    output = np.zeros(length + _FFT, np.float32)
    for start, response in zip(starts, np.fft.irfft(source * np.exp(np.fft.rfft(cepstra))), strict=True):
        output[start : start + _FFT] += response
    return output[:length]


def _at(envelopes: Envelopes, positions: NDArray[np.float64]) -> Envelopes:
    below = positions.astype(int)
    above = np.minimum(below + 1, len(envelopes) - 1)
    return envelopes[below] + (positions - below)[:, None] * (envelopes[above] - envelopes[below])


def _period(samples: Samples) -> int:
    shortest, longest = SAMPLE_RATE // 220, SAMPLE_RATE // 75
    correlation = np.fft.irfft(np.abs(np.fft.rfft(samples)) ** 2)
    return shortest + int(correlation[shortest:longest].argmax())


def _periodicity(samples: Samples, period: int) -> NDArray[np.float64]:
    """Each frame's best correlation with itself a little later, at the pitches that one tone passes through."""
    frames = sliding_window_view(samples[_FFT // 2 - 160 :], 640)[: len(samples) - _FFT + 1 : _STEP]
    frames = np.pad(frames, ((0, (len(samples) - _FFT) // _STEP + 1 - len(frames)), (0, 0))).astype(np.float64)
    # A puff of breath on the microphone is smooth enough to pass for a voice, unless the lows are turned down.
    frames = frames[:, 8:] - frames[:, :-8]
    lags = slice(round(0.6 * period), min(round(1.6 * period), 300))
    now, later = frames[:, :240], sliding_window_view(frames, 240, axis=1)[:, lags]
    energies = np.einsum("ft,ft->f", now, now)[:, None] * np.einsum("flt,flt->fl", later, later)
    return (np.einsum("ft,flt->fl", now, later) / np.sqrt(energies + 1e-20)).max(axis=1)


def _power(samples: Samples, width: int, ripple_hz: float) -> NDArray[np.float64]:
    """Power spectra, averaged over the spacing of the harmonics so that no trace of the pitch is left."""
    window = np.hanning(width) / np.linalg.norm(np.hanning(width))
    frames = sliding_window_view(samples[_FFT // 2 - width // 2 :], width)[: len(samples) - _FFT + 1 : _STEP]
    power = np.abs(np.fft.rfft(frames * window, _FFT)) ** 2
    lags = np.minimum(np.arange(_FFT), np.arange(_FFT, 0, -1)) / SAMPLE_RATE
    return np.fft.rfft(np.fft.irfft(power) * np.sinc(ripple_hz * lags)).real.clip(min=np.exp(SILENCE))


def _envelopes(power: NDArray[np.float64]) -> Envelopes:
    # Nothing was measured below the speaker's fundamental, but a lower tone will need it.
    return np.log([np.interp(np.maximum(_POINTS_HZ, 120), _BINS_HZ, frame) for frame in power])
