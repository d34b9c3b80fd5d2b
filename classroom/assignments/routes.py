"""The files that go with an assignment, for its class."""

import mimetypes
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from classroom.assignments import attachments
from classroom.attempts.routes import Scratch, wav_response
from classroom.dependencies import CurrentUser, Db, Id

router = APIRouter(prefix="/assignments", tags=["assignments"])

_SHOWN_IN_PLACE = {"application/pdf", "image/gif", "image/jpeg", "image/png", "image/webp"}
"""Any other file is downloaded: a web page or an SVG picture would run with the visitor's login."""


def download(content: bytes, name: str, media_type: str, *, inline: bool = False) -> Response:
    disposition = f"{'inline' if inline else 'attachment'}; filename*=utf-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


@router.get("/items/{item_id}/voice", response_class=FileResponse)
def teachers_voice(db: Db, user: CurrentUser, item_id: Id, scratch: Scratch) -> FileResponse:
    return wav_response(attachments.voice(db, user, item_id), scratch)


@router.get("/materials/{material_id}")
def material(db: Db, user: CurrentUser, material_id: Id) -> Response:
    found = attachments.material(db, user, material_id)
    media_type = mimetypes.guess_type(found.name)[0] or ""
    shown = media_type in _SHOWN_IN_PLACE
    return download(found.content, found.name, media_type if shown else "application/octet-stream", inline=shown)
