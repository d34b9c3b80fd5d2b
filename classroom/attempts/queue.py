"""The order in which queued attempts are scored. The rows are the durable queue; this is its picture in memory.

Speakers take turns, one attempt at a time each. One who sends many recordings thus delays nobody else by more than
one, and each speaker's attempts are judged in the order in which they were made.
"""

import asyncio
import contextlib
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator

from sqlalchemy import select

from classroom.attempts.tables import Attempt, State
from classroom.db import transaction


class ScoringQueue:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._lines: dict[int, deque[int]] = {}
        """Each speaker's attempts. The speakers stand in the order of their turns."""
        self._speakers: dict[int, int] = {}
        self._taken: dict[int, float] = {}
        """When each speaker who is being served was taken."""
        self._watchers: defaultdict[int, list[Callable[[], object]]] = defaultdict(list)
        self._last_finish = 0.0
        self._pace_s = 0.2
        """The usual time between two results while there is work."""

    def add(self, attempt_id: int, speaker_id: int) -> None:
        with self._changed:
            if attempt_id not in self._speakers:
                self._speakers[attempt_id] = speaker_id
                self._lines.setdefault(speaker_id, deque()).append(attempt_id)
                self._changed.notify()

    def load(self) -> None:
        """Pick up what was queued before a restart, or by another process."""
        with transaction() as db:
            query = select(Attempt.id, Attempt.student_id).where(Attempt.state == State.QUEUED)
            for attempt_id, speaker_id in db.execute(query.order_by(Attempt.id)).all():
                self.add(attempt_id, speaker_id)

    def take(self, timeout_s: float) -> int | None:
        """The next attempt to score, which the caller must `release`."""
        with self._changed:
            speaker = self._changed.wait_for(
                lambda: next((each for each in self._lines if each not in self._taken), None), timeout_s
            )
            if speaker is None:
                return None
            self._taken[speaker] = time.monotonic()
            return self._lines[speaker][0]

    def release(self, attempt_id: int, *, finished: bool) -> None:
        """Send the attempt's speaker to the back. An attempt that is not finished stays first in their line."""
        with self._changed:
            speaker = self._speakers[attempt_id]
            line, started = self._lines.pop(speaker), self._taken.pop(speaker)
            if finished:
                del self._speakers[line.popleft()]
                now = time.monotonic()
                self._pace_s += 0.1 * (now - max(started, self._last_finish) - self._pace_s)
                self._last_finish = now
                for tell in self._watchers.get(attempt_id, ()):
                    tell()
            if line:
                self._lines[speaker] = line
                self._changed.notify()

    def __len__(self) -> int:
        return len(self._speakers)

    def waiting_of(self, speaker_id: int) -> int:
        return len(self._lines.get(speaker_id, ()))

    def wait_for(self, attempt_id: int) -> tuple[int, float]:
        """How many attempts come before this one, and about how many seconds remain until its result."""
        with self._changed:
            speaker = self._speakers.get(attempt_id)
            ahead = 0
            if speaker is not None:
                turns = self._lines[speaker].index(attempt_id) + 1
                for other, line in self._lines.items():
                    turns -= other == speaker
                    ahead += min(len(line), turns)
            return ahead, round((ahead + 1) * self._pace_s, 1)

    @contextlib.contextmanager
    def watch(self, attempt_id: int) -> Iterator[asyncio.Event]:
        """An event that is set as soon as the attempt is not in the queue."""
        finished, loop = asyncio.Event(), asyncio.get_running_loop()

        def tell() -> None:
            loop.call_soon_threadsafe(finished.set)

        with self._changed:
            self._watchers[attempt_id].append(tell)
            if attempt_id not in self._speakers:
                finished.set()
        try:
            yield finished
        finally:
            with self._changed:
                self._watchers[attempt_id].remove(tell)
                if not self._watchers[attempt_id]:
                    del self._watchers[attempt_id]


QUEUE = ScoringQueue()
