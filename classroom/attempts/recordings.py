"""The recordings folder: one folder per speaker, holding each file as it was uploaded."""

import os
import shutil
import uuid
from pathlib import Path
from typing import BinaryIO

from classroom.db import DiskFullError
from classroom.errors import ClassroomError
from classroom.settings import get_settings

MAX_BYTES = 50 * 2**20
RESERVE_BYTES = 64 * 2**20
"""Recordings stop this far short of a full disk, so that logins, results and erasing still work."""


class TooLargeError(ClassroomError):
    status = 413

    def __init__(self, limit: int) -> None:
        super().__init__("This is too large to send. The limit is {limit} MB.", limit=limit // 2**20)


class UnavailableError(ClassroomError):
    """The trouble is with the folder, such as a share that is not mounted, and may pass."""


def folder() -> Path:
    return get_settings().folder("recordings")


def path_of(name: str) -> Path:
    return folder() / name


def store(speaker_id: int, audio: BinaryIO) -> str:
    """Write a recording so that it survives a power cut, and return its name."""
    size = audio.seek(0, os.SEEK_END)
    if size > MAX_BYTES:
        raise TooLargeError(MAX_BYTES)
    if shutil.disk_usage(folder()).free - size < RESERVE_BYTES:
        raise DiskFullError
    name = f"{speaker_id}/{uuid.uuid4().hex}"
    path = path_of(name)
    path.parent.mkdir(exist_ok=True)
    audio.seek(0)
    try:
        with path.open("xb") as file:
            shutil.copyfileobj(audio, file)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)
        raise
    if os.name == "posix":
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    return name


def read(name: str) -> bytes:
    try:
        return path_of(name).read_bytes()
    except OSError as error:
        if isinstance(error, FileNotFoundError) and path_of(name).parent.is_dir():
            raise
        raise UnavailableError("The server's recordings cannot be read in {folder}.", folder=folder()) from error


def remove(*names: str) -> None:
    for name in names:
        path_of(name).unlink(missing_ok=True)
