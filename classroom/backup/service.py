"""Backups that an administrator asks for in the dashboard, and then downloads."""

from pathlib import Path

from sqlalchemy.orm import Session

from classroom.accounts.tables import User
from classroom.backup import archives
from classroom.classes.permissions import require_administrator
from classroom.db import now, transaction
from classroom.jobs import service as jobs
from classroom.jobs.tables import Job
from classroom.school import service as school
from classroom.settings import get_settings

_JOB = "backup"
_KEPT_S = 24 * 3600


def back_up(path: Path, progress: archives.Progress = lambda done, total: None) -> None:
    archives.write(path, progress=progress)
    with transaction() as db:
        school.change(db, backed_up_at=now())


def request(db: Session, actor: User) -> None:
    require_administrator(actor)
    jobs.enqueue(db, prepare_download, key=_JOB)


def prepare_download() -> None:
    _download().unlink(missing_ok=True)
    back_up(_download())


def status(db: Session, actor: User) -> Job | None:
    require_administrator(actor)
    return jobs.status(db, _JOB)


def download(actor: User) -> Path | None:
    require_administrator(actor)
    return _download() if _download().exists() else None


def discard_old_download() -> None:
    """A copy beside the data protects nothing, and would outlive expired recordings and erased students."""
    if _download().exists() and now().timestamp() - _download().stat().st_mtime > _KEPT_S:
        _download().unlink()


def _download() -> Path:
    return get_settings().folder("backups") / "download.zip"
