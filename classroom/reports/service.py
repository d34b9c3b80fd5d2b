"""What goes into the printable reports."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.attempts.tables import Attempt
from classroom.evaluation import service as evaluation
from classroom.evaluation.records import Evaluation
from classroom.frameworks.schema import wording
from classroom.i18n import translate
from classroom.listening import sounds, trend
from classroom.listening.sounds import SoundMap, WeakSound
from classroom.listening.trend import Week
from classroom.plans import service as plans
from classroom.plans.tables import Stage
from classroom.reports import first_and_last, gradebook
from classroom.reports.first_and_last import Pair
from classroom.reports.gradebook import Gradebook, Line

MOST_COMMENTS = 3


@dataclass(frozen=True)
class PlanLine:
    indicator: str
    action: str
    stage: str
    verdict: str


@dataclass(frozen=True)
class ClassReport:
    book: Gradebook
    weeks: list[Week]
    sounds: SoundMap
    current: Evaluation
    history: list[Evaluation]
    plans: list[PlanLine]


@dataclass(frozen=True)
class StudentReport:
    book: Gradebook
    line: Line
    weeks: list[Week]
    weak_sounds: list[WeakSound]
    pair: Pair | None
    comments: list[Attempt]


def of_class(db: Session, actor: User, class_id: int, locale: str) -> ClassReport:
    return ClassReport(
        gradebook.for_class(db, actor, class_id),
        trend.of_class(trend.by_student(db, actor, class_id).values()),
        sounds.for_class(db, actor, class_id),
        evaluation.current(db, actor, class_id),
        evaluation.history(db, actor, class_id),
        [
            PlanLine(
                wording(plan.name, locale),
                plan.action,
                translate(plans.STAGE_LABELS[Stage(plan.stage)], locale),
                plans.verdict_label(plan, locale) if plan.result else "–",
            )
            for plan in plans.plans(db, actor, class_id)
        ],
    )


def of_students(db: Session, actor: User, class_id: int, student_ids: Sequence[int]) -> list[StudentReport]:
    """Each says nothing of classmates, so that it can be handed to the student or a parent."""
    book = gradebook.for_class(db, actor, class_id, student_ids)
    weeks = trend.by_student(db, actor, class_id, student_ids)
    weak = sounds.of_students(db, actor, class_id, student_ids)
    pairs = first_and_last.pairs(db, actor, class_id, student_ids)
    comments = _latest_comments(db, class_id, student_ids)
    lines = {line.student.id: line for line in book.lines}
    return [
        StudentReport(book, line, weeks.get(each, []), weak.get(each, []), pairs.get(each), comments[each])
        for each, line in lines.items()
    ]


def _latest_comments(db: Session, class_id: int, student_ids: Sequence[int]) -> dict[int, list[Attempt]]:
    rank = func.row_number().over(partition_by=Attempt.student_id, order_by=Attempt.reviewed_at.desc())
    theirs = (Attempt.class_id == class_id, Attempt.student_id.in_(student_ids), Attempt.comment.is_not(None))
    ranked = select(Attempt.id, rank.label("rank")).where(*theirs).subquery()
    query = select(Attempt).join(ranked, ranked.c.id == Attempt.id).where(ranked.c.rank <= MOST_COMMENTS)
    found = defaultdict(list)
    for attempt in db.scalars(query.order_by(ranked.c.rank)):
        found[attempt.student_id].append(attempt)
    return found
