"""Practice and scores, week by week."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from sqlalchemy import case, func, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments.service import start_of_day
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import Enrolment


@dataclass(frozen=True, slots=True)
class Week:
    """A week under one version of the scorer. Scores of different versions must not be joined by a line."""

    monday: date
    scorer: str
    score: float
    attempts: int
    students: int = 1


def by_student(
    db: Session, actor: User, class_id: int, student_ids: Sequence[int] | None = None, *, weeks: int = 26
) -> dict[int, list[Week]]:
    """Each student's scored weeks, oldest first, over the `weeks` that end with the class's last practice."""
    require_teacher(db, actor, class_id)
    last_at = db.scalar(select(func.max(Attempt.created_at)).where(Attempt.class_id == class_id))
    if last_at is None:
        return {}
    last_day = last_at.astimezone().date()
    mondays = [last_day - timedelta(days=last_day.weekday(), weeks=back) for back in range(weeks)]
    # SQLite and PostgreSQL share no date arithmetic, and neither knows the school's time zone.
    week = case(*((Attempt.created_at >= start_of_day(monday), back) for back, monday in enumerate(mondays)))
    enrolled = select(Enrolment.student_id).where(Enrolment.class_id == class_id)
    scored = select(Attempt.student_id, week.label("back"), Attempt.scorer, Attempt.score.label("score")).where(
        Attempt.class_id == class_id,
        Attempt.student_id.in_(enrolled if student_ids is None else student_ids),
        Attempt.created_at >= start_of_day(mondays[-1]),
        Attempt.score.is_not(None),
    )
    rows = scored.subquery().c
    groups = (rows.student_id, rows.back, rows.scorer)
    query = select(*groups, func.avg(rows.score), func.count()).group_by(*groups).order_by(rows.back.desc())
    found = defaultdict(list)
    for student, back, scorer, score, attempts in db.execute(query):
        found[student].append(Week(mondays[back], scorer or "", score, attempts))
    return dict(found)


def of_class(students: Iterable[list[Week]]) -> list[Week]:
    """The class's weeks. Each student counts equally, however often they practise."""
    together = defaultdict(list)
    for weeks in students:
        for week in weeks:
            together[week.monday, week.scorer].append(week)
    return [
        Week(*key, fmean(week.score for week in weeks), sum(week.attempts for week in weeks), len(weeks))
        for key, weeks in sorted(together.items())
    ]
