"""Measuring before and after a plan.

A plan is made for an indicator that looked low, and such a value is partly bad luck that will not come again. So
nothing that the teacher could have seen counts: the starting point is measured after the plan has been made.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from statistics import fmean
from typing import Literal, cast

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from classroom.attempts.tables import Attempt
from classroom.classes.tables import Enrolment
from classroom.evaluation import service as evaluations
from classroom.frameworks.sources import ABOUT, Source
from classroom.indicators.answers import Answer, Span, feed
from classroom.indicators.gathering import gather
from classroom.plans import change
from classroom.plans.tables import Plan, Stage
from classroom.plans.work import CHECKED_BY_ASSIGNMENT
from classroom.rounds.tables import Round
from classroom.scenes.tables import Play
from classroom.surveys.service import LEAST_ANSWERS

LEAST_RATINGS = 2
WEEK = timedelta(days=7)
_FROM_STUDENTS = {*CHECKED_BY_ASSIGNMENT, Source.PARTICIPATION, Source.SELF, Source.PEER}

FirstTries = dict[int, dict[Hashable, float]]
"""`student -> (item, scorer's version) -> score`."""


class Result(BaseModel, frozen=True):
    format: Literal[1] = 1
    round: int
    change: change.Change | None
    """None where too little was measured in the same way both times."""
    overall: evaluations.LikeForLike | None


@dataclass(frozen=True)
class Progress:
    """How many answers a measurement has. Its value is not shown, or one could wait for a low start or a high end."""

    answers: int
    needed: int
    smallest_visible: float
    """Roughly the least true change that this many answers would show."""

    @property
    def enough(self) -> bool:
        return self.answers >= self.needed


def progress(db: Session, plan: Plan, at: datetime) -> Progress:
    """Of the starting point in the stage Plan, and of the second measurement after it."""
    source = Source(plan.source)
    stage = Stage.PLAN if plan.stage == Stage.PLAN else Stage.CHECK
    count = len((_first_tries if source in CHECKED_BY_ASSIGNMENT else _answers)(db, plan, stage, at))
    if source in _FROM_STUDENTS:
        size = _class_size(db, plan.class_id)
        needed = max(ceil(size / 2), min(size, LEAST_ANSWERS))
    else:
        needed = LEAST_ANSWERS if source == Source.QUESTIONNAIRE else LEAST_RATINGS
    return Progress(count, needed, change.smallest_visible(max(count, needed), ABOUT[source].spread))


def expected_sensitivity(db: Session, class_id: int, source: Source) -> float:
    """Roughly the least true change that a check by this source would show, if all who are asked answer."""
    everyone = source in _FROM_STUDENTS or source == Source.QUESTIONNAIRE
    return change.smallest_visible(_class_size(db, class_id) if everyone else LEAST_RATINGS, ABOUT[source].spread)


def conclude(db: Session, plan: Plan, closed: Round) -> Result:
    source, at = Source(plan.source), closed.ends_at
    if source in CHECKED_BY_ASSIGNMENT:
        before, after = _same_items(*(_first_tries(db, plan, stage, at) for stage in (Stage.PLAN, Stage.CHECK)))
    else:
        before, after = (_answers(db, plan, stage, at) for stage in (Stage.PLAN, Stage.CHECK))
    earlier, later = (evaluations.evaluate(db, closed, _span(plan, stage, at)) for stage in (Stage.PLAN, Stage.CHECK))
    return Result(
        round=closed.number,
        change=change.compare(before, after, spread=ABOUT[source].spread),
        overall=evaluations.like_for_like(db, earlier, later),
    )


def _class_size(db: Session, class_id: int) -> int:
    return db.scalar(select(func.count()).where(Enrolment.class_id == class_id)) or 1


def _span(plan: Plan, stage: Stage, at: datetime) -> Span:
    started = plan.started_at or at
    return Span(plan.class_id, plan.created_at, started) if stage == Stage.PLAN else Span(plan.class_id, started, at)


def _answers(db: Session, plan: Plan, stage: Stage, at: datetime) -> list[Answer]:
    source, span = Source(plan.source), _span(plan, stage, at)
    if source == Source.PARTICIPATION:
        # Days of practice can be compared only over equal, whole weeks.
        if span.end - span.start < WEEK:
            return []
        span = Span(span.class_id, span.end - WEEK, span.end)
    return gather(db, span, {source}).answers.get(feed(source, plan.indicator_id), [])


def _first_tries(db: Session, plan: Plan, stage: Stage, at: datetime) -> FirstTries:
    """Only from the check's own assignment: in free practice students return to just what went badly before."""
    span, ids = _span(plan, stage, at), plan.assignment_ids(stage)
    if plan.source == Source.SCENES:
        query = (
            select(Play.student_id, Play.scene_id, Play.scorer, Play.expression)
            .where(Play.assignment_id.in_(ids), Play.expression.is_not(None), Play.finished_at < span.end)
            .order_by(Play.finished_at.desc())
        )
    else:
        score = Attempt.score if plan.source == Source.PRONUNCIATION else Attempt.fluency
        query = (
            select(Attempt.student_id, Attempt.item_key, Attempt.scorer, score)
            .where(Attempt.assignment_id.in_(ids), score.is_not(None), Attempt.created_at < span.end)
            .order_by(Attempt.id.desc())
        )
    tries: FirstTries = defaultdict(dict)
    for student_id, item, scorer, value in db.execute(query):
        tries[student_id][item, scorer] = cast(float, value)
    return tries


def _same_items(before: FirstTries, after: FirstTries) -> tuple[list[Answer], list[Answer]]:
    """Each student's two means, over the items that the same scorer judged both times."""
    shared = {student: keys for student in before if (keys := before[student].keys() & after.get(student, {}).keys())}
    earlier, later = (
        [Answer(fmean(tries[student][key] for key in keys), student) for student, keys in shared.items()]
        for tries in (before, after)
    )
    return earlier, later
