"""Minimal pairs by ear."""

import random

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from classroom.db import insert_once
from classroom.errors import ClassroomError, NotFoundError
from classroom.practice import bank
from classroom.practice.drill import Drill
from classroom.practice.learner import Learner
from classroom.practice.tables import EarRound

TRIALS = 10


def trials(learner: Learner, unit_id: str, rng: random.Random) -> list[Drill]:
    """Drawn with replacement, so that one word of a pair never gives the other away."""
    return rng.choices(_pairs(learner, unit_id).drills, k=TRIALS)


def record(db: Session, learner: Learner, unit_id: str, round_id: str, correct: int) -> None:
    _pairs(learner, unit_id)
    if not 0 <= correct <= TRIALS:
        raise ClassroomError("Choose one of the options shown.")
    whose = {"student_id": learner.user.id, "class_id": learner.school_class.id}
    insert_once(db, EarRound, **whose, unit_id=unit_id, round_id=round_id, correct=correct, asked=TRIALS)


def best_rounds(db: Session, learner: Learner) -> dict[str, int]:
    """By unit, the most that were right in one round."""
    query = select(EarRound.unit_id, func.max(EarRound.correct)).group_by(EarRound.unit_id)
    rows = db.execute(query.filter_by(student_id=learner.user.id, class_id=learner.school_class.id))
    return dict(rows.all())


def _pairs(learner: Learner, unit_id: str) -> bank.Unit:
    unit = bank.load(learner.lang).unit(unit_id)
    if unit.kind != "pair":
        raise NotFoundError("There is no such drill.")
    return unit
