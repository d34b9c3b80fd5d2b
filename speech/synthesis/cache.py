"""Spoken texts on disk, found by their content. The oldest make room for new ones."""

import hashlib
import uuid
from collections.abc import Callable
from contextlib import suppress

from speech.downloads import models_home

# There are 256 shelves, so the cache holds about 500 MB, and making room looks at only one shelf.
_SHELF_BYTES = 2_000_000


def remember(key: object, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this key before, or gives now. A full or read-only disk only makes it slower."""
    digest = hashlib.sha256(ascii(key).encode()).hexdigest()
    path = models_home() / "spoken" / digest[:2] / f"{digest}.wav"
    with suppress(OSError):
        if sound := path.read_bytes():
            return sound
    sound = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        room = _SHELF_BYTES - len(sound)
        for other in sorted(path.parent.iterdir(), key=lambda other: other.stat().st_mtime, reverse=True):
            room -= other.stat().st_size
            if room < 0:
                other.unlink()
        partial = path.with_suffix(f".{uuid.uuid4().hex}")
        partial.write_bytes(sound)
        partial.replace(path)
    return sound
