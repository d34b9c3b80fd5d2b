"""Two recordings of each student, early and late, to hear side by side."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Row, func, select
from sqlalchemy.orm import Session, undefer

from classroom.accounts.tables import User
from classroom.attempts.tables import Attempt
from classroom.classes.permissions import require_teacher

LEAST_SHARE = 0.5
"""A repeated sentence is preferred if its two recordings span this much of the student's time in the class."""


@dataclass(frozen=True)
class Pair:
    first: Attempt
    last: Attempt

    @property
    def same_words(self) -> bool:
        return (self.first.item_key, self.first.text) == (self.last.item_key, self.last.text)

    @property
    def same_scorer(self) -> bool:
        return self.first.scorer == self.last.scorer


def pairs(db: Session, actor: User, class_id: int, student_ids: Sequence[int]) -> dict[int, Pair]:
    """By student, for those with two scored attempts. They are chosen by their dates, never by their scores."""
    require_teacher(db, actor, class_id)
    scored = (Attempt.class_id == class_id, Attempt.student_id.in_(student_ids), Attempt.score.is_not(None))
    times = (func.min(Attempt.created_at).label("first_at"), func.max(Attempt.created_at).label("last_at"))
    query = select(Attempt.student_id, Attempt.item_key, *times).where(*scored)
    items = defaultdict(list)
    for row in db.execute(query.group_by(Attempt.student_id, Attempt.item_key)):
        items[row.student_id].append(row)
    chosen = {student_id: _ends(rows) for student_id, rows in items.items()}
    moments = {moment for early, late in chosen.values() for moment in (early.first_at, late.last_at)}
    loaded = select(Attempt).where(*scored, Attempt.created_at.in_(moments)).options(undefer(Attempt.result))
    found = {(each.student_id, each.item_key, each.created_at): each for each in db.scalars(loaded)}
    return {
        student: Pair(found[student, early.item_key, early.first_at], found[student, late.item_key, late.last_at])
        for student, (early, late) in chosen.items()
        if early.first_at < late.last_at
    }


def _ends(items: Sequence[Row]) -> tuple[Row, Row]:
    """The item of the early recording, and the item of the late one."""

    def span(item: Row) -> timedelta:
        return item.last_at - item.first_at if item.item_key else timedelta()

    earliest, latest = min(items, key=lambda item: item.first_at), max(items, key=lambda item: item.last_at)
    repeated = max(items, key=span)
    if span(repeated) >= LEAST_SHARE * (latest.last_at - earliest.first_at):
        return repeated, repeated
    return earliest, latest
