"""The gate that every request and WebSocket passes: its host, its origin, its size and who sent it."""

import ipaddress
from fnmatch import fnmatch
from urllib.parse import urlencode, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from classroom import problems
from classroom.accounts import logins
from classroom.accounts.tables import User
from classroom.attempts.recordings import MAX_BYTES, TooLargeError
from classroom.db import transaction
from classroom.dependencies import NotLoggedInError
from classroom.errors import ClassroomError, NotAllowedError
from classroom.lessons.files import MAX_LESSON_MEGABYTES
from classroom.network import certificates
from classroom.network.state import LOOPBACK, NETWORK, own_name
from classroom.settings import get_settings

DASHBOARD = "/teacher"
MAX_STAFF_UPLOAD_BYTES = MAX_LESSON_MEGABYTES * 2**20
_MAX_FORM_BYTES = 2**20

_PUBLIC = ("/static/", "/strings/", "/connect", "/healthz", "/locale/")
"""These need no login and carry nothing private, so a phone may have them over plain HTTP."""
_POLICY = "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'self'; "
_POLICY += "form-action 'self'; frame-ancestors 'self'; script-src 'self'"


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        visit = HTTPConnection(scope)
        visit.state.user = None

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _protect(MutableHeaders(scope=message), visit, path)
            await send(message)

        path = scope["path"]
        try:
            app = await self._admit(visit, path)
        except ClassroomError as error:
            app = problems.answer(Request(scope), error) if scope["type"] == "http" else WebSocketClose(1008)
        return await app(scope, receive, send_with_headers)

    async def _admit(self, visit: HTTPConnection, path: str) -> ASGIApp:
        _check_host(visit)
        _check_origin(visit)
        if _is_exposed(visit) and not path.startswith(_PUBLIC):
            if visit.scope.get("method") != "GET":
                raise NotAllowedError("Use the secure address, which starts with https.")
            return RedirectResponse(f"/connect?{urlencode({'next': path})}", 303)
        if logins.COOKIE in visit.cookies and not path.startswith(_PUBLIC):
            visit.state.user = await run_in_threadpool(_user_of, visit)
        user: User | None = visit.state.user
        if path.startswith(DASHBOARD):
            if user is None:
                raise NotLoggedInError
            if user.is_student:
                raise NotAllowedError("These pages are for teachers.")
        return RequestBodyLimitMiddleware(self.app, _checked_size(visit, user))


def _user_of(visit: HTTPConnection) -> User | None:
    with transaction() as db:
        return logins.current_user(db, visit.cookies)


def _check_host(visit: HTTPConnection) -> None:
    """A name that an outside site has pointed at this machine (DNS rebinding) is none of these."""
    try:
        host = urlsplit(f"//{visit.headers.get('host', '')}").hostname or ""
    except ValueError:
        host = ""
    public = get_settings().public_url
    if host in {"localhost", LOOPBACK, public and public.host}:
        return
    if not (NETWORK.lan and (_is_address(host) or any(fnmatch(host, each) for each in _lan_names()))):
        raise ClassroomError("This server does not answer under that name.")


def _lan_names() -> list[str]:
    return [own_name(), *certificates.school_hosts()]


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _check_origin(visit: HTTPConnection) -> None:
    if visit.scope.get("method") in {"GET", "HEAD"}:
        return
    scheme = visit.scope["scheme"].replace("ws", "http")
    own = f"{scheme}://{visit.headers['host']}"
    # A program that is not a browser sends neither header, and carries no one else's cookie.
    if visit.headers.get("origin", own) != own or visit.headers.get("sec-fetch-site") in {"cross-site", "same-site"}:
        raise NotAllowedError("This request came from another site, so it was refused.")


def _is_exposed(visit: HTTPConnection) -> bool:
    """Whether the request crossed the network unencrypted. Refuses the network altogether while phones are off."""
    secure = visit.scope["scheme"] in {"https", "wss"}
    # The address that the connection came in on: behind a proxy, the client's is the visitor's own.
    if visit.scope["server"][0] in {LOOPBACK, "localhost"}:
        return False
    if not NETWORK.lan:
        raise NotAllowedError("The teacher has turned off access from other devices.")
    if secure and visit.client:
        NETWORK.saw(visit.client.host, "secure")
    return not secure


def _checked_size(visit: HTTPConnection, user: User | None) -> int:
    """The most that this request may send. Only a file is large, since a form or JSON stands in memory whole."""
    is_file = visit.headers.get("content-type", "").startswith("multipart/")
    limit = _MAX_FORM_BYTES
    if user and is_file:
        limit = MAX_STAFF_UPLOAD_BYTES if user.is_teacher else MAX_BYTES
    # The rest of a form travels with its file.
    allowed = limit + 2**16
    if int(visit.headers.get("content-length", 0)) > allowed:
        raise NotLoggedInError if is_file and user is None else TooLargeError(limit)
    return allowed


def _protect(headers: MutableHeaders, visit: HTTPConnection, path: str) -> None:
    policy = _POLICY
    if path.startswith(DASHBOARD):
        # Streamlit needs these two. What matters still holds: nothing loads from another site.
        policy += " 'unsafe-inline' 'unsafe-eval' blob:"
    elif path == "/connect":
        policy += f"; connect-src 'self' https://{visit.url.netloc} https://{own_name()}:{NETWORK.port}"
    headers.setdefault("Content-Security-Policy", policy)
    headers.setdefault("X-Content-Type-Options", "nosniff")
    headers.setdefault("Referrer-Policy", "same-origin")
    headers.setdefault("Cache-Control", "no-store")
