"""The students' pages, and the routes behind their recorder."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from classroom.attempts import replies
from classroom.attempts import service as attempts
from classroom.db import transaction
from classroom.dependencies import MAX_ID, CurrentUser, Db, Id, Locale
from classroom.practice import assignment_pages, drill_pages, own_pages, showing, uploads
from classroom.practice.drill import Drill
from classroom.web import voice
from classroom.web.pages import render

router = APIRouter(tags=["practice"])
for pages in (own_pages, drill_pages, assignment_pages):
    router.include_router(pages.router)


@router.post("/api/practice/attempts")
async def upload(
    user: CurrentUser,
    class_id: Annotated[int, Form(ge=1, le=MAX_ID)],
    ref: Annotated[str, Form(max_length=100)],
    upload_id: Annotated[str, Form()],
    audio: UploadFile,
) -> replies.AttemptReply:
    """A recording of the drill that `ref` names."""
    return await replies.accept(lambda db: uploads.submit(db, user, class_id, ref, upload_id, audio.file))


@router.get("/api/practice/voice")
async def model_voice(user: CurrentUser, lang: Literal["en", "yue"], ref: str, slow: bool = False) -> Response:
    """A drill's text as WAV, however long it is."""

    def find() -> Drill:
        with transaction() as db:
            return uploads.resolve(db, user, lang, ref).drill

    drill = await run_in_threadpool(find)
    return await voice.speak(lang, drill.text, drill.reading, slow=slow)


@router.get("/api/attempts/{attempt_id}/feedback", response_class=HTMLResponse)
def feedback(db: Db, user: CurrentUser, locale: Locale, attempt_id: Id) -> Response:
    """The feedback on an attempt, as a fragment of HTML."""
    return HTMLResponse(showing.feedback_on(db, user, attempts.get(db, user, attempt_id), locale))


@router.get("/attempts/{attempt_id}")
def attempt_page(request: Request, db: Db, user: CurrentUser, locale: Locale, attempt_id: Id) -> Response:
    attempt = attempts.get(db, user, attempt_id)
    shown = showing.feedback_on(db, user, attempt, locale)
    return render(request, "practice/attempt.html", attempt=attempt, feedback=shown)
