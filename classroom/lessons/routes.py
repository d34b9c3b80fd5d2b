from fastapi import APIRouter
from fastapi.responses import FileResponse

from classroom.dependencies import CurrentUser, Db, Id
from classroom.lessons import files, service

router = APIRouter(prefix="/api/lessons", tags=["lessons"])


@router.get("/{lesson_id}/audio", response_class=FileResponse)
def lesson_audio(db: Db, user: CurrentUser, lesson_id: Id) -> FileResponse:
    path = service.recording_of(db, user, lesson_id)
    return FileResponse(path, media_type=files.MEDIA_TYPES.get(path.suffix, "application/octet-stream"))
