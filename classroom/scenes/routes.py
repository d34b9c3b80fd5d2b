"""The students' scene pages, and the tea house for the projector."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response, UploadFile
from fastapi.responses import RedirectResponse

from classroom.attempts import replies
from classroom.classes import permissions
from classroom.classes import service as classes
from classroom.dependencies import MAX_ID, CurrentUser, Db, Id, Locale
from classroom.scenes import library, service, tea_house, turns
from classroom.scenes.tables import Help, Side
from classroom.scenes.view import HELP_LABELS, Presenter, conversation_view
from classroom.web.pages import render

router = APIRouter(tags=["scenes"])

RECENT_PLAYS = 8
Step = Annotated[int, Form(ge=0, le=MAX_ID)]
Level = Annotated[Help, Form(alias="help")]


@router.get("/scenes", include_in_schema=False)
def scene_list(request: Request, db: Db, user: CurrentUser, locale: Locale) -> Response:
    mine = [each for each in classes.classes_of(db, user) if user.is_student or permissions.teaches(db, user, each.id)]
    shelves = [
        {
            "school_class": each,
            "cards": [(card, Presenter(card.scene, each, locale)) for card in library.for_class(db, user, each.id)],
            "plays": [
                (play, Presenter(library.version(db, play.conversation.digest), each, locale))
                for play in (service.recent(db, user, each.id, RECENT_PLAYS) if user.is_student else ())
            ],
        }
        for each in mine
    ]
    return render(request, "scenes/list.html", shelves=shelves, best=service.best_scores(db, user))


@router.get("/scenes/start/{scene_id}", include_in_schema=False)
def briefing(
    request: Request,
    db: Db,
    user: CurrentUser,
    locale: Locale,
    scene_id: str,
    class_id: Annotated[int | None, Query(alias="class", ge=1, le=MAX_ID)] = None,
    assignment: Annotated[int | None, Query(ge=1, le=MAX_ID)] = None,
) -> Response:
    offer = service.offer(db, user, scene_id, class_id, assignment)
    scene, school_class = offer.card.scene, offer.school_class
    tables = [table for table in service.tables(db, user, school_class.id) if table.scene_id == scene_id]
    return render(
        request,
        "scenes/briefing.html",
        offer=offer,
        scene=scene,
        show=Presenter(scene, school_class, locale),
        tables=[table for table in tables if not table.finished_at],
        latest=service.latest(db, user, school_class.id, scene_id),
        help_labels=HELP_LABELS,
    )


@router.post("/scenes/start/{scene_id}", include_in_schema=False)
def start(
    db: Db,
    user: CurrentUser,
    scene_id: str,
    help_level: Level,
    class_id: Annotated[int, Form(ge=1, le=MAX_ID)],
    assignment: Annotated[int | None, Form(ge=1, le=MAX_ID)] = None,
    side: Annotated[Side, Form()] = Side.GUEST,
    table: Annotated[int | None, Form(ge=0, le=MAX_ID)] = None,
) -> Response:
    """Without `table`, alone. Table 0 is a new one."""
    if table:
        play = service.join(db, user, table, side, help_level)
    else:
        offer = service.offer(db, user, scene_id, class_id, assignment)
        play = service.start(db, user, offer, help_level, side=None if table is None else side)
    return RedirectResponse(f"/scenes/plays/{play.id}", status_code=303)


@router.get("/scenes/plays/{play_id}", include_in_schema=False)
def play_page(request: Request, db: Db, user: CurrentUser, locale: Locale, play_id: Id) -> Response:
    play = service.get(db, user, play_id)
    view = conversation_view(db, play, locale)
    under_way = play.student_id == user.id and play.present and not view["over"]
    return render(request, "scenes/play.html" if under_way else "scenes/review.html", **view)


@router.post("/scenes/plays/{play_id}/leave", include_in_schema=False)
def leave(db: Db, user: CurrentUser, play_id: Id) -> Response:
    service.leave(db, user, play_id)
    return RedirectResponse("/scenes", status_code=303)


@router.get("/api/scenes/plays/{play_id}")
def changes(request: Request, db: Db, user: CurrentUser, locale: Locale, play_id: Id, version: int = -1) -> Response:
    """The conversation as HTML, or status 204 if it is still at `version`."""
    play = service.own(db, user, play_id)
    if play.conversation.version == version:
        return Response(status_code=204)
    return render(request, "scenes/conversation.html", **conversation_view(db, play, locale))


@router.post("/api/scenes/plays/{play_id}/turns")
async def take_turn(
    user: CurrentUser,
    play_id: Id,
    audio: UploadFile,
    upload_id: Annotated[str, Form()],
    step: Step,
    response_s: Annotated[float | None, Form(ge=0, allow_inf_nan=False)] = None,
) -> replies.AttemptReply:
    """`response_s` is how long the student took to begin, after the partner had finished."""
    return await replies.accept(
        lambda db: turns.submit(db, user, play_id, upload_id, audio.file, step=step, response_s=response_s)
    )


@router.post("/api/scenes/plays/{play_id}/help", status_code=204)
def set_help(db: Db, user: CurrentUser, play_id: Id, help_level: Level) -> None:
    service.set_help(db, user, play_id, help_level)


@router.post("/api/scenes/plays/{play_id}/skip", status_code=204)
def skip(db: Db, user: CurrentUser, play_id: Id, step: Step, choice: Step) -> None:
    turns.skip(db, user, play_id, step, choice)


@router.post("/api/scenes/plays/{play_id}/computer", status_code=204)
def hand_to_computer(db: Db, user: CurrentUser, play_id: Id, step: Step) -> None:
    turns.hand_to_computer(db, user, play_id, step)


@router.get("/scenes/room/{class_id}.svg")
def room(db: Db, user: CurrentUser, locale: Locale, class_id: Id) -> Response:
    """The class's tables from above, without names."""
    picture = tea_house.class_view(db, user, class_id, locale)
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})
