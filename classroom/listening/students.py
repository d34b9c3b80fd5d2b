"""Who has practised, and who needs help."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import median

from sqlalchemy import ColumnElement, Row, case, func, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments.progress import Completion
from classroom.attempts.tables import Attempt
from classroom.classes import enrolment
from classroom.db import now
from classroom.i18n import translate
from classroom.listening.recordings import IS_PRACTICE

WEEK = timedelta(days=7)
RECENT = timedelta(days=14)
LOW_SCORE = 60
FALL_POINTS = 10
LEAST_ATTEMPTS = 3
"""No concern about scores rests on fewer."""


@dataclass(frozen=True)
class Concern:
    """A reason to look at a student."""

    urgency: float
    template: str
    values: dict[str, float] = field(default_factory=dict)

    def describe(self, locale: str) -> str:
        return translate(self.template, locale, **self.values)


@dataclass(frozen=True)
class Standing:
    student: User
    attempts: int
    this_week: int
    last_at: datetime | None
    score: float | None
    """The mean of the last two weeks."""
    finished: int
    """How many assignments."""
    concerns: tuple[Concern, ...]

    @property
    def urgency(self) -> float:
        return sum(concern.urgency for concern in self.concerns)


def standings(db: Session, actor: User, class_id: int, completions: Sequence[Completion]) -> list[Standing]:
    """Every student, whoever most needs help first. `completions` are the class's, from `assignments.progress`."""
    students = enrolment.students(db, actor, class_id)
    today = now()
    figures = {row.student_id: row for row in _figures(db, class_id, today)}
    changes = {each.id: change for each in students if (change := _change(figures.get(each.id))) is not None}
    # Harder sentences lower everyone's scores, so a fall is measured against the class's own.
    usual_change = min(0.0, median(changes.values())) if changes else 0.0
    class_is_active = any(each.id in figures and figures[each.id].this_week for each in students)
    finished, overdue = _assignment_counts(completions, today)
    found = []
    for student in students:
        row = figures.get(student.id)
        concerns = _absence(student, row, today) if class_is_active else []
        if row:
            concerns += _difficulty(row, changes.get(student.id, 0.0) - usual_change)
        if count := overdue[student.id]:
            concerns.append(Concern(min(count, 3), "Overdue assignments: {count}", {"count": count}))
        attempts, week, last_at, score = (
            (row.attempts, row.this_week, row.last_at, row.recent_score) if row else (0, 0, None, None)
        )
        found.append(Standing(student, attempts, week, last_at, score, finished[student.id], tuple(concerns)))
    return sorted(found, key=lambda standing: -standing.urgency)


def _figures(db: Session, class_id: int, today: datetime) -> Sequence[Row]:
    def scores(when: ColumnElement[bool]) -> ColumnElement[float | None]:
        return case((when, Attempt.score))

    in_class = (Attempt.class_id == class_id) & IS_PRACTICE
    newest = select(Attempt.scorer).where(in_class, Attempt.overall.is_not(None)).order_by(Attempt.created_at.desc())
    same_scorer = Attempt.scorer == db.scalar(newest.limit(1))
    recent = Attempt.created_at >= today - RECENT
    earlier = ~recent & (Attempt.created_at >= today - 2 * RECENT) & same_scorer
    query = select(
        Attempt.student_id,
        func.count().label("attempts"),
        func.max(Attempt.created_at).label("last_at"),
        func.count(case((Attempt.created_at >= today - WEEK, 1))).label("this_week"),
        func.count(scores(recent)).label("recent_count"),
        func.avg(scores(recent)).label("recent_score"),
        func.count(scores(earlier)).label("earlier_count"),
        func.avg(scores(earlier)).label("earlier_score"),
        func.count(case((recent & Attempt.status.in_(["no_speech", "too_noisy", "unreadable"]), 1))).label("unheard"),
    )
    return db.execute(query.where(in_class).group_by(Attempt.student_id)).all()


def _change(row: Row | None) -> float | None:
    if row is None or min(row.recent_count, row.earlier_count) < LEAST_ATTEMPTS:
        return None
    return row.recent_score - row.earlier_score


def _assignment_counts(completions: Sequence[Completion], today: datetime) -> tuple[Counter[int], Counter[int]]:
    """By student: the assignments that are finished, and those that fell due lately and are not."""
    finished: Counter[int] = Counter()
    overdue: Counter[int] = Counter()
    for completion in completions:
        done = {student_id for student_id, progress in completion.students.items() if progress.complete}
        finished.update(done)
        due_at = completion.assignment.due_at
        if due_at and today - RECENT <= due_at < today:
            overdue.update(completion.students.keys() - done)
    return finished, overdue


def _absence(student: User, row: Row | None, today: datetime) -> list[Concern]:
    """Only asked while classmates practise: in a holiday nobody is behind."""
    if row is None:
        return [Concern(3, "Has not practised yet" if student.secret_hash else "Has not logged in yet")]
    if not row.this_week:
        return [Concern(2.5, "No practice for {days} days", {"days": (today - row.last_at).days})]
    return []


def _difficulty(row: Row, change: float) -> list[Concern]:
    concerns = []
    if row.recent_count >= LEAST_ATTEMPTS and round(row.recent_score) < LOW_SCORE:
        urgency = 3 + (LOW_SCORE - row.recent_score) / 10
        concerns.append(Concern(urgency, "Low scores: {score} on average", {"score": round(row.recent_score)}))
    if change <= -FALL_POINTS:
        concerns.append(Concern(2, "Scores fell {points} points more than the class's", {"points": round(-change)}))
    if row.unheard >= max(LEAST_ATTEMPTS, row.recent_count):
        concerns.append(
            Concern(3, "{count} recordings could not be heard: check the microphone", {"count": row.unheard})
        )
    return concerns
