from sqlalchemy import func, select, union_all
from sqlalchemy.orm import Session

from classroom.evaluation.tables import FrozenEvaluation
from classroom.frameworks import service as frameworks
from classroom.grading import examples, service
from classroom.grading.tables import PastTerms
from classroom.jobs import service as jobs
from classroom.jobs.tables import JobState
from classroom.observations.tables import ExpertRating

GROWTH = 1.1
"""Models are trained afresh when the rated rounds have grown by this factor, so that a grade's basis seldom moves."""


def tick(db: Session) -> None:
    """Train when a framework first has enough expert ratings, when they have grown, and when it has been changed."""
    rated = _rated(db)
    for entry in frameworks.entries(db) if rated else ():
        framework = entry.framework
        job, latest = jobs.status(db, service.job_key(framework.id)), service.latest_training(db, framework.id)
        # A run that failed would fail again: it waits for someone to read the error and ask.
        if framework.id not in rated or (job and job.state != JobState.DONE):
            continue
        changed = latest is not None and latest.weights != framework.weights
        if changed or latest is None or rated[framework.id] >= GROWTH * latest.examples:
            supply = examples.supply(db, framework)
            grown = latest is None or len(supply.examples) >= GROWTH * latest.examples
            if changed or (grown and not supply.lacking):
                service.train_soon(db, framework.id)


def _rated(db: Session) -> dict[str, int]:
    """By framework, an upper bound on its examples that is cheap enough to take every minute."""
    rounds = select(FrozenEvaluation.framework_id, func.count().label("size"))
    rounds = rounds.where(FrozenEvaluation.round_id.in_(select(ExpertRating.round_id)))
    both = union_all(rounds.group_by(FrozenEvaluation.framework_id), select(PastTerms.framework_id, PastTerms.size))
    sizes = both.subquery().c
    return dict(db.execute(select(sizes.framework_id, func.sum(sizes.size)).group_by(sizes.framework_id)).all())
