"""A child process that runs functions for the server, so that a crash or a hang in them costs only that call."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection, wait

log = logging.getLogger(__name__)

_SPAWN = multiprocessing.get_context("spawn")
_WINDOWS_IDLE_PRIORITY = 0x40


class ChildDiedError(Exception):
    """The process ended, or ran out of time and was killed."""


class ChildError(Exception):
    """The function raised. The process lives on."""


class Child:
    def __init__(self, name: str, *, niceness: int = 0) -> None:
        self._pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_serve, args=(theirs, niceness), name=name)
        self._process.start()
        theirs.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(self, function: Callable[..., object], *args: object, timeout_s: float) -> None:
        try:
            self._pipe.send((function, args))
            if self._pipe not in wait([self._pipe, self._process.sentinel], timeout_s):
                raise EOFError
            problem = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.kill()
            raise ChildDiedError from error
        if problem is not None:
            raise ChildError(problem)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, niceness: int) -> None:
    # Ctrl+C reaches the whole process group. The parent decides when its children end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _yield_processor(niceness)
    # Work is spread over processes. A pool of BLAS threads in each would only make them fight.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    logged = set()
    while True:
        try:
            function, args = pipe.recv()
        except (EOFError, ConnectionError):
            return
        try:
            function(*args)
        except Exception as error:
            problem = str(error).partition("\n")[0] or type(error).__name__
            if not isinstance(error, ValueError) and problem not in logged:
                logged.add(problem)
                log.exception("%s failed.", function.__name__)
            pipe.send(problem)
        else:
            pipe.send(None)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _yield_processor(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness >= 10:
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _WINDOWS_IDLE_PRIORITY)
