"""The sounds of Cantonese syllables, without their tones: learned from a native speaker, or taken from espeak-ng."""

from functools import cache, lru_cache

import numpy as np

import assets
from speech.languages.cantonese.text.jyutping import split
from speech.synthesis import espeak, vocoder
from speech.synthesis.vocoder import Shape

MODEL_PATH = assets.ROOT / "cantonese" / "voice.npz"
ONSET_FRAMES = 10


def is_voiceless(initial: str) -> bool:
    return initial not in ("", "m", "n", "ng", "l", "w", "j")


def learned(syllable: str) -> Shape:
    """The built-in voice's shape, or espeak-ng's for a syllable that its speaker never said."""
    model = _model()
    matches = np.flatnonzero(model["names"] == syllable[:-1])
    if not len(matches):
        return from_espeak(syllable)
    frames = model["weights"][matches[0]] @ model["basis"].astype(np.float64) + model["mean"]
    onset_s, voiced_s = map(float, model["durations_s"][matches[0]])
    return Shape(frames[:ONSET_FRAMES], onset_s, frames[ONSET_FRAMES:], voiced_s)


@lru_cache(512)
def from_espeak(syllable: str) -> Shape:
    initial, final, _ = split(syllable)
    # It gives a syllabic nasal no length, so that is taken from the start of a longer syllable.
    nasal = final in ("m", "ng")
    spelled = f"{final}aa1" if nasal else f"{initial}{final}1"
    samples = espeak.speak(spelled, espeak.JYUTPING, words_per_minute=110, monotone=True)
    shape = vocoder.analyse(samples, voiceless_start=is_voiceless(initial) and not nasal)
    return Shape(shape.onset, 0.0, shape.voiced[4:12], shape.voiced_s) if nasal else shape


@cache
def _model() -> dict[str, np.ndarray]:
    with np.load(MODEL_PATH) as arrays:
        return dict(arrays)
