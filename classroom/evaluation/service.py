"""Evaluating a round: live while it is open, and frozen when it closes."""

from collections.abc import Mapping
from datetime import timedelta
from statistics import fmean

from pydantic import BaseModel
from sqlalchemy import func, select
from sqlalchemy.orm import Session

import evaluator
from classroom.accounts.tables import User
from classroom.classes.permissions import require_teacher, taught_by
from classroom.classes.tables import SchoolClass
from classroom.db import now
from classroom.evaluation import interval
from classroom.evaluation.records import Evaluation
from classroom.evaluation.tables import FrozenEvaluation
from classroom.frameworks import service as frameworks
from classroom.frameworks.sources import Source
from classroom.grading import service as grading
from classroom.grading.methods import WEIGHTS, is_covered
from classroom.indicators.answers import Span
from classroom.indicators.gathering import gather
from classroom.indicators.records import as_row, values_of
from classroom.rounds.service import numbered
from classroom.rounds.tables import Round
from evaluator.ratings import as_matrix

LEAST_COLLEAGUES = 3
"""An average of fewer would give away a colleague's appraisal."""


class LikeForLike(BaseModel, frozen=True):
    """Two scores from one method, on only the indicators that were measured in the same way both times."""

    before: float
    after: float
    indicators: int
    method: str


def current(db: Session, actor: User, class_id: int) -> Evaluation:
    """The open round as it stands."""
    return of_round(db, actor, class_id, None)


def of_round(db: Session, actor: User, class_id: int, number: int | None) -> Evaluation:
    round_ = numbered(db, require_teacher(db, actor, class_id), number)
    if round_.closed:
        return Evaluation.model_validate(db.get_one(FrozenEvaluation, round_.id).record)
    return evaluate(db, round_)


def history(db: Session, actor: User, class_id: int) -> list[Evaluation]:
    """The closed rounds, oldest first. One in which nothing was measured has no score."""
    require_teacher(db, actor, class_id)
    query = select(FrozenEvaluation.record).join(Round).where(Round.class_id == class_id).order_by(Round.number)
    return [Evaluation.model_validate(record) for record in db.scalars(query)]


def evaluate(db: Session, round_: Round, span: Span | None = None) -> Evaluation:
    """Evaluate a round, or only a span of time, with the class's present framework and method."""
    school_class = round_.school_class
    framework = frameworks.of_class(db, school_class)
    sources = {source for indicator in framework.indicators.values() for source in indicator.sources} | {Source.IMPORT}
    evidence = gather(db, span or Span(school_class.id, round_.starts_at, round_.ends_at), sources)
    indicators = values_of(framework, evidence.answers)
    row = as_row(indicators)
    choice = grading.choose(db, school_class, framework, row)
    score = low = high = None
    unusual = False
    if choice.model_id is not None:
        prediction = grading.load(db, choice.model_id).predict(row)
        score, low, high, unusual = prediction.value, prediction.low, prediction.high, prediction.unusual
    elif (score := evaluator.FixedWeights(framework.weights).score(row)) is not None:
        margin = interval.margin(indicators, evidence.answers)
        low, high = max(score - margin, 0), min(score + margin, 100)
    return Evaluation(
        round=round_.number,
        first_day=round_.first_day,
        last_day=round_.last_day,
        closed=round_.closed,
        framework_id=framework.id,
        framework_name=framework.name,
        dimension_names={dimension.id: dimension.name for dimension in framework.dimensions},
        indicators=indicators,
        scorers=tuple(sorted(evidence.scorers)),
        cuts=frameworks.cuts_of(school_class, framework),
        method=choice.method,
        model_id=choice.model_id,
        reason=choice.reason,
        score=score,
        low=low,
        high=high,
        unusual=unusual,
    )


def freeze(db: Session, round_: Round) -> Evaluation:
    evaluation = evaluate(db, round_)
    record = evaluation.model_dump(mode="json")
    db.add(
        FrozenEvaluation(
            round_id=round_.id, framework_id=evaluation.framework_id, score=evaluation.score, record=record
        )
    )
    return evaluation


def method_of(db: Session, evaluation: Evaluation) -> "evaluator.Grader | evaluator.FixedWeights":
    """The very model or weights that gave this evaluation its score."""
    if evaluation.model_id is None:
        return evaluator.FixedWeights(evaluation.weights)
    return grading.load(db, evaluation.model_id)


def score_with(method: "evaluator.Grader | evaluator.FixedWeights", row: Mapping[str, float]) -> float:
    return float(method.values(as_matrix([row], method.indicators))[0])


def what_if(db: Session, evaluation: Evaluation, values: Mapping[str, float]) -> float:
    """The score that the evaluation's method gives when some indicators take other values."""
    return score_with(method_of(db, evaluation), evaluation.row | dict(values))


def like_for_like(db: Session, earlier: Evaluation, later: Evaluation) -> LikeForLike | None:
    """None where nothing can be compared. What rests on the speech scorer is left out if its version changed."""
    if earlier.framework_id != later.framework_id:
        return None
    same_scorer = len({*earlier.scorers, *later.scorers}) <= 1
    old_parts = {(each.id, part.source): part for each in earlier.indicators for part in each.parts}
    rows: tuple[dict[str, float], dict[str, float]] = {}, {}
    for each in later.indicators:
        shared = [
            (old_parts[each.id, part.source], part)
            for part in each.parts
            if (each.id, part.source) in old_parts and (same_scorer or not part.source.is_scored_speech)
        ]
        for side, row in enumerate(rows if shared else ()):
            row[each.id] = fmean([pair[side].value for pair in shared], [part.share for _, part in shared])
    if not rows[0]:
        return None
    # A model that is given few indicators fills the rest with the school's average, and would hide the change.
    if not is_covered(later.weights, rows[0]):
        later = later.model_copy(update={"method": WEIGHTS, "model_id": None})
    method = method_of(db, later)
    before, after = (score_with(method, row) for row in rows)
    return LikeForLike(before=before, after=after, indicators=len(rows[0]), method=later.method)


def school_average(db: Session, actor: User, framework_id: str) -> int | None:
    """Of colleagues' rounds in the last year under this framework, each colleague counting equally.

    It is a whole number without a count, so that watching it move does not reveal one colleague's new score.
    """
    by_teacher = (
        select(func.avg(FrozenEvaluation.score))
        .join(Round)
        .join(SchoolClass)
        .where(FrozenEvaluation.framework_id == framework_id, FrozenEvaluation.score.is_not(None))
        .where(Round.ends_at > now() - timedelta(days=365), ~taught_by(actor))
        .group_by(SchoolClass.teacher_id)
    )
    averages = db.scalars(by_teacher).all() if actor.is_teacher else []
    return round(fmean(averages)) if len(averages) >= LEAST_COLLEAGUES else None
