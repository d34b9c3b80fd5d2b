"""Reading an attempt. Each feature has its own upload route, because only it knows the prompt."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import FileResponse

from classroom.attempts import replies, service
from classroom.dependencies import CurrentUser, Db, Id
from classroom.settings import get_settings

router = APIRouter(prefix="/api/attempts", tags=["attempts"])


def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=get_settings().folder("tmp")) as folder:
        yield Path(folder)


Scratch = Annotated[Path, Depends(_scratch)]
"""A folder that lasts until the response has been sent."""


def wav_response(wav: bytes, scratch: Path) -> FileResponse:
    # Safari plays audio only from a server that answers range requests, which FileResponse does.
    path = scratch / "recording.wav"
    path.write_bytes(wav)
    return FileResponse(path, media_type="audio/wav")


@router.get("/{attempt_id}")
async def read(
    user: CurrentUser, attempt_id: Id, wait: Annotated[float, Query(ge=0, le=30)] = 0
) -> replies.AttemptReply:
    """The attempt, as soon as it has its result or after `wait` seconds."""
    return await replies.accept(lambda db: service.get(db, user, attempt_id), wait)


@router.get("/{attempt_id}/audio", response_class=FileResponse)
def listen(user: CurrentUser, db: Db, attempt_id: Id, scratch: Scratch) -> FileResponse:
    return wav_response(service.audio_of(service.get(db, user, attempt_id)), scratch)
