"""Scoring on other machines, through Celery and Redis. The database remains the queue: Redis carries only ids."""

import logging
import threading
import time
from functools import cache
from queue import SimpleQueue
from typing import Any

from sqlalchemy import select

from classroom.attempts.pool import Worker
from classroom.attempts.queue import QUEUE
from classroom.attempts.tables import Attempt, State
from classroom.db import transaction
from classroom.errors import ClassroomError
from classroom.settings import get_settings

log = logging.getLogger(__name__)

_TASK = "classroom.score_attempt"
_LEASE_S = 15
"""An attempt with no result by then is sent again, in case its worker or Redis lost it. Each lease doubles the last."""
_LONGEST_LEASE_S = 240
_POLL_S = 0.03
_PING_S = 2


@cache
def celery_app() -> Any:
    try:
        from celery import Celery
    except ImportError as error:
        raise ClassroomError("Workers need an extra: pip install 'voice-classroom[cluster]'") from error
    broker_url = get_settings().broker_url
    if broker_url is None:
        raise ClassroomError("Set CLASSROOM_BROKER_URL to the address of Redis, such as redis://HOST:6379/0.")
    app = Celery("classroom", broker=broker_url)
    app.conf.update(
        task_acks_late=True,
        task_ignore_result=True,
        worker_prefetch_multiplier=1,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"socket_connect_timeout": 5, "max_retries": 1},
    )
    return app


def run_worker(processes: int, name: str) -> None:
    """Score attempts until stopped, in the same isolated processes as the local pool."""
    app, workers = celery_app(), [Worker() for _ in range(processes)]
    idle: SimpleQueue[Worker] = SimpleQueue()

    @app.task(name=_TASK)
    def score(attempt_id: int) -> None:
        worker = idle.get()
        try:
            while not worker.score(attempt_id) and not worker.stopped:
                pass
        finally:
            idle.put(worker)

    try:
        for worker in workers:
            worker.prepare()
            idle.put(worker)
        print(f"Worker {name} is ready.", flush=True)
        options = ["--pool=threads", f"--concurrency={processes}", f"--hostname={name}", "--loglevel=WARNING"]
        app.worker_main(["--quiet", "worker", *options, "--without-mingle", "--without-gossip", "--without-heartbeat"])
    finally:
        for worker in workers:
            worker.stop()


class ClusterPool:
    """Sends each speaker's next attempt to the workers, and watches the database for its result."""

    def __init__(self) -> None:
        self._app = celery_app()
        self._stopping = threading.Event()
        self._leases: dict[int, tuple[float, float]] = {}
        """For each attempt that is out: when its lease ends, and how long the next one is."""
        self.ready = False
        self.problem: str | None = None

    def start(self) -> None:
        for loop in (self._feed, self._watch_workers):
            threading.Thread(target=loop, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _feed(self) -> None:
        while not self._stopping.is_set():
            try:
                self._send_due()
                self._collect()
            except Exception as error:
                self._report(str(error).partition("\n")[0])
                self._stopping.wait(_PING_S)

    def _send_due(self) -> None:
        timeout_s = _POLL_S if self._leases else 1
        while (attempt_id := QUEUE.take(timeout_s)) is not None:
            self._leases[attempt_id], timeout_s = (0, _LEASE_S), 0
        for attempt_id, (ends, lease_s) in self._leases.items():
            if ends < time.monotonic():
                self._app.send_task(_TASK, [attempt_id], retry=False)
                self._leases[attempt_id] = (time.monotonic() + lease_s, min(2 * lease_s, _LONGEST_LEASE_S))

    def _collect(self) -> None:
        if not self._leases:
            return
        with transaction() as db:
            queued = set(db.scalars(select(Attempt.id).where(Attempt.state == State.QUEUED)))
        for attempt_id in self._leases.keys() - queued:
            del self._leases[attempt_id]
            QUEUE.release(attempt_id, finished=True)

    def _watch_workers(self) -> None:
        while not self._stopping.is_set():
            try:
                self.ready = bool(self._app.control.ping(timeout=_PING_S, limit=1))
                self._report(None if self.ready else "No worker answers. Run: classroom worker")
            except Exception as error:
                self.ready = False
                self._report(f"Redis cannot be reached: {error}")
            self._stopping.wait(_PING_S)

    def _report(self, problem: str | None) -> None:
        if problem and problem != self.problem:
            log.error("Scoring is held up: %s", problem)
        self.problem = problem
