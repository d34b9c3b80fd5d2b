"""A student's side of assignments, and their questions before class."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import progress, questions, service, writing
from classroom.assignments.tables import COUNTS_LABELS, STAGE_LABELS, Counts, Kind
from classroom.db import now
from classroom.dependencies import MAX_ID, CurrentUser, Db, Id, Locale
from classroom.errors import ClassroomError, NotFoundError
from classroom.i18n import translate
from classroom.practice import uploads
from classroom.practice.learner import CurrentLearner, learner_of
from classroom.practice.showing import session_page
from classroom.web.pages import locale_of, render

router = APIRouter(prefix="/practice")

Typed = Annotated[str, Form()]


@router.get("/assignments")
def assignments_page(request: Request, db: Db, learner: CurrentLearner) -> Response:
    everything = progress.for_student(db, learner.user, learner.school_class.id)
    return render(request, "practice/assignments.html", assignments=everything, now=now())


@router.get("/assignments/{assignment_id}")
def assignment_page(request: Request, db: Db, user: CurrentUser, assignment_id: Id) -> Response:
    return _assignment(request, db, user, assignment_id)


@router.get("/assignments/{assignment_id}/speak")
def speak_page(
    request: Request, db: Db, user: CurrentUser, locale: Locale, assignment_id: Id, start: int | None = None
) -> Response:
    """Opens at `start`, else at the first item that has no score yet."""
    assignment = service.get(db, user, assignment_id)
    learner = learner_of(db, user, assignment.class_id)
    if assignment.kind != Kind.DRILLS:
        raise NotFoundError("There is no such drill.")
    done = progress.item_scores(db, user, assignment_id)
    first_undone = next((index for index, item in enumerate(assignment.items) if item.id not in done), 0)
    return session_page(
        request,
        locale,
        learner,
        assignment.title,
        [uploads.drill_of_item(learner.lang, item) for item in assignment.items],
        back=f"/practice/assignments/{assignment.id}",
        start=first_undone if start is None else start,
        teacher_voices=[item.voice_url for item in assignment.items],
        note=translate(COUNTS_LABELS[assignment.counts], locale) if assignment.counts != Counts.BEST else "",
    )


@router.post("/assignments/{assignment_id}/writing")
def hand_in(request: Request, db: Db, user: CurrentUser, assignment_id: Id, text: Typed = "") -> Response:
    try:
        writing.hand_in(db, user, assignment_id, text)
    except ClassroomError as error:
        return _assignment(request, db, user, assignment_id, error, text)
    return RedirectResponse(f"/practice/assignments/{assignment_id}", 303)


@router.get("/questions")
def questions_page(request: Request, db: Db, user: CurrentUser, assignment: int | None = None) -> Response:
    return _questions(request, db, user, assignment)


@router.post("/questions")
def ask(
    request: Request,
    db: Db,
    user: CurrentUser,
    class_id: Annotated[int, Form(ge=1, le=MAX_ID)],
    assignment: Annotated[int | None, Form(ge=1, le=MAX_ID)] = None,
    text: Typed = "",
) -> Response:
    try:
        questions.ask(db, user, class_id, text, assignment)
    except ClassroomError as error:
        return _questions(request, db, user, assignment, error, text)
    return RedirectResponse("/practice/questions" + (f"?assignment={assignment}" if assignment else ""), 303)


def _assignment(
    request: Request, db: Session, user: User, assignment_id: int, error: ClassroomError | None = None, draft: str = ""
) -> Response:
    assignment = service.get(db, user, assignment_id)
    learner = learner_of(db, user, assignment.class_id)
    done = next(done for each, done in progress.for_student(db, user, assignment.class_id) if each.id == assignment.id)
    return render(
        request,
        "practice/assignment.html",
        status_code=error.status if error else 200,
        learner=learner,
        assignment=assignment,
        done=done,
        scores=progress.item_scores(db, user, assignment_id),
        writing=writing.own(db, user, assignment_id),
        error=error and error.message(locale_of(request)),
        draft=draft,
        stages=STAGE_LABELS,
        counts=COUNTS_LABELS,
        most=service.MAX_TEXT_CHARACTERS,
        now=now(),
    )


def _questions(
    request: Request,
    db: Session,
    user: User,
    assignment_id: int | None,
    error: ClassroomError | None = None,
    draft: str = "",
) -> Response:
    about = service.get(db, user, assignment_id) if assignment_id else None
    learner = learner_of(db, user, about.class_id if about else None)
    return render(
        request,
        "practice/questions.html",
        status_code=error.status if error else 200,
        learner=learner,
        about=about,
        questions=questions.for_class(db, user, learner.school_class.id),
        error=error and error.message(locale_of(request)),
        draft=draft,
        most=questions.MAX_CHARACTERS,
    )
