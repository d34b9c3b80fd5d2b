"""Hears each syllable's tone from its pitch, and judges it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from speech.ctc import normalised
from speech.graph import LogProbs
from speech.languages.cantonese import running
from speech.languages.cantonese.contours import Array, inputs, measure
from speech.languages.cantonese.heads import Heads
from speech.languages.cantonese.syllables import Syllable
from speech.languages.cantonese.targets import TARGET_PITCH
from speech.languages.cantonese.text.jyutping import TONES
from speech.languages.cantonese.verdicts import GOOD_SCORE, grade
from speech.pitch import PitchTrack
from speech.result import Unit
from speech.spectrum import FRAME_S
from speech.voice_range import VoiceRange

_WRONG_BELOW = (-3.0, -2.6)
"""The log-probability of the expected tone, in careful and in running speech."""
_PLAINLY_WRONG = -6.0
_PHRASE = 22
# Without a range only the shape is left: level, rising, or falling as tone 4 and Guangzhou's tone 1 do.
_SAME_SHAPE = {"1": "1346", "2": "25", "3": "136", "4": "46", "5": "25", "6": "1346"}
_RISING = "25"


@dataclass(frozen=True, eq=False)
class HeardTone:
    log_probs: LogProbs
    """Of the six tones, and last of a pitch that is none of them."""
    levels: Array | None
    """The pitch on the five-level scale; None where the syllable had no voice."""
    anchored: bool
    """Whether there was anything to measure the syllable's height against."""
    wrong_below: float


def listen(heads: Heads, track: PitchTrack, syllables: Sequence[Syllable], voice: VoiceRange | None) -> list[HeardTone]:
    if voice is None or not voice.known:
        voice = VoiceRange.of(track)
    heard = []
    for phrase in _phrases(syllables):
        contours = measure(track, phrase)
        features, middle = inputs(contours, voice)
        asked = np.array([TONES.index(syllable.reading[-1]) for syllable in phrase])
        log_probs, scale = heads.tones(features, np.eye(6, dtype=np.float32)[asked])
        if (weight := _running(phrase)) and not np.isnan(contours.semitones).all():
            # A neighbour that was plainly said in another tone counts as that tone.
            plainly_wrong = log_probs[np.arange(len(asked)), asked] < _PLAINLY_WRONG
            said = np.where(plainly_wrong, log_probs[:, :6].argmax(axis=1), asked)
            second = running.log_probs(heads.tables["tone_weights"], heads.tables["tone_scatter"], contours, said)
            log_probs = normalised(weight * second + (1 - weight) * log_probs)
        levels = 3 + (contours.semitones[:, 1:] - middle - scale[:, :1]) / max(1.0, scale[:, 1].mean())
        anchored, wrong_below = voice.known or len(phrase) > 1, _WRONG_BELOW[weight > 0]
        for row, curve in zip(log_probs, levels, strict=True):
            heard.append(HeardTone(row, None if np.isnan(curve[0]) else curve, anchored, wrong_below))
    return heard


def _running(phrase: Sequence[Syllable]) -> float:
    """How far the model of running speech counts beside the head, which also knows words and slow, careful speech."""
    if len(phrase) < 3:
        return 0
    pace_s = np.median(np.diff([syllable.rhyme for syllable in phrase])) * FRAME_S
    return float(0.75 * min(1, (len(phrase) - 2) / 2) * np.interp(pace_s, [0.35, 0.6], [1, 0]))


def _phrases(syllables: Sequence[Syllable]) -> list[Sequence[Syllable]]:
    """Cut at the longest pauses, into pieces as long as the sentences that the head learnt from."""
    phrases = []
    while len(syllables) > _PHRASE:
        cut = max(
            range(5, min(_PHRASE, len(syllables) - 4)), key=lambda at: (syllables[at].start - syllables[at - 1].end, at)
        )
        phrases.append(syllables[:cut])
        syllables = syllables[cut:]
    return [*phrases, syllables]


def judge(tone: HeardTone, expected: str, *, ends_question: bool, caution: float) -> Unit:
    if tone.levels is None:
        return Unit("tone", expected, None, 60.0, "fair", "no_pitch")
    log_prob, heard = float(tone.log_probs[TONES.index(expected)]), TONES[tone.log_probs[:6].argmax()]
    rises = heard in _RISING or tone.levels[-3:].max() - tone.levels[1:5].min() > 1
    if ends_question and rises and (heard != expected or log_prob < tone.wrong_below):
        return Unit("tone", expected, heard, GOOD_SCORE + 5, "good", "question_rise")
    if not tone.anchored and heard in _SAME_SHAPE[expected]:
        return Unit("tone", expected, None, GOOD_SCORE - 1, "fair", "shape_only")
    likeliest = tone.log_probs.argmax() == TONES.index(expected)
    score, verdict = grade(log_prob, likeliest=likeliest, wrong_below=caution * tone.wrong_below)
    if heard == expected and verdict == "wrong":
        high = tone.levels.mean() > np.mean(TARGET_PITCH[expected])
        return Unit("tone", expected, None, score, verdict, "too_high" if high else "too_low")
    return Unit("tone", expected, heard, score, verdict)


def curve(tone: HeardTone, expected: str) -> tuple[float, ...]:
    """The pitch to draw. With nothing to measure its height against, it is laid over the target."""
    if tone.levels is None:
        return ()
    levels = tone.levels if tone.anchored else tone.levels - tone.levels.mean() + np.mean(TARGET_PITCH[expected])
    return tuple(levels.clip(0, 6).round(2).tolist())
