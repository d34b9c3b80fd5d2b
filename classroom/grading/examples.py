"""What models learn from: closed rounds that have expert ratings, and imported past terms."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.tables import SchoolClass
from classroom.evaluation.records import Evaluation
from classroom.evaluation.tables import FrozenEvaluation
from classroom.fields import lookup_key
from classroom.frameworks.schema import Framework
from classroom.grading.methods import is_covered
from classroom.grading.tables import PastTerms
from classroom.observations.tables import ExpertRating
from classroom.rounds.tables import Round
from evaluator.ratings import LEAST_GROUPS, least_rows


class Example(BaseModel, frozen=True):
    """One class in one round."""

    teacher: str
    period: str
    indicators: dict[str, float]
    overall: float
    abilities: dict[str, float]


@dataclass(frozen=True)
class Supply:
    """The examples of one framework, and whether they are enough to train on."""

    examples: tuple[Example, ...]
    indicators: tuple[str, ...]
    """Those that are measured in at least half of the examples. A model reads only these."""
    left_out: int
    """Rated rounds with too few indicators to learn from."""
    needed: int

    @property
    def by_teacher(self) -> bool:
        """Whether whole teachers can be held out. A school with fewer holds out rounds."""
        return len({each.teacher for each in self.examples}) >= LEAST_GROUPS

    @property
    def groups(self) -> list[str]:
        return [each.teacher if self.by_teacher else each.period for each in self.examples]

    @property
    def lacking(self) -> int:
        """How many more rated rounds it takes."""
        return max(self.needed - len(self.examples), LEAST_GROUPS - len(set(self.groups)), 0)


def supply(db: Session, framework: Framework) -> Supply:
    weights = framework.weights
    rated = [*_rated_rounds(db, framework.id), *_past_terms(db, framework.id)]
    usable = [each for each in rated if is_covered(weights, each.indicators)]
    common = [key for key in weights if 2 * sum(key in each.indicators for each in usable) >= len(usable)]
    return Supply(tuple(usable), tuple(common), len(rated) - len(usable), least_rows(len(common) or len(weights)))


def _rated_rounds(db: Session, framework_id: str) -> list[Example]:
    own = FrozenEvaluation.framework_id == framework_id
    ratings: dict[int, list[ExpertRating]] = defaultdict(list)
    evaluated = select(FrozenEvaluation.round_id).where(own)
    for rating in db.scalars(select(ExpertRating).where(ExpertRating.round_id.in_(evaluated))):
        ratings[rating.round_id].append(rating)
    rounds = (
        select(Round.id, User.name, FrozenEvaluation.record)
        .select_from(FrozenEvaluation)
        .join(Round)
        .join(SchoolClass)
        .join(User, User.id == SchoolClass.teacher_id)
        .where(own, Round.id.in_(select(ExpertRating.round_id)))
        .order_by(Round.id)
    )
    return [
        _example(teacher, Evaluation.model_validate(record), ratings[round_id])
        for round_id, teacher, record in db.execute(rounds)
        if round_id in ratings
    ]


def _example(teacher: str, evaluation: Evaluation, ratings: Sequence[ExpertRating]) -> Example:
    abilities = {key for rating in ratings for key in rating.abilities}
    return Example(
        # By name, so that a teacher's imported past terms are held out together with her present classes.
        teacher=lookup_key(teacher),
        period=f"{evaluation.first_day:%G-%V}",
        indicators=evaluation.row,
        overall=fmean(rating.overall for rating in ratings),
        abilities={key: fmean(each.abilities[key] for each in ratings if key in each.abilities) for key in abilities},
    )


def _past_terms(db: Session, framework_id: str) -> list[Example]:
    tables = select(PastTerms.examples).where(PastTerms.framework_id == framework_id).order_by(PastTerms.digest)
    return [Example.model_validate(each) for examples in db.scalars(tables) for each in examples]
