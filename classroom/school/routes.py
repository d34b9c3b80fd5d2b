from fastapi import APIRouter
from fastapi.responses import FileResponse

from classroom.attempts.routes import Scratch
from classroom.dependencies import CurrentUser, Db, Id
from classroom.school import personal_data

router = APIRouter(prefix="/api/school", tags=["administration"])


@router.get("/students/{student_id}/export", response_class=FileResponse)
def export_student(user: CurrentUser, db: Db, student_id: Id, scratch: Scratch) -> FileResponse:
    path = scratch / f"student-{student_id}.zip"
    personal_data.export(db, user, student_id, path)
    return FileResponse(path, media_type="application/zip", filename=path.name)
