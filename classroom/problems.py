"""How an error reaches a visitor: as JSON for scripts, as a page for people, in their language either way."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from sqlalchemy.exc import DataError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from classroom.db import DiskFullError, is_disk_full
from classroom.dependencies import NotLoggedInError
from classroom.errors import ClassroomError
from classroom.i18n import translate
from classroom.web.pages import locale_of, render
from speech.errors import SpeechError

_STAFF_PAGES = ("/teacher", "/observe", "/projector", "/reports")


def answer(request: Request, error: Exception) -> Response:
    if isinstance(error, NotLoggedInError) and request.method in {"GET", "HEAD"} and not _is_api(request):
        return _to_login(request)
    locale = locale_of(request)
    status, message = _describe(error, locale)
    if _is_api(request) or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": message}, status, getattr(error, "headers", None))
    title = translate("That did not work", locale)
    return render(request, "web/message.html", status_code=status, title=title, message=message)


def install(app: FastAPI) -> None:
    # The last three are what a database answers to a number or a character that it cannot hold.
    expected = (ClassroomError, SpeechError, HTTPException, RequestValidationError, ClientDisconnect)
    for kind in (*expected, DataError, OverflowError, UnicodeEncodeError, Exception):
        app.add_exception_handler(kind, answer)


def _describe(error: Exception, locale: str) -> tuple[int, str]:
    # A large upload goes to a temporary file before any of our code sees it.
    if is_disk_full(error) or is_disk_full(error.__cause__):
        error = DiskFullError()
    match error:
        case ClassroomError():
            return error.status, error.message(locale)
        case SpeechError():
            return 400, translate(str(error), locale)
        case HTTPException(status_code=404):
            return 404, translate("There is no such page.", locale)
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            first = error.errors()[0]
            reason = f"{first['loc'][-1]}: {first['msg']}."
            return 422, reason.encode(errors="replace").decode()
        case DataError() | OverflowError() | UnicodeEncodeError() | ClientDisconnect():
            return 400, translate("The request holds a number or a character that cannot be stored.", locale)
    return 500, translate("Something went wrong on the server. Try again, and tell your teacher if it goes on.", locale)


def _is_api(request: Request) -> bool:
    return request.url.path.startswith("/api/")


def _to_login(request: Request) -> Response:
    if not request.url.path.startswith(_STAFF_PAGES):
        return RedirectResponse("/join", 303)
    here = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    return RedirectResponse(f"/login?{urlencode({'next': here})}", 303)
