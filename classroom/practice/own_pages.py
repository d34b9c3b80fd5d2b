"""The pages about a student: today, progress, settings, the voice check and ratings."""

from datetime import date, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from classroom.assignments import progress as assignment_progress
from classroom.attempts import service as attempts
from classroom.db import now
from classroom.dependencies import MAX_ID, CurrentUser, Db, Locale, OptionalUser
from classroom.practice import daily, history, progress, ratings, review
from classroom.practice.drill import LEVEL_LABELS
from classroom.practice.learner import ROMANISATIONS, CurrentLearner, choose_class, set_preferences
from classroom.practice.showing import Speller
from classroom.surveys import service as surveys
from classroom.web.pages import render

router = APIRouter()

RECORDINGS_PER_PAGE = 15
SOUNDS_OVER = timedelta(days=14)
ASSIGNMENTS_SHOWN = 4

FormId = Annotated[int, Form(ge=1, le=MAX_ID)]
Mark = Annotated[int, Form()]


@router.get("/")
def start(user: OptionalUser) -> Response:
    return RedirectResponse("/join" if user is None else "/practice" if user.is_student else "/teacher/", 303)


@router.get("/practice")
def today_page(request: Request, db: Db, learner: CurrentLearner, rated: bool = False) -> Response:
    user, today = learner.user, date.today()
    everything = assignment_progress.for_student(db, user, learner.school_class.id)
    unfinished = [(assignment, done) for assignment, done in everything if not done.complete]
    # What can still be handed in on time comes first, the most pressing at the top.
    unfinished.sort(key=lambda each: (each[0].due_at is None or each[0].due_at < now(), _distance_s(each[0].due_at)))
    return render(
        request,
        "practice/today.html",
        learner=learner,
        habit=progress.habit(history.marks(db, learner), today),
        goal=daily.GOAL,
        due=sum(card.due <= today for card in review.queue(history.spoken(db, learner))),
        unfinished=unfinished[:ASSIGNMENTS_SHOWN],
        assignment_count=len(everything),
        reviewed=history.lately_reviewed(db, learner),
        questionnaires=surveys.waiting(db, user),
        needs_voice_check=learner.lang == "yue" and not attempts.voice_of(db, user).known,
        rated=rated,
        now=now(),
    )


@router.get("/progress")
def progress_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale) -> Response:
    today, marks, spoken = date.today(), history.marks(db, learner), history.spoken(db, learner)
    sounds = review.tallies(attempt for attempt in spoken if today - attempt.day < SOUNDS_OVER)
    weak = [(sound, tally) for sound, tally in sounds.items() if tally.weak and sound[0] != "tone"]
    weak.sort(key=lambda each: -each[1].wrong / each[1].said)
    return render(
        request,
        "practice/progress.html",
        learner=learner,
        today=today,
        habit=progress.habit(marks, today),
        count=len(marks),
        level=LEVEL_LABELS[daily.level_of(learner, marks)],
        trend=progress.trend(marks, today),
        gain=progress.gain(marks),
        sounds=sorted(each for each in sounds.items() if each[0][0] == "tone") + weak[:5],
        cards=review.queue(spoken),
        recordings=history.recordings(db, learner, skip=0, count=5),
        received=ratings.received(db, learner.user, learner.school_class.id),
        ratings=ratings,
        speller=Speller(learner.notation, locale),
    )


@router.get("/progress/recordings")
def recordings_page(
    request: Request, db: Db, learner: CurrentLearner, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    found = history.recordings(db, learner, skip=page * RECORDINGS_PER_PAGE, count=RECORDINGS_PER_PAGE + 1)
    more = len(found) > RECORDINGS_PER_PAGE
    return render(request, "practice/recordings.html", recordings=found[:RECORDINGS_PER_PAGE], page=page, more=more)


@router.get("/me")
def me_page(request: Request, learner: CurrentLearner, saved: bool = False) -> Response:
    return render(
        request, "practice/me.html", learner=learner, saved=saved, romanisations=ROMANISATIONS, levels=LEVEL_LABELS
    )


@router.post("/me")
def save_preferences(
    db: Db,
    learner: CurrentLearner,
    romanisation: Annotated[str | None, Form()] = None,
    nine_tone_labels: Annotated[bool | None, Form()] = None,
    level: Annotated[int | None, Form()] = None,
) -> Response:
    if learner.lang != "yue":
        romanisation, nine_tone_labels = learner.preferences.romanisation, learner.preferences.nine_tone_labels
    set_preferences(db, learner.user, romanisation=romanisation, nine_tone_labels=nine_tone_labels, level=level)
    return RedirectResponse("/me?saved=1", 303)


@router.post("/me/class")
def switch_class(db: Db, user: CurrentUser, class_id: FormId) -> Response:
    choose_class(db, user, class_id)
    return RedirectResponse("/practice", 303)


@router.get("/me/voice")
def voice_page(request: Request, db: Db, learner: CurrentLearner, locale: Locale) -> Response:
    bounds, speller = attempts.voice_of(db, learner.user).bounds_hz, Speller(learner.notation, locale)
    return render(request, "practice/voice.html", learner=learner, bounds=bounds, speller=speller)


@router.post("/me/voice/reset")
def reset_voice(db: Db, learner: CurrentLearner) -> Response:
    attempts.reset_voice(db, learner.user)
    return RedirectResponse("/me/voice", 303)


@router.get("/practice/rate")
def rating_page(request: Request, db: Db, learner: CurrentLearner) -> Response:
    classmates = ratings.classmates(db, learner.user, learner.school_class.id)
    return render(request, "practice/rate.html", learner=learner, classmates=classmates, ratings=ratings)


@router.post("/practice/rate")
def rate(
    db: Db, user: CurrentUser, class_id: FormId, student_id: FormId, clarity: Mark, fluency: Mark, expression: Mark
) -> Response:
    ratings.rate(db, user, class_id, student_id, {"clarity": clarity, "fluency": fluency, "expression": expression})
    return RedirectResponse("/practice?rated=1", 303)


def _distance_s(due_at: datetime | None) -> float:
    return abs((due_at - now()).total_seconds()) if due_at else 0
