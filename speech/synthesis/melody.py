"""Joins syllable shapes into a phrase, and gives each the pitch of its tone in a natural range."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.audio import Samples
from speech.languages.cantonese.text.jyutping import is_checked, split
from speech.synthesis import vocoder
from speech.synthesis.vocoder import STEP_S, Envelopes, Shape

# Levels on the five-level scale at the start, each third and the end of the rhyme. Rises start late, as natives' do.
_CONTOURS = {
    "1": (5.0, 5.0, 5.0, 4.9),
    "2": (2.1, 2.3, 3.8, 5.1),
    "3": (3.2, 3.1, 3.0, 2.9),
    "4": (2.0, 1.4, 0.9, 0.6),
    "5": (2.0, 2.0, 2.6, 3.3),
    "6": (2.2, 2.1, 2.0, 1.9),
}
_LOWEST_HZ = 100.0
_SEMITONES_A_LEVEL = 2.5
_STOPS = ("b", "p", "d", "t", "g", "k", "gw", "kw", "z", "c")
_ONSET_S = {"p": 0.08, "t": 0.08, "k": 0.09, "kw": 0.09, "z": 0.06, "c": 0.12, "s": 0.12, "f": 0.1, "h": 0.08}
_RHYME_S, _SLOW_RHYME_S = 0.22, 0.42
_CLOSURE_S = 0.045
_SLOW_GAP_S = 0.14
_LOUDNESS = -5.0


@dataclass(frozen=True, eq=False)
class Frames:
    """One syllable, with the silence before and after it."""

    envelopes: Envelopes
    levels: NDArray[np.float64]
    voiced: NDArray[np.bool_]


def speak(syllables: Sequence[str], shape_of: Callable[[str], Shape], *, slow: bool) -> Samples:
    parts = plan(syllables, shape_of, slow=slow)
    envelopes = np.vstack([part.envelopes for part in parts])
    voiced = np.concatenate([part.voiced for part in parts])
    # The mouth and the voice glide from one syllable to the next.
    for join in np.cumsum([len(part.voiced) for part in parts[:-1]]):
        if voiced[join - 1] and voiced[join]:
            envelopes[join - 3 : join + 3] = np.linspace(envelopes[join - 3], envelopes[join + 2], 6)
    glide = np.hanning(11) / np.hanning(11).sum()
    levels = np.convolve(np.pad(np.concatenate([part.levels for part in parts]), 5, "edge"), glide, "valid")
    return vocoder.synthesise(envelopes, _LOWEST_HZ * 2 ** ((levels - 1) * _SEMITONES_A_LEVEL / 12), voiced)


def plan(syllables: Sequence[str], shape_of: Callable[[str], Shape], *, slow: bool) -> list[Frames]:
    last = len(syllables) - 1
    return [_frames(text, shape_of(text), slow=slow, ends=index == last) for index, text in enumerate(syllables)]


def _frames(syllable: str, shape: Shape, *, slow: bool, ends: bool) -> Frames:
    initial, final, tone = split(syllable)
    checked = is_checked(final)
    rhyme_s = _SLOW_RHYME_S if slow else _RHYME_S * (1.5 if ends else 1.0)
    if checked:
        # A stop cuts the vowel short, but a long vowel stays longer, and a rise needs time.
        rhyme_s = max(min(0.7 * rhyme_s, shape.voiced_s * (1.3 if slow else 1.0)), 0.17 if tone in "245" else 0.11)
    onset_s = _ONSET_S.get(initial, 0.025) if shape.onset_s else 0.0
    lead_s = 0.06 if initial and not shape.onset_s else 0.0
    lead, rhyme = _count(lead_s), _count(rhyme_s)
    # A syllable said alone dies away at its end, which one inside a phrase does not.
    body = vocoder.stretch(shape.voiced, lead + rhyme, share=1.0 if checked or ends or slow else 0.85)
    onset = vocoder.stretch(shape.onset, _count(onset_s * (1.4 if slow else 1.0)))
    gain = _LOUDNESS - np.log(np.exp(body).mean(axis=1).max())
    before = _silence(_CLOSURE_S if initial in _STOPS else 0.0 if initial else 0.015)
    after = _silence(_SLOW_GAP_S if slow or ends else _CLOSURE_S if checked else 0.0)
    contour = np.interp(np.linspace(0, 3, rhyme), range(4), _CONTOURS[tone])
    start = len(before) + len(onset)
    return Frames(
        np.vstack([before, onset + gain, body + gain, after]),
        np.pad(contour, (start + lead, len(after)), "edge"),
        np.pad(np.ones(len(body), bool), (start, len(after))),
    )


def _count(duration_s: float) -> int:
    return round(duration_s / STEP_S)


def _silence(duration_s: float) -> Envelopes:
    return np.full((_count(duration_s), vocoder.POINTS), vocoder.SILENCE)
