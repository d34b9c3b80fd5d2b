"""The models serve the whole school, so only an administrator changes them."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.classes.permissions import require_administrator, require_teaching_role
from classroom.errors import ClassroomError, NotFoundError
from classroom.jobs import service as jobs
from classroom.jobs.tables import JobState
from speech.downloads import MODELS, Model, install, is_installed


@dataclass(frozen=True)
class Status:
    model: Model
    installed: bool
    busy: bool
    share_done: float
    error: str | None


def statuses(db: Session, actor: User) -> list[Status]:
    require_teaching_role(actor)
    return [_status(db, model) for model in MODELS.values()]


def request(db: Session, actor: User, name: str, folder: str | None = None) -> None:
    """Install a model in the background, from its makers or from a folder on the server."""
    _require_model(actor, name)
    # Windows puts quotes round a copied path.
    source = None if folder is None else folder.strip().strip('"')
    if source is not None and not (Path(source).is_absolute() and Path(source).exists()):
        raise ClassroomError("There is no such folder on the server. Type its whole path.")
    jobs.enqueue(db, run, key=_key(name), name=name, source=source)


def run(name: str, source: str | None) -> None:
    install.install(name, Path(source) if source else None)


def remove(db: Session, actor: User, name: str) -> None:
    _require_model(actor, name)
    if MODELS[name].default or _status(db, MODELS[name]).busy:
        raise ClassroomError("This model is in use, and cannot be removed.")
    install.remove(name)


def _require_model(actor: User, name: str) -> None:
    require_administrator(actor)
    if name not in MODELS:
        raise NotFoundError("There is no such model.")


def _status(db: Session, model: Model) -> Status:
    job = jobs.status(db, _key(model.name))
    busy = job is not None and job.state in (JobState.QUEUED, JobState.RUNNING)
    share = min(1.0, install.bytes_on_disk(model.name) / (model.megabytes * 1e6)) if busy and model.megabytes else 0.0
    return Status(model, is_installed(model.name), busy, share, job.error if job else None)


def _key(name: str) -> str:
    return f"model-{name}"
