"""What the tone head sees: each syllable's pitch, voicing and length, set against the speaker's range. Never the word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.languages.cantonese.syllables import Syllable
from speech.languages.cantonese.text.jyutping import is_checked, split
from speech.pitch import PitchTrack
from speech.spectrum import FRAME_S
from speech.voice_range import VoiceRange

POINTS = 10
"""One in the middle of the initial, then nine at even steps through the voiced part of the final."""
SHARES = (0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95)

_VOICED_INITIALS = ("", "m", "n", "ng", "l", "j", "w")
_STRAY_SEMITONES = 14

Array = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Contours:
    """One row for each syllable of an utterance."""

    semitones: Array
    """Shape (syllables, POINTS). Gaps are bridged; a syllable with no voice at all is NaN."""
    confidence: Array
    loudness_db: Array
    length_s: Array
    pause_s: Array
    """After the syllable."""
    checked: NDArray[np.bool_]
    voiced_initial: NDArray[np.bool_]


def measure(track: PitchTrack, syllables: Sequence[Syllable]) -> Contours:
    times, semitones = track.times_s, track.semitones
    usable = (track.confidence >= 0.4) & (abs(semitones - np.median(semitones[track.voiced])) < _STRAY_SEMITONES)
    edges = np.array([(each.start, each.rhyme, each.end) for each in syllables]) * FRAME_S
    rows = np.empty((3, len(syllables), POINTS))
    for index, (start, rhyme, end) in enumerate(edges):
        inside = np.arange(*np.searchsorted(times, [rhyme - 0.004, end + 0.004]))
        if len(inside):
            # What is far below the vowel's own level is the room's echo, or someone else.
            inside = inside[usable[inside] & (track.loudness_db[inside] > track.loudness_db[inside].max() - 22)]
        inside = _steady(inside, semitones)
        first, last = times[inside[[0, -1]]] if len(inside) > 2 else (rhyme, end)
        # The tracker may lose a creaky ending. Keep some of it in view: that is how tone 4 often ends.
        points = np.append((start + rhyme) / 2, np.linspace(first, max(last, (last + end) / 2 - 0.03), POINTS - 1))
        before = np.arange(*np.searchsorted(times, [start, rhyme - 0.004]))
        known = np.append(before[usable[before]], inside)
        rows[0, index] = np.interp(points, times[known], semitones[known]) if len(inside) else np.nan
        rows[1:, index] = [np.interp(points, times, values) for values in (track.confidence, track.loudness_db)]
    parts = [split(each.reading) for each in syllables]
    return Contours(
        rows[0],
        rows[1],
        rows[2] - np.median(rows[2].max(axis=1)),
        edges[:, 2] - edges[:, 1],
        np.append(edges[1:, 0] - edges[:-1, 2], 1.0),
        np.array([is_checked(final) for _, final, _ in parts]),
        np.array([initial in _VOICED_INITIALS for initial, _, _ in parts]),
    )


def _steady(frames: NDArray[np.intp], semitones: Array) -> NDArray[np.intp]:
    """Without the scraps of one or two frames that lie a leap away from the rest."""
    runs = np.split(frames, 1 + np.flatnonzero(abs(np.diff(semitones[frames])) > 3))
    return np.concatenate([run for run in runs if len(run) >= min(3, max(map(len, runs)))])


def inputs(contours: Contours, voice: VoiceRange) -> tuple[NDArray[np.float32], float]:
    """The tone head's input, one row a syllable, and the pitch that it counts from.

    Without a known `voice`, the utterance's own pitch stands in for the range.
    """
    heard = contours.semitones[:, 1:][~np.isnan(contours.semitones[:, 0])]
    own = np.quantile(heard, SHARES) if heard.size else np.zeros(len(SHARES))
    known = voice.known
    marks = voice.semitones(SHARES) if known else own
    middle = float(marks[1:-1].mean())
    pitch = np.nan_to_num(contours.semitones - middle).clip(-13, 13)
    level = pitch[:, 3:-1].mean(axis=1)
    count = len(pitch)
    whole = [
        *(marks - middle) / 4 * known,
        *(own[[1, 3, 5]] - middle) / 4,
        known,
        known and np.log(min(voice.seconds, 100)) / 3,
        known and sum(voice.sentences) / voice.seconds,
        1 / count,
    ]
    each = [
        level / 4,
        np.append(0, level[1:] - level[:-1]) / 4,
        np.append(level[:-1] - level[1:], 0) / 4,
        np.append(0, pitch[1:, 1] - pitch[:-1, -2]) / 4,
        np.append(pitch[1:, 1] - pitch[:-1, -2], 0) / 4,
        *_standing(voice, middle + level),
        *_standing(voice, middle + pitch[:, -3:].mean(axis=1)),
        np.log(contours.length_s / 0.2),
        np.log1p(np.append(1, contours.pause_s[:-1]).clip(0, 0.5) * 20) / 2,
        np.log1p(contours.pause_s.clip(0, 0.5) * 20) / 2,
        contours.checked,
        contours.voiced_initial,
        np.isnan(contours.semitones[:, 0]),
        np.arange(count) == 0,
        np.arange(count) == count - 1,
    ]
    shape = (pitch - level[:, None]).clip(-7, 7) / 2
    loudness = contours.loudness_db.clip(-30, 10)[:, 1::2] / 15
    columns = [
        pitch / 4,
        shape,
        contours.confidence * 2 - 1.5,
        loudness,
        np.transpose(each),
        np.tile(whole, (count, 1)),
    ]
    return np.hstack(columns).astype(np.float32), middle


def _standing(voice: VoiceRange, semitones: Array) -> Array:
    """How much of the speaker's voice lies below each pitch, and below the pitches round it."""
    return (4 * voice.shares(semitones + np.array([-3, -1.5, 0, 1.5, 3])[:, None]) - 2) * voice.known
