"""Weighted marks.

An assignment counts for a student once they have finished it, or once it is due. Items left undone then count as
zero. Work that still waits for its mark does not count.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.assignments import progress
from classroom.assignments.progress import Completion, Progress
from classroom.assignments.tables import Assignment
from classroom.classes import enrolment
from classroom.db import now


@dataclass(frozen=True)
class Line:
    student: User
    marks: tuple[float | None, ...]
    """In the order of the gradebook's assignments."""
    total: float | None
    late: int


@dataclass(frozen=True)
class Gradebook:
    completions: Sequence[Completion]
    """The assignments that have opened, oldest first."""
    lines: Sequence[Line]

    @property
    def assignments(self) -> list[Assignment]:
        return [completion.assignment for completion in self.completions]

    @property
    def headings(self) -> list[str]:
        """Numbered, as two assignments may share a title."""
        return [f"{number}. {each.title} (×{each.weight:g})" for number, each in enumerate(self.assignments, 1)]


def for_class(db: Session, actor: User, class_id: int, student_ids: Sequence[int] | None = None) -> Gradebook:
    """Of everyone in the class, or of these students."""
    today = now()
    students = [
        each for each in enrolment.students(db, actor, class_id) if student_ids is None or each.id in student_ids
    ]
    everything = progress.for_class(db, actor, class_id, student_ids=[each.id for each in students])
    completions = [each for each in reversed(everything) if each.assignment.opens_at <= today]
    weights = [each.assignment.weight for each in completions]
    due = [_is_due(each.assignment, today) for each in completions]
    lines = []
    for student in students:
        work = [completion.students[student.id] for completion in completions]
        marks = tuple(map(_mark, work, due))
        lines.append(Line(student, marks, _weighted_mean(marks, weights), sum(each.late for each in work)))
    return Gradebook(completions, lines)


def _is_due(assignment: Assignment, today: datetime) -> bool:
    return assignment.due_at is not None and assignment.due_at < today


def _mark(work: Progress, is_due: bool) -> float | None:
    if not work.complete and not is_due:
        return None
    if work.score is None:
        return None if work.done else 0.0
    return work.score * work.done / work.total


def _weighted_mean(marks: Sequence[float | None], weights: Sequence[float]) -> float | None:
    counted = [(mark, weight) for mark, weight in zip(marks, weights, strict=True) if mark is not None]
    total_weight = sum(weight for _mark, weight in counted)
    return sum(mark * weight for mark, weight in counted) / total_weight if total_weight else None
