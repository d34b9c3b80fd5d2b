"""The server's threads for work that no request waits for: jobs, and each feature's `schedule.tick`."""

import logging
import threading
from collections.abc import Callable

from classroom import features
from classroom.db import transaction
from classroom.jobs import service
from classroom.processes import Child, ChildDiedError, ChildError

log = logging.getLogger(__name__)

TICK_S = 60
_JOB_TIMEOUT_S = 4 * 3600
_LOWEST_PRIORITY = 19


def tick() -> None:
    """Run every feature's periodic work, each in a transaction of its own."""
    for module in features.modules("schedule"):
        try:
            with transaction() as db:
                module.tick(db)
        except Exception:
            log.exception("%s failed.", module.__name__)


class Runner:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._child: Child | None = None

    def start(self) -> None:
        for loop in (self._tick, self._run_next):
            threading.Thread(target=self._repeat, args=(loop,), daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        service.WORK_ARRIVED.set()
        if child := self._child:
            child.kill()

    def _repeat(self, step: Callable[[], None]) -> None:
        while not self._stopping.is_set():
            try:
                step()
            except Exception:
                log.exception("Background work is held up.")
                self._stopping.wait(TICK_S)

    def _tick(self) -> None:
        tick()
        self._stopping.wait(TICK_S)

    def _run_next(self) -> None:
        service.WORK_ARRIVED.clear()
        job = service.take()
        if job is None:
            service.WORK_ARRIVED.wait(5)
            return
        # A process for each job, so that its memory goes back to the system afterwards.
        self._child = child = Child("job", niceness=_LOWEST_PRIORITY)
        error = None
        try:
            if not self._stopping.is_set():
                child.call(service.run, job.function, job.arguments, timeout_s=_JOB_TIMEOUT_S)
        except ChildError as failure:
            error = str(failure)
        except ChildDiedError:
            error = "The work stopped unexpectedly. Try again."
        finally:
            child.kill()
        if not self._stopping.is_set():
            service.finish(job.key, error)
