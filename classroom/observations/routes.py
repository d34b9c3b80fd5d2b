"""Pages for a phone: the observer's form with its head-up tally, and the teacher's read-aloud."""

import uuid
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from classroom.attempts import replies
from classroom.classes import permissions
from classroom.classes import service as classes
from classroom.dependencies import CurrentUser, Db, Id, Locale
from classroom.errors import ClassroomError, NotAllowedError
from classroom.frameworks import service as frameworks
from classroom.frameworks.forms import Steps
from classroom.frameworks.schema import wording
from classroom.frameworks.sources import STEPS, Source
from classroom.observations import experts, read_aloud, service
from classroom.web.pages import render

router = APIRouter()

FormId = Annotated[str, Form(pattern=r"^[0-9a-f]{32}$")]


@router.get("/observe")
def classes_to_observe(request: Request, db: Db, user: CurrentUser, saved: int = 0) -> Response:
    if user.is_student:
        raise NotAllowedError("Only a teacher can do this.")
    return render(request, "observations/classes.html", classes=classes.classes_of(db, user), saved=saved)


@router.get("/observe/{class_id}")
def form(request: Request, db: Db, user: CurrentUser, locale: Locale, class_id: Id) -> Response:
    school_class = permissions.require_staff(db, user, class_id)
    framework = frameworks.of_class(db, school_class)
    return render(
        request,
        "observations/form.html",
        school_class=school_class,
        indicators=framework.fed_by(Source.OBSERVER),
        counts_heads=bool(framework.fed_by(Source.HEAD_UP)),
        abilities=experts.ABILITIES if permissions.observes(db, user, class_id) else None,
        steps=STEPS,
        most_present=service.MAX_PRESENT,
        say=partial(wording, locale=locale),
        form_id=uuid.uuid4().hex,
    )


@router.post("/observe/{class_id}")
def save(
    db: Db,
    user: CurrentUser,
    class_id: Id,
    steps: Steps,
    form_id: FormId,
    heads_up: Annotated[list[int], Form(default_factory=list)],
    ability: Annotated[list[str], Form(default_factory=list)],
    present: Annotated[int | None, Form()] = None,
    overall: Annotated[float | None, Form()] = None,
    notes: Annotated[str, Form()] = "",
) -> Response:
    if steps or heads_up or notes.strip() or overall is None:
        service.observe(db, user, class_id, form_id, steps, heads_up=heads_up, present=present, notes=notes)
    given = {key: score for key, score in zip(experts.ABILITIES, ability, strict=False) if score}
    if not all(score.isascii() and score.isdecimal() and len(score) <= 3 for score in given.values()):
        raise ClassroomError("A score runs from 0 to 100.")
    if overall is not None or given:
        experts.rate(db, user, class_id, None, overall, {key: int(score) for key, score in given.items()})
    return RedirectResponse(f"/observe?saved={class_id}", status_code=303)


@router.get("/read-aloud/{class_id}/{number}")
def passage(request: Request, db: Db, user: CurrentUser, class_id: Id, number: Id) -> Response:
    drill, following = read_aloud.passage(db, user, class_id, number)
    values = {"drill": drill, "class_id": class_id, "number": number, "following": following}
    return render(request, "observations/read_aloud.html", status_code=200, **values)


@router.post("/api/read-aloud/{class_id}/{number}")
async def upload(
    user: CurrentUser, class_id: Id, number: Id, upload_id: Annotated[str, Form()], audio: UploadFile
) -> replies.AttemptReply:
    return await replies.accept(lambda db: read_aloud.submit(db, user, class_id, number, upload_id, audio.file))
