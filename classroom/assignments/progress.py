"""How far students have got with their assignments, and which of their attempts count.

Work done after the due date is accepted and flagged as late, but never replaces work that was done in time.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, case, func, select, true
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import service
from classroom.assignments.tables import Assignment, Counts, Kind, Writing
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_student, require_teacher
from classroom.classes.tables import Enrolment
from classroom.scenes.progress import finished_plays

_FEW_STUDENTS = 50
"""For more, reading the whole class is quicker than looking each one up."""


@dataclass(frozen=True, slots=True)
class Progress:
    """One student's work on one assignment."""

    total: int
    done: int = 0
    score: float | None = None
    """The mean over the items that are done. None for writing that is not marked yet."""
    late: bool = False

    @property
    def complete(self) -> bool:
        return self.done >= self.total


@dataclass(frozen=True)
class Completion:
    """A class's work on one assignment."""

    assignment: Assignment
    students: dict[int, Progress]
    """By student id, for everyone in the class."""

    @property
    def started(self) -> int:
        return sum(progress.done > 0 for progress in self.students.values())

    @property
    def finished(self) -> int:
        return sum(progress.complete for progress in self.students.values())

    @property
    def share(self) -> float:
        """Of the students, those who have finished."""
        return self.finished / len(self.students) if self.students else 0.0

    @property
    def mean_score(self) -> float | None:
        scores = [progress.score for progress in self.students.values() if progress.score is not None]
        return fmean(scores) if scores else None


def for_class(
    db: Session,
    actor: User,
    class_id: int,
    only: Collection[int] | None = None,
    *,
    student_ids: Sequence[int] | None = None,
) -> list[Completion]:
    """Every assignment of the class, or `only` those with these ids, the newest first."""
    require_teacher(db, actor, class_id)
    assignments = [each for each in service.for_class(db, actor, class_id) if only is None or each.id in only]
    if student_ids is None:
        student_ids = db.scalars(select(Enrolment.student_id).where(Enrolment.class_id == class_id)).all()
    return _completions(db, assignments, student_ids)


def for_student(
    db: Session, actor: User, class_id: int, student_id: int | None = None
) -> list[tuple[Assignment, Progress]]:
    """The actor's own progress in a class. A teacher names the student."""
    (require_student if student_id is None else require_teacher)(db, actor, class_id)
    student_id = student_id or actor.id
    completions = _completions(db, service.for_class(db, actor, class_id), [student_id])
    return [(completion.assignment, completion.students[student_id]) for completion in completions]


def item_scores(db: Session, actor: User, assignment_id: int) -> dict[int, float | None]:
    """By item id, the actor's score that counts. Items that are not done are absent."""
    counted = _counted_attempts([service.get(db, actor, assignment_id).id], Attempt.student_id == actor.id).subquery()
    return {row.item_id: row.score for row in db.execute(select(counted))}


def item_means(db: Session, actor: User, assignment_id: int) -> dict[int, tuple[int, float | None]]:
    """By item id, how many students have said it and their mean score."""
    enrolled = select(Enrolment.student_id).filter_by(class_id=service.owned(db, actor, assignment_id).class_id)
    counted = _counted_attempts([assignment_id], Attempt.student_id.in_(enrolled)).subquery()
    means = select(counted.c.item_id, func.count(), func.avg(counted.c.score)).group_by(counted.c.item_id)
    return {item_id: (count, mean) for item_id, count, mean in db.execute(means)}


def _completions(db: Session, assignments: Sequence[Assignment], student_ids: Sequence[int]) -> list[Completion]:
    totals = {each.id: len(each.items) or 1 for each in assignments}
    table = {each: dict.fromkeys(student_ids, Progress(total)) for each, total in totals.items()}
    for assignment_id, student_id, done, score, late in _work(db, assignments, student_ids):
        if student_id in table[assignment_id]:
            table[assignment_id][student_id] = Progress(totals[assignment_id], done, score, bool(late))
    return [Completion(each, table[each.id]) for each in assignments]


def _work(db: Session, assignments: Sequence[Assignment], student_ids: Sequence[int]) -> Iterator[Sequence]:
    """Rows of assignment, student, items done, score and lateness."""
    ids = {kind: [each.id for each in assignments if each.kind == kind] for kind in Kind}
    whose = Attempt.student_id.in_(student_ids) if len(student_ids) <= _FEW_STUDENTS else true()
    counted = _counted_attempts(ids[Kind.DRILLS], whose).subquery().c
    pair = (counted.assignment_id, counted.student_id)
    yield from db.execute(select(*pair, func.count(), func.avg(counted.score), func.max(counted.late)).group_by(*pair))
    writings = select(
        Writing.assignment_id, Writing.student_id, 1, Writing.score, Writing.submitted_at > Assignment.due_at
    )
    yield from db.execute(writings.join(Assignment).where(Assignment.id.in_(ids[Kind.WRITTEN])))
    yield from _counted_plays(db, {each.id: each for each in assignments if each.kind == Kind.SCENE})


def _counted_plays(db: Session, scenes: Mapping[int, Assignment]) -> Iterator[Sequence]:
    plays = defaultdict(list)
    for assignment_id, student_id, finished_at, score in finished_plays(db, list(scenes)):
        due_at = scenes[assignment_id].due_at
        plays[assignment_id, student_id].append((score, due_at is not None and finished_at > due_at))
    for (assignment_id, student_id), played in plays.items():
        all_late = all(late for _score, late in played)
        # Whoever took the waiter's part has finished, but has no score.
        scores = [score for score, late in played if late == all_late and score is not None] or [None]
        by_rule = {Counts.BEST: max(scores), Counts.FIRST: scores[0], Counts.LATEST: scores[-1]}
        yield assignment_id, student_id, 1, by_rule[Counts(scenes[assignment_id].counts)], all_late


def _counted_attempts(assignment_ids: Sequence[int], whose: ColumnElement[bool]) -> Select:
    """The score that counts, for each student and item, and whether it came late."""
    late = case((Attempt.created_at > Assignment.due_at, 1), else_=0)

    def in_time_first(choose: Callable[..., ColumnElement], column: SQLColumnExpression) -> ColumnElement:
        return func.coalesce(choose(case((late == 0, column))), choose(column))

    # One pass in the order of an index. Ranking the attempts in a window takes several times as long.
    keys = (Attempt.assignment_id, Attempt.student_id, Attempt.item_id)
    rule = func.min(Assignment.counts)
    chosen_id = case(
        (rule == Counts.FIRST, in_time_first(func.min, Attempt.id)),
        (rule == Counts.LATEST, in_time_first(func.max, Attempt.id)),
    )
    best = in_time_first(func.max, Attempt.score)
    groups = (
        select(*keys, chosen_id.label("id"), best.label("best"), func.min(late).label("late"))
        .join(Assignment, Assignment.id == Attempt.assignment_id)
        .where(Attempt.assignment_id.in_(assignment_ids), Attempt.item_id.is_not(None), whose)
        # An open answer is handed in even where it could not be given a score.
        .where(Attempt.score.is_not(None) | (Attempt.status == "scored"))
        .group_by(*keys)
        .subquery()
    )
    found, score = groups.c, func.coalesce(Attempt.score, groups.c.best).label("score")
    query = select(found.assignment_id, found.student_id, found.item_id, score, found.late)
    return query.select_from(groups).outerjoin(Attempt, Attempt.id == found.id)
