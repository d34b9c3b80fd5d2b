"""Vosk as a recogniser."""

import contextlib
import json
from pathlib import Path

from speech.audio import SAMPLE_RATE, Samples
from speech.errors import SpeechError


class Vosk:
    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        # Vosk cannot open a path with other than ASCII characters on Windows, where a user's name is often Chinese.
        plain = str(folder).isascii()
        try:
            with contextlib.nullcontext() if plain else contextlib.chdir(folder):
                self._model = vosk.Model(str(folder) if plain else ".")
        except Exception as error:
            raise SpeechError(f"Vosk cannot load the model in {folder}. Remove it and install it again.") from error

    def transcribe(self, samples: Samples) -> str:
        from vosk import KaldiRecognizer

        recogniser = KaldiRecognizer(self._model, SAMPLE_RATE)
        recogniser.AcceptWaveform((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
        return json.loads(recogniser.FinalResult())["text"].replace("[unk]", "").strip()
