"""Which method grades a class, and asking for a new training run."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

import evaluator
from classroom.accounts.tables import User
from classroom.classes.permissions import require_teacher
from classroom.classes.tables import SchoolClass
from classroom.errors import ClassroomError, NotAllowedError
from classroom.frameworks import service as frameworks
from classroom.frameworks.schema import Framework
from classroom.grading import examples, training
from classroom.grading.methods import AUTO, WEIGHTS, Reason, is_covered
from classroom.grading.report import Report
from classroom.grading.tables import GradingModel, Training
from classroom.jobs import service as jobs
from classroom.jobs.tables import JobState


@dataclass(frozen=True)
class Choice:
    reason: Reason
    method: str = WEIGHTS
    model_id: int | None = None


@dataclass(frozen=True)
class Status:
    """A framework's models. It holds counts and summaries, and nothing about any one colleague."""

    rated: int
    lacking: int
    left_out: int
    is_training: bool
    error: str | None
    trained_at: datetime | None
    trained_on: int
    winner: str | None
    trained_methods: tuple[str, ...]
    report: Report | None


def choose(db: Session, school_class: SchoolClass, framework: Framework, measured: Collection[str]) -> Choice:
    """The method for a class of which these indicators are measured."""
    if school_class.grading_model == WEIGHTS:
        return Choice(Reason.CHOSEN)
    latest = latest_training(db, framework.id)
    models = _models(db, latest)
    if latest is None or not models:
        return Choice(Reason.UNTRAINED)
    chosen = school_class.grading_model in models
    method = school_class.grading_model if chosen else latest.winner
    if method is None:
        return Choice(Reason.NO_BETTER)
    if not is_covered(latest.weights, measured):
        return Choice(Reason.TOO_FEW_INDICATORS)
    return Choice(Reason.CHOSEN if chosen else Reason.BETTER, method, models[method])


def load(db: Session, model_id: int) -> "evaluator.Grader":
    return evaluator.from_bytes(db.scalars(select(GradingModel.file).where(GradingModel.id == model_id)).one())


def set_method(db: Session, actor: User, class_id: int, method: str) -> None:
    """Choose the method for a class's open and future rounds."""
    school_class = require_teacher(db, actor, class_id)
    if method not in (AUTO, WEIGHTS, *_models(db, latest_training(db, frameworks.id_of(school_class)))):
        raise ClassroomError("This model has not been trained yet.")
    school_class.grading_model = method


def status(db: Session, actor: User, framework_id: str) -> Status:
    _require_staff(actor)
    supply = examples.supply(db, frameworks.entry(db, framework_id).framework)
    latest, job = latest_training(db, framework_id), jobs.status(db, job_key(framework_id))
    models = _models(db, latest)
    return Status(
        rated=len(supply.examples),
        lacking=supply.lacking,
        left_out=supply.left_out,
        is_training=job is not None and job.state in (JobState.QUEUED, JobState.RUNNING),
        error=job.error if job else None,
        trained_at=latest.created_at if latest else None,
        trained_on=latest.examples if latest else 0,
        winner=latest.winner if latest else None,
        trained_methods=tuple(models),
        report=Report.model_validate(latest.report) if latest and models else None,
    )


def request_training(db: Session, actor: User, framework_id: str) -> None:
    _require_staff(actor)
    if lacking := examples.supply(db, frameworks.entry(db, framework_id).framework).lacking:
        raise ClassroomError("Rated rounds still needed before a model can be trained: {count}.", count=lacking)
    train_soon(db, framework_id)


def train_soon(db: Session, framework_id: str) -> None:
    jobs.enqueue(db, training.run, key=job_key(framework_id), framework_id=framework_id)


def job_key(framework_id: str) -> str:
    return f"train:{framework_id}"


def latest_training(db: Session, framework_id: str) -> Training | None:
    query = select(Training).where(Training.framework_id == framework_id)
    return db.scalar(query.order_by(Training.id.desc()).limit(1))


def _models(db: Session, run: Training | None) -> dict[str, int]:
    if run is None:
        return {}
    query = select(GradingModel.method, GradingModel.id).where(GradingModel.training_id == run.id)
    return dict(db.execute(query.order_by(GradingModel.id)).all())


def _require_staff(actor: User) -> None:
    if actor.is_student:
        raise NotAllowedError("Only a teacher can do this.")
