"""Says a Cantonese prompt, phrase by phrase, in the best voice that has all of its syllables."""

import sys
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from speech.audio import SAMPLE_RATE, Samples
from speech.errors import SpeechError, TextError
from speech.languages.cantonese.text import read
from speech.languages.cantonese.text.jyutping import is_syllable
from speech.prompt import Prompt, PromptWord
from speech.synthesis import bank, espeak, melody, shapes, system

VOICES = ("bank", "system", "built-in", "espeak")

_LONGEST_PHRASE = 30
_PAUSES_S = {".。!！?？…": 0.35, ",，、;；:：—": 0.12}


def choose(prompt: Prompt) -> str:
    if bank.has(_syllables(prompt)):
        return "bank"
    # On Linux the system's voice is espeak-ng itself, with its tones uncorrected.
    if sys.platform != "linux" and _is_plain(prompt) and system.voice_for("yue"):
        return "system"
    return "built-in"


def speak(prompt: Prompt, voice: str, *, slow: bool) -> Samples:
    if voice == "system":
        return _system(prompt, slow=slow)
    if voice == "bank" and (missing := [syllable for syllable in _syllables(prompt) if not bank.has([syllable])]):
        raise SpeechError(f"No recording of {missing[0]} is installed. See `classroom download --list`.")
    pieces = [np.zeros(SAMPLE_RATE // 10, np.float32)]
    for phrase in _phrases(prompt):
        for native, group in groupby(phrase, lambda word: bool(word.readings)):
            words = tuple(group)
            pieces.append(_native(words, voice, slow=slow) if native else _foreign(words, slow=slow))
        pieces.append(np.zeros(round(_pause_s(phrase[-1]) * SAMPLE_RATE), np.float32))
    return np.concatenate(pieces)


def _native(words: Prompt, voice: str, *, slow: bool) -> Samples:
    if voice == "bank":
        return bank.speak(_syllables(words), slow=slow)
    return melody.speak(_syllables(words), shapes.learned if voice == "built-in" else shapes.from_espeak, slow=slow)


def _foreign(words: Prompt, *, slow: bool) -> Samples:
    english = " ".join(word.text for word in words if word.text.isascii())
    return espeak.speak(english, espeak.ENGLISH, words_per_minute=110 if slow else 150) * np.float32(0.7)


def _system(prompt: Prompt, *, slow: bool) -> Samples:
    voice_id = system.voice_for("yue")
    if voice_id is None:
        raise SpeechError("The system has no Cantonese voice.")
    if "jyutping" in voice_id.lower():
        return system.speak(" ".join(_syllables(prompt)), voice_id, slow=slow)
    return system.speak(_characters(prompt), voice_id, slow=slow)


def _is_plain(prompt: Prompt) -> bool:
    """A voice that reads characters would ignore Jyutping and overrides, and could take a polyphone another way."""
    if any(is_syllable(word.text) or word.guessed for word in prompt):
        return False
    try:
        return read(_characters(prompt)) == prompt
    except TextError:
        return False


def _characters(prompt: Prompt) -> str:
    return "".join(word.text + word.punctuation + ("" if word.readings else " ") for word in prompt)


def _syllables(words: Prompt) -> list[str]:
    return [word.readings[0] for word in words if word.readings]


def _phrases(prompt: Prompt) -> Iterator[Prompt]:
    start = 0
    for end, word in enumerate(prompt, 1):
        if _pause_s(word) or end - start == _LONGEST_PHRASE or end == len(prompt):
            yield prompt[start:end]
            start = end


def _pause_s(word: PromptWord) -> float:
    return next((pause_s for marks, pause_s in _PAUSES_S.items() if set(marks) & set(word.punctuation)), 0.0)
