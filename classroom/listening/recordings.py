"""Finding a class's attempts, and the pitch of one of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session, joinedload

from classroom.accounts.tables import User
from classroom.attempts import recordings
from classroom.attempts.tables import Attempt, State
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import Enrolment
from classroom.practice import free_answers

IS_PRACTICE = Attempt.kind != "voice-check"
PAGE_SIZE = 10
PITCH_S = 20
"""How much of a long recording the pitch chart shows."""

ORDERS = {
    "newest": "Newest first",
    "lowest": "Lowest score first",
    "waiting": "Only those that wait for my score",
    "unscored": "Only those without a score",
    "reviewed": "Only those I have reviewed",
}
STATUS_LABELS = {
    "scored": "Waits for your score",
    "no_speech": "No speech heard",
    "off_script": "Said something else",
    "too_noisy": "Too noisy",
    "too_long": "Too long",
    "unreadable": "Broken recording",
}


@dataclass(frozen=True)
class Search:
    student_id: int | None = None
    assignment_id: int | None = None
    order: str = "newest"


@dataclass(frozen=True)
class PitchPoint:
    time_s: float
    pitch_hz: float
    stretch: int
    """Points of one unbroken stretch of voice share it."""


def count(db: Session, actor: User, class_id: int, search: Search) -> int:
    require_teacher(db, actor, class_id)
    return db.scalar(select(func.count()).select_from(_matching(class_id, search).subquery())) or 0


def page(db: Session, actor: User, class_id: int, search: Search, number: int = 1) -> Sequence[Attempt]:
    """One page of the students' attempts, counted from 1."""
    require_teacher(db, actor, class_id)
    newest = (Attempt.created_at.desc(), Attempt.id.desc())
    order = (Attempt.score.asc(), *newest) if search.order == "lowest" else newest
    ids = db.scalars(_matching(class_id, search).order_by(*order).limit(PAGE_SIZE).offset((number - 1) * PAGE_SIZE))
    query = select(Attempt).where(Attempt.id.in_(ids.all())).options(joinedload(Attempt.student))
    return db.scalars(query.order_by(*order)).all()


def why_unscored(attempt: Attempt) -> str:
    """A short English label for an attempt that has no score."""
    if attempt.state == State.QUEUED:
        return "Being scored"
    return STATUS_LABELS.get(attempt.status or "", "Not scored")


def question(attempt: Attempt) -> str:
    """What an open answer replies to. Empty for any other attempt."""
    return attempt.context["drill"]["text"] if attempt.kind == free_answers.KIND else ""


def playable(attempt: Attempt) -> bool:
    return bool(attempt.recording) and attempt.state == State.DONE and attempt.status not in ("unreadable", "too_long")


def pitch(attempt: Attempt) -> tuple[PitchPoint, ...]:
    """The voice's pitch, for whoever was allowed to load the attempt. Empty once the recording has expired."""
    path = recordings.path_of(attempt.recording) if attempt.recording and playable(attempt) else None
    return _pitch(path) if path and path.is_file() else ()


@lru_cache(maxsize=16)
def _pitch(path: Path) -> tuple[PitchPoint, ...]:
    from speech import audio
    from speech.pitch import track

    samples = audio.decode(path)[: PITCH_S * audio.SAMPLE_RATE]
    if samples.size < audio.SAMPLE_RATE // 10:
        return ()
    found = track(samples)
    voiced = found.voiced
    columns = (found.times_s[voiced], found.pitch_hz[voiced], (~voiced).cumsum()[voiced])
    return tuple(PitchPoint(*point) for point in zip(*(column.tolist() for column in columns), strict=True))


def _matching(class_id: int, search: Search) -> Select:
    enrolled = select(Enrolment.student_id).where(Enrolment.class_id == class_id)
    whose = Attempt.student_id.in_(enrolled) if search.student_id is None else Attempt.student_id == search.student_id
    query = select(Attempt.id).where(Attempt.class_id == class_id, whose, IS_PRACTICE)
    if search.assignment_id is not None:
        query = query.where(Attempt.assignment_id == search.assignment_id)
    only = {
        "lowest": Attempt.score.is_not(None),
        "waiting": Attempt.score.is_(None) & (Attempt.status == "scored"),
        "unscored": Attempt.score.is_(None),
        "reviewed": Attempt.reviewed_at.is_not(None),
    }
    return query.where(only[search.order]) if search.order in only else query
