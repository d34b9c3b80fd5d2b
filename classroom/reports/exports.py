"""The tables that a teacher can download. Each is its rows, the heading first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import progress
from classroom.assignments.tables import Assignment
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import Enrolment
from classroom.evaluation import service as evaluation
from classroom.i18n import translate
from classroom.listening import students
from classroom.reports import gradebook

Table = Iterator[Sequence[object]]

_ATTEMPT_COLUMNS = {
    "Time": Attempt.created_at,
    "Assignment": Assignment.title,
    "Text": Attempt.text,
    "Status": Attempt.status,
    "Score that counts": Attempt.score,
    "Automatic score": Attempt.overall,
    "Accuracy": Attempt.accuracy,
    "Fluency": Attempt.fluency,
    "Prosody": Attempt.prosody,
    "Completeness": Attempt.completeness,
    "Tones": Attempt.tone,
    "Comment": Attempt.comment,
    "Scorer version": Attempt.scorer,
}


@dataclass(frozen=True)
class Export:
    title: str
    description: str
    rows: Callable[[Session, User, int, str], Table]


def _heading(locale: str, *titles: str) -> list[str]:
    return [translate(title, locale) for title in ("Student number", "Name", *titles)]


def _gradebook(db: Session, actor: User, class_id: int, locale: str) -> Table:
    book = gradebook.for_class(db, actor, class_id)
    yield [*_heading(locale, "Weighted mark", "Handed in late"), *book.headings]
    for line in book.lines:
        yield [line.student.number, line.student.name, line.total, line.late, *line.marks]


def _students(db: Session, actor: User, class_id: int, locale: str) -> Table:
    standings = students.standings(db, actor, class_id, progress.for_class(db, actor, class_id))
    yield _heading(
        locale, "Attempts", "Last practice", "Score, last two weeks", "Assignments finished", "Needs help because"
    )
    for each in sorted(standings, key=lambda standing: standing.student.name):
        concerns = "; ".join(concern.describe(locale) for concern in each.concerns)
        yield [each.student.number, each.student.name, each.attempts, each.last_at, each.score, each.finished, concerns]


def _attempts(db: Session, actor: User, class_id: int, locale: str) -> Table:
    require_teacher(db, actor, class_id)
    yield _heading(locale, *_ATTEMPT_COLUMNS)
    query = (
        select(User.number, User.name, *_ATTEMPT_COLUMNS.values())
        .select_from(Attempt)
        .join(User, User.id == Attempt.student_id)
        .join(Enrolment, (Enrolment.student_id == Attempt.student_id) & (Enrolment.class_id == class_id))
        .outerjoin(Assignment, Assignment.id == Attempt.assignment_id)
        .where(Attempt.class_id == class_id)
    )
    yield from db.execute(query.order_by(Attempt.created_at).execution_options(yield_per=2_000))


def _evaluations(db: Session, actor: User, class_id: int, locale: str) -> Table:
    titles = ("Round", "First day", "Last day", "Indicator", "Value", "Where it comes from")
    yield [translate(title, locale) for title in (*titles, "Score", "Likely range", "Grade", "Graded by")]
    for each in [*evaluation.history(db, actor, class_id), evaluation.current(db, actor, class_id)]:
        period = [each.round, each.first_day, each.last_day if each.closed else translate("still open", locale)]
        interval = None if each.low is None else f"{each.low:.0f}–{each.high:.0f}"
        outcome = [each.score, interval, each.grade_label(locale), each.method_label(locale)]
        for indicator in each.indicators:
            yield [*period, indicator.label(locale), indicator.value, indicator.origin(locale), *outcome]


EXPORTS = {
    "gradebook": Export("Gradebook", "Each student's mark for each assignment, and the weighted mark.", _gradebook),
    "students": Export("Students", "How much each student has practised, and who needs help.", _students),
    "attempts": Export("Attempts", "Every recording's scores and your comments, without the audio.", _attempts),
    "evaluations": Export("Evaluations", "Each round's indicators, with its score and grade.", _evaluations),
}
