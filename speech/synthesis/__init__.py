"""The model voice: what a student hears before speaking."""

import importlib

from speech.downloads import models_home
from speech.errors import SpeechError, TextError
from speech.prompt import MAX_TEXT_CHARACTERS
from speech.synthesis import cache

_PACKAGES = {"en": "english", "yue": "cantonese"}
_VERSION = 1
"""Raised whenever a voice changes, so that the cache does not hide it."""
_PEAK = 0.8


def say(text: str, lang: str, *, reading: str | None = None, slow: bool = False, voice: str | None = None) -> bytes:
    """A 16 kHz WAV file of `text`, read as it will be scored. Without `voice`, the best installed one is used."""
    from speech import audio

    if lang not in _PACKAGES:
        raise TextError(f"Unknown language {lang!r}. Use {' or '.join(_PACKAGES)}.")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise TextError(
            "The text has {count:,} characters; the limit is {most:,}.", count=len(text), most=MAX_TEXT_CHARACTERS
        )
    prompt = importlib.import_module(f"speech.languages.{_PACKAGES[lang]}.text").read(text, reading)
    if not any(word.readings for word in prompt):
        raise TextError("The text has no words that can be read in this language.")
    speaker = importlib.import_module(f"{__name__}.{_PACKAGES[lang]}")
    if voice is not None and voice not in speaker.VOICES:
        raise SpeechError(f"This language has no voice {voice!r}. Choose from {', '.join(speaker.VOICES)}.")
    chosen = voice or speaker.choose(prompt)

    def make() -> bytes:
        try:
            samples = speaker.speak(prompt, chosen, slow=slow)
        except SpeechError:
            if voice is not None or chosen != "system":
                raise
            samples = speaker.speak(prompt, speaker.VOICES[speaker.VOICES.index("system") + 1], slow=slow)
        return audio.to_wav(samples * (_PEAK / max(float(abs(samples).max()), 1e-3)))

    bank = models_home() / "cantonese-syllables"
    installed_at = bank.stat().st_mtime_ns if chosen == "bank" and bank.exists() else 0
    return cache.remember((_VERSION, lang, chosen, installed_at, prompt, slow), make)
