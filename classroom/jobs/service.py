"""Asking for background work. The feature that asks checks who may."""

import pkgutil
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from classroom import features
from classroom.db import after_commit, insert_once, now, transaction
from classroom.jobs.tables import Job, JobState

WORK_ARRIVED = threading.Event()


def enqueue(db: Session, function: Callable[..., object], /, *, key: str, **arguments: object) -> None:
    """Have `function(**arguments)` run in another process, once this transaction commits.

    The function stands at the top level of a module and opens its own transactions. A restart may run it again.
    Requests with one key merge while they wait; one that comes during the run causes a further run.
    """
    values = {"function": f"{function.__module__}:{function.__qualname__}", "arguments": arguments}
    if not insert_once(db, Job, key=key, **values):
        db.execute(update(Job).filter_by(key=key).values(state=JobState.QUEUED, error=None, queued_at=now(), **values))
    after_commit(db, WORK_ARRIVED.set)


def status(db: Session, key: str) -> Job | None:
    return db.get(Job, key, populate_existing=True)


def take() -> Job | None:
    """The oldest job that waits or was interrupted, now marked as running."""
    with transaction() as db:
        waiting = select(Job).where(Job.state.in_([JobState.QUEUED, JobState.RUNNING]))
        job = db.scalar(waiting.order_by(Job.queued_at).limit(1))
        if job is not None:
            job.state = JobState.RUNNING
            db.flush()
            # A request may have changed the arguments before the row was locked.
            db.refresh(job)
        return job


def run(function: str, arguments: dict[str, Any]) -> None:
    features.modules("tables")
    pkgutil.resolve_name(function)(**arguments)


def finish(key: str, error: str | None) -> None:
    with transaction() as db:
        running = update(Job).filter_by(key=key, state=JobState.RUNNING)
        db.execute(running.values(state=JobState.FAILED if error else JobState.DONE, error=error))
