"""Made-up speech: recorded syllables joined at any pace, in the voices of men, women and children."""

from collections.abc import Sequence

import numpy as np
import pyworld
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from speech import pitch
from speech.audio import SAMPLE_RATE, Samples, decode
from speech.languages.cantonese.sounds import segments
from speech.languages.cantonese.text.jyutping import INITIALS, is_checked, split
from speech.training.augment import change_speed
from speech.training.cantonese import contours
from speech.training.cantonese.bank import HZ, STEP_MS, Recorded

Labels = NDArray[np.int64]
"""For every 10 ms, a column of the sound head's frame output."""

_STOPS = ("b", "p", "d", "t", "g", "k", "gw", "kw", "z", "c")
_SHORT_FINALS = ("ap", "at", "ak", "ik", "uk", "eot")
_SILENCE = -22.0
# Men, women and children: their share, middle pitch in Hz, and formants relative to a man's.
_PEOPLE = ((0.3, (85, 160), (0.92, 1.1)), (0.5, (165, 280), (1.08, 1.26)), (0.2, (230, 350), (1.2, 1.42)))


def speak(syllables: Sequence[Recorded], pace_s: float, rng: np.random.Generator) -> tuple[Samples, Labels]:
    """The syllables in one random voice, about `pace_s` to a syllable."""
    _, pitch_hz, formants = _PEOPLE[rng.choice(3, p=[share for share, *_ in _PEOPLE])]
    halting = pace_s > 0.3 and rng.random() < 0.4
    pieces = []
    for index, syllable in enumerate(syllables):
        ends = index == len(syllables) - 1 or halting or rng.random() < 0.06
        length_s = pace_s * rng.lognormal(0, 0.2) * (rng.uniform(1, 1.7) if ends and pace_s < 0.3 else 1)
        pause = int(rng.uniform(3, 35)) if ends else 0
        pieces.append(_piece(syllable, length_s, pause, rng))
    envelope, voiced, labels = (np.concatenate(part) for part in zip(*pieces, strict=True))
    tones = [int(syllable.reading[-1]) - 1 for syllable in syllables]
    semitones = contours.contour(tones, [len(piece[0]) for piece in pieces], contours.random_style(rng), rng)
    envelope = _coarticulate(envelope, voiced, labels, pace_s, rng)
    hz = rng.uniform(*pitch_hz) * 2 ** (semitones / 12)
    if rng.random() < 0.3:
        creak = semitones < rng.uniform(-5, -2.5)
        hz[creak] *= rng.uniform(0.45, 1, creak.sum())
    return _vocode(envelope, hz.clip(min=50) * voiced, rng.uniform(*formants), rng), labels


def replay(syllable: Recorded, rng: np.random.Generator) -> tuple[Samples, Labels]:
    """The recording itself, played faster or slower, so that the head also meets voices no vocoder has touched."""
    speed = rng.integers(92, 136) / 100
    samples = change_speed(decode(syllable.path), speed)
    initial, final = segments(syllable.reading)
    edges = syllable.first + np.array([0, syllable.rhyme_from, len(syllable.envelope)])
    steps = (np.arange(len(samples) * 1000 // SAMPLE_RATE // STEP_MS) + 0.5) * speed
    return samples, np.array([0, initial, final, 0])[np.searchsorted(edges, steps)]


def convert(samples: Samples, labels: Labels, stretch: float, rng: np.random.Generator) -> tuple[Samples, Labels]:
    """Real speech in another voice, with its vowels `stretch` times as long. A new melody unties tone from word."""
    wave = samples.astype(np.float64)
    track = pitch.track(samples)
    times = np.arange(len(labels)) * STEP_MS / 1000
    voiced = np.interp(times, track.times_s, track.confidence) > 0.35
    hz = np.interp(times, track.times_s, track.pitch_hz) * voiced
    envelope = np.log(pyworld.cheaptrick(wave, hz, times, SAMPLE_RATE)[:, ::2] + 1e-12).astype(np.float32)
    clock = np.where(labels > len(INITIALS), stretch, stretch**0.4).cumsum()
    places = np.interp(np.arange(clock[-1]), clock, np.arange(len(labels)))
    nearest = places.round().astype(int)
    usual_hz = float(np.median(hz[voiced])) if voiced.any() else 150.0
    new_hz = np.exp(rng.uniform(np.log(95), np.log(310)))
    syllables = len(places) // 22 + 1
    melody = contours.contour(list(rng.integers(6, size=syllables)), [22] * syllables, contours.random_style(rng), rng)
    hz = new_hz * 2 ** (melody[: len(places)] / 12) * voiced[nearest]
    formants = (new_hz / usual_hz) ** 0.24 * rng.lognormal(0, 0.03)
    return _vocode(_sample(envelope, places), hz, formants, rng), labels[nearest]


def _piece(
    syllable: Recorded, length_s: float, pause: int, rng: np.random.Generator
) -> tuple[NDArray[np.float32], NDArray[np.bool_], Labels]:
    """One syllable at a new length, with the closures of its stops and the pause after it."""
    initial, final, _ = split(syllable.reading)
    envelope, onset = syllable.envelope.astype(np.float32), syllable.rhyme_from
    steps = length_s * 1000 / STEP_MS
    closure = int(rng.uniform(1.5, 4) + min(steps, 40) * 0.08) * (initial in _STOPS)
    usual = {"b": 1, "d": 1.5, "g": 2.5, "gw": 3, "z": 5.5, "s": 10, "c": 9, "f": 8}.get(initial, 6.5)
    onset_steps = max(1, round(usual * (steps / 22) ** 0.6 * rng.lognormal(0, 0.22))) * (onset > 0)
    rhyme_steps, hold = max(0.55 * steps, steps - onset_steps - closure), 0
    if is_checked(final):
        hold = int(rng.uniform(0.08, 0.4) * min(rhyme_steps, 30))
        rhyme_steps = min(rhyme_steps * 0.45, 16) if final in _SHORT_FINALS else min(rhyme_steps * 0.7, 50)
    rhyme = envelope[onset:]
    if not pause and not hold:
        # In running speech a syllable neither dies away nor quite reaches its end.
        rhyme = rhyme[: max(3, round(len(rhyme) * rng.uniform(0.7, 0.95)))]
    head = _retime(envelope[:onset], onset_steps, rng) if onset else envelope[:0]
    rhyme = _retime(rhyme, max(5, round(rhyme_steps * rng.lognormal(0, 0.08))), rng)
    level = np.log(np.exp(rhyme).sum(1, keepdims=True))
    if not pause:
        rhyme -= rng.uniform(0, 0.6) * (level - level.max())
    before, after = (np.full((count, len(HZ)), _SILENCE, np.float32) for count in (closure, hold + pause))
    gain = rng.normal(0, 0.6)
    counts = [closure, len(head), len(rhyme), len(after)]
    first, second = segments(syllable.reading)
    return (
        np.concatenate([before, head + gain + rng.normal(0, 0.7), rhyme + gain, after]),
        np.repeat([False, syllable.voiced_from == 0 or (initial == "h" and rng.random() < 0.3), True, False], counts),
        np.repeat([first, first, second, 0], counts),
    )


def _retime(envelope: NDArray[np.float32], steps: int, rng: np.random.Generator) -> NDArray[np.float32]:
    """Steady stretches give or take most of the time, as in real speech; transitions keep nearer their own pace."""
    if len(envelope) == 1:
        return envelope.repeat(steps, axis=0)
    change = np.abs(np.diff(gaussian_filter1d(envelope[:, :128], 1, axis=0), axis=0)).mean(1) + 1e-3
    weight = (change / change.mean()) ** (rng.uniform(0.3, 1.2) * np.sign(len(envelope) - steps))
    weight *= np.exp(np.linspace(-1, 1, len(weight)) * rng.normal(0, 0.3))
    clock = np.append(0, weight.cumsum())
    return _sample(envelope, np.interp(np.linspace(0, clock[-1], steps), clock, np.arange(len(envelope))))


def _sample(rows: NDArray[np.float32], places: NDArray[np.float64]) -> NDArray[np.float32]:
    below = places.astype(int).clip(0, len(rows) - 1)
    share = (places - below).clip(0, 1).astype(np.float32)[:, None]
    return rows[below] * (1 - share) + rows[np.minimum(below + 1, len(rows) - 1)] * share


def _coarticulate(
    envelope: NDArray[np.float32], voiced: NDArray[np.bool_], labels: Labels, pace_s: float, rng: np.random.Generator
) -> NDArray[np.float32]:
    """Voiced sounds run into each other, and a stop's closure is seldom quite silent."""
    weight = voiced.astype(np.float32)[:, None]
    spread = rng.uniform(0.5, 2.2)
    blurred = gaussian_filter1d(envelope * weight, spread, axis=0) / (gaussian_filter1d(weight, spread, axis=0) + 1e-6)
    joins = gaussian_filter1d((np.diff(labels, prepend=0) != 0).astype(np.float32), 2) * 5
    share = weight * (joins[:, None] * rng.uniform(0.3, 1) + (pace_s < 0.25) * rng.uniform(0, 0.6)).clip(0, 1)
    envelope = envelope * (1 - share) + blurred * share
    decay = rng.uniform(1.2, 4) + (HZ / 2000).astype(np.float32)
    for step in np.flatnonzero(~voiced[1:]) + 1:
        envelope[step] = np.maximum(envelope[step], envelope[step - 1] - decay)
    return envelope


def _vocode(
    envelope: NDArray[np.float32], hz: NDArray[np.float64], formants: float, rng: np.random.Generator
) -> Samples:
    """No two vocal tracts differ by one factor, so each formant region is moved, sharpened and coloured by its own."""
    knots_hz = [0, 350, 800, 1500, 2500, 4000, 8000]
    stretch = np.interp(HZ, knots_hz, formants * rng.lognormal(0, [0.06, 0.06, 0.05, 0.04, 0.04, 0.05, 0.05]))
    envelope = _sample(envelope.T, np.maximum.accumulate(np.arange(len(HZ)) / stretch)).T
    broad = gaussian_filter1d(envelope, 12, axis=1)
    colour = np.interp(HZ, knots_hz, rng.normal(0, 0.8, 7)) + rng.normal(0, 0.5) * np.log2(1 + HZ / 1000)
    power = np.exp(broad + (envelope - broad) * rng.uniform(0.75, 1.2) + colour)
    breath = np.interp(HZ, [0, 3000, 8000], [rng.uniform(-60, -22), rng.uniform(-25, -3), rng.uniform(-6, 0)])
    aperiodicity = np.where(hz[:, None] > 0, 10 ** (breath / 20), 1.0)
    samples = pyworld.synthesize(hz, np.ascontiguousarray(power, np.float64), aperiodicity, SAMPLE_RATE, STEP_MS)
    return (0.3 * samples / np.abs(samples).max()).astype(np.float32)
