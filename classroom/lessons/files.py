"""The lessons folder, which holds each recording as it was uploaded."""

import os
import shutil
import uuid
from pathlib import Path, PurePath
from typing import BinaryIO

from classroom.attempts.recordings import RESERVE_BYTES
from classroom.db import DiskFullError
from classroom.settings import get_settings

MAX_LESSON_MEGABYTES = 2_048
"""Three hours as uncompressed WAV."""
MEDIA_TYPES = {
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".wav": "audio/wav",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".webm": "audio/webm",
    ".flac": "audio/flac",
    ".aac": "audio/aac",
    ".amr": "audio/amr",
    ".wma": "audio/x-ms-wma",
    ".3gp": "audio/3gpp",
    ".mp4": "audio/mp4",
    ".mov": "audio/mp4",
}


def folder() -> Path:
    return get_settings().folder("lessons")


def store(audio: BinaryIO, original_name: str) -> str:
    """The suffix is kept, to tell browsers the format."""
    if shutil.disk_usage(folder()).free - audio.seek(0, os.SEEK_END) < RESERVE_BYTES:
        raise DiskFullError
    suffix = PurePath(original_name).suffix.lower()
    name = uuid.uuid4().hex + (suffix if suffix in MEDIA_TYPES else "")
    audio.seek(0)
    with (folder() / name).open("xb") as file:
        shutil.copyfileobj(audio, file)
        file.flush()
        os.fsync(file.fileno())
    return name


def remove(*names: str | None) -> None:
    for name in filter(None, names):
        (folder() / name).unlink(missing_ok=True)
