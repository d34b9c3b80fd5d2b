"""espeak-ng, from the copy of its library that is installed with the product."""

import ctypes
import locale
import threading
from functools import cache
from typing import Any

import espeakng_loader
import numpy as np

from speech import audio
from speech.audio import Samples
from speech.errors import SpeechError

JYUTPING = "sit/yue-Latn-jyutping"
ENGLISH = "gmw/en-US"

_NATIVE_RATE = 22_050
# From speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT = 2, 0x8000
_RATE, _RANGE = 1, 4
_UTF8 = 1
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p)

# The library has one global state, apart from that of the copy linked into Piper.
_lock = threading.Lock()
_blocks: list[Samples] = []


def speak(text: str, voice: str, *, words_per_minute: int, monotone: bool = False) -> Samples:
    data = text.encode() + b"\0"
    with _lock:
        library = _library()
        if library.espeak_SetVoiceByName(voice.encode()):
            raise SpeechError(f"espeak-ng has no voice {voice}. Reinstall espeakng-loader.")
        for parameter, value in ((_RATE, words_per_minute), (_RANGE, 0 if monotone else 50)):
            library.espeak_SetParameter(parameter, value, 0)
        _blocks.clear()
        library.espeak_Synth(data, ctypes.c_size_t(len(data)), 0, 1, 0, _UTF8, None, None)
        samples = np.concatenate([np.zeros(1, np.float32), *_blocks])
    return audio.decode(audio.to_wav(samples, _NATIVE_RATE))


@_Callback
def _receive(block: Any, length: int, events: int) -> int:
    if length > 0:
        _blocks.append(np.ctypeslib.as_array(block, (length,)) / np.float32(32768))
    return 0


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(espeakng_loader.get_library_path())
    folder = espeakng_loader.get_data_path()
    if library.espeak_Initialize(_SYNCHRONOUS, 0, folder.encode(locale.getencoding()), _DONT_EXIT) != _NATIVE_RATE:
        raise SpeechError(f"espeak-ng cannot read its data in {folder}.")
    library.espeak_SetSynthCallback(_receive)
    return library
