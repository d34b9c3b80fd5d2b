"""The one port. It speaks both HTTP and HTTPS, and opens to the network or closes to it while the server runs.

A phone must fetch the certificate before it can trust HTTPS, and people type addresses without `https://`. The first
byte of a connection tells the two apart. The gate decides what plain HTTP may see.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable

from classroom.errors import ClassroomError
from classroom.network.state import LOOPBACK, NETWORK

log = logging.getLogger(__name__)

_TLS_HANDSHAKE = b"\x16"
_SILENCE_S = 30
_FOLLOW_S = 0.25


def bind(port: int, *, lan: bool) -> socket.socket:
    try:
        listening = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ClassroomError("Port {port} is in use. Choose another with --port.", port=port) from error
        raise
    listening.setblocking(False)
    return listening


async def listen(listening: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Hand each connection to `protocol`, until cancelled. Connections outlive a change of `NETWORK.lan`."""
    greetings: set[asyncio.Task[None]] = set()
    while True:
        lan = listening.getsockname()[0] != LOOPBACK
        with listening:
            while lan == NETWORK.lan:
                if not await _readable(listening, _FOLLOW_S):
                    continue
                try:
                    connection, (address, _port) = listening.accept()
                except OSError:
                    # The client gave up, or this process is out of file descriptors for now.
                    await asyncio.sleep(0.05)
                    continue
                task = asyncio.create_task(_greet(connection, address, protocol))
                greetings.add(task)
                task.add_done_callback(greetings.discard)
        try:
            listening, NETWORK.problem = bind(NETWORK.port, lan=not lan), None
        except (ClassroomError, OSError) as error:
            listening, NETWORK.lan, NETWORK.problem = bind(NETWORK.port, lan=lan), lan, str(error)


async def _greet(connection: socket.socket, address: str, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        connection.setblocking(False)
        # Without this, the second part of a response waits 40 ms for the first to be acknowledged.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not await _readable(connection, _SILENCE_S):
            raise TimeoutError
        context = None
        if connection.recv(1, socket.MSG_PEEK) == _TLS_HANDSHAKE and NETWORK.lan:
            from classroom.network import certificates

            context = certificates.context_for(connection.getsockname()[0])
        if address != LOOPBACK:
            NETWORK.saw(address, "untrusted")
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection, ssl=context)
    except ClassroomError as error:
        log.error("%s", error)
        connection.close()
    except OSError:
        connection.close()


async def _readable(sock: socket.socket, timeout_s: float) -> bool:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(sock, ready.set)
    try:
        await asyncio.wait_for(ready.wait(), timeout_s)
    except TimeoutError:
        return False
    finally:
        loop.remove_reader(sock)
    return True
