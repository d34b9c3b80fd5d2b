"""Limits on guessing. They follow the account, not the address, because a whole class may share one address."""

import math
import threading
import time
from collections.abc import Hashable

from classroom.errors import ClassroomError

_MAX_KEYS = 50_000
_FORGET_S = 48 * 3600


class TooManyTriesError(ClassroomError):
    status = 429


class Throttle:
    """Allows `free` tries per key. Each further try doubles the wait, from a minute up to `longest_s`."""

    def __init__(self, free: int, longest_s: float, forget_s: float = _FORGET_S) -> None:
        self._free, self._longest_s, self._forget_s = free, longest_s, forget_s
        self._tries: dict[Hashable, tuple[int, float]] = {}
        self._lock = threading.Lock()

    def charge(self, key: Hashable) -> None:
        """Count a try before it is checked, so that parallel guesses gain nothing. Raises while the key must wait."""
        with self._lock:
            now = time.monotonic()
            count, last = self._tries.get(key, (0, now))
            if now - last > self._forget_s:
                count = 0
            wait_s = last + min(60 * 2 ** min(count - self._free, 20), self._longest_s) - now
            if count >= self._free and wait_s > 0:
                raise TooManyTriesError(
                    "Too many wrong tries. Try again in {minutes} min.", minutes=math.ceil(wait_s / 60)
                )
            self._tries.pop(key, None)
            self._tries[key] = (count + 1, now)
            if len(self._tries) > _MAX_KEYS:
                del self._tries[next(iter(self._tries))]

    def refund(self, key: Hashable) -> None:
        """Take back one try that turned out to be right."""
        with self._lock:
            if key in self._tries:
                count, last = self._tries[key]
                self._tries[key] = (max(count - 1, 0), last)

    def clear(self, key: Hashable) -> None:
        with self._lock:
            self._tries.pop(key, None)
