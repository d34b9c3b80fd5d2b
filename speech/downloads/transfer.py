"""One file from a server, resumed where an earlier try stopped."""

import http.client
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import truststore

from speech.errors import SpeechError

Progress = Callable[[int, int], None]
"""Called with the bytes done so far and the bytes in all (0 if unknown)."""

_CHUNK_BYTES = 1 << 20
_FRUITLESS_TRIES = 3
_PAUSE_S = 0.5
_TIMEOUT_S = 120


def fetch(url: str, partial: Path, limit: int, progress: Progress) -> None:
    """Complete the file `partial`, of at most `limit` bytes. The caller verifies it."""
    partial.touch()
    furthest, fruitless = partial.stat().st_size, 0
    while True:
        try:
            _append(url, partial, limit, progress)
            return
        except (urllib.error.URLError, http.client.HTTPException, ConnectionError, TimeoutError, ssl.SSLError) as error:
            size = partial.stat().st_size
            furthest, fruitless = (size, 0) if size > furthest else (furthest, fruitless + 1)
            refused = isinstance(error, urllib.error.HTTPError) and error.code < HTTPStatus.INTERNAL_SERVER_ERROR
            if refused or fruitless == _FRUITLESS_TRIES:
                raise SpeechError(
                    f"Could not download from {urlsplit(url).netloc} ({getattr(error, 'reason', error)}). "
                    "Try again to resume, or install from a folder with `classroom download --from FOLDER`."
                ) from error
            time.sleep(fruitless * _PAUSE_S)


def _append(url: str, partial: Path, limit: int, progress: Progress) -> None:
    done = partial.stat().st_size
    headers = {"User-Agent": "voice-classroom"} | ({"Range": f"bytes={done}-"} if done else {})
    # The system's own certificates, since Python on macOS has none and schools add theirs.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        response = urllib.request.urlopen(
            urllib.request.Request(url, headers=headers), timeout=_TIMEOUT_S, context=context
        )
    except urllib.error.HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        raise
    if response.status != HTTPStatus.PARTIAL_CONTENT:
        done = 0
    total = done + response.length if response.length else 0
    with response, partial.open("ab" if done else "wb") as file:
        while chunk := response.read(_CHUNK_BYTES):
            done += len(chunk)
            if done > limit:
                raise SpeechError(f"{urlsplit(url).netloc} sent a larger file than the model has.")
            file.write(chunk)
            progress(done, total)
    if done < total:
        raise ConnectionError("the connection was cut")
