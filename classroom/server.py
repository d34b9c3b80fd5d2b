"""Running the server: open the data, start the workers, then answer on the port until told to stop."""

import asyncio
import gc
import logging
import shutil
import socket
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from classroom.attempts.pool import LocalPool
from classroom.attempts.queue import QUEUE
from classroom.db import transaction
from classroom.network import listener
from classroom.network.state import LOOPBACK, NETWORK
from classroom.settings import get_settings

if TYPE_CHECKING:
    from classroom.app import Pool

Say = Callable[[str], object]

_DEFAULT_PORT = 8000
_SPARE_PORTS = 20
_PATIENCE_S = 15
"""How long background work waits for the scorer to load first."""


def serve(*, port: int | None, lan: bool, open_browser: bool, say: Say) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    with ExitStack() as stack:
        pool = _pool()
        stack.callback(pool.stop)
        # First of all, so that the models load on the other cores while this process loads the application.
        pool.start()
        from classroom.backup import opening
        from classroom.jobs.runner import Runner

        stack.enter_context(opening.exclusive_use())
        listening = stack.enter_context(_bind(port))
        NETWORK.port = listening.getsockname()[1]
        shutil.rmtree(get_settings().folder("tmp"), ignore_errors=True)
        if backup := opening.migrate():
            say(f"The data was upgraded for this release. The earlier database is kept in {backup}")
        first_page, lines = _prepare(lan, say)
        QUEUE.load()
        runner = Runner()
        stack.callback(runner.stop)

        def started() -> None:
            say("\n".join(lines))
            if open_browser:
                webbrowser.open(first_page)

        def when_ready() -> None:
            deadline = time.monotonic() + _PATIENCE_S
            while not pool.ready and not pool.problem and time.monotonic() < deadline:
                time.sleep(0.1)
            runner.start()

        _run(pool, listening, [started, when_ready])


def _pool() -> "Pool":
    settings = get_settings()
    if settings.broker_url is None:
        return LocalPool(settings.workers)
    from classroom.attempts.cluster import ClusterPool

    return ClusterPool()


def _bind(port: int | None) -> socket.socket:
    if port is None:
        for candidate in range(_DEFAULT_PORT, _DEFAULT_PORT + _SPARE_PORTS):
            try:
                return listener.bind(candidate, lan=False)
            except ValueError:
                continue
    return listener.bind(_DEFAULT_PORT if port is None else port, lan=False)


def _prepare(lan: bool, say: Say) -> tuple[str, list[str]]:
    """Make the data ready for its first visitor. Returns the page to open, and what to tell whoever started it."""
    from classroom.accounts import service as accounts
    from classroom.network import certificates, service
    from classroom.school import service as school

    settings = get_settings()
    with transaction() as db:
        if settings.demo and not accounts.is_set_up(db):
            from classroom import demo

            say("Making the simulated school...")
            demo.seed(db)
        NETWORK.lan = lan or school.get(db).lan
        first_link = None if accounts.is_set_up(db) else accounts.first_link(db)
    address = service.url if settings.public_url else service.local_url
    first_page = address("/demo" if settings.demo else first_link or "/teacher/")
    lines = [f"Voice Classroom is at {address('/')} (Ctrl+C stops it)", f"Data folder: {settings.folder()}"]
    if NETWORK.lan:
        certificates.context_for(LOOPBACK)
        lines.append(f"Phones on this network: {service.student_url('/join')}")
    if first_link:
        lines.append(f"Create the first account with this link, which works once: {first_page}")
    elif settings.demo:
        lines.append(f"The demo's school is simulated. Go in at {first_page}")
    return first_page, lines


def _run(pool: "Pool", listening: socket.socket, after_start: list[Callable[[], None]]) -> None:
    import uvicorn

    from classroom.app import create_app

    config = uvicorn.Config(
        create_app(pool),
        lifespan="off",
        log_config=None,
        log_level="error",
        server_header=False,
        # Forwarded headers are believed only from a proxy on this machine, and only where one is declared.
        proxy_headers=get_settings().public_url is not None,
        forwarded_allow_ips=LOOPBACK,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    # A log of who sent what and when would undo the questionnaires' anonymity. Uvicorn's own switch is not enough:
    # Streamlit gives this logger a handler when it loads.
    logging.getLogger("uvicorn.access").disabled = True

    def protocol() -> asyncio.Protocol:
        return config.http_protocol_class(config=config, server_state=server.server_state, app_state={})  # type: ignore[call-arg]

    async def main() -> None:
        config.load()
        # What has been loaded so far stays for good, and need not be searched for garbage again and again.
        gc.freeze()
        accepting = asyncio.create_task(listener.listen(listening, protocol))
        for action in after_start:
            threading.Thread(target=action, daemon=True).start()
        try:
            await server.serve(sockets=[])
        finally:
            accepting.cancel()

    # The listener peeks at connections, which Windows' default loop cannot do.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main())
