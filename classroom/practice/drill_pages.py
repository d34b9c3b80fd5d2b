"""The pages of free practice: the bank, the day's set, the review queue and single sounds."""

import random
import secrets
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from classroom.dependencies import MAX_ID, CurrentUser, Db, Id, Locale
from classroom.errors import NotFoundError
from classroom.i18n import translate
from classroom.practice import bank, daily, ear, history, progress, review, uploads
from classroom.practice.drill import KIND_LABELS, LEVEL_LABELS
from classroom.practice.learner import CurrentLearner, learner_of
from classroom.practice.showing import Speller, session_page
from classroom.web.pages import render
from classroom.web.verdicts import GOOD_SCORE

router = APIRouter(prefix="/drills")

MOST_REVIEWS = 12


@router.get("")
def bank_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale, level: int = 0) -> Response:
    marks = history.marks(db, learner)
    own_level = daily.level_of(learner, marks)
    shown = level if level in LEVEL_LABELS else own_level
    return render(
        request,
        "practice/bank.html",
        learner=learner,
        units=[unit for unit in bank.load(learner.lang).units if unit.level == shown],
        mastered={key for key, score in daily.best_scores(marks).items() if score >= GOOD_SCORE},
        by_ear=ear.best_rounds(db, learner),
        trials=ear.TRIALS,
        level=shown,
        own_level=own_level,
        levels=LEVEL_LABELS,
        kinds=KIND_LABELS,
        speller=Speller(learner.notation, locale),
    )


@router.get("/today")
def daily_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale) -> Response:
    marks, cards = history.marks(db, learner), review.queue(history.spoken(db, learner))
    drills = daily.choose(learner.lang, daily.level_of(learner, marks), marks, cards, date.today())
    # Whoever comes back in the middle of the day's goal gets what is left of it.
    drills = drills[: max(daily.GOAL - progress.habit(marks, date.today()).today, 0) or None]
    return session_page(request, locale, learner, translate("Today's practice", locale), drills, back="/practice")


@router.get("/review")
def review_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale) -> Response:
    """What is due, or with nothing due, what will be next."""
    cards = review.queue(history.spoken(db, learner))
    due = [card for card in cards if card.due <= date.today()]
    if not (drills := review.drills_for(learner.lang, due or cards, MOST_REVIEWS)):
        return RedirectResponse("/drills/today", 303)
    return session_page(request, locale, learner, translate("Review", locale), drills, back="/practice")


@router.get("/sound")
def sound_page(
    request: Request,
    learner: CurrentLearner,
    locale: Locale,
    kind: Literal["phone", "initial", "final", "tone"],
    name: str = "",
    heard: str | None = None,
) -> Response:
    if not (drills := bank.targeted(learner.lang, kind, name, heard)):
        raise NotFoundError("The bank has no drill for this sound. The words that you missed are in your review.")
    title = Speller(learner.notation, locale).sound(kind, name)
    return session_page(request, locale, learner, title, drills, back="/progress")


@router.get("/again/{attempt_id}")
def again_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale, attempt_id: Id) -> Response:
    drill = uploads.resolve(db, learner.user, learner.lang, f"attempt:{attempt_id}").drill
    return session_page(request, locale, learner, translate("Say it again", locale), [drill], back="/progress")


@router.get("/units/{unit_id}")
def unit_page(request: Request, learner: CurrentLearner, locale: Locale, unit_id: str) -> Response:
    unit = bank.load(learner.lang).unit(unit_id)
    return session_page(request, locale, learner, unit.name(locale), unit.drills, back=f"/drills?level={unit.level}")


@router.get("/units/{unit_id}/ear")
def ear_page(request: Request, learner: CurrentLearner, locale: Locale, unit_id: str) -> Response:
    return render(
        request,
        "practice/ear.html",
        learner=learner,
        unit=bank.load(learner.lang).unit(unit_id),
        trials=ear.trials(learner, unit_id, random.Random()),
        round_id=secrets.token_hex(16),
        speller=Speller(learner.notation, locale),
    )


@router.post("/units/{unit_id}/ear", status_code=204)
def finish_ear_round(
    db: Db,
    user: CurrentUser,
    unit_id: str,
    class_id: Annotated[int, Form(ge=1, le=MAX_ID)],
    round_id: Annotated[str, Form(pattern="^[0-9a-f]{32}$")],
    correct: Annotated[int, Form()],
) -> None:
    ear.record(db, learner_of(db, user, class_id), unit_id, round_id, correct)
