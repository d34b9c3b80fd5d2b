"""The local pool: worker processes that score the queue, each fed by a thread of the server."""

import logging
import threading

from classroom.attempts import scoring
from classroom.attempts.queue import QUEUE
from classroom.processes import Child, ChildDiedError, ChildError

log = logging.getLogger(__name__)

TIMEOUT_S = 300
"""Many times what the longest recording needs."""
_RETRY_S = 2
_NICENESS = 5
"""Where the workers fill every core, the server's pages still come first."""


class Worker:
    """One scoring process, which is replaced when it dies."""

    def __init__(self) -> None:
        self._child: Child | None = None
        self._prepared = self.stopped = False

    @property
    def ready(self) -> bool:
        return self._prepared and self._child is not None and self._child.alive

    def prepare(self) -> Child:
        if self.stopped:
            raise ChildError("The server is stopping.")
        if self._child is None or not self._child.alive:
            self._prepared = False
            self._child = Child("scoring", niceness=_NICENESS)
        if not self._prepared:
            self._child.call(scoring.prepare, timeout_s=TIMEOUT_S)
            self._prepared = True
        return self._child

    def score(self, attempt_id: int) -> bool:
        """True if the attempt is finished, and False if it needs another try."""
        child = self.prepare()
        try:
            child.call(scoring.score_attempt, attempt_id, timeout_s=TIMEOUT_S)
        except ChildDiedError:
            if self.stopped:
                return False
            log.warning("A worker died while scoring attempt %d.", attempt_id)
            return scoring.record_crash(attempt_id)
        return True

    def stop(self) -> None:
        self.stopped = True
        if self._child is not None:
            self._child.kill()


class LocalPool:
    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._threads = [threading.Thread(target=self._feed, args=(each,), daemon=True) for each in self._workers]
        self._stopping = threading.Event()
        self.problem: str | None = None
        """Why scoring is held up, if it is."""

    @property
    def ready(self) -> bool:
        return any(worker.ready for worker in self._workers)

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        for worker, thread in zip(self._workers, self._threads, strict=True):
            while thread.is_alive():
                worker.stop()
                thread.join(0.05)
            worker.stop()

    def _feed(self, worker: Worker) -> None:
        while not self._stopping.is_set():
            try:
                self._score_next(worker)
                self.problem = None
            except ChildDiedError:
                self._stopping.wait(_RETRY_S / 4)
            except Exception as error:
                if str(error) != self.problem and not self._stopping.is_set():
                    log.error("Scoring is held up: %s", error)
                self.problem = str(error)
                self._stopping.wait(_RETRY_S)

    @staticmethod
    def _score_next(worker: Worker) -> None:
        worker.prepare()
        if (attempt_id := QUEUE.take(timeout_s=0.5)) is not None:
            finished = False
            try:
                finished = worker.score(attempt_id)
            finally:
                QUEUE.release(attempt_id, finished=finished)
