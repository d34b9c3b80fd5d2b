from datetime import datetime

from fastapi import APIRouter
from fastapi.responses import FileResponse

from classroom.backup import service
from classroom.dependencies import CurrentUser
from classroom.errors import NotFoundError

router = APIRouter(prefix="/api/school", tags=["administration"])


@router.get("/backup", response_class=FileResponse)
def download_backup(user: CurrentUser) -> FileResponse:
    path = service.download(user)
    if path is None:
        raise NotFoundError("No backup is ready. Make one in the dashboard.")
    name = f"voice-classroom-{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d}.zip"
    return FileResponse(path, media_type="application/zip", filename=name)
