"""Made-up speakers for the tone head. Tones are drawn at random, so nothing ties a tone to a word.

Running speech follows a regression fitted to real sentences: each tone's shape, what its neighbours carry over, and
the drift of a phrase. Careful speech follows citation shapes, drawn anew for each speaker. What the regression
leaves unexplained, tracker errors and all, is borrowed from real syllables.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from speech.languages.cantonese.contours import POINTS, Array, Contours
from speech.languages.cantonese.running import JOINED_S, SHARES, Tones, design
from speech.voice_range import VoiceRange

_LISTED = np.array([[1 / 6] * 6, [0.27, 0.09, 0.27, 0.05, 0.05, 0.27]])
_TIME = np.append(0, np.linspace(0, 1, POINTS - 1))


@dataclass(frozen=True, eq=False)
class Utterance:
    contours: Contours
    tones: Tones
    voice: VoiceRange
    scale: Array | None = None
    """For each syllable, the pitch of level 3 and the semitones from one level to the next."""


@dataclass(frozen=True, eq=False)
class RunningSpeech:
    weights: Array
    scatter: Array
    """The covariance of what the regression leaves of a syllable's shape."""
    donors: Contours
    """Real syllables, with what the regression left of their shape in place of their pitch."""


def fit(utterances: Sequence[Utterance], trust: Sequence[float]) -> RunningSpeech:
    """Ridge regression, with each utterance's own height taken out and outliers weighted down."""
    designs = [design(each.contours, each.tones) for each in utterances]
    donors = Contours(*(np.concatenate([getattr(u.contours, f.name) for u in utterances]) for f in fields(Contours)))
    counts = [len(rows) for rows in designs]
    owner, heard = np.repeat(range(len(counts)), counts), ~np.isnan(donors.semitones[:, 0])
    x, y = np.vstack(designs), np.nan_to_num(donors.semitones)
    weight = start = np.square(np.repeat(trust, counts)) * heard + 1e-6
    left = y
    heights = np.zeros(len(counts))
    for _ in range(30):
        heights += np.bincount(owner, left[:, 2:].mean(1) * weight) / np.bincount(owner, weight)
        above = y - heights[owner, None]
        weights = np.linalg.solve((x.T * weight) @ x + 0.7 * np.eye(x.shape[1]), (x.T * weight) @ above)
        left = above - x @ weights
        weight = start / np.maximum(1, (left**2).mean(1) / 2.2)
    shapes = left - np.median(left[:, 2:], axis=1, keepdims=True)
    kept = np.repeat(np.arange(len(y)), np.ceil(np.repeat(trust, counts) ** 2 * 6).astype(int) * heard)
    return RunningSpeech(weights, np.cov(shapes.T, aweights=weight), _rows(replace(donors, semitones=shapes), kept))


def _rows(contours: Contours, rows: NDArray[np.intp]) -> Contours:
    return Contours(*(getattr(contours, field.name)[rows] for field in fields(Contours)))


def _citation(rng: np.random.Generator) -> Array:
    """One speaker's six careful tones and a falling tone 1, in semitones from the middle of tone 3.

    Most speak them as the studies describe. Some chant them, as teachers do: each level is held, tone 4's too.
    """
    chants = rng.random() < 0.17
    high = rng.uniform(2.4, 5.2)
    low = -rng.uniform(1.7, 3.3) if chants else -np.clip(rng.lognormal(0.55, 0.42), 0.8, 4.5)
    sag = rng.uniform(-0.3, 0.5) if chants else rng.uniform(-0.2, 2.4)
    bottom = low - (rng.uniform(1.8, 4.5) if chants else rng.uniform(1.5, 6))
    turn, top = rng.uniform(0.15, 0.35 if chants else 0.55), min(1, rng.uniform(*(0.5, 0.9) if chants else (0.7, 1.5)))
    dip = low - rng.uniform(-0.3, 3.6 if chants else 2.2)
    begin = rng.uniform(dip, min(0.3, dip + 3) + 0.3)
    fifth = rng.normal(0.1, 0.3) if chants else rng.uniform(-0.9, 1.4)
    second = high + rng.normal(0, 0.4) if chants else max(high * rng.uniform(0.3, 1.4), fifth + 1.2)
    sunk = rng.uniform(0.05, 0.3) if chants else rng.uniform(0.35, 1)
    knots: list[tuple[Any, Any]] = [
        ([0, 1], high + np.array([0.5, -0.5]) * rng.uniform(-0.7, 1) * (not chants)),
        ([0, turn, (turn + top) / 2, top], [begin, dip, dip + (second - dip) * rng.uniform(0.3, 0.6), second]),
        ([0, 0.5, 1], [sag * 0.55, 0, -sag * 0.45]),
        ([0, sunk, 1.01], [bottom + 1 if chants else begin - rng.uniform(0, 1), bottom, bottom + rng.uniform(-0.5, 1)]),
        ([0, turn * rng.uniform(0.8, 1.1), top], [begin, min(dip + rng.uniform(-0.2, 1.3), fifth - 1.2), fifth]),
        ([0, 0.5, 1], [low + sag * rng.uniform(0.4, 1.2), low, low - sag * 0.45]),
        ([0, 0.25, 1], [high + 0.8, high + 0.5, rng.uniform(-2.5, 1)]),
    ]
    shapes = np.array([np.interp(_TIME, *each) for each in knots])
    # The voice sets in near its middle, and takes a while to get to a low tone.
    return shapes + (rng.uniform(-0.5, 1.5) - shapes[:, 3:4] * rng.uniform(-0.05, 0.3)) * np.exp(
        -_TIME * rng.uniform(4, 12)
    )


@dataclass(frozen=True, eq=False)
class _Speaker:
    running: RunningSpeech
    citation: Array
    care: float
    """From 0, running speech, to 1, a list of syllables."""
    height: float
    span: float
    pace: float
    unsteady: float
    falling: float
    creak: float
    shares: Array

    def say(self, count: int, rng: np.random.Generator, *, apart: bool = False) -> Utterance:
        rows = _rows(self.running.donors, rng.integers(len(self.running.donors.checked), size=count))
        pauses = np.where(apart | (rng.random(count) < 0.04 + 0.5 * self.care**4), rng.uniform(0.1, 0.6, count), 0)
        pauses = np.append(pauses[:-1] + (rows.checked * rng.uniform(0, 0.09, count))[:-1], 1)
        lengths = rows.length_s.clip(0.04, 0.3) ** (1 - self.care / 2) * 0.15 ** (self.care / 2) * self.pace
        rows = replace(rows, pause_s=pauses, length_s=lengths * np.where(pauses > JOINED_S, rng.uniform(1, 1.7), 1))
        tones = (self.shares[rows.checked * 1].cumsum(1)[:, :5] < rng.random((count, 1))).sum(1)
        if count < 25 and rng.random() < 0.03:
            tones[rng.random(count) < 0.9] = rng.choice([0, 2, 2, 5])
        falls = (tones == 0) & ~rows.checked & (rng.random(count) < self.falling)
        careful = self.citation[np.where(falls, 6, tones)]
        carried = (np.roll(careful[:, -1], 1) - careful[:, 1]) * (np.roll(pauses, 1) < JOINED_S)
        careful = careful + carried[:, None] * np.append(0.85, 0.5 * np.exp(-_TIME[1:] * 6))
        inputs = design(rows, tones)
        running = inputs[:, :-2] @ self.running.weights[:-2] - 3 * self.running.weights[2, 3:].mean()
        care = np.where(falls, max(self.care, 0.6), self.care)[:, None]
        # In running speech, one word is stressed and the next is swallowed.
        stress = rng.lognormal(0, 0.22 * (1 - self.care), (count, 1))
        pitch = (care * careful + (1 - care) * running) * self.span * stress
        level = self.height + rng.normal(0, 0.6 * self.unsteady) + np.zeros(count)
        if not apart and count > 1:
            decline = inputs[:, -2:] @ self.running.weights[-2:, 3:].mean(1)
            level += (decline - decline.mean()) * rng.uniform(0, 2.2) * (1 - self.care / 2)
            level += lfilter([1], [1, -0.75], rng.normal(0, (0.9 - 0.4 * self.care) * self.unsteady, count))
        pitch += rng.normal(0, 0.45 * self.unsteady, (count, 1))
        wobble = rng.choice([-1, 1], (count, 1), p=[0.3, 0.7]) * rng.uniform(0.5 - 0.4 * self.care, 1.1, (count, 1))
        pitch += rows.semitones * wobble
        pitch[:, -1] += rng.standard_t(3, count) * 0.5 * self.care
        confidence = np.maximum(rows.confidence, (rng.random((count, 1)) < self.care) * rng.uniform(0.6, 1))
        pitch, confidence = _creaking(pitch, confidence, self.creak, rng)
        loudness = rows.loudness_db + pitch.clip(-6, 6) * rng.uniform(0, 1.2) + rng.normal(0, 1.5, pitch.shape)
        loudness -= np.median(loudness.max(1))
        rows = replace(rows, semitones=pitch + level[:, None], confidence=confidence, loudness_db=loudness)
        step = self.span * (self.care * (self.citation[0, 5] - self.citation[5, 5]) / 3 + (1 - self.care) * 1.5)
        return Utterance(rows, tones, VoiceRange(), np.column_stack([level, np.full(count, step)]))

    def voice(self, words: bool, rng: np.random.Generator) -> VoiceRange:
        """None yet; or learnt from more of the same speech; or from talk in another language, on another day."""
        kind = rng.random()
        if kind < (0.15 if words else 0.45):
            return VoiceRange()
        seconds = np.exp(rng.uniform(np.log(3), np.log(100)))
        if kind > 0.8:
            pitches = rng.gumbel(self.height + rng.normal(-1.7, 1.1), self.span * rng.lognormal(0.55, 0.25), 200)
            return VoiceRange.counted(pitches, seconds / 200, sentence=True)
        said = [
            self.say(int(np.clip(seconds * 3, 10, 150)) if words else 14, rng, apart=words) for _ in range(2 - words)
        ]
        pitches = np.concatenate([_voiced(each.contours) for each in said])
        return VoiceRange.counted(pitches, seconds / max(1, len(pitches)), sentence=not words)


def _voiced(contours: Contours) -> Array:
    """Pitches as a tracker would count them: a checked syllable has fewer frames to give."""
    frames = (contours.confidence > 0.5) * np.where(contours.checked, 1, 2)[:, None]
    return contours.semitones[:, 1:].repeat(frames[:, 1:].ravel())


def _creaking(pitch: Array, confidence: Array, share: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """At the bottom of a voice the tracker loses it, or follows it an octave down."""
    count = len(pitch)
    creaks = (pitch < rng.normal(-4.3, 1, (count, 1))) & (rng.random((count, 1)) < share)
    creaks[:, :3] = False
    last = np.maximum.accumulate(np.where(creaks, 0, np.arange(POINTS)), axis=1)
    halved = rng.random((count, 1)) < 0.35
    lost = np.where(halved, pitch - rng.uniform(2, 10, (count, 1)), np.take_along_axis(pitch, last, 1))
    return np.where(creaks, lost, pitch), np.where(creaks, rng.uniform(0, 0.4, pitch.shape) + 0.4 * halved, confidence)


def utterances(running: RunningSpeech, rng: np.random.Generator) -> Iterator[Utterance]:
    """Endless lone syllables, words and sentences, a few from each speaker."""
    while True:
        kind = rng.choice(3, p=[0.3, 0.2, 0.5])
        care = [rng.uniform(0.8, 1), rng.uniform(0.2, 1), rng.beta(0.6, 3)][kind]
        speaker = _Speaker(
            running,
            _citation(rng),
            care,
            height=rng.uniform(3, 18),
            span=rng.lognormal(0.03, 0.2),
            pace=rng.lognormal(0.1 + 0.75 * care, 0.15 + 0.25 * care),
            unsteady=rng.lognormal(-0.25 * care, 0.3),
            falling=0.6 * (rng.random() < 0.1),
            creak=rng.beta(0.6, 1.2),
            shares=_LISTED if kind < 2 and rng.random() < 0.7 else SHARES,
        )
        voice = speaker.voice(kind < 2, rng)
        for _ in range([10, 6, 3][kind]):
            yield replace(speaker.say(int([1, rng.choice([2, 2, 3]), rng.integers(3, 19)][kind]), rng), voice=voice)
