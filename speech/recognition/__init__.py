"""Free speech to text, by the best recogniser that is installed for the language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from speech.downloads import is_installed, model_folder
from speech.errors import SpeechError, TextError

if TYPE_CHECKING:
    from speech.audio import Samples, Source
    from speech.hearing import Hearing

MODELS = {
    "en": ("vosk-en", "whisper-base", "whisper-large-v3-turbo"),
    "yue": ("vosk-yue", "whisper-large-v3-turbo", "whisper-base"),
}
"""For each language, in order of preference."""

_HAN_SPACE = re.compile(r"(?<=[^\x00-\u2e7f]) (?=[^\x00-\u2e7f])")


class Recogniser(Protocol):
    def transcribe(self, samples: "Samples") -> str:
        """The words in a stretch of at most 15 s that holds speech."""


@dataclass(frozen=True)
class Transcript:
    text: str
    """Empty where nobody spoke."""
    model: str


def model_for(lang: str) -> str:
    if lang not in MODELS:
        raise TextError(f"Unknown language {lang!r}. Use {' or '.join(MODELS)}.")
    return next((name for name in MODELS[lang] if is_installed(name)), "whisper-base")


def is_trustworthy(lang: str) -> bool:
    """Whether a transcript is a basis for a score. Whisper turns Cantonese into written Chinese, whose words differ."""
    return lang == "en" or not model_for(lang).startswith("whisper")


def is_slow(lang: str) -> bool:
    """Whether transcribing takes longer than speaking, and so belongs in the background."""
    return model_for(lang) == "whisper-large-v3-turbo"


def transcribe(
    source: "Source | Samples | Hearing",
    lang: str,
    *,
    model: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Transcript:
    """What was said in a recording of up to five minutes. Progress is in seconds."""
    from speech.audio import SAMPLE_RATE
    from speech.encoder import windows
    from speech.hearing import Hearing, hear
    from speech.spectrum import FRAME_SAMPLES

    best = model_for(lang)
    if model is not None and model not in MODELS[lang]:
        raise SpeechError(f"{model!r} cannot transcribe this language. Choose from {', '.join(MODELS[lang])}.")
    name = model or best
    installed_at = model_folder(name).stat().st_mtime_ns
    samples = (source if isinstance(source, Hearing) else hear(source)).samples
    parts = []
    for start, end in windows(samples):
        if (speech := _speech_in(samples[start * FRAME_SAMPLES : end * FRAME_SAMPLES])) is not None:
            parts.append(_load(name, lang, installed_at).transcribe(speech))
        progress(end * FRAME_SAMPLES // SAMPLE_RATE, len(samples) // SAMPLE_RATE)
    text = " ".join(" ".join(parts).split())
    if not any(char.isalnum() for char in text):
        return Transcript("", name)
    return Transcript(_as_cantonese(text) if lang == "yue" else text, name)


def _speech_in(samples: "Samples") -> "Samples | None":
    """Recognisers invent words for silence and noise, so they are given only what holds speech."""
    from speech.hearing import hear
    from speech.refusal import has_speech

    hearing = hear(samples)
    return hearing.samples if has_speech(hearing) else None


def _as_cantonese(text: str) -> str:
    from speech.languages.cantonese.text.lexicon import is_simplified, to_traditional

    text = _HAN_SPACE.sub("", text)
    return to_traditional(text) if is_simplified(text) else text


@lru_cache(2)
def _load(name: str, lang: str, installed_at: int) -> Recogniser:
    """`installed_at` is part of the cache's key, so that a model that was replaced is loaded afresh."""
    from speech.recognition.vosk import Vosk
    from speech.recognition.whisper import Whisper

    return Vosk(model_folder(name)) if name.startswith("vosk") else Whisper(model_folder(name), lang)
