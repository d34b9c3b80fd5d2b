"""The student's questionnaire page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from classroom.dependencies import CurrentUser, Db, Id, Locale
from classroom.frameworks.forms import Steps
from classroom.frameworks.schema import wording
from classroom.surveys import service
from classroom.web.pages import render

router = APIRouter(prefix="/questionnaires")


@router.get("/{survey_id}")
def questionnaire(request: Request, db: Db, user: CurrentUser, locale: Locale, survey_id: Id) -> Response:
    survey = service.get(db, user, survey_id)
    return render(
        request,
        "surveys/questionnaire.html",
        survey=survey,
        can_answer=service.can_answer(db, user, survey),
        statements={key: wording(text, locale) for key, text in survey.statements.items()},
        agreement=service.AGREEMENT,
        least=service.LEAST_ANSWERS,
    )


@router.post("/{survey_id}")
def answer(db: Db, user: CurrentUser, survey_id: Id, steps: Steps) -> Response:
    service.answer(db, user, survey_id, steps)
    return RedirectResponse(f"/questionnaires/{survey_id}", status_code=303)
