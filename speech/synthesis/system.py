"""The operating system's own voices, through pyttsx3. Its engines hang in threads, so each call is a process."""

import json
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from speech import audio
from speech.audio import Samples
from speech.errors import SpeechError, UnreadableAudioError

# In order of preference. Only espeak's Jyutping voice reads Jyutping; the others read characters.
_NAMES = {"yue": ("jyutping", "zh.hk|yue"), "en": (r"samantha|zira|en.us(?![a-z-])", r"(?<![a-z])en(?![a-z])")}
_TIMEOUT_S = 60
_TRIES = 3


def voice_for(lang: str) -> str | None:
    """The id of an installed voice for the language."""
    for pattern in _NAMES[lang]:
        for voice_id, description in _voices():
            if re.search(pattern, description, re.IGNORECASE):
                return voice_id
    return None


def speak(text: str, voice_id: str, *, slow: bool) -> Samples:
    # Now and then pyttsx3 returns before it has written the file.
    for _ in range(_TRIES):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "speech.wav")
            _run({"text": text, "voice": voice_id, "rate": 100 if slow else 150, "path": str(path)})
            try:
                samples = audio.decode(path, max_s=3600, max_bytes=None)
            except UnreadableAudioError:
                continue
            if samples.any():
                return samples
    raise SpeechError("The system's voice gave no sound.")


@cache
def _voices() -> list[list[str]]:
    try:
        return json.loads(_run({}).splitlines()[-1])
    except SpeechError:
        return []


def _run(request: dict[str, object]) -> bytes:
    command = [sys.executable, "-P", str(Path(__file__).with_name("system_process.py"))]
    try:
        return subprocess.run(
            command, input=json.dumps(request).encode(), capture_output=True, check=True, timeout=_TIMEOUT_S
        ).stdout
    except subprocess.SubprocessError as error:
        raise SpeechError("The system's voice failed, or did not answer in time.") from error
