"""Says an English prompt, in Piper's voice if that is installed."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from speech import audio
from speech.audio import SAMPLE_RATE, Samples
from speech.downloads import is_installed, model_folder
from speech.errors import SpeechError
from speech.languages.english.phones import VOWELS, bare, ipa
from speech.languages.english.text import read
from speech.prompt import Prompt, PromptWord
from speech.synthesis import espeak, system

if TYPE_CHECKING:
    from piper import PiperVoice

VOICES = ("piper", "system", "espeak")

_MODEL = "piper-en"
_LONGEST_SENTENCE = 40
_SENTENCE_PAUSE_S = 0.3
# The voice was trained on espeak-ng's British symbols.
_PIPER_SYMBOLS = {"AA": "ɑː", "AE": "a", "AO": "ɔː", "ER": "ɜː", "IY": "iː", "OW": "əʊ", "UW": "uː"}
_UNSTRESSED_SYMBOLS = {"ER0": "ə", "IY0": "i"}


def choose(prompt: Prompt) -> str:
    return "piper" if is_installed(_MODEL) else "system" if system.voice_for("en") else "espeak"


def speak(prompt: Prompt, voice: str, *, slow: bool) -> Samples:
    pieces = [np.zeros(SAMPLE_RATE // 10, np.float32)]
    if voice == "system":
        voice_id = system.voice_for("en")
        if voice_id is None:
            raise SpeechError("The system has no English voice.")
        return system.speak(" ".join(word.text + _mark(word) for word in prompt), voice_id, slow=slow)
    for sentence in _sentences(prompt):
        if voice == "piper":
            pieces.append(_piper(" ".join(map(_for_piper, sentence)), slow=slow))
        else:
            text = " ".join(word.text + _mark(word) for word in sentence)
            pieces.append(espeak.speak(text, espeak.ENGLISH, words_per_minute=110 if slow else 155))
        pieces.append(np.zeros(round(_SENTENCE_PAUSE_S * SAMPLE_RATE), np.float32))
    return np.concatenate(pieces)


def _sentences(prompt: Prompt) -> list[Prompt]:
    """The model's memory grows with the square of a sentence's length, so an endless one is cut."""
    words = tuple(word for word in prompt if word.readings)
    sentences, start = [], 0
    for end, word in enumerate(words, 1):
        if _mark(word) in (".", "!", "?") or end - start == _LONGEST_SENTENCE or end == len(words):
            sentences.append(words[start:end])
            start = end
    return sentences


def _mark(word: PromptWord) -> str:
    found = re.search("[.!?,;:]", word.punctuation)
    return found[0] if found else ""


def _for_piper(word: PromptWord) -> str:
    """Plain words go as they are, to be read in context. Figures and overrides go as the phones that are scored."""
    if re.fullmatch("[A-Za-z'’-]+", word.text) and word.readings == read(word.text)[0].readings:
        return word.text + _mark(word)
    return f"[[{''.join(map(_symbol, word.readings[0].split()))}{_mark(word)}]]"


def _symbol(phone: str) -> str:
    stress = {"1": "ˈ", "2": "ˌ"}.get(phone[-1], "") if bare(phone) in VOWELS else ""
    return stress + (_UNSTRESSED_SYMBOLS.get(phone) or _PIPER_SYMBOLS.get(bare(phone)) or ipa(phone))


def _piper(text: str, *, slow: bool) -> Samples:
    from piper import SynthesisConfig

    voice = _voice()
    # Less randomness than Piper's default: a model to imitate should be clear before it is lively.
    config = SynthesisConfig(length_scale=1.55 if slow else 1.1, noise_scale=0.4, noise_w_scale=0.2)
    phonemes = [phoneme for part in voice.phonemize(text) for phoneme in (*part, " ")][:-1]
    if not phonemes or phonemes[-1] not in ".!?":
        phonemes.append(".")
    samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), config)
    return audio.decode(audio.to_wav(np.asarray(samples), voice.config.sample_rate))


@cache
def _voice() -> "PiperVoice":
    from piper import PiperConfig, PiperVoice

    from speech import runtime

    path = next(model_folder(_MODEL).glob("*.onnx"))
    config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
    return PiperVoice(runtime.session(path, threads=2), config)
